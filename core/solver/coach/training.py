"""Fresh positions in which a habit would cost a guess."""

from collections.abc import Collection
from random import Random

from core.rules.marks import Mark
from core.rules.wordle import Grid
from core.solver.coach.faults import Habit, likeness
from core.solver.coach.position import PlayerPosition, Pool

_MOST_WORDS_LEFT = 10
_MOST_ROWS = 2
_TEST_SAVES = 0.2  # guesses, in a trap
_MARKS = {Habit.ABSENT: Mark.ABSENT, Habit.PLACED: Mark.PLACED, Habit.ELSEWHERE: Mark.ELSEWHERE}


def fresh_position(pool: Pool, habit: Habit, secrets: Collection[str], random: Random) -> Grid | None:
    """A grid under way, whose rows are an ordinary player's. None of its words is among `secrets`."""
    answers = [word for word in pool.answers if word not in secrets]
    for answer in random.sample(answers, len(answers)):
        grid = Grid(answer)
        while not grid.won and len(grid.guesses) <= _MOST_ROWS:
            position = pool.positions(grid)[-1]
            if invites(position, habit):
                return grid
            guess = random.choice([word for word in position.words_left if word not in secrets])
            grid = Grid(answer, (*grid.guesses, guess))
    return None


def invites(position: PlayerPosition, habit: Habit) -> bool:
    """Whether a player with that habit would be tempted here, and pay for it."""
    if habit is Habit.OPENER or not position.rows:
        return habit is Habit.OPENER and not position.rows
    if not 2 <= len(position.candidates) <= _MOST_WORDS_LEFT:
        return False
    match habit:
        case Habit.TRAP:
            return (
                bool(likeness(position.words_left)) and position.best_try[1] - position.best[1] >= _TEST_SAVES
            )
        case Habit.INFLECTED:
            forms = [
                word for word in position.fitting if position.pool.form_of(position.pool.table.words[word])
            ]
            return len(forms) >= len(position.candidates) <= _MOST_WORDS_LEFT // 2
        case _:
            return sum(row.marks.count(_MARKS[habit]) for row in position.rows) >= 2
