"""The weekly course: starting a run, and playing it against the clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta

from core.lexicon.card import Entry
from core.model.clock import monday_of
from core.model.game import Game, Mode, Move
from core.model.people import Visitor
from core.model.puzzle import Puzzle
from core.play.games.modes.weekly import CourseGame, WeeklyTerms
from core.play.games.moves import make_current, reach
from core.play.games.reports import entry_of
from core.play.people import time_zones
from core.play.world import World
from core.rating.prediction import Prediction
from core.rules import course
from core.rules.course import CourseSetup
from core.rules.letters import fold
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant
from core.store.database import Sql
from core.store.games import games, progress, puzzles, results, unknown_words
from core.store.people import personal_data
from core.store.receipts import dispensable

_TERMS = WeeklyTerms()


@dataclass(frozen=True, slots=True)
class Overview:
    puzzle: Puzzle
    is_current: bool
    times: list[int]  # of the player's finished runs
    shown: CourseGame | None  # their latest run, unless they look back on another
    may_start: bool
    is_last_day: bool  # of its week
    prediction: Prediction | None = None  # of `shown`
    earned: int = 0
    missed: tuple[Entry, ...] = field(default=(), repr=False)  # the words not found, once `shown` is over
    spellings: Mapping[str, str] = field(default_factory=dict, repr=False)  # of the words that are over


@dataclass(frozen=True, slots=True)
class RunMove:
    game: CourseGame
    too_late: bool  # the word it was meant for had been abandoned, so it was not played
    refusal: Refusal | None = None  # why the grid did not take it


async def overview(world: World, visitor: Visitor, number: int | None) -> Overview | Refusal:
    puzzle = await _course(world, visitor, number)
    if isinstance(puzzle, Refusal):
        return puzzle
    async with world.db.transaction() as tx:
        latest = await _latest_run(tx, puzzle, visitor)
        if latest and latest.outcome is None:
            await make_current(tx, visitor, latest)
    return await _describe(world, visitor, puzzle, latest)


async def look_back(world: World, visitor: Visitor, game_id: int) -> Overview | Refusal:
    """The overview of one of the player's runs, which need not be their latest."""
    run = await reach(world.db.reader, visitor, game_id, CourseSetup)
    return run if isinstance(run, Refusal) else await overview_of(world, visitor, run)


async def end_idle_runs(world: World) -> None:
    """Record the runs whose last word the clock has abandoned, so that a ranking counts them."""
    clock = world.clock
    for game in await games.running_courses(world.db.long_reader):
        if _TERMS.is_too_late(game, clock, clock.now()):
            async with world.db.transaction() as tx:
                if (run := await games.load(tx, game.id)) and run.outcome is None:
                    await _TERMS.catch_up(tx, run, clock, clock.now())


async def overview_of(world: World, visitor: Visitor, run: CourseGame) -> Overview:
    return await _describe(world, visitor, await puzzle_of(world, run), run)


async def puzzle_of(world: World, run: CourseGame) -> Puzzle:
    assert run.puzzle_id is not None
    return await puzzles.load(world.db.reader, run.puzzle_id)


async def start(world: World, visitor: Visitor, number: int) -> CourseGame | Refusal:
    puzzle = await _course(world, visitor, number)
    if isinstance(puzzle, Refusal):
        return puzzle
    async with world.db.transaction() as tx:
        game, today = await _latest_run(tx, puzzle, visitor), visitor.today
        if game is None or game.outcome:
            if game and game.day == today:
                return Refusal(Reason.ONE_RUN_A_DAY)
            if await personal_data.is_spent(tx, world.seed, puzzle.id, visitor.id):
                return Refusal(Reason.PUZZLE_SPENT)
            pool = puzzle.word.split()
            words = world.rng.sample(pool, course.WORDS_PER_RUN) if game else pool[: course.WORDS_PER_RUN]
            attempt = game.attempt + 1 if game else 1
            game = Game(
                CourseSetup(words), Mode.WEEKLY, visitor.id, today, visitor.sent_at, 0, puzzle.id, attempt
            )
            game = await _TERMS.after_move(tx, await games.add(tx, game), visitor.clock)
            await time_zones.note_play(tx, visitor)
        await make_current(tx, visitor, game)
    return game


async def play(world: World, visitor: Visitor, game_id: int, text: str) -> RunMove | Refusal:
    word = fold(text)
    async with world.db.transaction() as tx:
        before = await reach(tx, visitor, game_id, CourseSetup)
        if isinstance(before, Refusal):
            return before
        if before.outcome:
            return (
                RunMove(before, too_late=True)
                if _TERMS.ran_out_of_time(before)
                else Refusal(Reason.GAME_OVER)
            )
        game = await _TERMS.catch_up(tx, before, visitor.clock, visitor.sent_at)
        if len(game.moves) > len(before.moves):
            return RunMove(game, too_late=True)
        run = game.run.play(word, visitor.sent_at, world.lexicon.is_valid)
        if isinstance(run, Refusal):
            if run.reason is Reason.UNKNOWN_WORD:
                await unknown_words.count(tx, word, visitor.today)
            return RunMove(game, too_late=False, refusal=run)
        game = await games.add_move(tx, game, Move(visitor.id, word, run.clock))
        game = await _TERMS.after_move(tx, game, visitor.clock)
        await make_current(tx, visitor, game)
        return RunMove(await _TERMS.run_until(tx, game, run.clock), too_late=False)


async def _course(world: World, visitor: Visitor, number: int | None) -> Puzzle | Refusal:
    current = await world.schedule.puzzle(Variant.COURSE, visitor.today)
    if number is None:
        return current
    past = (
        await puzzles.numbered(world.db.reader, Variant.COURSE, number) if number <= current.number else None
    )
    return past or Refusal(Reason.NO_SUCH_COURSE, number=current.number)


async def _latest_run(tx: Sql, puzzle: Puzzle, visitor: Visitor) -> CourseGame | None:
    run = await games.of_puzzle(tx, puzzle.id, visitor.id)
    return (
        await _TERMS.catch_up(tx, run, visitor.clock, visitor.clock.now())
        if run and run.outcome is None
        else run
    )


async def _describe(world: World, visitor: Visitor, puzzle: Puzzle, shown: CourseGame | None) -> Overview:
    reader, today = world.db.reader, visitor.today
    is_current = puzzle.day == monday_of(today)
    times = await results.attempts(reader, puzzle.id, visitor.id)
    is_last_day = today == puzzle.day + timedelta(6)
    if shown is None:
        return Overview(puzzle, is_current, times, None, True, is_last_day)
    latest = await games.of_puzzle(reader, puzzle.id, visitor.id) or shown
    may_start = latest.outcome is not None and latest.day != today
    prediction = None
    with dispensable():
        prediction = await world.ratings.predict_course(visitor.id, puzzle.id, shown.attempt, shown.day)
    earned = await progress.awarded(reader, shown, visitor.id) if shown.outcome else 0
    legs = shown.run.legs if shown.outcome else ()
    missed = tuple(entry_of(world, leg.grid.answer) for leg in legs if not leg.grid.won)
    spellings = {
        leg.grid.answer: world.wordle_solvers.spelling(leg.grid.answer) for leg in legs or shown.run.finished
    }
    return Overview(
        puzzle, is_current, times, shown, may_start, is_last_day, prediction, earned, missed, spellings
    )
