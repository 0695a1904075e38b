"""`motamot unknown`"""

import asyncio
from typing import Annotated

import typer

from bot.cli.opening import opened
from bot.cli.output import JsonFlag, print_json
from bot.cli.settings import load_settings
from core.store.games import unknown_words

app = typer.Typer()


@app.command()
def unknown(
    top: Annotated[int, typer.Option(min=1, help="How many words.")] = 30, as_json: JsonFlag = False
) -> None:
    """List the refused words that players tried most. An `allow` override makes one playable."""
    words = asyncio.run(_still_unknown())[:top]
    if as_json:
        print_json([{"word": word, "tries": tries} for word, tries in words])
    else:
        print("\n".join(f"{tries:>6}  {word}" for word, tries in words) or "No unknown word has been tried.")


async def _still_unknown() -> list[tuple[str, int]]:
    async with opened(load_settings()) as world:
        tried = await unknown_words.most_tried(world.db.reader)
        return [(word, tries) for word, tries in tried if not world.lexicon.is_valid(word)]
