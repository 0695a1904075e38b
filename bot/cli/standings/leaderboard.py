"""`motamot leaderboard`: a community's players, ranked."""

import asyncio
from enum import StrEnum, auto
from typing import Annotated

import typer

from bot.chat.request import clean_name
from bot.cli.opening import opened
from bot.cli.output import JsonFlag, print_json
from bot.cli.settings import load_settings
from core.errors import OperatorError
from core.model.people import Platform
from core.model.standings import Summary
from core.play.puzzles import closing
from core.rules.rounding import round_half_up
from core.store.people import communities, leaderboards

app = typer.Typer()


class Order(StrEnum):
    RATING = auto()
    XP = auto()


@app.command()
def leaderboard(
    community: Annotated[str, typer.Argument(help="discord:ID, telegram:ID or terminal:NAME")],
    by: Annotated[
        Order, typer.Option(case_sensitive=False, help="By rating, those without one come last, by XP.")
    ] = Order.RATING,
    as_json: JsonFlag = False,
) -> None:
    """List a community's players."""
    rows = _ranked(asyncio.run(_members(community)), by)
    if as_json:
        print_json(rows)
        return
    line = "{rank:>5}  {xp:>8}  {streak:>6}  {games:>5}  {rating:>6}  {name}"
    print(line.format(**{column: column for column in ("rank", "xp", "streak", "games", "rating", "name")}))
    for row in rows:
        print(line.format(**row | {"rating": row["rating"] or "-"}))


def _ranked(members: list[Summary], by: Order) -> list[dict[str, object]]:
    def merit(member: Summary) -> tuple[int, int]:
        return (round_half_up(member.rating), 0) if member.rating and by is Order.RATING else (0, member.xp)

    rank_of_merit: dict[tuple[int, int], int] = {}
    return [
        {
            "rank": rank_of_merit.setdefault(merit(member), number),
            "name": member.name,
            "xp": member.xp,
            "streak": member.streak,
            "games": member.games,
            "rating": member.rating and round_half_up(member.rating),
            "without_luck": member.without_luck,
        }
        for number, member in enumerate(sorted(members, key=merit, reverse=True), 1)
    ]


async def _members(name: str) -> list[Summary]:
    platform, _, external_id = (part.strip() for part in name.partition(":"))
    if platform.lower() not in tuple(Platform) or not external_id:
        raise OperatorError("name the community as discord:ID, telegram:ID or terminal:NAME")
    async with opened(load_settings()) as world:
        await closing.catch_up(world)
        community = await communities.find(
            world.db.reader, Platform(platform.lower()), clean_name(external_id)
        )
        if community is None:
            raise OperatorError(f"nobody has played in {name} yet, according to {world.db.path}")
        first_open = await world.open_days.first()
        await world.luck_meter.measure_community(community.id, first_open)
        return await leaderboards.summaries(
            world.db.reader, community.id, first_open, await world.open_days.local_times()
        )
