"""How well the Wordle ghosts agree with people. Nothing is fitted here.

Run it with `make bench-ghosts ARGS="FILE..."`. Each file is tab-separated, and has a `mean` of guesses for
each `word` of the English Wordle, or for each number of `letters` of a French grid whose first letter is
given, with the games won `in_1` to `in_6`. Exit status 1 means that a target is missed.
"""

import csv
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import StatisticsError, correlation, fmean, pstdev
from typing import Annotated

import numpy as np
import typer
from wordfreq import word_frequency

from core.lexicon.lexicon import Lexicon
from core.play.puzzles.ghosts import Ghosts
from core.rating.discipline import Discipline
from core.rating.effort import Grade, effort_of
from core.rating.ledger import Ledger
from core.rating.puzzle import RatedPuzzle
from core.rating.sheet import Sheet
from core.rules.variants import Variant
from core.rules.wordle import MAX_GUESSES
from core.solver.wordle.ghosts import ghost_results, known_words
from core.variants.table import DECLARATIONS
from tools.simulate.seasons import MONDAY

ENGLISH = Path(__file__).parents[2] / "tests" / "fixtures" / "english"
ENGLISH_LENGTH = 5
WORDS_PER_LENGTH = 150
LONE_PLAYERS, LONE_DAYS = 300, 30

LEAST_CORRELATION = 0.72
MOST_ENGLISH_GAP, MOST_FRENCH_GAP = 0.15, 0.2  # guesses
MOST_RATING_GAP = 50

_GRID = Variant.FIRST_LETTER
Rows = Sequence[Mapping[str, str]]


def main(
    files: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False, help="People's results.")],
    since: Annotated[str, typer.Option(help="Leave out the rows with an earlier `date`.")] = "",
) -> None:
    missed: list[str] = []
    for file in files:
        lines = file.read_text("utf-8-sig", "replace").splitlines()
        reader = csv.DictReader(lines, delimiter="\t", restval="")
        rows = [row for row in reader if row.get("date", since) >= since]
        try:
            missed += _french(rows) if "letters" in (reader.fieldnames or ()) else _english(rows)
        except KeyError as error:
            raise typer.BadParameter(f"{file} needs a column {error}") from error
        except StatisticsError as error:
            raise typer.BadParameter(f"{file} has too few different results to compare") from error
        except ValueError as error:
            raise typer.BadParameter(f"{file}: {error}") from error
    print("".join(f"\nMissed: {miss}" for miss in missed))
    raise typer.Exit(bool(missed))


def _english(rows: Rows) -> Iterator[str]:
    """The ghosts are the bot's own, given English words and frequencies."""
    words, people = [_english_word(row["word"]) for row in rows], [float(row["mean"]) for row in rows]
    answers, others = (
        (ENGLISH / name).read_text("ascii").upper().split() for name in ("answers.txt", "guesses.txt")
    )
    frequencies = {word: 1e6 * word_frequency(word.lower(), "en") for word in (*answers, *others, *words)}
    vocabulary = known_words(answers, {word: frequencies[word] for word in others})
    efforts = [
        effort_of(ghost_results(word, vocabulary, seed, frequencies=frequencies), people=())
        for seed, word in enumerate(words)
    ]
    ghosts = [effort.guesses for effort in efforts]
    agreement = correlation(ghosts, people)
    print(f"English Wordle, {len(words)} days: correlation {agreement:.2f}")
    print(f"Mean guesses: people {fmean(people):.2f}, ghosts {fmean(ghosts):.2f}")
    for grade in Grade:
        if means := [mean for mean, effort in zip(people, efforts, strict=True) if effort.grade is grade]:
            print(f"Graded {grade.name.lower()} by the ghosts: {len(means)} days, people {fmean(means):.2f}")
    if agreement < LEAST_CORRELATION:
        yield "the correlation of English days"
    if abs(fmean(people) - fmean(ghosts)) > MOST_ENGLISH_GAP:
        yield "the mean of English days"


def _english_word(text: str) -> str:
    word = text.strip().upper()
    if not (len(word) == ENGLISH_LENGTH and word.isascii() and word.isalpha()):
        raise ValueError(f"{word!r} is not a word of {ENGLISH_LENGTH} letters")
    return word


def _french(rows: Rows) -> Iterator[str]:
    """People's words are unknown, so the ghosts play a sample of the bot's own."""
    lexicon, random = Lexicon(), Random(0)
    ghosts = Ghosts(lexicon)
    days: list[tuple[RatedPuzzle, list[int]]] = []
    print("Letters  People (deviation)  Ghosts (deviation)  Ghosts who win")
    for row in rows:
        size, counts = int(row["letters"]), {n: int(row[f"in_{n}"]) for n in range(1, MAX_GUESSES + 1)}
        people = [guesses for guesses, count in counts.items() for _ in range(count)]
        pool = list(filter(DECLARATIONS[_GRID].may_be_daily, lexicon.answers(size)))
        words = random.sample(pool, WORDS_PER_LENGTH)
        by_word = [ghosts.results(_GRID, word, seed) for seed, word in enumerate(words)]
        played = [result for results in by_word for result in results]
        winners = fmean(result for result in played if result <= MAX_GUESSES)
        both = "".join(f"{fmean(each):>13.2f} ({pstdev(each):.2f})" for each in (people, played))
        print(f"{size:>7}{both}{winners:>16.2f}")
        if abs(fmean(people) - fmean(played)) > MOST_FRENCH_GAP:
            yield f"the mean at {size} letters"
        if size in DECLARATIONS[_GRID].daily_lengths:
            typical = ghosts.typical_result(_GRID, size)
            days += ((RatedPuzzle(0, _GRID, 0, MONDAY, size, (*each,), typical), people) for each in by_word)
    ratings = [_rating_alone(random.sample(days, LONE_DAYS), random) for _ in range(LONE_PLAYERS)]
    print(f"Rating after {LONE_DAYS} days alone: {fmean(ratings):.0f} (deviation {pstdev(ratings):.0f})")
    if abs(fmean(ratings) - 500) > MOST_RATING_GAP:
        yield "the Rating of a lone player"


def _rating_alone(days: Sequence[tuple[RatedPuzzle, list[int]]], random: Random) -> float:
    """Each day has a puzzle and people's results at its length, of which the player gets one."""
    ledger = Ledger(Discipline.WORDLE)
    for number, (undated, people) in enumerate(days):
        puzzle = replace(undated, day=MONDAY + timedelta(number))
        result = np.array([random.choice(people)], np.int32)
        ledger.rate(Sheet(puzzle, np.zeros(1, np.int32), result, result))
    return ledger.standings(MONDAY + timedelta(len(days) - 1))[0].rating


if __name__ == "__main__":
    typer.run(main)
