"""The advice on games played elsewhere, followed to the end: `python -m tools.bench.elsewhere`.

docs/wordle-solver.md explains the words that it plays.
"""

from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import Annotated
from zlib import crc32

import typer

from core.lexicon.lexicon import Lexicon
from core.lexicon.textfile import read_words
from core.play.words.solvers import WordleSolvers
from core.rules.wordle import MAX_GUESSES, Row, mark
from core.solver.wordle.patterns import LENGTHS
from tools.load.table import Tables, percentile

COMMON_WORDS = 1800
TARGET = 3.6  # with five letters


def common_words(lexicon: Lexicon, length: int, tuning: bool) -> list[str]:
    """Half of the commonest forms. The solver's constants are chosen on one half, and scored on the other."""
    frequencies = lexicon.frequencies(length)
    commonest = sorted(frequencies.keys() - lexicon.withheld, key=lambda word: (-frequencies[word], word))
    return [word for word in commonest[:COMMON_WORDS] if crc32(word.encode()) % 2 == tuning]


class Player:
    """Plays the first advice, and notes the processor time of each different question."""

    def __init__(self, lexicon: Lexicon, length: int, sutom: bool) -> None:
        self._solvers, self._length, self._sutom = WordleSolvers(lexicon), length, sutom
        self._advice = cache(self._ask)
        self._solvers.advise_elsewhere(length, ())
        self.seconds_after_one_row: list[float] = []

    def guesses(self, answer: str) -> int | None:
        """None if the answer went missing from the candidates."""
        rows: tuple[Row, ...] = ()
        while not rows or rows[-1].word != answer:
            candidates, guess = self._advice(rows, answer[0] * self._sutom)
            if answer not in candidates:
                return None
            rows += (Row(guess, mark(guess, answer)),)
        return len(rows)

    def _ask(self, rows: Sequence[Row], first: str) -> tuple[Collection[str], str]:
        start = process_time()
        advice = self._solvers.advise_elsewhere(self._length, rows, first=first)
        if len(rows) == 1:
            self.seconds_after_one_row.append(process_time() - start)
        return frozenset(advice.candidates), advice.best[0].word if advice.best else ""


def main(
    answers: Annotated[Path | None, typer.Argument(help="Another game's answers, one a line.")] = None,
    length: Annotated[int, typer.Option(min=LENGTHS[0], max=LENGTHS[-1])] = 5,
    sutom: Annotated[bool, typer.Option("--sutom", help="The first letter is given.")] = False,
    tuning: Annotated[bool, typer.Option("--tuning", help="Play the half that is kept for tuning.")] = False,
) -> None:
    lexicon = Lexicon()
    words = common_words(lexicon, length, tuning)
    if answers:
        listed = [word for word in read_words(answers).words if len(word) == length]
        words = [word for word in listed if lexicon.is_valid(word) and word not in lexicon.withheld]
        print(f"{len(listed) - len(words)} of {len(listed)} answers are unknown or withheld, and not played")
    player, tables = Player(lexicon, length, sutom), Tables()
    games = {word: player.guesses(word) for word in words}
    tables.start("Answers", "Games", "Mean guesses", "Lost", "Missing")
    for name, in_pool in (("In our pool", [True]), ("Outside it", [False]), ("All", [True, False])):
        played = [taken for word, taken in games.items() if lexicon.is_answer(word) in in_pool]
        if not (found := [taken for taken in played if taken]):
            continue
        mean, lost = fmean(found), sum(taken > MAX_GUESSES for taken in found)
        cells = len(played), f"{mean:.3f}", lost, len(played) - len(found)
        if name == "All" and length == 5:
            tables.row(
                name, *cells, target=f"{TARGET}, none missing", met=mean <= TARGET and None not in played
            )
        else:
            tables.row(name, *cells)
    times = player.seconds_after_one_row
    tables.start("Processor time, ms", "Questions", "p95", "Slowest")
    tables.row("After one row", len(times), 1000 * percentile(times, 0.95), 1000 * max(times))
    tables.finish()


if __name__ == "__main__":
    typer.run(main)
