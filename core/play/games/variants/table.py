"""Every variant that has one secret word."""

from collections.abc import Mapping
from typing import Any

from core.play.games.variants.first_letter import FirstLetterPlay
from core.play.games.variants.hangman import HangmanPlay
from core.play.games.variants.play import VariantPlay
from core.play.games.variants.wordle import WordlePlay
from core.rules.variants import Variant

PLAYS: Mapping[Variant, VariantPlay[Any, Any]] = {
    Variant.WORDLE: WordlePlay(),
    Variant.FIRST_LETTER: FirstLetterPlay(),
    Variant.HANGMAN: HangmanPlay(),
}
GRIDS = [variant for variant, play in PLAYS.items() if play.is_grid]
