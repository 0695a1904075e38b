"""The dealer of each variant that has one secret word."""

from collections.abc import Mapping
from typing import Any

from core.play.games.dealers.dealer import Dealer
from core.play.games.dealers.grid import GridDealer
from core.play.games.dealers.hangman import HangmanDealer
from core.rules.variants import Variant
from core.variants.table import DECLARATIONS, GRIDS

DEALERS: Mapping[Variant, Dealer[Any, Any]] = {
    variant: (GridDealer if variant in GRIDS else HangmanDealer)(declared)
    for variant, declared in DECLARATIONS.items()
}
