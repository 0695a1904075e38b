"""The weekly course: starting a run, and playing it against the clock."""

from dataclasses import dataclass
from datetime import timedelta

from core.model.clock import monday_of
from core.model.game import Game, Move
from core.model.people import Visitor
from core.model.puzzle import Puzzle
from core.play.games import endings
from core.play.games.moves import make_current, reach
from core.play.world import World
from core.rating.prediction import Prediction
from core.rules import course
from core.rules.letters import fold
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant
from core.store.database import Sql
from core.store.games import games, progress, puzzles, results
from core.store.people import personal_data, players


@dataclass(frozen=True, slots=True)
class Overview:
    puzzle: Puzzle
    is_current: bool
    times: list[int]  # of the player's finished runs
    latest: Game | None
    may_start: bool
    closes_in: float | None  # seconds, on the week's last day
    prediction: Prediction | None = None  # of `latest`
    earned: int = 0


@dataclass(frozen=True, slots=True)
class Played:
    game: Game
    too_late: bool  # the word it was meant for had been abandoned, so it was not played


async def overview(world: World, visitor: Visitor, number: int | None) -> Overview | Refusal:
    puzzle = await _course(world, number)
    if isinstance(puzzle, Refusal):
        return puzzle
    async with world.db.transaction() as tx:
        latest = await _latest_run(world, tx, puzzle, visitor)
        if latest and latest.outcome is None:
            await make_current(tx, visitor, latest)
    return await _describe(world, visitor, puzzle, latest)


async def overview_of(world: World, visitor: Visitor, run: Game) -> Overview:
    assert run.puzzle_id is not None
    return await _describe(world, visitor, await puzzles.load(world.db.reader, run.puzzle_id), run)


async def start(world: World, visitor: Visitor, number: int, sent_at: float) -> Game | Refusal:
    puzzle = await _course(world, number)
    if isinstance(puzzle, Refusal):
        return puzzle
    async with world.db.transaction() as tx:
        game, today = await _latest_run(world, tx, puzzle, visitor), world.clock.today()
        if game is None or game.outcome:
            if game and game.day == today:
                return Refusal(Reason.ONE_RUN_A_DAY)
            if await personal_data.is_spent(tx, world.seed, puzzle.id, visitor.id):
                return Refusal(Reason.PUZZLE_SPENT)
            pool = puzzle.word.split()
            words = world.rng.sample(pool, course.WORDS_PER_RUN) if game else pool[: course.WORDS_PER_RUN]
            attempt = game.attempt + 1 if game else 1
            game = Game(Variant.COURSE, visitor.id, today, " ".join(words), sent_at, 0, puzzle.id, attempt)
            game = await games.add(tx, game)
            await players.mark_played(tx, visitor.id, today)
        await make_current(tx, visitor, game)
    return game


async def play(world: World, visitor: Visitor, game_id: int, text: str, sent_at: float) -> Played | Refusal:
    word = fold(text)
    async with world.db.transaction() as tx:
        before = await reach(tx, visitor, game_id, Variant.COURSE)
        if isinstance(before, Refusal):
            return before
        if before.outcome:
            return Played(before, too_late=True) if before.ran_out_of_time else Refusal(Reason.GAME_OVER)
        game = await catch_up(world, tx, before, sent_at)
        if len(game.moves) > len(before.moves):
            return Played(game, too_late=True)
        run = game.run.play(word, sent_at, world.lexicon.is_valid)
        if isinstance(run, Refusal):
            return run
        game = await games.add_move(tx, game, Move(visitor.id, word, run.clock))
        await make_current(tx, visitor, game)
        return Played(await endings.catch_up_run(tx, game, run.clock), too_late=False)


async def catch_up(world: World, tx: Sql, run: Game, now: float) -> Game:
    """No rated run outlasts its week, which is rated as soon as it ends."""
    if world.clock.today() >= monday_of(run.day) + timedelta(7) and await endings.is_rated_run(tx, run):
        return await endings.abandon(tx, run)
    return await endings.catch_up_run(tx, run, now)


async def _course(world: World, number: int | None) -> Puzzle | Refusal:
    current = await world.schedule.puzzle(Variant.COURSE, world.clock.today())
    if number is None:
        return current
    past = (
        await puzzles.numbered(world.db.reader, Variant.COURSE, number) if number <= current.number else None
    )
    return past or Refusal(Reason.NO_SUCH_COURSE, number=current.number)


async def _latest_run(world: World, tx: Sql, puzzle: Puzzle, visitor: Visitor) -> Game | None:
    run = await games.of_puzzle(tx, puzzle.id, visitor.id)
    return await catch_up(world, tx, run, world.clock.now()) if run and run.outcome is None else run


async def _describe(world: World, visitor: Visitor, puzzle: Puzzle, latest: Game | None) -> Overview:
    reader, today = world.db.reader, world.clock.today()
    is_current = puzzle.day == monday_of(today)
    times = await results.attempts(reader, puzzle.id, visitor.id)
    closes_in = world.clock.seconds_to_tomorrow() if today == puzzle.day + timedelta(6) else None
    if latest is None:
        return Overview(puzzle, is_current, times, None, True, closes_in)
    may_start = latest.outcome is not None and latest.day != today
    prediction = await world.ratings.predict_course(visitor.id, puzzle.id, latest.attempt, latest.day)
    earned = await progress.awarded(reader, latest, visitor.id) if latest.outcome else 0
    return Overview(puzzle, is_current, times, latest, may_start, closes_in, prediction, earned)
