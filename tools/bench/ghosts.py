"""How well the Wordle ghosts agree with people on which words are hard.

Run it with `make bench-ghosts ARGS=FILE`. The ghosts are the bot's own, given English words and frequencies.
Nothing is fitted here.
"""

import csv
from collections.abc import Sequence
from pathlib import Path
from statistics import StatisticsError, correlation, fmean
from typing import Annotated, NamedTuple

import typer
from wordfreq import word_frequency

from core.solver.wordle.ghosts import ghost_results, known_words

ENGLISH = Path(__file__).parents[2] / "tests" / "fixtures" / "english"
LENGTH = 5


class PlayedWord(NamedTuple):
    word: str
    mean: float  # of people's guesses, a loss being 7


def main(
    file: Annotated[
        Path,
        typer.Argument(
            exists=True, dir_okay=False, help="Tab-separated days of English Wordle: `word` and `mean`."
        ),
    ],
) -> None:
    days = _read(file)
    answers, others = (
        (ENGLISH / name).read_text("ascii").upper().split() for name in ("answers.txt", "guesses.txt")
    )
    playable = (*answers, *others)
    vocabulary = known_words(answers, _frequencies(playable))
    frequencies = _frequencies([*vocabulary, *(day.word for day in days)])
    ghosts = [
        fmean(ghost_results(day.word, vocabulary, seed, frequencies=frequencies))
        for seed, day in enumerate(days)
    ]
    people = [day.mean for day in days]
    try:
        agreement = correlation(ghosts, people)
    except StatisticsError as error:
        raise typer.BadParameter("a correlation needs at least two days with different means") from error

    print(f"days {len(days)}")
    print(f"mean guesses: people {fmean(people):.2f}, ghosts {fmean(ghosts):.2f}")
    repeats = [at for at, day in enumerate(days) if len(set(day.word)) < LENGTH]
    if repeats:
        means = [fmean(results[at] for at in repeats) for results in (people, ghosts)]
        print(f"with a repeated letter: people {means[0]:.2f}, ghosts {means[1]:.2f}")
    print(f"correlation {agreement:.2f}")


def _frequencies(words: Sequence[str]) -> dict[str, float]:
    return {word: 1e6 * word_frequency(word.lower(), "en") for word in words}


def _read(file: Path) -> list[PlayedWord]:
    days = []
    rows = csv.DictReader(file.read_text("utf-8-sig", "replace").splitlines(), delimiter="\t", restval="")
    for row in rows:
        try:
            word, mean = row["word"].strip().upper(), float(row["mean"])
        except (KeyError, ValueError) as error:
            raise typer.BadParameter(f"line {rows.line_num} needs a `word` and a numeric `mean`") from error
        if not (len(word) == LENGTH and word.isascii() and word.isalpha()):
            raise typer.BadParameter(f"line {rows.line_num}: {word!r} is not a word of {LENGTH} letters")
        days.append(PlayedWord(word, mean))
    return days


if __name__ == "__main__":
    typer.run(main)
