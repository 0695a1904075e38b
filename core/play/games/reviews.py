"""Looking back on a finished game: its analysis, and sharing it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from core.model.game import Game
from core.model.people import Visitor
from core.play.games.hints import is_open_to
from core.play.world import World
from core.rules.refusal import Refusal
from core.rules.variants import BOARD_VARIANTS, Variant
from core.solver.wordle.analysis import Analysis
from core.store.games import games, puzzles, results, shares


class Shareable(StrEnum):
    GRID = auto()
    ANALYSIS = auto()


@dataclass(frozen=True, slots=True)
class Review:
    game: Game
    analysis: Analysis
    number: int | None  # of the daily word
    spread: Mapping[int, int]  # how many players got each result
    spread_is_local: bool  # those of the community, rather than everyone
    is_secret: bool  # its day is not over


async def finished_game(world: World, visitor: Visitor, game_id: int | None) -> Game | None:
    """That game, or else the player's last Wordle, if it was played to an end."""
    game = await (games.load(world.db.reader, game_id) if game_id else _last_wordle(world, visitor))
    if game is None or game.variant not in BOARD_VARIANTS or not game.outcome or not game.moves:
        return None
    return game if await is_open_to(world, visitor, game) else None


def is_secret(world: World, game: Game) -> bool:
    return game.is_daily and game.day >= world.clock.today()


async def review(world: World, game: Game, community_id: int | None) -> Review | Refusal:
    analysis = await world.worker.run(world.wordle_solvers.analyse, game.grid.guesses, game.answer, game.hard)
    if isinstance(analysis, Refusal):
        return analysis
    if game.puzzle_id is None:
        return Review(game, analysis, None, {}, spread_is_local=False, is_secret=False)
    number = (await puzzles.load(world.db.reader, game.puzzle_id)).number
    spread = await results.spread(world.db.long_reader, game.puzzle_id, community_id)
    return Review(game, analysis, number, spread, community_id is not None, is_secret(world, game))


async def claim_share(world: World, game: Game, community_id: int, what: Shareable) -> bool:
    async with world.db.transaction() as tx:
        return await shares.claim(tx, game.id, community_id, what)


async def release_share(world: World, game: Game, community_id: int, what: Shareable) -> None:
    async with world.db.transaction() as tx:
        await shares.release(tx, game.id, community_id, what)


async def _last_wordle(world: World, visitor: Visitor) -> Game | None:
    """A channel's grid counts for as long as it is the player's current game."""
    current_id = visitor.player.current_game_id
    game = await games.load(world.db.reader, current_id) if current_id else None
    if game and game.room and game.variant is Variant.WORDLE and game.outcome and game.moves:
        return game
    return await games.last_finished_wordle(world.db.reader, visitor.id)
