"""Help with games played elsewhere. None is given while a rated game is under way here."""

from collections.abc import Sequence

from core.model.people import Visitor
from core.play.games.modes.table import TERMS
from core.play.world import World
from core.rules.refusal import Reason, Refusal
from core.rules.wordle import Row
from core.solver.hangman.dictionary import LetterAdvice
from core.solver.hangman.position import Position
from core.solver.wordle.solver import GuessAdvice
from core.store.games import games


async def rated_game_running(world: World, visitor: Visitor) -> Refusal | None:
    for game in await games.rated_unfinished(world.db.reader, visitor.id):
        if await TERMS[game.mode].is_at_stake(world.db.reader, game, visitor.clock):
            return Refusal(Reason.RATED_GAME_RUNNING, game.variant)
    return None


async def advise_grid(
    world: World, visitor: Visitor, length: int, rows: Sequence[Row]
) -> GuessAdvice | Refusal:
    if rows and (refusal := await rated_game_running(world, visitor)):
        return refusal
    return await world.worker.run(world.wordle_solvers.advise, length, rows, visitor.player.hard_mode)


async def advise_hangman(world: World, visitor: Visitor, position: Position) -> LetterAdvice | Refusal:
    refusal = await rated_game_running(world, visitor)
    return refusal or await world.worker.run(world.hangman_words.advise, position)
