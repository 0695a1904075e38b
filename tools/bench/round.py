"""A crowd in one scheduled round: the real process, under each platform's rate limits."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated, Protocol

import typer

from core.lexicon.lexicon import Lexicon
from core.rules.letters import ALPHABET
from core.rules.wordle import SHARED_GUESSES
from testbed import discord, telegram
from testbed.harness import PATIENCE, BotProcess, SharedClock
from testbed.loopback import Loopback
from tools.load.crowd import populate, stop_cleanly, times_limited
from tools.load.direct import START
from tools.load.table import Tables

_ROUND_HOUR = 20
_STORED = """SELECT user_id, text FROM moves JOIN accounts USING (player_id)
             WHERE game_id = (SELECT max(id) FROM games)"""
_LATEST = "SELECT json_extract(setup, '$.word'), outcome FROM games ORDER BY id DESC LIMIT 1"
_ENDING = "Le mot était"
# The refusals that a member of a crowd can rightly get.
_REASONS = ("est terminée", "déjà été joué", "ne l’ai pas joué")


class Board(Protocol):
    edits: int

    @property
    def text(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Room:
    """One platform's room, as the benchmark acts in it."""

    server: Loopback
    user_ids: Sequence[str]
    board: Callable[[], Board | None]  # the latest
    move: Callable[[int, str], Awaitable[Callable[[], str]]]  # gives a way to read what its member was told


@dataclass(frozen=True, slots=True)
class Result:
    sent: int
    played: int
    refused: int
    lost: int
    limited: int
    edits: int
    lag: float


async def _round(bot: BotProcess, room: Room, clock: SharedClock, day: int, seconds: float) -> Result:
    """Each member sends one move within that many seconds, unless the board shows the end."""
    earlier, before, rng = room.board(), times_limited(room.server), Random(day)
    clock.go_to((START + timedelta(day)).replace(hour=_ROUND_HOUR - 1, minute=59, second=59))
    board = await room.server.wait_for(lambda: room.board() is not earlier and room.board(), 3 * PATIENCE)
    assert board
    ((answer, _),), count = bot.rows(_LATEST), len(room.user_ids)
    if day == 0:  # the grid, which the hangman follows
        texts = rng.sample([word for word in Lexicon().answers(len(answer)) if word != answer], count)
    else:
        texts = _every_letter(rng, count)

    told: dict[int, Callable[[], str]] = {}

    async def move(member: int) -> None:
        await asyncio.sleep(seconds * member / count)
        if _ENDING not in board.text:
            told[member] = await room.move(member, texts[member])

    async def last_board_lag() -> float:
        await bot.until(lambda: bot.rows(_LATEST)[0][1], "the end of the round")
        ended = time.perf_counter()
        await room.server.wait_for(lambda: _ENDING in board.text, PATIENCE)
        return time.perf_counter() - ended

    _, lag = await asyncio.gather(asyncio.gather(*map(move, range(count))), last_board_lag())
    stored = dict(bot.rows(_STORED))
    unplayed = [member for member in told if stored.get(room.user_ids[member]) != texts[member]]

    def unanswered() -> int:
        return sum(not any(reason in told[member]() for reason in _REASONS) for member in unplayed)

    deadline = time.monotonic() + PATIENCE
    while unanswered() and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.2)
    limited, lost = times_limited(room.server) - before, unanswered()
    return Result(len(told), len(told) - len(unplayed), len(unplayed) - lost, lost, limited, board.edits, lag)


def _every_letter(rng: Random, count: int) -> list[str]:
    letters = [ALPHABET[number % len(ALPHABET)] for number in range(count)]
    rng.shuffle(letters)
    return letters


async def _both_rounds(bot: BotProcess, room: Room, clock: SharedClock, seconds: float) -> list[Result]:
    results = [await _round(bot, room, clock, day, seconds) for day in range(2)]
    await stop_cleanly(bot, room.server)
    return results


async def _discord(folder: Path, size: int, seconds: float) -> list[Result]:
    clock = SharedClock(folder, START)
    async with discord.DiscordServer(now=clock.now, limits=discord.RateLimits(), keep_files=False) as server:
        members, _ = populate(server, 1, size)
        channel = members[0].channel

        def board() -> discord.Message | None:
            return next((each for each in reversed(channel.messages) if not each.ephemeral), None)

        async def move(member: int, text: str) -> Callable[[], str]:
            user, ((game,),) = members[member].user, bot.rows("SELECT max(id) FROM games")
            if len(text) == 1:
                sent = server.press(user, board(), f"move:{game}:{text}")
            else:
                sent = server.submit(
                    await server.press(user, board(), f"?move:{game}").within(PATIENCE), text
                )
            # A move whose board is overtaken by the next one's is only acknowledged.
            await server.wait_for(lambda: sent.acknowledged_after is not None, PATIENCE)
            return lambda: sent.answer.text if sent.answer else ""

        async with BotProcess(folder, server, clock=clock) as bot:
            options = {"action": "manche", "heure": str(_ROUND_HOUR)}
            admin = discord.Permission.ADMINISTRATOR
            await server.slash(members[0].user, channel, "config", options, permissions=admin).within(
                PATIENCE
            )
            room = Room(server, [str(each.user.id) for each in members], board, move)
            return await _both_rounds(bot, room, clock, seconds)


async def _telegram(folder: Path, size: int, seconds: float) -> list[Result]:
    clock = SharedClock(folder, START)
    async with telegram.TelegramServer(now=clock.now, limits=telegram.RateLimits()) as server:
        users = [server.user(f"Joueur {number:03}") for number in range(size)]
        group = server.group(admins=users[:1])

        def board() -> telegram.Message | None:
            return next((each for each in reversed(group.bot_messages) if each.photo), None)

        async def move(member: int, text: str) -> Callable[[], str]:
            user, shown, ((game,),) = users[member], board(), bot.rows("SELECT max(id) FROM games")
            assert shown
            if len(text) == 1:
                toast = await server.press(user, shown, data=f"move:{game}:{text}")
                return lambda: toast.text
            sent = server.say(user, text, group, reply_to=shown)
            return lambda: " ".join(
                each.text
                for each in group.bot_messages
                if each.id > sent.id and (each.reply_to is sent or user.name in each.text)
            )

        async with BotProcess(folder, telegram=server, clock=clock) as bot:
            answered = server.next_write(group, PATIENCE)
            server.say(users[0], f"/config manche {_ROUND_HOUR}", group)
            await answered
            room = Room(server, [str(user.id) for user in users], board, move)
            return await _both_rounds(bot, room, clock, seconds)


def main(
    members: Annotated[int, typer.Option(min=len(ALPHABET), max=500)] = 50,
    seconds: Annotated[float, typer.Option(min=0, help="Within which they all move")] = 0,
) -> None:
    tables = Tables()
    for platform, run in (("Discord", _discord), ("Telegram", _telegram)):
        with TemporaryDirectory() as folder:
            both = asyncio.run(run(Path(folder), members, seconds))
        tables.start(f"{platform}: {members} members, within {seconds:g} s", "Grid", "Hangman")
        is_full = both[0].played == SHARED_GUESSES
        tables.row("Moves sent", *(each.sent for each in both))
        tables.row("Played", *(each.played for each in both), target="a full grid", met=is_full)
        tables.row("Refused, and told why", *(each.refused for each in both))
        for name, figures in (
            ("Lost: neither", [each.lost for each in both]),
            ("Requests refused by a rate limit", [each.limited for each in both]),
        ):
            tables.row(name, *figures, target="none", met=not any(figures))
        tables.row("Edits of the board", *(each.edits for each in both))
        tables.row("From the end to the last board, s", *(each.lag for each in both))
    tables.finish()


if __name__ == "__main__":
    typer.run(main)
