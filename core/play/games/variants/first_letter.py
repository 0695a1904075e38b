"""Dealing a first-letter grid."""

from collections.abc import Sequence

from core.model.puzzle import Puzzle
from core.play.games.variants.wordle import WordlePlay
from core.play.world import World
from core.rules import first_letter
from core.rules.first_letter import FirstLetterSetup


class FirstLetterPlay(WordlePlay):
    setup_type = FirstLetterSetup
    lengths = first_letter.LENGTHS

    def pool(self, world: World, length: int) -> Sequence[str]:
        return first_letter.drawable(world.lexicon.answers(length))

    def bonus(self, puzzle: Puzzle) -> int:
        """None: a tier is worked out for a word of which nothing is known."""
        return 0
