"""Dealing and advising a grid."""

from dataclasses import dataclass, replace

from core.model.game import Game
from core.play.games.dealers.dealer import Clues, Dealer, Seat, Sharing
from core.play.words import clues
from core.play.world import World
from core.rules.rotation import next_words
from core.rules.wordle import SHARED_GUESSES, GridSetup
from core.store.games import games


@dataclass(frozen=True, slots=True)
class Easy:
    """The wish for a word that is learned early, with its definition shown."""

    length: int


class GridDealer(Dealer[GridSetup, int | Easy]):
    sharing = Sharing(in_a_row=2, opening_seconds=3 * 60, patience_seconds=30 * 60)
    is_grid = True

    def setup(self, word: str, hard: bool) -> GridSetup:
        assert issubclass(self.declared.setup, GridSetup)
        return self.declared.setup(word, hard)

    async def deal(self, world: World, seat: Seat, wish: int | Easy | None) -> GridSetup:
        used = await games.free_answers(
            world.db.reader, self.declared.setup.variant, seat.player_id, seat.room
        )
        length, is_easy = (wish.length, True) if isinstance(wish, Easy) else (wish, False)
        pool = self.pool(world, length or (len(used[-1]) if used else self.declared.lengths[0]), is_easy)
        secrets = await self.barred_words(world, seat)
        (word,) = next_words(world.rng.randbytes(16), "free", pool, used, 1, secrets)
        clue = clues.definition(world.lexicon, world.wordle_solvers.spelling(word)) if is_easy else ""
        if seat.room:
            return replace(self.setup(word, hard=False), tries=SHARED_GUESSES, clue=clue)
        return replace(self.setup(word, seat.hard_mode), clue=clue)

    def wish_of(self, game: Game[GridSetup]) -> int | Easy:
        return Easy(len(game.answer)) if game.setup.clue else len(game.answer)

    def clues(self, world: World, game: Game[GridSetup], with_best: bool) -> Clues:
        solvers, length, rows = world.wordle_solvers, len(game.answer), game.board.rows
        first = game.board.first
        best = solvers.advise(length, rows, game.setup.hard, first=first).best if with_best else ()
        remaining = solvers.remaining(length, rows, first=first).count
        letter = solvers.letter_to_try(length, rows, first=first)
        return Clues(remaining, letter, best=solvers.spelt(best[0]) if best else None)
