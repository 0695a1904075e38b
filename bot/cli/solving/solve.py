"""`motamot solve`: the best next guess."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated, assert_never

import typer

from bot.chat.reading.rows import RowFault, RowProblem, TypedGrid, parse_rows
from bot.cli.output import JsonFlag, print_json
from bot.cli.solving.word_lists import (
    DEFAULT_LENGTH,
    AnswersOption,
    GuessesOption,
    HardFlag,
    LengthOption,
    load_solver,
    our_solvers,
)
from core.errors import OperatorError
from core.rules.letters import fold, is_word
from core.rules.wordle import Mark
from core.solver.wordle.patterns import LENGTHS
from core.solver.wordle.solver import GuessAdvice

_WORDS_SHOWN = 12
_EXAMPLE = "TARIE=01002 (2 right place, 1 elsewhere, 0 absent)"

app = typer.Typer()


# Marks may start with a dash, as in `TARIE -1--2`, so `_rows` refuses unknown options, not Typer.
@app.command(context_settings={"ignore_unknown_options": True})
def solve(
    typed: Annotated[
        list[str] | None, typer.Argument(metavar="[ROW]...", help=f"Such as {_EXAMPLE}.")
    ] = None,
    length: LengthOption = None,
    hard: HardFlag = False,
    elsewhere: Annotated[
        bool, typer.Option("--elsewhere", help="The game is not ours: any valid word may be its answer.")
    ] = False,
    first: Annotated[
        str | None, typer.Option(metavar="LETTER", help="The answer and every guess start with it.")
    ] = None,
    answers: AnswersOption = None,
    guesses: GuessesOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Give the best next guess in a Wordle."""
    grid = _grid(typed or [])
    rows, initial = grid.rows, _initial(first, grid)
    if rows and length not in (None, len(rows[0].word)):
        raise OperatorError(f"--length is {length}, but {rows[0].word} has {len(rows[0].word)} letters")
    length = len(rows[0].word) if rows else length
    if not elsewhere:
        advice = load_solver(length, answers, guesses).starting_with(initial).advise(rows, hard)
    elif answers or guesses:
        raise OperatorError("--elsewhere is for a game whose lists are unknown; leave it out, or the lists")
    else:
        advice = our_solvers().advise_elsewhere(length or DEFAULT_LENGTH, rows, hard, first=initial)
    if as_json:
        print_json(_as_json(advice))
    else:
        _show(advice, "Known words that fit, likeliest first" if elsewhere else "Possible answers")


def _grid(arguments: Sequence[str]) -> TypedGrid:
    for argument in arguments:
        if re.fullmatch(r"--[a-z-]*[aeiou]\S*|-[a-z]", argument):
            raise OperatorError(f"no such option: {argument}")
    grid = parse_rows(" ".join(arguments))
    if isinstance(grid, RowProblem):
        raise OperatorError(_explain(grid))
    return grid


def _initial(first: str | None, grid: TypedGrid) -> str:
    if first is None:
        return grid.first
    letter = fold(first)
    if len(letter) != 1 or not is_word(letter):
        raise OperatorError(f"--first takes one letter, not {first[:30]!r}")
    for number, row in enumerate(grid.rows, start=1):
        if (row.word[0] == letter) != (row.marks[0] is Mark.PLACED):
            raise OperatorError(f"--first is {letter}, but the first colour of row {number} says otherwise")
    return letter


def _as_json(advice: GuessAdvice) -> dict[str, object]:
    best = advice.best[0] if advice.best else None
    return {
        "remaining": advice.count,
        "candidates": advice.candidates,
        "best": best and best.word,
        "bits": best and best.bits,
        "widened": advice.widened,
        "others": advice.others,
        "withheld": advice.withheld,
        "suggestions": [asdict(suggestion) for suggestion in advice.best],
    }


def _show(advice: GuessAdvice, title: str) -> None:
    if not advice.candidates:
        withheld = "One word fits, and it is" if advice.withheld == 1 else f"{advice.withheld} words fit, all"
        print(
            f"{withheld} withheld as offensive."
            if advice.withheld
            else "No known word fits these rows. Check their colours."
        )
        return
    print(_listed("No answer fits. Valid words that do" if advice.widened else title, advice.candidates))
    if advice.others:
        print(_listed("Other valid words that fit", advice.others))
    print("Best guesses:")
    for guess in advice.best:
        notes = f"  {guess.risk:.1%} risk of losing" if guess.risk else ""
        notes += "" if guess.can_be_answer else "  (cannot be the answer)"
        print(f"  {guess.word}  {guess.bits:.2f} bits  {guess.expected_guesses:.2f} guesses to finish{notes}")


def _listed(title: str, words: Sequence[str]) -> str:
    return f"{title} ({len(words):,}): {' '.join(words[:_WORDS_SHOWN])}{' ...' * (len(words) > _WORDS_SHOWN)}"


def _explain(problem: RowProblem) -> str:
    *first, last = [str(number) for number in problem.rows] or [""]
    rows = f"rows {', '.join(first)} and {last}" if first else f"row {last}"
    subject, number = problem.subject, problem.number
    match problem.fault:
        case RowFault.TOO_LONG:
            return f"the rows take more than {number:,} characters"
        case RowFault.TOO_MANY_ROWS:
            return f"more than {number} rows"
        case RowFault.UNREADABLE:
            return f"no row found; write each as {_EXAMPLE}"
        case RowFault.NO_WORDS:
            return f"colours without words; give each row the word that was played, as in {_EXAMPLE}"
        case RowFault.MISSING_WORD:
            return f"{rows} has colours but no word"
        case RowFault.MISSING_MARKS:
            return f"{rows}: {subject[:30]} has no colours; write it as {_EXAMPLE}"
        case RowFault.UNSUPPORTED_LENGTH:
            return (
                f"{rows}: {subject[:30]} has {number} letters; the solver takes {LENGTHS[0]} to {LENGTHS[-1]}"
            )
        case RowFault.MIXED_LENGTHS:
            return f"the words of {rows} differ in length"
        case RowFault.WRONG_MARK_COUNT:
            return f"{rows}: {subject} has {len(subject)} letters, but the number of its colours is {number}"
        case RowFault.UNKNOWN_MARK:
            return f"{rows}: {subject} is not a colour; write it as {_EXAMPLE}"
        case RowFault.MIXED_PALETTES:
            return f"these colours belong to no single palette; use digits, as in {_EXAMPLE}"
        case RowFault.AMBIGUOUS_MARK if subject == "G":
            return f"ambiguous: G can be gris (absent) or green (right place); use digits, as in {_EXAMPLE}"
        case RowFault.AMBIGUOUS_MARK:
            return f"ambiguous: blue can be absent (SUTOM) or elsewhere (high contrast); write {_EXAMPLE}"
        case RowFault.CONTRADICTION if not first:
            return f"{rows} contradicts itself: no answer gives these colours"
        case RowFault.CONTRADICTION:
            return f"{rows} contradict each other; check their colours"
        case _:
            assert_never(problem.fault)
