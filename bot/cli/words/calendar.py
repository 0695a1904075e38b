"""`motamot calendar`: the daily words to come."""

import asyncio
from enum import StrEnum
from typing import Annotated

import typer

from bot.cli.opening import opened
from bot.cli.output import JsonFlag, print_json
from bot.cli.settings import load_settings
from bot.features.presentations import by_name
from core.rules.difficulty import tier_of
from core.rules.rotation import Drawn
from core.rules.variants import Variant

app = typer.Typer()


_VARIANTS = by_name(daily_word="wordle")
GameName = StrEnum("GameName", list(_VARIANTS))  # type: ignore[misc]
_DAILY_WORD = GameName("wordle")


@app.command()
def calendar(
    days: Annotated[int, typer.Option(min=1, max=10_000, help="How many days, today included.")] = 7,
    reveal: Annotated[bool, typer.Option("--reveal", help="Show the words, which spoils them.")] = False,
    game: Annotated[GameName, typer.Option(case_sensitive=False, help="Which daily game.")] = _DAILY_WORD,
    as_json: JsonFlag = False,
) -> None:
    """Show today and the days to come, as they would be drawn."""
    rows = []
    for number, drawn in asyncio.run(_forecast(days, _VARIANTS[game])):
        row = {"date": drawn.day.isoformat(), "number": number, "length": len(drawn.word)}
        if reveal:
            row |= {"word": drawn.word, "score": drawn.score, "tier": tier_of(drawn.score)}
        rows.append(row)
    if as_json:
        print_json(rows)
        return
    line = "{date}  #{number:<5}{length:>2} letters" + ("  {word:<10}{score:>4}  {tier}" if reveal else "")
    print("\n".join(line.format(**row) for row in rows))


async def _forecast(days: int, variant: Variant) -> list[tuple[int, Drawn]]:
    async with opened(load_settings()) as world:
        return await world.schedule.forecast(world.clock.today(), days, variant)
