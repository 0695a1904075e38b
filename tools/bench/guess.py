"""How long one guess takes, picture and commit included, and how soon the terminal is ready."""

import asyncio
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from core.rules.variants import Variant
from tools.load import history
from tools.load.direct import direct_bot
from tools.load.guesses import PER_GAME, Guesses
from tools.load.table import Tables, spread

GUESS_MS, READY_MS = 15, 1000
DAYS, STARTS = 60, 7
# The line editor asks the terminal to bracket pastes as it starts reading keys.
_PROMPT_READY = b"\x1b[?2004h"


async def _guesses(database: Path, players: int) -> tuple[list[float], list[float]]:
    """Those of the daily Wordle, and letters of the daily hangman."""
    server = history.one_server(players)
    async with direct_bot(database) as bot:
        await history.seed(bot.world, [server], DAYS)
        guesses = Guesses(database)
        answer = guesses.latest_answer()
        games = [await bot.play(member, server.address, guesses.game(answer)) for member in server.members]
        letters = []
        for member in server.members[: 1 + players // 4]:
            await bot.screen(member, server.address, "pendu:jour")
            for letter in dict.fromkeys(guesses.latest_answer(Variant.HANGMAN)):
                letters += [await bot.timed(member, server.address, f"pendu:jour:{letter}")]
    return [seconds for game in games for seconds in game], letters


def _commits(folder: Path) -> list[float]:
    """What the disk alone takes to make a page durable."""
    waits = []
    with (folder / "probe").open("wb", buffering=0) as file:
        for _ in range(200):
            start = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            waits.append(time.perf_counter() - start)
    return waits


def _terminal_start(program: Path, database: Path) -> float:
    """From the command to its first prompt, on a terminal of its own."""
    keyboard, terminal = os.openpty()
    command = (program, "chat")
    settings = {"MOTAMOT_DB": str(database), "HOME": str(database.parent), "TERM": "xterm"}
    start = time.perf_counter()
    with (
        subprocess.Popen(command, stdin=terminal, stdout=terminal, cwd=database.parent, env=settings) as chat,
        os.fdopen(keyboard, "rb", buffering=0) as screen,
    ):
        os.close(terminal)
        shown = b""
        while _PROMPT_READY not in shown:
            shown += screen.read(65536)
        seconds = time.perf_counter() - start
        chat.kill()
    return seconds


def _terminal_starts(folder: Path, beside: Path | None, tables: Tables) -> None:
    """With another install, the two alternate, so that the machine's moods weigh on both alike."""
    programs = [Path(sys.executable).with_name("motamot"), *([beside.resolve()] if beside else [])]
    for case in ("on a new database", "on a later start"):
        runs = [
            [_terminal_start(each, folder / f"{number}-{side}.db") for side, each in enumerate(programs)]
            for number in range(STARTS)
        ]
        (typical, slowest), *others = (
            (1000 * median(each), 1000 * max(each)) for each in zip(*runs, strict=True)
        )
        target = f"median under {READY_MS:,}"
        tables.row(f"Terminal ready, {case}", typical, "", slowest, target=target, met=typical < READY_MS)
        for its_typical, its_slowest in others:
            met = typical <= its_typical
            tables.row(
                "The other install", its_typical, "", its_slowest, target="no quicker than ours", met=met
            )


def main(
    players: Annotated[int, typer.Option(min=1)] = 300,
    beside: Annotated[Path | None, typer.Option(exists=True, help="Another release's `motamot`.")] = None,
) -> None:
    tables = Tables()
    tables.start("Time, ms", "Median", "p99", "Slowest")
    with TemporaryDirectory() as name:
        folder = Path(name)
        waits, letters = asyncio.run(_guesses(folder / "guesses.db", players))
        met = spread(waits)[0] < GUESS_MS
        tables.row(
            f"A guess ({len(waits):,} of them)", *spread(waits), target=f"median under {GUESS_MS}", met=met
        )
        tables.row("A game's first", *spread(waits[::PER_GAME]))
        tables.row("A game's last, which settles it", *spread(waits[PER_GAME - 1 :: PER_GAME]))
        tables.row(f"A hangman letter ({len(letters):,} of them)", *spread(letters))
        tables.row("The disk alone: write a page and sync", *spread(_commits(folder)))
        _terminal_starts(folder, beside, tables)
    tables.finish()


if __name__ == "__main__":
    typer.run(main)
