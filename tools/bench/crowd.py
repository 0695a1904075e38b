"""How long a bystander's guess waits on the real process, while others do their heaviest."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from core.play.world import World
from testbed.discord import Answer, DiscordServer
from testbed.harness import PATIENCE, BotProcess, SharedClock
from tools.load import history, usage
from tools.load.crowd import Member, meanwhile, populate, run_each
from tools.load.direct import START, direct_bot
from tools.load.guesses import PER_GAME, Guesses
from tools.load.table import Tables, spread

P99_MS, MEGABYTES, EXPORT_MIB = 250, 250, 10
CROWD, GUESSES_PER_SECOND, DAYS = 20, 20, 30
KEEN_DAYS, KEEN_GAMES_A_DAY, KEEN_MOVES_A_GAME = 365, 30, 9
LOCKED_SECONDS = 6
# Each of these characters folds to four.
FLOOD = "TARIE=" + "㏂" * 1990
# Enough for every phase, on a machine several times slower than needed.
_BYSTANDERS_A_ROUND = 150


async def _add_keen_year(world: World, player_id: int) -> None:
    async with world.db.transaction() as tx:
        await tx.run(
            """WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < :games)
               INSERT INTO games (variant, mode, player_id, day, setup, opened_at, outcome)
               SELECT 'hangman', 'free', :player, date(:today, -(1 + i / :a_day) || ' days'),
                   json_object('word', 'MAISON', 'level', 'moyen'), :now - i * 86400 / :a_day, 'won'
               FROM n""",
            games=KEEN_DAYS * KEEN_GAMES_A_DAY,
            a_day=KEEN_GAMES_A_DAY,
            player=player_id,
            today=world.clock.today(),
            now=world.clock.now(),
        )
        await tx.run(
            """WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :moves)
               INSERT INTO moves SELECT id, i, player_id, substr('ETRAISONM', i, 1), opened_at + 7 * i
               FROM games CROSS JOIN n WHERE mode = 'free'""",
            moves=KEEN_MOVES_A_GAME,
        )


def _moves(members: Sequence[Member], guesses: Guesses) -> Iterator[tuple[Member, str]]:
    """Whole games, several at a time, so that each player has a second between two guesses."""
    answer = guesses.latest_answer()
    for start in range(0, len(members), GUESSES_PER_SECOND):
        table = members[start : start + GUESSES_PER_SECOND]
        for words in zip(*(guesses.game(answer) for _ in table), strict=True):
            yield from zip(table, words, strict=True)
    raise RuntimeError(f"the bystanders have played all their {PER_GAME * len(members)} guesses")


async def _profile(member: Member) -> None:
    """A public reply that was deferred comes as a follow-up."""
    answer = await member.slash("profil")
    followups = answer.interaction.followups
    await member.discord.wait_for(lambda: answer.files or any(each.files for each in followups), PATIENCE)


async def _export(member: Member) -> Answer:
    options = await member.slash("options")
    answer = await member.discord.press(member.user, options.message, "export").within(PATIENCE)
    if not answer.files:
        raise RuntimeError(f"the export was answered without a file: {answer.text}")
    return answer


async def _lock(database: Path) -> None:
    with closing(sqlite3.connect(database, isolation_level=None, check_same_thread=False)) as other_program:
        await asyncio.to_thread(other_program.execute, "BEGIN IMMEDIATE")
        await asyncio.sleep(LOCKED_SECONDS)


async def _measure(folder: Path, rounds: int, tables: Tables) -> None:
    clock = SharedClock(folder, START)
    async with DiscordServer(now=clock.now) as discord:
        members, groups = populate(discord, 1, rounds * (2 * CROWD + _BYSTANDERS_A_ROUND))
        keen, crowd, bystanders = members[0], iter(members), members[2 * rounds * CROWD :]
        bot = BotProcess(folder, discord, clock=clock)
        async with direct_bot(bot.database) as earlier:
            await history.seed(earlier.world, groups, DAYS)
            await _add_keen_year(earlier.world, player_id=1)
        moves, exports = _moves(bystanders, Guesses(bot.database)), list[Answer]()

        async def open_board(member: Member) -> list[float]:
            return [(await member.picture("wordle")).latency]

        async def guess(move: tuple[Member, str]) -> list[float]:
            return await move[0].guess([move[1]])

        async def guess_or_be_refused(move: tuple[Member, str]) -> list[float]:
            return [(await move[0].slash("wordle", mot=move[1])).latency]

        async def profiles() -> None:
            await asyncio.gather(*(_profile(next(crowd)) for _ in range(CROWD)))

        async def floods() -> None:
            await asyncio.gather(*(next(crowd).slash("solveur", grille=FLOOD) for _ in range(CROWD)))

        async def export() -> None:
            exports.append(await _export(keen))

        def report(name: str, waits: Sequence[float]) -> None:
            figures, peak = spread(waits), usage.peak_megabytes(bot.pid)
            target, met = (
                f"p99 under {P99_MS}, under {MEGABYTES} MB",
                figures[1] < P99_MS and peak < MEGABYTES,
            )
            tables.row(name, len(waits), *figures, peak, target=target, met=met)

        loads: dict[str, Callable[[], Awaitable[None]]] = {
            "Nothing else": lambda: asyncio.sleep(1),
            f"{CROWD} /profil at once": profiles,
            f"{CROWD} floods of ㏂ at once": floods,
            "A keen year's export": export,
        }
        async with bot:
            await bot.logged("Backed up")
            await run_each(bystanders, CROWD, open_board)
            tables.start(
                "A guess, ms, during", "Guesses", "Median", "p99", "Slowest", "Peak memory so far, MB"
            )
            for name, load in loads.items():
                waits = [await meanwhile(load(), moves, GUESSES_PER_SECOND, guess) for _ in range(rounds)]
                report(name, [wait for each in waits for wait in each])
            if "ERROR" in bot.log:
                raise RuntimeError(f"the run went wrong:\n{bot.log[-3000:]}")
            # Nothing can be saved, so the answer is a refusal, which must come as quickly.
            report("A locked database", await meanwhile(_lock(bot.database), moves, 2, guess_or_be_refused))
    size = len(exports[-1].files[0].data) / 2**20
    tables.start("The export", "Value")
    tables.row(f"{exports[-1].files[0].name}, MiB", size, target=f"under {EXPORT_MIB}", met=size < EXPORT_MIB)
    tables.row("Slowest, ms", 1000 * max(answer.latency for answer in exports))


def main(rounds: Annotated[int, typer.Option(min=1, max=10)] = 5) -> None:
    tables = Tables()
    with TemporaryDirectory() as folder:
        asyncio.run(_measure(Path(folder), rounds, tables))
    tables.finish()


if __name__ == "__main__":
    typer.run(main)
