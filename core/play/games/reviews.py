"""Looking back on a finished game: its analysis, and sharing it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from core.model.challenge import Origin
from core.model.game import AnyGame, Game, Mode
from core.model.people import Visitor
from core.play.coaching.pools import Pools
from core.play.games import elsewhere
from core.play.games.dealers.table import DEALERS
from core.play.games.modes.table import TERMS
from core.play.world import World
from core.rules.refusal import Refusal
from core.rules.variants import Variant
from core.rules.wordle import MAX_GUESSES, Grid, GridSetup
from core.solver.coach.analysis import Analysis, analyse
from core.store.challenges import challenges
from core.store.games import games, puzzles, results, shares
from core.variants.table import GRIDS


class Shareable(StrEnum):
    GRID = auto()
    ANALYSIS = auto()


@dataclass(frozen=True, slots=True)
class Review:
    game: Game[GridSetup]
    analysis: Analysis
    may_publish: bool
    number: int | None  # of the daily word
    spread: Mapping[int, int]  # how many players got each result
    spread_is_local: bool  # those of the community, rather than everyone


async def finished_game(world: World, visitor: Visitor, game_id: int | None) -> AnyGame | None:
    """That game, or else the player's last grid, if it was played to an end."""
    game = await (games.load(world.db.reader, game_id) if game_id else _last_grid(world, visitor))
    if game is None or not game.outcome or not game.moves or game.mode is Mode.TRAINING:
        return None
    if game.variant not in (*DEALERS, Variant.COURSE):
        return None
    return game if await TERMS[game.mode].may_see(world.db.reader, visitor, game) else None


def is_analysable(game: AnyGame) -> bool:
    """Whether the coach can judge it. It knows only six tries, so a longer grid must be won in those."""
    if game.variant not in GRIDS:
        return False
    return game.setup.tries == MAX_GUESSES or (game.board.won and len(game.moves) <= MAX_GUESSES)


def is_shareable(game: AnyGame, what: Shareable) -> bool:
    """Whether the game's grid or analysis may be shared.

    A room's game is not one player's to publish, and only its card tells a challenge's words.
    """
    if what is Shareable.GRID:
        return game.mode in (Mode.DAILY, Mode.WEEKLY)
    return game.variant in GRIDS and game.mode not in (Mode.SHARED, Mode.CHALLENGE)


async def is_still_secret(world: World, visitor: Visitor, game: AnyGame) -> bool:
    """Whether others are still looking for its word, that day or in a challenge."""
    if TERMS[game.mode].is_secret(game, visitor.first_open_day):
        return True
    replay = await challenges.of_game(world.db.reader, game.id)
    return replay is not None and replay[0].is_open(world.clock.now())


async def review(
    world: World, visitor: Visitor, game: Game[GridSetup], community_id: int | None
) -> Review | Refusal:
    challenge = await challenges.of_game(world.db.reader, game.id)
    is_chosen = challenge is not None and challenge[0].origin is Origin.CHOSEN
    analysis = await world.worker.run(_analyse, world.pools, game.board, is_chosen)
    if isinstance(analysis, Refusal):
        return analysis
    may_publish = is_shareable(game, Shareable.ANALYSIS) and not await is_still_secret(world, visitor, game)
    if game.puzzle_id is None:
        return Review(game, analysis, may_publish, None, {}, spread_is_local=False)
    number = (await puzzles.load(world.db.reader, game.puzzle_id)).number
    spread = await results.spread(world.db.long_reader, game.puzzle_id, community_id)
    return Review(game, analysis, may_publish, number, spread, community_id is not None)


async def analyse_elsewhere(world: World, visitor: Visitor, grid: Grid) -> Analysis | Refusal:
    """Like the solver, it waits until a rated game is over: the grid could be that one."""
    refusal = await elsewhere.rated_game_running(world, visitor)
    return refusal or await world.worker.run(_analyse, world.pools, grid, is_chosen=True)


async def claim_share(world: World, game: AnyGame, community_id: int, what: Shareable) -> bool:
    async with world.db.transaction() as tx:
        return await shares.claim(tx, game.id, community_id, what)


async def release_share(world: World, game: AnyGame, community_id: int, what: Shareable) -> None:
    async with world.db.transaction() as tx:
        await shares.release(tx, game.id, community_id, what)


async def _last_grid(world: World, visitor: Visitor) -> AnyGame | None:
    """The player's last finished grid. A room's counts for as long as it is their current game."""
    game = await games.load(world.db.reader, visitor.player.current_game_id)
    if game and game.room and is_analysable(game) and game.outcome and game.moves:
        return game
    return await games.last_finished(world.db.reader, visitor.id, GRIDS)


def _analyse(pools: Pools, grid: Grid, is_chosen: bool) -> Analysis:
    return analyse((pools.chosen if is_chosen else pools.drawn)(grid.answer), grid)
