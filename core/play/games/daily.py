"""The games of the day: one of each variant for a player, wherever it is opened."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from core.model.game import Game, Mode, Outcome, WordGame
from core.model.people import Visitor
from core.model.puzzle import Puzzle
from core.play.games.dealers.table import DEALERS
from core.play.games.modes.daily import DailyTerms
from core.play.games.moves import make_current
from core.play.games.shown import Event, Shown
from core.play.world import World
from core.rating.prediction import Prediction
from core.rating.ranks import Rank
from core.rules.refusal import Reason, Refusal
from core.rules.streak import Streak
from core.rules.variants import DAILY_VARIANTS, Variant
from core.store.games import games, puzzles, results, streaks
from core.store.people import personal_data, reminders
from core.store.receipts import dispensable
from core.variants.table import discipline_of

# A board that was only looked at counts as being played for this long.
_ON_SCREEN_SECONDS = 3600
_TERMS = DailyTerms()


@dataclass(frozen=True, slots=True)
class DailyReport:
    puzzle: Puzzle
    streak: int
    record: Streak  # read before the first move and after the last
    offers_reminder: bool
    rank: Rank | None = None  # this and the next are read after the last move
    unplayed: Sequence[Variant] = ()  # the day's other games
    streak_waits: bool = False  # for the end of an earlier day's game


async def open_today(world: World, visitor: Visitor, variant: Variant) -> Shown | Refusal:
    """Open today's game of a variant. The first time, also show the game that midnight ended, if any."""
    today = visitor.today
    puzzle = await world.schedule.puzzle(variant, today)
    game = await games.of_puzzle(world.db.reader, puzzle.id, visitor.id)
    if game and game.id == visitor.player.current_game_id:
        return Shown(game)
    async with world.db.transaction(quick=True) as tx:
        game = await games.of_puzzle(tx, puzzle.id, visitor.id)
        is_new = game is None
        if game is None:
            if await personal_data.is_spent(tx, world.seed, puzzle.id, visitor.id):
                return Refusal(Reason.PUZZLE_SPENT)
            setup = DEALERS[variant].setup(puzzle.word, visitor.player.hard_mode)
            game = Game(
                setup,
                Mode.DAILY,
                visitor.id,
                today,
                visitor.clock.now(),
                puzzle_id=puzzle.id,
                puzzle_day=today,
            )
            game = await games.add(tx, game)
            await _TERMS.lose_overdue(tx, game, visitor.clock)
        await make_current(tx, visitor, game)
    interrupted = await _interrupted(world, game) if is_new else None
    return Shown(game, Event.MIDNIGHT_PASSED if interrupted else None, interrupted)


async def earlier_game(world: World, visitor: Visitor, game: WordGame) -> WordGame | None:
    """An earlier day's game of the same variant that the player can still finish."""
    started = await games.started_before(world.db.reader, game)
    return next((each for each in started if _TERMS.is_running(each, visitor.clock)), None)


async def report(world: World, visitor: Visitor, game: WordGame, is_over: bool) -> DailyReport:
    reader, player_id = world.db.reader, game.player_id
    puzzle = await world.schedule.puzzle(game.variant, game.day)
    record = await streaks.load(reader, player_id, game.variant) if is_over or not game.moves else Streak()
    streak = record.on(visitor.today)
    if not is_over:
        return DailyReport(puzzle, streak, record, offers_reminder=False)
    offers_reminder = await reminders.is_offered_in(reader, player_id, game.id)
    standing = await world.ratings.standing(player_id, discipline_of(game.variant))
    played = await results.variants_played(reader, player_id, visitor.today)
    unplayed = [variant for variant in DAILY_VARIANTS if variant not in played]
    rank, waits = standing.rank if standing else None, bool(game.moves) and record.last_day < game.day
    return DailyReport(puzzle, streak, record, offers_reminder, rank, unplayed, waits)


async def prediction(world: World, game: WordGame) -> Prediction | None:
    """The result predicted for a daily game. It is made on first request, and ignores the game's own."""
    puzzle = await world.schedule.puzzle(game.variant, game.day)
    with dispensable():
        await world.schedule.play_ghosts(puzzle)
        return await world.ratings.predict_daily(game.player_id, puzzle.id)
    return None


async def _interrupted(world: World, todays: WordGame) -> WordGame | None:
    puzzle = await puzzles.on(world.db.reader, todays.variant, todays.day - timedelta(1))
    game = await games.of_puzzle(world.db.reader, puzzle.id, todays.player_id) if puzzle else None
    if game is None or game.mode is not Mode.DAILY or game.outcome in (Outcome.WON, Outcome.LOST):
        return None
    if game.moves:
        return game if game.outcome else None
    return game if todays.opened_at - game.opened_at < _ON_SCREEN_SECONDS else None
