"""Putting a player back in a position where their habit costs them, and judging their guess."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from core.model.game import AnyGame, Game, Mode, Move
from core.model.people import Visitor
from core.play.coaching.pools import Pools
from core.play.coaching.reports import Coaching, coaching
from core.play.games import free_play, moves, reviews
from core.play.world import World
from core.rules.refusal import Reason, Refusal
from core.rules.wordle import Grid, GridSetup
from core.solver.coach.analysis import JudgedGuess, judge
from core.solver.coach.faults import Habit
from core.solver.coach.training import fresh_position
from core.store.games import games

_LENGTH = 5  # of a fresh position's word
_OPENER_LENGTHS = range(5, 9)  # since nothing else varies in an empty grid


@dataclass(frozen=True, slots=True)
class Exercise:
    game: Game[GridSetup]
    habit: Habit
    is_own: bool  # it comes from one of the player's games


async def start(world: World, visitor: Visitor) -> Exercise | Refusal:
    """The player's own positions come first, once each. Without a habit to mend, they get traps."""
    coached = await coaching(world, visitor)
    if isinstance(coached, Refusal):
        return coached
    habit = coached.report.weakness.habit if coached.report and coached.report.weakness else Habit.TRAP
    secrets = await world.schedule.secrets(visitor.today)
    if own := await _own_position(world, visitor, coached, secrets):
        setup, given = own
    else:
        grid = await world.worker.run(_fresh, world.pools, habit, secrets, Random(world.rng.randbytes(16)))
        if not isinstance(grid, Grid):
            return grid or Refusal(Reason.NO_SUCH_GAME)
        setup, given = GridSetup(grid.answer), grid.guesses
    game = Game(setup, Mode.TRAINING, visitor.id, visitor.today, visitor.clock.now())
    async with world.db.transaction() as tx:
        # Like free play it avoids the day's words, so it shares the limit that hides which they are.
        if await free_play.has_had_enough(world, tx, visitor, game):
            return Refusal(Reason.ENOUGH_FOR_TODAY, number=free_play.GAMES_A_DAY)
        game = await games.add(tx, game)
        for guess in given:
            game = await games.add_move(tx, game, Move(visitor.id, guess, game.opened_at))
        await moves.make_current(tx, visitor, game)
    return Exercise(game, habit, own is not None)


async def judge_guess(world: World, game: AnyGame) -> JudgedGuess | Refusal:
    """The verdict on the last guess of a finished training game, which is the player's."""
    return await world.worker.run(_judge, world.pools, game.board)


async def _own_position(
    world: World, visitor: Visitor, coached: Coaching, secrets: Collection[str]
) -> tuple[GridSetup, tuple[str, ...]] | None:
    weakness = coached.report and coached.report.weakness
    # An opener's position is an empty grid, and there a word that they have seen would be no exercise.
    if not weakness or weakness.habit is Habit.OPENER:
        return None
    # The report has just given away its example's word, and the guess to play there.
    example = coached.games[weakness.occasions[0][0]].answer
    used = {example, *secrets, *await games.trained_answers(world.db.long_reader, visitor.id)}
    for index, rows in weakness.occasions:
        game = coached.games[index]
        if game.answer not in used and not await reviews.is_still_secret(world, visitor, game):
            return game.setup, game.board.guesses[:rows]
    return None


def _fresh(pools: Pools, habit: Habit, secrets: Collection[str], random: Random) -> Grid | None:
    length = random.choice(_OPENER_LENGTHS) if habit is Habit.OPENER else _LENGTH
    return fresh_position(pools.of_length(length), habit, secrets, random)


def _judge(pools: Pools, grid: Grid) -> JudgedGuess:
    return judge(pools.drawn(grid.answer).positions(grid)[-2], grid.guesses[-1])
