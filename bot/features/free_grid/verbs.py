"""The `/libre` command and its options."""

from dataclasses import replace
from typing import Annotated, Self

from bot.chat.arguments import Flag, Number
from bot.chat.verb import Verb
from bot.features.games.verbs import Guess
from bot.features.presentations import PRESENTATIONS
from core.rules.variants import Variant
from core.variants.table import DECLARATIONS, GRIDS

_LENGTHS = [length for variant in GRIDS for length in DECLARATIONS[variant].lengths]
# Any length of any grid. Each variant then takes only its own.
FREE_LENGTH = Number("longueur", "Le nombre de lettres", allowed=range(min(_LENGTHS), max(_LENGTHS) + 1))
_OTHER_GRIDS = {each: Flag(PRESENTATIONS[each].name, PRESENTATIONS[each].summary) for each in GRIDS[1:]}


class PlayFreeGrid(
    Verb,
    name="libre",
    description="Une grille hors classement, en solo ou à plusieurs",
    flags=_OTHER_GRIDS.values(),
):
    length: Annotated[int | None, FREE_LENGTH] = None
    shared: Annotated[bool, Flag("salon", "Une seule grille pour tout le salon", elsewhere="groupe")] = False
    word: Guess = ""
    is_easy: Annotated[bool, Flag("facile", "Un mot appris tôt, avec sa définition")] = False

    @property
    def needs_privacy(self) -> bool:
        return not self.shared

    @property
    def variant(self) -> Variant | None:
        """The variant that a flag names, if any."""
        return next((variant for variant, flag in _OTHER_GRIDS.items() if getattr(self, flag.name)), None)

    def of(self, variant: Variant) -> Self:
        return replace(self, **{flag.name: each is variant for each, flag in _OTHER_GRIDS.items()})  # type: ignore[arg-type]
