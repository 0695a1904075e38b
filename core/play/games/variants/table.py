"""How each variant with one secret word is dealt and advised."""

from collections.abc import Mapping
from typing import Any

from core.play.games.variants.grid import GridPlay
from core.play.games.variants.hangman import HangmanPlay
from core.play.games.variants.play import VariantPlay
from core.rules.variants import Variant
from core.variants.table import DECLARATIONS, GRIDS

PLAYS: Mapping[Variant, VariantPlay[Any, Any]] = {
    variant: (GridPlay if variant in GRIDS else HangmanPlay)(declared)
    for variant, declared in DECLARATIONS.items()
}
