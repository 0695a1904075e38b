"""Dealing and advising a Wordle."""

from collections.abc import Sequence

from core.model.game import Game
from core.model.people import Room, Visitor
from core.model.puzzle import Puzzle
from core.play.games.variants.play import Clues, VariantPlay
from core.play.world import World
from core.rules import xp
from core.rules.difficulty import tier_of
from core.rules.rotation import next_words
from core.rules.wordle import GridSetup
from core.store.games import games


class WordlePlay(VariantPlay[GridSetup, int]):
    is_grid = True
    setup_type: type[GridSetup] = GridSetup
    lengths = range(5, 9)

    def setup(self, word: str, hard: bool) -> GridSetup:
        return self.setup_type(word, hard)

    def pool(self, world: World, length: int) -> Sequence[str]:
        return world.lexicon.answers(length)

    async def deal(self, world: World, visitor: Visitor, room: Room | None, wish: int | None) -> GridSetup:
        used = await games.free_answers(world.db.reader, self.setup_type.variant, visitor.id, room)
        pool = self.pool(world, wish or (len(used[-1]) if used else self.lengths[0]))
        secrets = await world.schedule.secrets(visitor.today)
        (word,) = next_words(world.rng.randbytes(16), "free", pool, used, 1, secrets)
        return self.setup(word, hard=room is None and visitor.player.hard_mode)

    def wish_of(self, game: Game[GridSetup]) -> int:
        return len(game.answer)

    def clues(self, world: World, game: Game[GridSetup], with_best: bool) -> Clues:
        solvers, length, rows = world.wordle_solvers, len(game.answer), game.board.rows
        first = game.board.first
        best = solvers.advise(length, rows, game.setup.hard, first=first).best if with_best else ()
        remaining = solvers.remaining(length, rows, first=first).count
        letter = solvers.letter_to_try(length, rows, first=first)
        return Clues(remaining, letter, best=solvers.spelt(best[0]) if best else None)

    def bonus(self, puzzle: Puzzle) -> int:
        return xp.TIER_BONUS[tier_of(puzzle.score)]
