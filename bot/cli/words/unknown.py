"""`motamot unknown`: the words that players were refused."""

import asyncio
from dataclasses import asdict
from typing import Annotated

import typer

from bot.cli.opening import opened
from bot.cli.output import JsonFlag, print_json
from bot.cli.settings import load_settings
from core.store.games import unknown_words
from core.store.games.unknown_words import UnknownWord

app = typer.Typer()


@app.command()
def unknown(
    top: Annotated[int, typer.Option(min=1, help="How many words.")] = 30, as_json: JsonFlag = False
) -> None:
    """List the refused words, the most reported first, then the most tried. `allow` makes one playable."""
    words = asyncio.run(_still_unknown())[:top]
    if as_json:
        print_json(list(map(asdict, words)))
    else:
        print("\n".join(map(_line, words)) or "No unknown word has been tried.")


def _line(refused: UnknownWord) -> str:
    return f"{refused.tries:>6}  {refused.word}" + f"  (reported by {refused.reports})" * bool(
        refused.reports
    )


async def _still_unknown() -> list[UnknownWord]:
    async with opened(load_settings()) as world:
        refused = await unknown_words.most_wanted(world.db.reader)
        return [each for each in refused if not world.lexicon.is_valid(each.word)]
