"""The declarations, and the tables that follow from them. A variant without one stops the program's start."""

from collections.abc import Mapping
from importlib import import_module

from core.rating.discipline import Discipline
from core.rules.course import CourseSetup
from core.rules.variants import DAILY_VARIANTS, Setup, Variant
from core.rules.wordle import GridSetup
from core.solver.hangman.reverse import ReverseSetup
from core.variants.declaration import Declaration

DECLARATIONS: Mapping[Variant, Declaration] = {
    variant: import_module(f"{__package__}.{variant.name.lower()}").DECLARATION for variant in DAILY_VARIANTS
}
for _variant, _declared in DECLARATIONS.items():
    assert _declared.setup.variant is _variant, f"{_variant.name} needs a setup that names it"

GRIDS = [variant for variant, declared in DECLARATIONS.items() if issubclass(declared.setup, GridSetup)]
DAILY_RESULTS = {variant: declared.setup.results for variant, declared in DECLARATIONS.items()}
SETUPS: Mapping[Variant, type[Setup]] = {
    setup.variant: setup
    for setup in (CourseSetup, ReverseSetup, *(declared.setup for declared in DECLARATIONS.values()))
}


def discipline_of(variant: Variant) -> Discipline:
    return Discipline.WORDLE if variant is Variant.COURSE else DECLARATIONS[variant].discipline


VARIANTS_OF = {
    discipline: tuple(each for each in (*DAILY_VARIANTS, Variant.COURSE) if discipline_of(each) is discipline)
    for discipline in Discipline
}
