"""`motamot hangman`: the best next letter."""

from typing import Annotated, assert_never

import typer

from bot.chat.reading.pattern import LENGTHS, PatternFault, PatternProblem, parse_pattern
from bot.cli.output import JsonFlag, print_json
from bot.cli.settings import load_settings
from core.errors import OperatorError
from core.play.words.hangman_words import HangmanWords
from core.solver.hangman.dictionary import LetterAdvice

WORDS_SHOWN = 20

app = typer.Typer()

BlindFlag = Annotated[bool, typer.Option("--blind", help="Use letter statistics alone, and no word list.")]


@app.command()
def hangman(
    pattern: Annotated[list[str], typer.Argument(metavar="PATTERN", help="The word so far, such as _A__ON.")],
    missed: Annotated[
        list[str] | None, typer.Option(metavar="LETTERS", help="Letters that the word does not hold.")
    ] = None,
    blind: BlindFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Give the best next letter in a game of hangman."""
    position = parse_pattern(" ".join(pattern), ",".join(missed or ()))
    if isinstance(position, PatternProblem):
        raise OperatorError(_explain(position))
    solver = HangmanWords(load_settings().lexicon())
    advice = solver.advise_blind(position) if blind else solver.advise(position)
    if as_json:
        print_json(
            {"letter": advice.letter, "chance": round(advice.chance, 4), "candidates": advice.words[:]}
        )
        return
    print(f"Best letter for {position.pattern}: {advice.letter} ({advice.chance:.0%})")
    if not blind:
        print(_words_line(advice))


def _words_line(advice: LetterAdvice) -> str:
    if advice.from_letter_model:
        return "No known word fits, so that letter comes from letter statistics."
    more = " ..." if len(advice.words) > WORDS_SHOWN else ""
    return f"Words that fit ({len(advice.words)}): {' '.join(advice.words[:WORDS_SHOWN])}{more}"


def _explain(problem: PatternProblem) -> str:
    match problem.fault:
        case PatternFault.LENGTH:
            return f"a pattern has {LENGTHS[0]} to {LENGTHS[-1]} places, and this one has {problem.number}"
        case PatternFault.CHARACTER:
            return f"{problem.subject!r} is not a letter; write a pattern like _A__ON, and misses like ERS"
        case PatternFault.NO_BLANK:
            return f"{problem.subject} has no blank; mark each unknown letter with _"
        case PatternFault.MISSED_IS_SHOWN:
            return f"{', '.join(problem.subject)} cannot be both in the pattern and missed"
        case PatternFault.NO_LETTER_LEFT:
            return "all 26 letters are shown or missed, so none is left for the blanks"
        case _:
            assert_never(problem.fault)
