"""A guess must not get dearer as the database grows. Work is counted here, never timed."""

import asyncio
import re
import sqlite3
import threading
from itertools import count

import pytest

from core.model.game import Outcome
from core.model.people import Account, Platform
from core.store.database import Sql
from core.store.people import leaderboards
from tools.load import history
from tools.load.direct import direct_bot
from tools.load.guesses import Guesses

WALKS = re.compile(r"^SCAN |AUTOMATIC|ANY\(")
# A subquery's or a parameter's own rows, a table of one row, and one with a row for each step and gap.
BOUNDED = re.compile(r"SCAN (\(subquery|SUBQUERY|CONSTANT ROW|json_each|instance$|improvement_ratios)")


@pytest.fixture
def statements(monkeypatch):
    """Each statement that is run, with the parameters of its last run."""
    seen, run_one, run_many = {}, Sql.all, Sql.run_many

    async def one(sql, query, /, **named):
        seen[query] = named
        return await run_one(sql, query, **named)

    async def many(sql, statement, rows):
        rows = list(rows)
        seen.update((statement, row) for row in rows)
        await run_many(sql, statement, rows)

    monkeypatch.setattr(Sql, "all", one)
    monkeypatch.setattr(Sql, "run_many", many)
    return seen


async def walks_in(stage, statements):
    """Plans are read with foreign keys off: with them on, an insert's plan lists scans that never run."""
    assert statements
    async with stage.world.db.snapshot() as sql:
        return [
            (step["detail"], query)
            for query, named in list(statements.items())
            for step in await sql.all(f"EXPLAIN QUERY PLAN {query}", **named)
            if WALKS.search(step["detail"]) and not BOUNDED.match(step["detail"])
        ]


@pytest.mark.parametrize(
    ("command", "options"),
    [("wordle", {}), ("pendu", {"niveau": "jour"}), ("libre", {}), ("libre", {"salon": True}), ("pendu", {})],
)
async def test_no_statement_of_a_game_scans_a_table(terminal_stage, statements, command, options):
    await terminal_stage.tick()
    statements.clear()
    alice = terminal_stage.person("Alice")

    await alice.command(command, **options)
    answer = (await alice.game()).answer
    for word in ("Z" * len(answer), *terminal_stage.wrong_words(answer, 1), answer):
        await alice.write(word)

    assert await walks_in(terminal_stage, statements) == []
    assert (await alice.game()).outcome is Outcome.WON


async def test_no_statement_of_a_course_scans_a_table(terminal_stage, statements):
    alice = terminal_stage.person("Alice")

    for day in range(2):
        terminal_stage.clock.go_to(day)
        await terminal_stage.tick()
        statements.clear()
        await alice.send("run:1")
        for word in (await alice.game()).setup.words:
            await alice.write(word)

        assert await walks_in(terminal_stage, statements) == []
        assert (await alice.game()).outcome is Outcome.WON


async def instructions_for_a_game(path, players, monkeypatch):
    """Those that SQLite runs. A plan that says SEARCH may still read everyone's rows of a puzzle."""
    server, counter, connect = history.one_server(players), count(), sqlite3.connect
    async with direct_bot(path) as bot:
        await history.seed(bot.world, [server], days=1)
        await history.finish_today(bot.world, first_player=2)

    def counting(*arguments, **settings):
        connection = connect(*arguments, **settings)
        connection.set_progress_handler(lambda: next(counter) < 0, 1)
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", counting)
        async with direct_bot(path) as bot:
            guesses, start = Guesses(path), next(counter)
            for player in (server.members[0], Account(Platform.DISCORD, "0", "Nouvelle")):
                await bot.play(player, server.address, guesses.game(guesses.latest_answer()))
            return next(counter) - start


async def test_a_game_is_no_more_work_among_ten_times_the_players(tmp_path, monkeypatch):
    few, many = [await instructions_for_a_game(tmp_path / f"{n}.db", n, monkeypatch) for n in (600, 6000)]

    assert few > 1000
    assert many < 1.05 * few


async def test_a_guess_is_answered_while_a_leaderboard_is_being_read(terminal_stage, monkeypatch):
    reading, may_finish, connect = threading.Event(), threading.Event(), sqlite3.connect

    def hold():
        reading.set()
        may_finish.wait()

    async def slow_page(sql, *arguments, page=leaderboards.page, **settings):
        await sql.run("SELECT hold()")
        return await page(sql, *arguments, **settings)

    def watched(*arguments, **settings):
        connection = connect(*arguments, **settings)
        connection.create_function("hold", 0, hold)
        return connection

    monkeypatch.setattr(sqlite3, "connect", watched)
    monkeypatch.setattr(leaderboards, "page", slow_page)
    await terminal_stage.restart()
    ranking = asyncio.create_task(terminal_stage.person("Bob").command("classement"))
    try:
        assert await asyncio.to_thread(reading.wait, 30)
        assert "Trouvé en 1 essai" in await asyncio.wait_for(terminal_stage.person("Alice").win_today(), 30)
    finally:
        may_finish.set()
        await ranking
