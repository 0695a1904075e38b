"""Thirty people flood a Telegram group, under the real rate limits, while others play in private."""

import asyncio
import time
from collections.abc import Awaitable, Iterator
from dataclasses import dataclass, replace
from itertools import count, pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.chat.flood import PER_SECOND
from core.rules.letters import ALPHABET
from testbed.harness import PATIENCE, BotProcess
from testbed.telegram import Chat, RateLimits, TelegramServer, User
from tools.load import usage
from tools.load.crowd import meanwhile, stop_cleanly, times_limited
from tools.load.guesses import Guesses
from tools.load.table import Tables, spread

P99_MS, MEGABYTES = 250, 250
CROWD = 30
GUESSES_PER_SECOND = 5
_NEW_GAME_SHARE = 0.02  # of the crowd's messages; the others are letters


@dataclass(frozen=True, slots=True)
class Phase:
    waits: list[float]
    megabytes: float
    busy: float  # the share of one core
    typed: int = 0
    written: int = 0
    longest_pause: float = 0


class Bystanders:
    """Each is a newcomer who makes one guess, which is the dearest kind."""

    def __init__(self, telegram: TelegramServer, words: list[str]) -> None:
        self._telegram = telegram
        self._words = words

    def arrivals(self) -> Iterator[User]:
        return (self._telegram.user(f"Passant {number}") for number in count())

    async def guess(self, user: User) -> list[float]:
        coming, start = self._telegram.next_write(self._telegram.private(user), PATIENCE), time.perf_counter()
        self._telegram.say(user, f"/wordle {self._words[user.id % len(self._words)]}")
        if (answer := await coming).photo is None:
            raise RuntimeError(f"a guess was answered without a board: {answer.text}")
        return [time.perf_counter() - start]


async def _flood(telegram: TelegramServer, group: Chat, seconds: int, boards_at: list[float]) -> None:
    """Each types as fast as the flood guard allows. Notes when a board is posted or edited."""
    rng, start, seen = Random(0), time.monotonic(), 0
    crowd = [telegram.user(f"Joueur {number}") for number in range(CROWD)]
    boards_at.append(start)
    for number in range(seconds * CROWD * PER_SECOND):
        letter = "" if number == 0 or rng.random() < _NEW_GAME_SHARE else rng.choice(ALPHABET)
        telegram.say(crowd[number % CROWD], f"/pendu {letter}", group)
        await asyncio.sleep(start + (number + 1) / (CROWD * PER_SECOND) - time.monotonic())
        if any(message.photo for message in group.writes[seen:]):
            boards_at.append(time.monotonic())
        seen = len(group.writes)
    boards_at.append(time.monotonic())


async def _run(folder: Path, seconds: int) -> tuple[Phase, Phase, int]:
    async with TelegramServer(limits=RateLimits()) as telegram, BotProcess(folder, telegram=telegram) as bot:
        first = telegram.user("Première")
        opened = telegram.next_write(telegram.private(first), PATIENCE)
        telegram.say(first, "/wordle")
        await opened
        guesses = Guesses(bot.database)
        bystanders = Bystanders(telegram, guesses.game(guesses.latest_answer())[:-1])
        await bystanders.guess(first)

        async def during(work: Awaitable[None]) -> Phase:
            start, used = time.monotonic(), usage.processor_seconds(bot.pid)
            waits = await meanwhile(work, bystanders.arrivals(), GUESSES_PER_SECOND, bystanders.guess)
            busy = (usage.processor_seconds(bot.pid) - used) / (time.monotonic() - start)
            return Phase(waits, usage.peak_megabytes(bot.pid), busy)

        alone = await during(asyncio.sleep(seconds / 4))
        group, boards_at = telegram.group(bot="administrator"), list[float]()
        crowded = replace(
            await during(_flood(telegram, group, seconds, boards_at)),
            typed=seconds * CROWD * PER_SECOND,
            written=len(group.writes),
            longest_pause=max(later - earlier for earlier, later in pairwise(boards_at)),
        )
        await stop_cleanly(bot, telegram)
        return alone, crowded, times_limited(telegram)


def main(seconds: Annotated[int, typer.Option(min=4, help="How long the flood lasts")] = 180) -> None:
    with TemporaryDirectory() as folder:
        alone, crowded, limited = asyncio.run(_run(Path(folder), seconds))
    (median, p99, slowest), calm, tables = spread(crowded.waits), spread(alone.waits), Tables()
    tables.start(f"{CROWD} people in one group, for {seconds} s", "During the flood", "Before it")
    tables.row("Bystanders' guesses", len(crowded.waits), len(alone.waits))
    tables.row("Median wait, ms", median, calm[0])
    tables.row("p99, ms", p99, calm[1], target=f"under {P99_MS}", met=p99 < P99_MS)
    tables.row("Slowest, ms", slowest, calm[2])
    met = crowded.megabytes < MEGABYTES
    tables.row("Peak memory, MB", crowded.megabytes, alone.megabytes, target=f"under {MEGABYTES}", met=met)
    tables.row("Share of one core", crowded.busy, alone.busy)
    tables.row("Messages typed in the group", crowded.typed)
    tables.row("Posts and edits there", crowded.written)
    tables.row("Longest time between two boards, s", crowded.longest_pause)
    tables.row("Answers 429", limited)
    tables.finish()


if __name__ == "__main__":
    typer.run(main)
