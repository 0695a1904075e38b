"""A database that has been played in for a long time.

Results are drawn at random, and each Wordle result has its game and moves. XP, streaks and ratings are
written directly: they are as numerous as real ones, but were not earned.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import timedelta

from core.model.people import Account, Address, Platform
from core.play.ratings.nightly import DAILY_HISTORY
from core.play.world import World
from core.rating.discipline import Discipline
from core.rules.variants import DAILY_VARIANTS, Variant
from core.store import instance
from core.store.database import Sql
from core.store.games import progress
from core.store.people import communities
from tools.bench.ratings import fill


@dataclass(frozen=True, slots=True)
class Group:
    address: Address
    members: Sequence[Account]


def one_server(size: int) -> Group:
    members = [Account(Platform.DISCORD, str(number), f"Joueur {number}") for number in range(1, size + 1)]
    return Group(Address(Platform.DISCORD, "1", "Serveur", "1"), members)


async def seed(world: World, groups: Sequence[Group], days: int) -> None:
    """Fill a new database up to yesterday, which is closed. Players are numbered as they first appear."""
    accounts = dict.fromkeys(account for group in groups for account in group.members)
    ids = {account: number for number, account in enumerate(accounts, 1)}
    await fill(world, len(ids), days)
    async with world.db.transaction() as tx:
        cache_size = await tx.value("PRAGMA cache_size")
        await tx.run("PRAGMA cache_size = -1000000")
        await tx.run("DELETE FROM accounts")
        await tx.run_many(
            "INSERT INTO accounts VALUES (:platform, :user_id, :player, :name, '', NULL)",
            [asdict(each) | {"player": number} for each, number in ids.items()],
        )
        for group in groups:
            address = group.address
            community = await communities.save(tx, address.platform, address.external_id, address.name)
            await communities.mark_welcomed(tx, community.id)
            await communities.set_announcement(tx, community.id, address.room, 0)
            where = {"community": community.id, "room": address.room}
            await tx.run_many(
                """INSERT INTO members (community_id, player_id, name, room)
                   VALUES (:community, :player, :name, :room)""",
                [where | {"player": ids[each], "name": each.name} for each in group.members],
            )
        home = "(SELECT min(community_id) FROM members WHERE player_id = players.id)"
        await tx.run(f"UPDATE players SET home_id = {home}")
        await _add_games(world, tx)
        await _add_progress(world, tx)
        await _add_ratings(world, tx, days)
        await instance.mark_closed(tx, world.clock.today() - timedelta(1))
        await tx.run(f"PRAGMA cache_size = {cache_size}")
    for variant in DAILY_VARIANTS:
        await world.schedule.play_ghosts(await world.schedule.puzzle(variant, world.clock.today()))


async def finish_today(world: World, first_player: int) -> None:
    """Give the players from that one on a result on each open puzzle, and XP."""
    today = world.clock.today()
    for variant, lowest, span in (
        (Variant.WORDLE, 1, 6),
        (Variant.FIRST_LETTER, 1, 6),
        (Variant.HANGMAN, 0, 6),
        (Variant.COURSE, 100, 800),
    ):
        puzzle = await world.schedule.puzzle(variant, today)
        async with world.db.transaction() as tx:
            query = """INSERT OR IGNORE INTO results (puzzle_id, player_id, day, result, won, ended_at)
                       SELECT :puzzle, id, :today, :lowest + id * 7919 % :span, 1, :now
                       FROM players WHERE id >= :first"""
            when = {"today": today, "now": world.clock.now()}
            await tx.run(query, puzzle=puzzle.id, lowest=lowest, span=span, first=first_player, **when)
    async with world.db.transaction() as tx:
        query = (
            "INSERT INTO xp_awards (player_id, day, game_id, amount, capped, bonus) "
            "SELECT id, :today, 0, 10, 0, 1 FROM players WHERE id >= :first"
        )
        await tx.run(query, today=today, first=first_player)


async def _add_games(world: World, tx: Sql) -> None:
    await tx.run(
        """INSERT INTO games (variant, mode, player_id, day, setup, puzzle_id, opened_at, outcome,
                              without_luck)
           SELECT variant, 'daily', player_id, p.day, json_object('word', word), p.id, ended_at,
               iif(won, 'won', 'lost'), result
           FROM puzzles p CROSS JOIN results ON puzzle_id = p.id WHERE variant = 'wordle' ORDER BY p.day"""
    )
    await tx.run(
        """INSERT INTO moves
           SELECT g.id, value, player_id, json_extract(setup, '$.word'), opened_at
           FROM games g CROSS JOIN results USING (puzzle_id, player_id, attempt) CROSS JOIN json_each(:moves)
           WHERE value <= result""",
        moves=json.dumps(list(range(1, 7))),
    )


async def _add_progress(world: World, tx: Sql) -> None:
    today = world.clock.today()
    await tx.run(
        "INSERT INTO xp_awards (player_id, day, game_id, amount, capped, bonus) "
        "SELECT player_id, day, id, 10 + id % 40, 0, id % 2 * 9 FROM games "
        "ORDER BY player_id, day"
    )
    days = [today - timedelta(ago) for ago in range(await tx.value("SELECT max(number) FROM puzzles"))]
    periods = {progress.ALL_TIME, *map(progress.week_of, days)}
    await tx.run_many(
        "INSERT INTO xp_totals SELECT :period, id, 20 + id * 7919 % 5000, 15, :today FROM players",
        [{"period": period, "today": today} for period in sorted(periods)],
    )
    await tx.run_many(
        "INSERT INTO points SELECT community_id, player_id, :at, :game, 1 + player_id % 9 FROM members",
        [{"at": int(world.clock.now()), "game": game} for game in range(1, 4)],
    )
    await tx.run_many(
        "INSERT INTO streaks (player_id, variant, length, best, last_day) "
        "SELECT id, :variant, 1 + id % 30, 1 + id % 30 + id % 7, :day FROM players",
        [{"variant": variant, "day": today - timedelta(1)} for variant in DAILY_VARIANTS],
    )


async def _add_ratings(world: World, tx: Sql, days: int) -> None:
    today = world.clock.today()
    yesterday = today - timedelta(1)
    kept = [ago for ago in range(days, 0, -1) if timedelta(ago) <= DAILY_HISTORY or ago % 7 == 0]
    for discipline in Discipline:
        query = """INSERT INTO ratings
                   SELECT :discipline, id, 300 + id * 7919 % 500, 30 + id % 40, 'Or', :games, :day,
                          300 + id * 7907 % 500, :games - 1 FROM players"""
        await tx.run(query, discipline=discipline, games=days, day=yesterday)
        query = "INSERT INTO rating_progress VALUES (:discipline, :day, :day)"
        await tx.run(query, discipline=discipline, day=yesterday)
        await tx.run_many(
            """INSERT INTO rating_history SELECT discipline, :day, player_id, rating - :drop
               FROM ratings WHERE discipline = :discipline""",
            [{"day": today - timedelta(ago), "drop": ago / 10, "discipline": discipline} for ago in kept],
        )
