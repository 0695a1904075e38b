"""Remakes the pictures in `docs/pictures`: simulated players use the real bot, on simcord. `make pictures`.

The screenshot needs Chromium on the PATH.
"""

import asyncio
import shutil
from datetime import UTC, datetime
from functools import partialmethod
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord
from playwright.async_api import BrowserType

from bot.adapters.discord.client import DiscordBot
from bot.chat.drawing import picture_of
from bot.chat.request import Call, Request
from bot.chat.router import Router
from bot.chat.screen import Reply, Screen
from bot.chat.sender import Senders
from bot.features.announcement import screens as announcement
from bot.features.catalogue import CATALOGUE
from core.lexicon.lexicon import Lexicon
from core.model.people import Account, Address, Platform
from core.play.announcing.bulletins import bulletin
from core.play.people.administration import community_at
from core.play.puzzles import closing
from core.play.world import World, open_world
from core.rules.variants import Variant
from core.rules.wordle import mark
from core.store.files.lock import BotLock

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
# How often each simulated player uses all the clues.
CARE = {"Renarde": 0.95, "Hibou": 0.8, "Castor": 0.7, "Marmotte": 0.5, "Loutre": 0.85, "Hérisson": 0.6}
DAYS = 35
PHONE = (390, 844)
_ADDRESS = Address(Platform.TERMINAL, "forêt", "La forêt")


class Table:
    def __init__(self) -> None:
        self.now = datetime(2027, 3, 1, 12, tzinfo=UTC).timestamp()
        self.rng = Random(3)

    async def ask(self, world: World, name: str, action: str) -> Reply:
        async def is_admin() -> bool:
            return False

        request = Request(
            Call.of(action), Account(Platform.TERMINAL, name, name), _ADDRESS, self.now, is_admin
        )
        return await Router(world, Senders(), CATALOGUE).handle(request)

    async def guesses(self, world: World, care: float) -> list[str]:
        answer = (await world.schedule.puzzle(Variant.WORDLE, world.clock.today())).word
        words = fitting = list(world.lexicon.answers(len(answer)))
        played: list[str] = []
        while len(played) < 6 and answer not in played:
            played.append(guess := self.rng.choice(fitting if self.rng.random() < care else words))
            fitting = [word for word in fitting if mark(guess, word) == mark(guess, answer)]
        return played

    async def play_day(self, world: World) -> None:
        for name, care in CARE.items():
            for guess in await self.guesses(world, care):
                await self.ask(world, name, f"wordle:{guess}")


async def save(name: str, reply: Reply) -> None:
    picture = await picture_of(reply.blocks) if isinstance(reply, Screen) else None
    if picture is None:
        raise SystemExit(f"no picture for {name}: {reply}")
    await asyncio.to_thread((FOLDER / f"{name}.png").write_bytes, picture.png)


async def shared_grid(table: Table, world: World) -> Reply:
    """A room's grid after seven careless guesses."""
    opened = await table.ask(world, "Hibou", "libre:7:salon")
    assert isinstance(opened, Screen)
    assert opened.live
    for name, guess in zip(cycle(CARE), Random(1).sample(world.lexicon.answers(7), 7)):
        shown = await table.ask(world, name, f"move:{opened.live.game_id}:{guess}")
    return shown


async def screenshot(world: World, guesses: list[str]) -> None:
    """A game's end, as simcord shows it on a phone."""
    bot = DiscordBot(Router(world, Senders(), CATALOGUE))
    # Playwright would look for a browser of its own, and Chromium would call home.
    quiet = ["--disable-background-networking", "--disable-component-update"]
    launch = partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"), args=quiet)
    async with simcord.run(bot, shard_count=1) as env:
        env.backend.bot_user.name = "Motamot"
        guild = env.create_guild("La forêt")
        room, player = guild.create_text_channel("jeux"), guild.add_member(env.create_user("Écureuil"))
        for guess in guesses:
            answer = await player.slash(room, "wordle", mot=guess)
        with patch.object(BrowserType, "launch", launch):
            async with env.preview(
                room, viewers=[player], width=PHONE[0], height=PHONE[1], locale="fr"
            ) as page:
                await page.screenshot(FOLDER / "chat.png", target=answer, allow_incomplete=True)


async def main(database: Path) -> None:
    table = Table()
    async with open_world(BotLock(database), Lexicon(), now=lambda: table.now, rng=Random(3)) as world:
        for _ in range(DAYS):
            await table.play_day(world)
            table.now += 86400
            await closing.catch_up(world)
        await table.play_day(world)
        await save("podium", await table.ask(world, "Hibou", "classement:rating"))
        await save("profile", await table.ask(world, "Renarde", "profil"))
        await save("analysis", await table.ask(world, "Hibou", "analyse"))
        for letter in "EAISRO":
            gallows = await table.ask(world, "Hibou", f"pendu:jour:{letter}")
        await save("gallows", gallows)
        community = await community_at(world, _ADDRESS)
        news = await bulletin(world, community, world.clock.today())
        await save("announcement", announcement.screen(news, community))
        guesses = await table.guesses(world, 1)
        await save("board", [await table.ask(world, "Lièvre", f"wordle:{guess}") for guess in guesses][-2])
        await save("shared-board", await shared_grid(table, world))
        await screenshot(world, guesses)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch) / "motamot.db"))
