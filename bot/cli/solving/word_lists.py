"""The options that `solve` and `autoplay wordle` share: which lists to play on."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from core.errors import OperatorError
from core.lexicon.textfile import read_words
from core.solver.wordle.patterns import LENGTHS
from core.solver.wordle.solver import Solver, WordLists

if TYPE_CHECKING:
    from core.play.words.solvers import WordleSolvers

DEFAULT_LENGTH = 5
MAX_ANSWERS = 20_000
MAX_VALID_WORDS = 100_000

LengthOption = Annotated[
    int | None,
    typer.Option(min=LENGTHS[0], max=LENGTHS[-1], help="Letters in a word; 5 if nothing else tells."),
]
HardFlag = Annotated[bool, typer.Option("--hard", help="Every guess must reuse what is known.")]
AnswersOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Another game's possible answers, one a line.")
]
GuessesOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Another game's valid guesses, one a line.")
]


def load_solver(length: int | None, answers_file: Path | None, guesses_file: Path | None) -> Solver:
    """The solver for those lists. A list that is not given is the bot's own."""
    answers = _read(answers_file, length, MAX_ANSWERS) if answers_file else []
    length = len(answers[0]) if answers else length
    guesses = _read(guesses_file, length, MAX_VALID_WORDS) if guesses_file else []
    if answers and guesses:
        return Solver(WordLists(answers, guesses))
    length = len(guesses[0]) if guesses else length or DEFAULT_LENGTH
    ours = our_solvers().solver(length)
    if answers:
        # A withheld word is either among those answers, and named, or cannot be that game's word.
        familiar = {*answers, *ours.lists.familiar}
        return Solver(replace(ours.lists, answers=answers, familiar=familiar, withheld=()))
    if not guesses:
        return ours
    playable = set(guesses)
    answers = [word for word in ours.lists.answers if word in playable]
    if not answers:
        raise OperatorError(f"{guesses_file}: none of the bot's answers is in this list; give --answers too")
    return Solver(WordLists(answers, guesses, ours.lists.familiar))


def our_solvers() -> "WordleSolvers":
    # Imported here: settings and lexicon take longer to load than most questions take to answer.
    from bot.cli.settings import load_settings
    from core.play.words.solvers import WordleSolvers

    return WordleSolvers(load_settings().lexicon())


def load_words(path: Path) -> list[str]:
    file = read_words(path)
    if file.skipped:
        entries = "1 entry that is" if file.skipped == 1 else f"{file.skipped} entries that are"
        print(f"{path}: skipped {entries} not one word of letters ({file.first_skipped})", file=sys.stderr)
    return file.words


def _read(path: Path, length: int | None, limit: int) -> list[str]:
    words = [word for word in load_words(path) if length in (None, len(word))]
    if not words:
        raise OperatorError(f"{path}: no word has {length} letters")
    if other := next((word for word in words if len(word) != len(words[0])), None):
        raise OperatorError(
            f"{path}: {words[0][:30]} and {other[:30]} differ in length; choose with --length"
        )
    if len(words[0]) not in LENGTHS:
        raise OperatorError(f"{path}: the solver takes words of {LENGTHS[0]} to {LENGTHS[-1]} letters")
    if len(words) > limit:
        raise OperatorError(
            f"{path}: {len(words):,} words of that length; the solver takes {limit:,} at most"
        )
    return words
