"""A guess must not get dearer as the database grows. Work is counted here, never timed."""

import asyncio
import re
import sqlite3
import threading
from itertools import count

import pytest

from core.model.people import Account, Platform
from core.store.database import Sql
from tools.load import history
from tools.load.direct import direct_bot
from tools.load.guesses import Guesses

WALKS = re.compile(r"^SCAN |AUTOMATIC|ANY\(")
# A subquery's own rows, and a table with one row for each step and gap.
BOUNDED = re.compile(r"SCAN (\(subquery|CONSTANT ROW|improvement_ratios)")


@pytest.fixture
def statements(monkeypatch):
    """Each statement that is run, with the parameters of its last run."""
    seen, run_one, run_many = {}, Sql.all, Sql.run_many

    async def one(sql, query, *parameters):
        seen[query] = parameters
        return await run_one(sql, query, *parameters)

    async def many(sql, statement, rows):
        rows = list(rows)
        seen.update((statement, row) for row in rows)
        await run_many(sql, statement, rows)

    monkeypatch.setattr(Sql, "all", one)
    monkeypatch.setattr(Sql, "run_many", many)
    return seen


async def walks_in(stage, statements):
    """Where foreign keys are on, the plan of an insert lists checks that it skips when it runs."""
    async with stage.world.db.snapshot() as sql:
        return [
            (step["detail"], query)
            for query, parameters in list(statements.items())
            for step in await sql.all(f"EXPLAIN QUERY PLAN {query}", *parameters)
            if WALKS.search(step["detail"]) and not BOUNDED.match(step["detail"])
        ]


@pytest.mark.parametrize(
    ("command", "options", "reaches"),
    [
        ("wordle", {}, "streaks"),
        ("pendu", {"niveau": "jour"}, "streaks"),
        ("libre", {}, "xp_totals"),
        ("libre", {"salon": True}, "xp_totals"),
        ("pendu", {}, "xp_totals"),
    ],
)
async def test_no_statement_of_a_game_scans_a_table(terminal_stage, statements, command, options, reaches):
    await terminal_stage.tick()
    statements.clear()
    alice = terminal_stage.person("Alice")

    await alice.command(command, **options)
    answer = (await alice.game()).answer
    for word in ("Z" * len(answer), *terminal_stage.wrong_words(answer, 1), answer):
        await alice.write(word)

    assert any(f"INTO {reaches}" in query for query in statements)
    assert await walks_in(terminal_stage, statements) == []


async def test_no_statement_of_a_course_scans_a_table(terminal_stage, statements):
    alice = terminal_stage.person("Alice")

    for day in range(2):
        terminal_stage.clock.go_to(day)
        await terminal_stage.tick()
        statements.clear()
        await alice.send("run:1")
        for word in (await alice.game()).answer.split():
            await alice.write(word)

        assert any("INTO results" in query for query in statements)
        assert await walks_in(terminal_stage, statements) == []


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
                await bot.play(player, server.place, guesses.game(guesses.latest_answer()))
            return next(counter) - start


async def test_a_game_is_no_more_work_among_ten_times_the_players(tmp_path, monkeypatch):
    few, many = [await instructions_for_a_game(tmp_path / f"{n}.db", n, monkeypatch) for n in (600, 6000)]

    assert few > 1000
    assert many < 1.05 * few


async def test_a_guess_is_answered_while_a_leaderboard_is_being_read(terminal_stage, monkeypatch):
    reading, may_finish, connect = threading.Event(), threading.Event(), sqlite3.connect

    def hold_leaderboards(statement):
        if "WITH scored" in statement:
            reading.set()
            may_finish.wait()

    def watched(*arguments, **settings):
        connection = connect(*arguments, **settings)
        connection.set_trace_callback(hold_leaderboards)
        return connection

    monkeypatch.setattr(sqlite3, "connect", watched)
    await terminal_stage.restart()
    ranking = asyncio.create_task(terminal_stage.person("Bob").command("classement"))
    try:
        assert await asyncio.to_thread(reading.wait, 30)
        assert "Trouvé en 1 essai" in await asyncio.wait_for(terminal_stage.person("Alice").win_today(), 30)
    finally:
        may_finish.set()
        await ranking
