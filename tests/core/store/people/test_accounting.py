"""Erasing a player, linking two and merging two communities account for every table and column.

The lists below say what each does. They are checked against the schema, and then against real rows.
After a migration, decide what the three must do with what is new, write it in the source, and list it here.
"""

import json
import sqlite3
from contextlib import closing
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

import pytest

from core.model.people import Account, Address, Platform
from core.play.people import administration, linking, privacy, visitors
from core.play.world import open_world
from core.store.files.lock import BotLock
from core.store.people import titles
from tests.fakes import databases
from tools.make_fixture import ACCOUNTS


class Fate(Enum):
    """What becomes of the rows that name the player, or the community, that goes."""

    GONE = auto()  # deleted, or they no longer name it
    MOVED = auto()  # to the one that stays
    REBUILT = auto()  # gone, and worked out again for the one that stays
    ANONYMOUS = auto()  # those that others depend on stay, under an id that no account has


GONE, MOVED, REBUILT, ANONYMOUS = Fate


class Table(NamedTuple):
    columns: str
    erased: Fate | None = None
    linked: Fate | None = None
    merged: Fate | None = None
    player: str = "player_id"
    community: str = "community_id"


# Rows that are folded into one when both sides have one. With each column, a value that must outlive the
# fold whichever side has it, or None if the column follows another rule, which its comment gives.
PLAYER = {
    "id": None,  # the kept one's
    "anonymous": None,  # neither is
    "accessible": 1,
    "hard_mode": 1,
    "reminder": "discord",
    "reminder_hour": None,  # goes with the reminder
    "reminded_on": "2026-04-02",
    "reminder_offered_in": 7,
    "played_on": "2026-04-02",
    "current_game_id": None,  # the absorbed one's if it is still running
    "private_game_id": None,  # likewise
    "zone": "Europe/Brussels",
    "zone_from": None,  # the later of their dates
    "zone_locked_until": 2e9,
    "home_id": 1,
    "shows_words_since": None,  # the later one, and none unless both have one
}
COMMUNITY = {
    "id": None,  # the older one's
    "platform": None,  # the same
    "external_id": None,  # the new one
    "name": None,  # the one under the new id
    "welcomed": 1,
    "announce_room": "7",
    "announce_hour": 9,
    "announce_failure": None,  # only while the announcement is off
    "announce_sound": 1,
    "announce_role": "70",
    "champion_role": "71",
    "zone": "America/Toronto",
    "zone_from": "2026-04-01",
    "zone_locked_until": 2e9,
    "bot_id": "42",
    "bot_checked_at": None,  # the older one's: it is asked again within a day
    "bot_missing_since": None,  # cleared
    "honoured_through": None,  # the older one's, which has the whole history
}
MEMBER = {
    "community_id": None,
    "player_id": None,
    "name": None,  # as last seen
    "room": None,  # likewise
    "departed": None,  # likewise
    "checked_at": 2e9,
    "has_left": 1,
    "removed": 1,
    "joined_on": "2020-01-01",
    "counts": None,  # computed
}

TABLES = {
    "players": Table(" ".join(PLAYER), merged=MOVED, community="home_id"),
    "communities": Table(" ".join(COMMUNITY)),
    "members": Table(" ".join(MEMBER), GONE, MOVED, MOVED),
    "accounts": Table("platform user_id player_id name handle inbox", GONE, MOVED),
    "titles": Table("community_id period player_id value", GONE, MOVED, MOVED),
    # An erased champion's row stays until the role is taken back.
    "role_holders": Table("community_id role user_id erased_at", merged=MOVED),
    "announcements": Table(
        "community_id day room claimed_at message_id written_at results_shown stage crowned_on stories",
        merged=MOVED,
    ),
    "link_codes": Table("player_id digest expires_at", GONE, GONE),
    "link_attempts": Table("player_id made_at", GONE, MOVED),
    # Games
    "games": Table(
        "id variant mode setup player_id day puzzle_id attempt community_id room message_id opened_at"
        " outcome ticked deadline is_extended without_luck",
        ANONYMOUS,
        MOVED,
        MOVED,
    ),
    "moves": Table("game_id number player_id text played_at", ANONYMOUS, MOVED),
    "hints": Table("game_id player_id taken after_move priced_at priced_after_move", ANONYMOUS, MOVED),
    "results": Table("puzzle_id player_id attempt day result won hints rated ended_at", ANONYMOUS, MOVED),
    "shares": Table("game_id community_id what", merged=MOVED),
    "own_boards": Table("game_id platform user_id message_id"),  # goes with its game
    "xp_awards": Table("player_id day game_id amount capped bonus total_after", GONE, MOVED),
    "xp_totals": Table("period player_id amount bonus bonus_day", GONE, REBUILT),
    "streaks": Table(
        "player_id variant length best last_day jokers excused excused_through spent earned", GONE, REBUILT
    ),
    "points": Table("community_id player_id earned_at game_id amount", GONE, MOVED, MOVED),
    "timetables": Table(
        "community_id room hours has_sound pause ignored slot game_id claimed_at", merged=MOVED
    ),
    # Challenges
    "challenges": Table(
        "id code author_id author_name origin variant setups spellings phase opened_at closes_at rematch_id"
        " community_id room message_id version version_shown is_duel has_news",
        GONE,
        MOVED,
        MOVED,
        player="author_id",
    ),
    "entrants": Table("challenge_id player_id name started_at", GONE, MOVED),
    "challenge_words": Table("challenge_id player_id number game_id ended_at cost", GONE, MOVED),
    "wrong_codes": Table("player_id tried_at", GONE, MOVED),
    # Ratings
    "ratings": Table(
        "discipline player_id rating skill rank games last_played previous_rating previous_games",
        GONE,
        REBUILT,
    ),
    "rating_drafts": Table("player_id rating skill rank games last_played", GONE, GONE),
    "rating_links": Table("player_id", GONE, REBUILT),
    "rating_history": Table("discipline day player_id rating", GONE, MOVED),
    "predictions": Table("puzzle_id player_id attempt day baseline value low high", GONE, MOVED),
    # Keyed hashes, which name no one
    "spent_puzzles": Table("puzzle_id fingerprint"),
    "traces": Table("fingerprint what subject expires_at"),
    "word_reports": Table("word fingerprint"),
    # Kept for seconds or minutes, under the platform's own ids
    "updates": Table("id received_at counted body"),
    "handoffs": Table("chat_id message_id"),
    # About no one
    "instance": Table("id seed timezone lengths closed_through ticked_at reached_at trouble"),
    "puzzles": Table("id variant day number size word score score_version feast ghosts ghosts_typical"),
    "outdated_ghosts": Table("puzzle_id"),
    "unknown_words": Table("word tries tried_on"),
    "verdicts": Table("puzzle_id difficulty samples p25 p75 newcomer first_scale best_scale"),
    "rating_progress": Table("discipline closed_through rated_on"),
    "improvement_ratios": Table("step gap ratio"),
}
# Rows for the tables that the history of the last release leaves empty for a player or a community.
MORE_ROWS = ("UPDATE challenges SET community_id = 1, message_id = '5005'",)
PLAYERS = ACCOUNTS[3::-1]  # an entrant before the author, whose erasure takes the challenge away


@pytest.fixture
def db(tmp_path):
    with closing(sqlite3.connect(databases.played(tmp_path / "motamot.db"), isolation_level=None)) as db:
        db.row_factory = sqlite3.Row
        for statement in MORE_ROWS:
            db.execute(statement)
        yield db


@pytest.fixture
async def world(db, tmp_path, lexicon):
    now = json.loads(databases.LATEST_FIXTURE.with_suffix(".json").read_text(encoding="utf-8"))["now"]
    async with open_world(BotLock(tmp_path / "motamot.db"), lexicon, now=lambda: now) as world:
        yield world


def schema(db):
    names = db.execute("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'")
    return {name: {row["name"] for row in db.execute(f"PRAGMA table_xinfo({name})")} for (name,) in names}


def counts(db, operation, owner_id):
    """How many rows name that player or community, in each table that the operation has a fate for."""
    key = "community" if operation == "merged" else "player"
    query = "SELECT count(*) FROM {} WHERE {} = ?"
    return {
        name: db.execute(query.format(name, getattr(table, key)), [owner_id]).fetchone()[0]
        for name, table in TABLES.items()
        if getattr(table, operation)
    }


def row_of(db, table, where):
    return dict(db.execute(f"SELECT * FROM {table} WHERE {where}").fetchone())


def give(db, table, where, values):
    wanted = {column: value for column, value in values.items() if value is not None}
    db.execute(
        f"UPDATE {table} SET {', '.join(f'{each} = :{each}' for each in wanted)} WHERE {where}", wanted
    )
    return wanted


async def newcomer(world, name, platform=Platform.TERMINAL, address=None):
    return await visitors.identify(world, Account(platform, name, name), address)


async def link(world, kept, absorbed):
    assert await linking.redeem_code(world, absorbed, await linking.issue_code(world, kept)) is None


def test_every_table_and_column_is_listed(db):
    assert schema(db) == {name: set(table.columns.split()) for name, table in TABLES.items()}


def test_every_column_that_names_a_player_or_a_community_has_a_fate(db):
    for name, columns in schema(db).items():
        table, keys = TABLES[name], db.execute(f"PRAGMA foreign_key_list({name})").fetchall()
        for target, usual, listed in (
            ("players", "player_id", table.erased and table.linked and table.player),
            ("communities", "community_id", table.merged and table.community),
        ):
            naming = {key["from"] for key in keys if key["table"] == target} | columns & {usual}
            assert naming == ({listed} if listed else set()), name


async def test_erasing_leaves_only_anonymous_results_and_shared_games(db, world):
    blank = row_of(db, "players", f"id = {(await newcomer(world, 'Zoé')).id}")
    exercised = set()
    for account in PLAYERS:
        visitor = await visitors.identify(world, account, None)
        give(db, "players", f"id = {visitor.id}", PLAYER)
        exercised |= {name for name, count in counts(db, "erased", visitor.id).items() if count}

        await privacy.delete(world, visitor)

        left = {name for name, count in counts(db, "erased", visitor.id).items() if count}
        assert {name for name in left if TABLES[name].erased is not ANONYMOUS} == set()
        assert row_of(db, "players", f"id = {visitor.id}") == blank | {"id": visitor.id, "anonymous": 1}
    assert exercised == counts(db, "erased", 0).keys(), "add to MORE_ROWS"
    assert not db.execute("SELECT 1 FROM games WHERE community_id IS NULL").fetchall()
    assert not db.execute("SELECT 1 FROM own_boards").fetchall()
    assert [line for line in db.iterdump() if "Joueur" in line or "nvit" in line] == []


async def test_linking_hands_everything_over(db, world):
    exercised = set()
    for account in PLAYERS:
        kept, absorbed = await newcomer(world, account.name), await visitors.identify(world, account, None)
        before = counts(db, "linked", absorbed.id)
        exercised |= {name for name, count in before.items() if count}

        await link(world, kept, absorbed)

        after = counts(db, "linked", kept.id)
        assert not any(counts(db, "linked", absorbed.id).values())
        for name, count in before.items():
            least = {MOVED: count, REBUILT: min(count, 1), GONE: 0}[TABLES[name].linked]
            assert after[name] >= least + (2 if name == "link_attempts" else 0), name
    assert exercised == counts(db, "linked", 0).keys(), "add to MORE_ROWS"


@pytest.mark.parametrize("side", [0, 1])
async def test_linking_keeps_what_either_player_had_set(db, world, side):
    both = await newcomer(world, "Zoé"), await newcomer(world, "Zoé", Platform.DISCORD)
    wanted = give(db, "players", f"id = {both[side].id}", PLAYER)

    await link(world, *both)

    assert row_of(db, "players", f"id = {both[0].id}").items() >= wanted.items()


@pytest.mark.parametrize("ids", [("100", "blank"), ("blank", "100")])
async def test_merging_hands_everything_over(db, world, ids):
    """The community that has it all is the newer of the two here, so each of its rows has to move."""
    db.execute("INSERT INTO communities (id, platform, external_id, name) VALUES (0, 'discord', 'blank', '')")
    before = counts(db, "merged", 1)

    await administration.follow_new_id(world, Platform.DISCORD, *ids)

    assert all(before.values()), "add to MORE_ROWS"
    assert counts(db, "merged", 0) == before
    assert row_of(db, "communities", "id = 0")["external_id"] == ids[1]
    assert not db.execute("SELECT 1 FROM communities WHERE id = 1").fetchall()


@pytest.mark.parametrize("ids", [("-1", "-2"), ("-2", "-1")])
@pytest.mark.parametrize("side", [0, 1])
async def test_merging_keeps_what_was_set_under_either_id(db, world, ids, side):
    addresses = [Address(Platform.TELEGRAM, each, f"Amis {each}") for each in ("-1", "-2")]
    both = [(await newcomer(world, "Zoé", Platform.TELEGRAM, each)).community for each in addresses]
    settings = give(db, "communities", f"id = {both[side].id}", COMMUNITY)
    choices = give(db, "members", f"community_id = {both[side].id}", MEMBER)

    await administration.follow_new_id(world, Platform.TELEGRAM, *ids)

    merged = row_of(db, "communities", f"id = {both[0].id}")
    assert merged.items() >= (settings | {"name": f"Amis {ids[1]}"}).items()
    assert row_of(db, "members", f"community_id = {both[0].id}").items() >= choices.items()


@pytest.mark.parametrize("ids", [("100", "-100200"), ("-100200", "100")])
async def test_merging_forgets_the_messages_of_the_old_chat_and_no_others(db, world, ids):
    db.execute("UPDATE communities SET platform = 'discord'")
    db.execute("DELETE FROM announcements WHERE community_id = 3")
    tables = [name for name, columns in schema(db).items() if {"community_id", "message_id"} <= columns]

    await administration.follow_new_id(world, Platform.DISCORD, *ids)

    kept = [
        name for name in tables if db.execute(f"SELECT 1 FROM {name} WHERE message_id NOTNULL").fetchall()
    ]
    assert kept == ([] if ids[0] == "100" else tables)


async def test_merging_keeps_the_later_announcement_and_one_title_for_each_period(db, world):
    db.executescript(
        """UPDATE communities SET platform = 'discord';
           UPDATE announcements SET day = '2026-01-01' WHERE community_id = 3;
           DELETE FROM titles;
           INSERT INTO titles VALUES (1, '2026-02', 2, 3), (3, '2026-02', 3, 4), (3, '2026-01', 3, 4)"""
    )
    announced = row_of(db, "announcements", "community_id = 1")["day"]

    await administration.follow_new_id(world, Platform.DISCORD, "100", "-100200")
    async with world.db.transaction() as tx:
        await titles.award(tx, 1, date.max, {"2026-01": {2: 3.5}})

    assert row_of(db, "announcements", "community_id = 1")["day"] == announced
    given = db.execute("SELECT period, player_id FROM titles WHERE community_id = 1 ORDER BY 1")
    assert list(map(tuple, given)) == [("2026-01", 3), ("2026-02", 2)]
