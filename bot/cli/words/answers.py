"""`motamot answers`: the words that can be drawn."""

from typing import Annotated

import typer

from bot.cli.output import JsonFlag, print_json
from bot.cli.settings import load_settings

app = typer.Typer()


@app.command()
def answers(length: Annotated[int, typer.Argument(min=4, max=12)], as_json: JsonFlag = False) -> None:
    """List the possible answers of that length."""
    words = load_settings().lexicon().answers(length)
    if as_json:
        print_json(words)
    else:
        print("\n".join(words))
