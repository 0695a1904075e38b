"""The solver plays whole games, always taking its own first advice."""

from collections.abc import Iterator, Sequence

from core.rules.wordle import Row, mark
from core.solver.wordle.solver import Solver


def play(solver: Solver, answer: str, hard: bool = False) -> tuple[Row, ...]:
    ((_, rows),) = _games(solver, [answer], (), hard, None)
    return rows


def play_all(
    solver: Solver, hard: bool = False, opener: str | None = None
) -> Iterator[tuple[str, tuple[Row, ...]]]:
    """Play every answer, and yield it with its game. A lost game goes on until the word is found."""
    return _games(solver, list(dict.fromkeys(solver.lists.answers)), (), hard, opener)


def _games(
    solver: Solver, answers: Sequence[str], rows: tuple[Row, ...], hard: bool, guess: str | None
) -> Iterator[tuple[str, tuple[Row, ...]]]:
    # The answers are only used to colour each guess: the solver sees nothing but the rows.
    guess = guess or solver.best(rows, hard)[0].word
    by_row: dict[Row, list[str]] = {}
    for answer in answers:
        by_row.setdefault(Row(guess, mark(guess, answer)), []).append(answer)
    for row, group in by_row.items():
        if group == [guess]:
            yield guess, (*rows, row)
        else:
            yield from _games(solver, group, (*rows, row), hard, None)
