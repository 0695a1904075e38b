"""The real process announces to many communities, on servers that enforce the platforms' rate limits."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, TypeVar

import typer

from core.model.people import Account, Address, Platform
from testbed import discord as fake_discord
from testbed import telegram as fake_telegram
from testbed.harness import PATIENCE, BotProcess, SharedClock
from testbed.loopback import Loopback
from tools.load import history
from tools.load.crowd import meanwhile, populate, stop_cleanly, times_limited
from tools.load.direct import START, direct_bot
from tools.load.guesses import Guesses
from tools.load.history import Group
from tools.load.table import Tables, spread

T = TypeVar("T")

SHARE_OF_LIMIT = 0.9
MEMBERS, DAYS, GUESSES_PER_SECOND = 5, 14, 2


@dataclass(frozen=True, slots=True)
class Round:
    seconds: float
    counted: int  # messages that the rate limit counts
    limit: float
    refused: int
    waits: list[float]


async def _announce(
    bot: BotProcess,
    server: Loopback,
    groups: Sequence[Group],
    posted: Callable[[], int],
    players: Iterable[T],
    guess: Callable[[T, str], Awaitable[list[float]]],
) -> tuple[float, list[float]]:
    """The seconds from the connection to the last post, and the waits of those who played meanwhile."""
    async with direct_bot(bot.database) as earlier:
        await history.seed(earlier.world, groups, DAYS)
    guesses = Guesses(bot.database)
    answer, finished = guesses.latest_answer(), 0.0

    async def all_posted() -> None:
        nonlocal finished
        await server.wait_for(lambda: posted() >= len(groups), PATIENCE + len(groups) / 5)
        finished = time.monotonic()

    async with bot:
        start = time.monotonic()
        waits = await meanwhile(
            all_posted(), players, GUESSES_PER_SECOND, lambda player: guess(player, guesses.game(answer)[0])
        )
        await stop_cleanly(bot, server)
    return finished - start, waits


def _require_one_each(posts: Iterable[Sequence[object]]) -> None:
    if any(len(each) != 1 for each in posts):
        raise RuntimeError("a community did not get exactly one announcement")


def _require_pictures(attached: Iterable[object]) -> None:
    if not all(attached):
        raise RuntimeError("an announcement went without its picture")


async def _on_discord(folder: Path, count: int) -> Round:
    clock, limits = SharedClock(folder, START), fake_discord.RateLimits()
    async with fake_discord.DiscordServer(now=clock.now, limits=limits, keep_files=False) as discord:
        members, groups = populate(discord, count, MEMBERS)
        seconds, waits = await _announce(
            BotProcess(folder, discord, clock=clock),
            discord,
            groups,
            lambda: discord.calls["send"],
            members,
            lambda member, word: member.guess([word]),
        )
        _require_one_each(guild.channel.messages for guild in discord.guilds.values())
        _require_pictures(post.files for guild in discord.guilds.values() for post in guild.channel.messages)
    return Round(seconds, count, limits.overall[0] / limits.overall[1], times_limited(discord), waits)


async def _on_telegram(folder: Path, count: int) -> Round:
    clock, limits = SharedClock(folder, START), fake_telegram.RateLimits()
    async with fake_telegram.TelegramServer(now=clock.now, limits=limits) as telegram:
        chats = [telegram.group(f"Groupe {number}") for number in range(count)]
        users = [telegram.user(f"Joueur {number}") for number in range(count * MEMBERS)]
        accounts = [Account(Platform.TELEGRAM, str(user.id), user.name) for user in users]
        groups = [
            Group(Address(Platform.TELEGRAM, str(chat.id), chat.title), accounts[rank::count])
            for rank, chat in enumerate(chats)
        ]

        async def guess(user: fake_telegram.User, word: str) -> list[float]:
            start, reply = time.monotonic(), telegram.next_write(telegram.private(user), PATIENCE)
            telegram.say(user, f"/wordle {word}")
            if (board := await reply).photo is None:
                raise RuntimeError(f"a guess was answered without a picture: {board.text}")
            return [time.monotonic() - start]

        seconds, waits = await _announce(
            BotProcess(folder, telegram=telegram, clock=clock),
            telegram,
            groups,
            lambda: sum(bool(chat.writes) for chat in chats),
            users,
            guess,
        )
        _require_one_each(chat.bot_messages for chat in chats)
        _require_pictures(post.photo for chat in chats for post in chat.bot_messages)
    # Unlike Discord, Telegram counts replies against the limit.
    return Round(
        seconds, count + len(waits), limits.overall[0] / limits.overall[1], times_limited(telegram), waits
    )


def main(communities: Annotated[int, typer.Option(min=100, max=2500)] = 1000) -> None:
    rounds = []
    for platform in (_on_discord, _on_telegram):
        with TemporaryDirectory() as folder:
            rounds.append(asyncio.run(platform(Path(folder), communities)))
    tables = Tables()
    tables.start(f"{communities:,} communities", "Discord", "Telegram")
    tables.row("Until the last post, s", *(each.seconds for each in rounds))
    tables.row("Messages that the limit counts", *(each.counted for each in rounds))
    tables.row(
        "Messages a second", *(f"{each.counted / each.seconds:.1f} of {each.limit:.0f}" for each in rounds)
    )
    shares = [each.counted / each.seconds / each.limit for each in rounds]
    met = min(shares) >= SHARE_OF_LIMIT
    tables.row("Share of the limit", *shares, target=f"at least {SHARE_OF_LIMIT}", met=met)
    tables.row("Refused with a 429, and sent again", *(each.refused for each in rounds))
    tables.row("Guesses answered meanwhile", *(len(each.waits) for each in rounds))
    tables.row("Their median wait, ms", *(spread(each.waits)[0] for each in rounds))
    tables.row("Their longest wait, ms", *(spread(each.waits)[2] for each in rounds))
    tables.finish()


if __name__ == "__main__":
    typer.run(main)
