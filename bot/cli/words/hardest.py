"""`motamot hardest`: the hardest hangman words."""

from dataclasses import asdict
from typing import Annotated

import typer

from bot.cli.output import JsonFlag, print_json
from bot.cli.settings import load_settings
from core.play.words.hangman_words import HangmanWords
from core.rules.hardest import LENGTHS

app = typer.Typer()


@app.command()
def hardest(
    length: Annotated[int, typer.Argument(min=LENGTHS[0], max=LENGTHS[-1])],
    with_wk: Annotated[bool, typer.Option("--with-wk", help="Keep the words that hold W or K.")] = False,
    top: Annotated[int, typer.Option(min=1, help="How many words to list.")] = 10,
    as_json: JsonFlag = False,
) -> None:
    """List the hardest hangman words of that length, each with its cost."""
    ranking = HangmanWords(load_settings().lexicon()).hardest(length, with_wk, top)
    if as_json:
        print_json([asdict(hard) for hard in ranking])
    else:
        print("\n".join(f"{hard.word} {hard.cost}" for hard in ranking))
