"""The bot without its sockets: a request goes to the router, and the reply is rendered for Discord."""

import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from bot.adapters.discord.render import render
from bot.chat.request import Call, Request
from bot.chat.router import Router
from bot.chat.screen import Screen
from bot.chat.sender import Senders
from bot.features.catalogue import CATALOGUE, load_features
from core.lexicon.lexicon import Lexicon
from core.model.people import Account, Address
from core.play.world import World, open_world
from core.store.files.lock import BotLock

LENGTH = 6
# A Friday morning in Paris: the week's course has had several runs.
START = datetime(2027, 1, 8, 8, tzinfo=UTC)


class DirectBot:
    def __init__(self, world: World) -> None:
        self.world = world
        load_features()
        self._router = Router(world, Senders(on_connect=lambda: None), CATALOGUE)

    async def screen(self, account: Account, address: Address, action: str) -> Screen:
        request = Request(Call.of(action), account, address, self.world.clock.now(), _is_admin)
        reply = await self._router.handle(request)
        if not isinstance(reply, Screen):
            raise RuntimeError(f"{action} was refused: {reply.text}")
        return reply

    async def timed(self, account: Account, address: Address, action: str) -> float:
        start = time.perf_counter()
        shown = await render(await self.screen(account, address, action), may_attach=True)
        seconds = time.perf_counter() - start
        if not shown.files:
            raise RuntimeError(f"{action} was answered without a picture")
        return seconds

    async def play(self, account: Account, address: Address, words: Sequence[str]) -> list[float]:
        """Open today's Wordle, then time each guess."""
        await self.screen(account, address, "wordle")
        return [await self.timed(account, address, f"wordle:{word}") for word in words]


@asynccontextmanager
async def direct_bot(path: Path, now: Callable[[], float] = START.timestamp) -> AsyncIterator[DirectBot]:
    """By default, its clock stands still."""
    lengths = (LENGTH,) * 7
    async with open_world(BotLock(path), Lexicon(), None, lengths, now, Random(0)) as world:
        yield DirectBot(world)


async def _is_admin() -> bool:
    return False
