"""`motamot autoplay` and its `wordle` command: the solver plays every answer."""

from collections import Counter
from typing import Annotated

import typer

from bot.cli.output import JsonFlag, print_json, with_progress
from bot.cli.solving import autoplay_hangman
from bot.cli.solving.word_lists import AnswersOption, GuessesOption, HardFlag, LengthOption, load_solver
from core.errors import OperatorError
from core.rules.letters import fold
from core.rules.wordle import MAX_GUESSES
from core.solver.wordle.autoplay import play_all
from core.solver.wordle.patterns import LENGTHS

app = typer.Typer(name="autoplay", help="Have a solver play many games, and score it.")
app.add_typer(autoplay_hangman.app)


@app.command()
def wordle(
    length: LengthOption = None,
    opener: Annotated[str | None, typer.Option(metavar="WORD", help="The first guess of every game.")] = None,
    hard: HardFlag = False,
    answers: AnswersOption = None,
    guesses: GuessesOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Have the Wordle solver play every answer, with the guesses that `solve` gives."""
    if opener is not None:
        opener = fold(opener)
        if length is None and len(opener) in LENGTHS:
            length = len(opener)
    solver = load_solver(length, answers, guesses)
    if opener is not None and not solver.may_advise(opener):
        raise OperatorError(
            f"--opener: {opener[:30]!r} is not among the solver's guesses of {solver.table.length} letters"
        )
    played = with_progress(play_all(solver, hard, opener), "Playing", len(solver.lists.answers))
    games = dict(sorted((answer, [row.word for row in rows]) for answer, rows in played))
    taken = Counter(map(len, games.values()))
    total = sum(taken.elements())
    if as_json:
        print_json({"total": total, "mean": total / len(games), "worst": max(taken), "games": games})
        return
    print(f"Opener: {games[min(games)][0]}")
    print(f"Games: {len(games):,}  Guesses: {total:,}  Mean: {total / len(games):.4f}  Worst: {max(taken)}")
    for count, games_taking in sorted(taken.items()):
        print(f"  in {count}: {games_taking:,}{' (lost)' * (count > MAX_GUESSES)}")
