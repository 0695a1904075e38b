"""A guess and a tick with one time zone in use, and with hundreds."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated
from zoneinfo import available_timezones

import typer

from bot.chat.screen import Screen
from bot.chat.sender import Sender
from bot.scheduler.tick import Ticker
from core.model.people import Community, Platform
from tools.load import history
from tools.load.direct import START, DirectBot, direct_bot
from tools.load.guesses import Guesses
from tools.load.table import Tables

SAME_WITHIN, TICKS = 1.2, 120


class _Idle(Sender):
    async def post(self, community: Community, room: str, screen: Screen, key: str) -> str:
        return key

    async def edit(self, community: Community, room: str, message_id: str, screen: Screen) -> None:
        pass

    async def whisper(self, user_id: str, screen: Screen) -> None:
        pass


async def _give_zones(bot: DirectBot, names: list[str]) -> None:
    """One to each player. All stay on today's date, so that both instances have the same games to play."""
    async with bot.world.db.transaction() as tx:
        await tx.run_many(
            "UPDATE players SET zone = :zone WHERE id = :id",
            [{"zone": name, "id": number} for number, name in enumerate(names, 1)],
        )
    bot.world.open_days.forget_zones()


async def _measure(folder: Path, count: int, tables: Tables) -> None:
    now, server = START.timestamp(), history.one_server(count)
    async with (
        direct_bot(folder / "one.db", lambda: now) as one,
        direct_bot(folder / "many.db", lambda: now) as many,
    ):
        clock = many.world.clock
        names = [
            name
            for name in sorted(available_timezones())
            if clock.in_zone(name).today() == clock.today() and clock.in_zone(name).hour() < 20
        ]
        for bot, zones in ((one, [clock.zone.key] * count), (many, names[:count])):
            await history.seed(bot.world, [server], 10)
            await _give_zones(bot, zones)
        # The two instances take turns, so that the machine's moods weigh on both alike.
        guessing, ticking = dict.fromkeys((one, many), 0.0), dict.fromkeys((one, many), 0.0)
        guesses, played = {bot: Guesses(bot.world.db.path) for bot in guessing}, 0
        for number, member in enumerate(server.members):
            for bot, own in guesses.items():
                words, start = own.game(own.latest_answer()), time.process_time()
                await bot.play(member, server.address, words)
                guessing[bot] += (time.process_time() - start) * bool(number)  # the first loads the words
            played += len(words) * bool(number)
        tickers = {bot: Ticker(bot.world, serving=False) for bot in ticking}
        for minute in range(-2, TICKS):  # the first two post the announcement
            now += 60
            for bot, ticker in tickers.items():
                with ticker.senders.connected(Platform.DISCORD, _Idle()):
                    start = time.process_time()
                    await ticker.tick()
                    ticking[bot] += (time.process_time() - start) * (minute >= 0)
    tables.start("Processor time, ms", "1 zone", f"{len(names[:count])} zones", "Ratio")
    for name, work, times in (("A guess", guessing, played), ("A tick", ticking, TICKS)):
        ratio, means = work[many] / work[one], (1000 * each / times for each in work.values())
        tables.row(name, *means, ratio, target=f"ratio under {SAME_WITHIN}", met=ratio < SAME_WITHIN)


def main(zones: Annotated[int, typer.Option(min=2, max=400)] = 300) -> None:
    tables = Tables()
    with TemporaryDirectory() as folder:
        asyncio.run(_measure(Path(folder), zones, tables))
    tables.finish()


if __name__ == "__main__":
    typer.run(main)
