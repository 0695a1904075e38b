"""Help with games played elsewhere. None is given while a rated game is under way here."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.model.clock import Clock
from core.model.game import AnyGame
from core.model.people import Visitor
from core.play.games.modes.table import TERMS
from core.play.words.solvers import WordleSolvers
from core.play.world import World
from core.rules.refusal import Reason, Refusal
from core.rules.wordle import Row
from core.solver.hangman.dictionary import LetterAdvice
from core.solver.hangman.position import Position
from core.solver.wordle.ranking import Suggestion
from core.store.database import Sql
from core.store.games import games

WORDS_LISTED = 12


@dataclass(frozen=True, slots=True)
class GridHelp:
    """The solver's advice on a grid played elsewhere, with its words spelt with their accents."""

    count: int  # of the words that fit
    likeliest: tuple[str, ...]
    withheld: int  # offensive words that fit too, and are not counted
    best: tuple[Suggestion, ...]


async def rated_game_running(world: World, visitor: Visitor) -> Refusal | None:
    game = await game_at_stake(world.db.reader, visitor.id, visitor.clock)
    return Refusal(Reason.RATED_GAME_RUNNING, game.variant) if game else None


async def game_at_stake(sql: Sql, player_id: int, clock: Clock) -> AnyGame | None:
    for game in await games.rated_unfinished(sql, player_id):
        if await TERMS[game.mode].is_at_stake(sql, game, clock):
            return game
    return None


async def advise_grid(
    world: World, visitor: Visitor, length: int, rows: Sequence[Row], first: str = ""
) -> GridHelp | Refusal:
    """Advise on a grid or, without rows, give our own games' openers. `first` is a given first letter."""
    if rows and (refusal := await rated_game_running(world, visitor)):
        return refusal
    return await world.worker.run(_help, world.wordle_solvers, length, rows, visitor.player.hard_mode, first)


async def advise_hangman(world: World, visitor: Visitor, position: Position) -> LetterAdvice | Refusal:
    refusal = await rated_game_running(world, visitor)
    return refusal or await world.worker.run(world.hangman_words.advise, position)


def _help(solvers: WordleSolvers, length: int, rows: Sequence[Row], hard: bool, first: str) -> GridHelp:
    advice = (solvers.advise_elsewhere if rows else solvers.advise)(length, rows, hard, first=first)
    likeliest = tuple(map(solvers.spelling, advice.candidates[:WORDS_LISTED]))
    return GridHelp(advice.count, likeliest, advice.withheld, tuple(map(solvers.spelt, advice.best)))
