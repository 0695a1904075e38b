"""Dealing and advising a grid."""

from core.model.game import Game
from core.model.people import Room, Visitor
from core.play.games.dealers.dealer import Clues, Dealer
from core.play.world import World
from core.rules.rotation import next_words
from core.rules.wordle import GridSetup
from core.store.games import games


class GridDealer(Dealer[GridSetup, int]):
    is_grid = True

    def setup(self, word: str, hard: bool) -> GridSetup:
        assert issubclass(self.declared.setup, GridSetup)
        return self.declared.setup(word, hard)

    async def deal(self, world: World, visitor: Visitor, room: Room | None, wish: int | None) -> GridSetup:
        used = await games.free_answers(world.db.reader, self.declared.setup.variant, visitor.id, room)
        pool = self.pool(world, wish or (len(used[-1]) if used else self.declared.lengths[0]))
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
