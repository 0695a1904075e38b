"""A database of each released schema is upgraded, read back and played on."""

import json
import shutil

import pytest

from bot.features.rankings.views import VIEWS
from core.model.game import Outcome
from core.play.games import daily, moves, reports
from core.play.meaning import which_game
from core.play.puzzles import closing
from core.play.standings import profiles, rankings
from core.play.world import open_world
from core.rules.variants import Variant
from core.store.files import schema
from core.store.files.lock import BotLock
from core.store.games import games
from tests.fakes.databases import FIXTURES, query
from tools.make_fixture import ACCOUNTS, digests, exports, visit

MOVED = {
    "kind": "variant",
    "game": "discipline",
    "answer": """coalesce(json_extract(setup, '$.word'),
                          (SELECT group_concat(value, ' ') FROM json_each(setup, '$.words')),
                          printf('%.*c', json_extract(setup, '$.length'), '_'))""",
    "hard": "coalesce(json_extract(setup, '$.hard'), 0)",
    "given": "coalesce(json_extract(setup, '$.given'), '')",
    "lives": "coalesce(json_extract(setup, '$.lives'), 6)",
    "level": "json_extract(setup, '$.level')",
    "challenge": "json_extract(setup, '$.toughness')",
}
# The bot's own bookkeeping, which nothing reads any more.
DROPPED = {"discord_commands", "cut_short", "revealed_through"}
# An upgrade may rebuild these from the results, which stay.
DERIVED = {"rating_progress", "verdicts", "ratings", "rating_drafts", "rating_history", "improvement_ratios"}
# A release may bring several migrations. Before adding one, write the last release's version here.
RELEASED = (2, 10, 11, 21)


@pytest.fixture(params=RELEASED)
def version(request):
    return request.param


@pytest.fixture
def record(version):
    return json.loads((FIXTURES / f"schema-{version}.json").read_text(encoding="utf-8"))


@pytest.fixture
def path(version, tmp_path):
    return shutil.copyfile(FIXTURES / f"schema-{version}.db", tmp_path / "motamot.db")


@pytest.fixture
async def world(path, record, lexicon):
    async with open_world(BotLock(path), lexicon, now=lambda: record["now"]) as world:
        yield world


def columns(path):
    tables = query(path, "SELECT name FROM sqlite_schema WHERE type = 'table'")
    return {name: [row[1] for row in query(path, f"PRAGMA table_info({name})")] for (name,) in tables}


def rows(path, tables):
    """A column that has moved is read from where it is today."""
    today = columns(path)
    wanted = {
        name: [each if each in today[name] else MOVED[each] for each in tables[name] if each not in DROPPED]
        for name in tables
    }
    return {name: set(query(path, f"SELECT {', '.join(wanted[name])} FROM {name}")) for name in tables}


def test_each_schema_has_its_fixture():
    found = {path.name for path in FIXTURES.glob("schema-*.db")}

    assert found == {f"schema-{version}.db" for version in RELEASED}, "run python -m tools.make_fixture"


def test_a_released_migration_never_changes(path, version, record):
    advice = "add a migration; if this one was never released, run python -m tools.make_fixture --replace"

    assert digests(schema.migrations()[:version]) == record["migrations"], advice
    assert schema.verify(path) == version


def test_every_table_is_filled_and_no_row_is_lost_by_the_upgrade(path):
    tables = columns(path)
    before = rows(path, tables)

    schema.prepare(BotLock(path))

    assert [name for name in before if not before[name]] == []
    after = rows(path, tables)
    assert [name for name in before.keys() - DERIVED if after[name] != before[name]] == []
    assert query(path, "PRAGMA foreign_key_check") == []


async def test_each_player_reads_back_what_they_had(world, record):
    for now, then in zip(await exports(world), record["exports"], strict=True):
        for part, old_rows in then.items():
            if part in ("ratings", "rating_history"):
                continue  # rebuilt, which test_upgrade.py checks
            # A later version may export more.
            assert all(new.items() >= old.items() for new, old in zip(now[part], old_rows, strict=True))


async def test_every_game_profile_and_ranking_can_be_shown(world, record):
    await closing.catch_up(world)
    for (game_id,) in await world.db.reader.all(
        "SELECT id FROM games WHERE variant IN ('wordle', 'hangman')"
    ):
        game = await games.load(world.db.reader, game_id)
        assert (await reports.report(world, await visit(world, ACCOUNTS[0]), game)).game == game
    for account, export in zip(ACCOUNTS, record["exports"], strict=False):
        visitor = await visit(world, account)
        profile = await profiles.profile(world, visitor, visitor.id)
        assert profile.daily[Variant.WORDLE].played == sum(
            result["kind"] == "wordle" for result in export["results"]
        )
        assert profile.xp >= sum(award["amount"] for award in export["xp"]) > 0
        assert profile.daily[Variant.WORDLE].standing
    first = await visit(world, ACCOUNTS[0])
    for view in (each.ranking for each in VIEWS.values() if each.ranking):
        assert (await rankings.leaderboard(world, first.community, view, 1, first.id)).pages == 1


async def test_play_goes_on_and_the_interrupted_close_is_finished(world, record):
    visitor = await visit(world, ACCOUNTS[0])
    running = await which_game.game_for_text(world, visitor)
    assert (await moves.play(world, visitor, running.id, running.answer)).outcome is Outcome.WON

    record["now"] += 86400
    await closing.catch_up(world)
    visitor = await visit(world, ACCOUNTS[0])
    game = (await daily.open_today(world, visitor, Variant.WORDLE)).game

    assert (await moves.play(world, visitor, game.id, game.answer)).outcome is Outcome.WON
    assert await world.db.reader.value("SELECT count(*) FROM rating_drafts") == 0
