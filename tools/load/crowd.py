"""Simulated players on the loopback Discord."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from core.model.people import Account, Address, Platform
from testbed.discord import Answer, Channel, DiscordServer, User
from testbed.harness import PATIENCE, BotProcess
from testbed.loopback import Loopback
from tools.load.history import Group

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Member:
    discord: DiscordServer
    user: User
    channel: Channel

    async def slash(self, command: str, **options: str) -> Answer:
        return await self.discord.slash(self.user, self.channel, command, options).within(PATIENCE)

    async def picture(self, command: str, **options: str) -> Answer:
        """A refusal has no picture, and must not pass for a quick answer."""
        answer = await self.slash(command, **options)
        if not answer.files:
            raise RuntimeError(f"/{command} was answered without a picture: {answer.text}")
        return answer

    async def press(self, shown: Answer, verb: str) -> Answer:
        ids = [button.custom_id or "" for button in shown.buttons]
        if (custom_id := next((each for each in ids if f"{verb}:" in each), None)) is None:
            raise RuntimeError(f"no {verb} button under: {shown.text}")
        return await self.discord.press(self.user, shown.message, custom_id).within(PATIENCE)

    async def guess(self, words: Sequence[str]) -> list[float]:
        return [(await self.picture("wordle", mot=word)).latency for word in words]


def populate(discord: DiscordServer, servers: int, size: int) -> tuple[list[Member], list[Group]]:
    """The members, one server's after another's in turn, and the same as the database will hold them."""
    guilds = [discord.guild(f"Serveur {number}") for number in range(servers)]
    members = [
        Member(discord, discord.user(f"Joueur {number}"), guilds[number % servers].channel)
        for number in range(servers * size)
    ]
    for number, member in enumerate(members):
        guilds[number % servers].members[member.user.id] = member.user
    groups = [
        Group(
            Address(Platform.DISCORD, str(guild.id), guild.name, str(guild.channel.id)),
            [Account(Platform.DISCORD, str(each.user.id), each.user.name) for each in members[rank::servers]],
        )
        for rank, guild in enumerate(guilds)
    ]
    return members, groups


async def run_each(
    players: Iterable[T], at_once: int, play: Callable[[T], Awaitable[list[float]]]
) -> list[float]:
    """A player who finishes makes way for the next. Returns every wait."""
    queue, waits = iter(players), list[float]()

    async def seat() -> None:
        for player in queue:
            waits.extend(await play(player))

    await asyncio.gather(*(seat() for _ in range(at_once)))
    return waits


async def meanwhile(
    work: Awaitable[object],
    players: Iterable[T],
    per_second: float,
    play: Callable[[T], Awaitable[list[float]]],
) -> list[float]:
    """Players arrive on a timetable until the work is done, so a stall delays all who come during it."""
    running, due, games = asyncio.ensure_future(work), time.monotonic(), []
    for player in players:
        games.append(asyncio.ensure_future(play(player)))
        due += 1 / per_second
        await asyncio.wait([running], timeout=max(0, due - time.monotonic()))
        if running.done():
            break
    await running
    return [wait for game in await asyncio.gather(*games) for wait in game]


def times_limited(server: Loopback) -> int:
    return sum(": 429 " in violation for violation in server.violations)


async def stop_cleanly(bot: BotProcess, server: Loopback) -> None:
    """Figures count only from a run in which nothing went wrong, short of being told to slow down."""
    if await bot.stop() != 0 or "ERROR" in bot.log or len(server.violations) > times_limited(server):
        raise RuntimeError(f"the run went wrong: {server.violations[:3]}\n{bot.log[-3000:]}")
