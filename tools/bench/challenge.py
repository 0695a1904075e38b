"""A race on one card, beside the daily game: the real process, under each platform's rate limits."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated, Protocol

import typer

from core.play.challenges.limits import MOST_ENTRANTS
from testbed import discord, telegram
from testbed.harness import PATIENCE, BotProcess, SharedClock
from testbed.loopback import Loopback
from tools.load.crowd import Member, populate, run_each, stop_cleanly, times_limited
from tools.load.direct import START
from tools.load.guesses import PER_GAME, Guesses
from tools.load.table import Tables, spread

SHARE_OF_DAILY = 1.1  # a margin for the noise between two runs
# Telegram takes 30 messages a second in all. With no pause, every wait would only measure that queue.
TYPING_SECONDS = 1

# Opens a board with a command and its text, then plays the words. Returns each wait.
Racer = Callable[[str, str, Sequence[str]], Awaitable[list[float]]]


class CardMessage(Protocol):
    edits: int

    @property
    def text(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Race:
    daily: list[float]
    waits: list[float]
    seconds: float
    moves_lost: int
    edits: int
    edits_limited: int
    others_limited: tuple[int, int]  # during the challenge, and during the daily game
    card_lag: float


async def _race(
    bot: BotProcess,
    server: Loopback,
    racers: Sequence[Racer],
    at_once: int,
    post_card: Callable[[str], Awaitable[CardMessage]],
) -> Race:
    """The challenge is on the day's word, so that both games draw boards of the same size."""
    guesses = Guesses(bot.database)
    first, *crowd = racers
    await first("wordle", "", [])
    answer = guesses.latest_answer()
    await first("wordle", "", guesses.game(answer))
    # Everyone is known to the bot beforehand, or the first of the two games would pay for that.
    await run_each(crowd, at_once, lambda racer: racer("libre", "", []))
    before = times_limited(server)
    daily = await run_each(crowd, at_once, lambda racer: racer("wordle", "", guesses.game(answer)))
    between = times_limited(server)
    card = await post_card(answer)
    ((code,),) = bot.rows("SELECT code FROM challenges")
    start = time.perf_counter()
    waits = await run_each(crowd, at_once, lambda racer: racer("defi", code, guesses.game(answer)))
    end = time.perf_counter()
    await bot.until(lambda: bot.rows("SELECT version = version_shown FROM challenges")[0][0], "the last edit")
    lag = time.perf_counter() - end
    if f"{len(crowd)} joueurs" not in card.text.replace("\u00a0", " "):
        raise RuntimeError(f"the card is out of date: {card.text}")
    ((moves,),) = bot.rows("SELECT count(*) FROM moves JOIN games ON id = game_id WHERE mode = 'challenge'")
    await stop_cleanly(bot, server)
    edits_limited = sum(each.startswith("edit") and ": 429 " in each for each in server.violations)
    others_limited = (times_limited(server) - between - edits_limited, between - before)
    lost = len(crowd) * PER_GAME - moves
    return Race(daily, waits, end - start, lost, card.edits, edits_limited, others_limited, lag)


def _on_discord(member: Member) -> Racer:
    async def play(command: str, text: str, words: Sequence[str]) -> list[float]:
        answers = [await member.picture(command, **({"mots": text} if text else {}))]
        for word in words:
            form = await member.press(answers[-1], "?move")
            answers.append(await member.discord.submit(form, word).within(PATIENCE))
        return [answer.latency for answer in answers]

    return play


def _on_telegram(server: telegram.TelegramServer, user: telegram.User) -> Racer:
    async def play(command: str, text: str, words: Sequence[str]) -> list[float]:
        waits = []
        for line in (f"/{command} {text}", *words):
            start, board = time.perf_counter(), server.next_write(server.private(user), PATIENCE)
            server.say(user, line)
            if not (await board).photo:
                raise RuntimeError(f"/{command} was answered without a picture")
            waits.append(time.perf_counter() - start)
            await asyncio.sleep(TYPING_SECONDS)
        return waits

    return play


async def _discord(folder: Path, players: int, at_once: int) -> Race:
    clock = SharedClock(folder, START)
    async with discord.DiscordServer(now=clock.now, limits=discord.RateLimits(), keep_files=False) as server:
        members, _ = populate(server, 1, players + 1)

        async def post_card(words: str) -> CardMessage:
            await members[0].slash("defi", mots=words)
            return next(
                each for each in members[0].channel.messages if "/defi" in each.text and not each.ephemeral
            )

        async with BotProcess(folder, server, clock=clock) as bot:
            return await _race(bot, server, list(map(_on_discord, members)), at_once, post_card)


async def _telegram(folder: Path, players: int, at_once: int) -> Race:
    clock = SharedClock(folder, START)
    async with telegram.TelegramServer(now=clock.now, limits=telegram.RateLimits()) as server:
        users, group = [server.user(f"Joueur {number}") for number in range(players + 1)], server.group()

        async def post_card(words: str) -> CardMessage:
            for line, chat in (("/aide", group), (f"/defi {words}", server.private(users[0]))):
                written = server.next_write(chat)
                server.say(users[0], line, chat)
                reply = await written
            await server.press(users[0], reply, reply.buttons[0].label)
            return group.bot_messages[-1]

        async with BotProcess(folder, telegram=server, clock=clock) as bot:
            return await _race(
                bot, server, [_on_telegram(server, user) for user in users], at_once, post_card
            )


def main(
    players: Annotated[int, typer.Option(min=2, max=MOST_ENTRANTS)] = 200,
    at_once: Annotated[int, typer.Option(min=1)] = 20,
) -> None:
    tables = Tables()
    for platform, run in (("Discord", _discord), ("Telegram", _telegram)):
        with TemporaryDirectory() as folder:
            race = asyncio.run(run(Path(folder), players, at_once))
        tables.start(
            f"{platform}: {players} players, {min(players, at_once)} at once", "Challenge", "Daily game"
        )
        names = ("Median wait, ms", "p99, ms", "Slowest, ms")
        for name, ours, daily in zip(names, spread(race.waits), spread(race.daily), strict=True):
            tables.row(name, ours, daily)
        share = median(race.waits) / median(race.daily)
        met = share <= SHARE_OF_DAILY
        tables.row(
            "Median, as a share of the daily game's", share, target=f"at most {SHARE_OF_DAILY}", met=met
        )
        tables.row("Moves lost", race.moves_lost, target="none", met=race.moves_lost == 0)
        refused = race.edits_limited
        tables.row("Card edits refused by a rate limit", refused, target="none", met=refused == 0)
        tables.row("Other requests refused by one", *race.others_limited)
        tables.row("Length of the race, s", race.seconds)
        tables.row("Edits of the card", race.edits)
        tables.row("From the last move to the last edit, s", race.card_lag)
    tables.finish()


if __name__ == "__main__":
    typer.run(main)
