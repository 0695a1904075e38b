"""Published ratings, the draft of the next ones, and how far closing has got."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from core.rating.discipline import Discipline
from core.rating.ranks import Rank
from core.rating.standing import Standing
from core.store.database import Sql

_COLUMNS = "player_id, rating, skill, rank, games, last_played"


@dataclass(frozen=True, slots=True)
class Progress:
    closed_through: date = date.min
    rated_on: date = date.min


async def progress(sql: Sql, discipline: Discipline) -> Progress:
    row = await sql.one(
        "SELECT closed_through, rated_on FROM rating_progress WHERE discipline = ?", discipline
    )
    return Progress(*map(date.fromisoformat, filter(None, row or ())))


async def last_closed_day(sql: Sql) -> date | None:
    day = await sql.value(
        """SELECT max(closed_through)
           FROM (SELECT closed_through FROM instance UNION SELECT closed_through FROM rating_progress)"""
    )
    return date.fromisoformat(day) if day else None


async def standing(sql: Sql, player: int, discipline: Discipline) -> Standing | None:
    row = await sql.one(
        f"SELECT {_COLUMNS} FROM ratings WHERE discipline = ? AND player_id = ?", discipline, player
    )
    if row is None:
        return None
    _, rating, skill, rank, games, last_played = row
    return Standing(player, rating, skill, rank and Rank(rank), games, date.fromisoformat(last_played))


async def other_skills(sql: Sql, discipline: Discipline, player: int, skill: float) -> tuple[int, int]:
    """How many other players have a lower Skill, and how many have one at all."""
    ((below, ranked),) = await sql.all(
        "SELECT total(skill < ?), count(skill) FROM ratings WHERE discipline = ? AND player_id != ?",
        *(skill, discipline, player),
    )
    return int(below), ranked


async def anonymous_players(sql: Sql) -> list[int]:
    return [player for (player,) in await sql.all("SELECT id FROM players WHERE anonymous")]


async def clear_draft(tx: Sql) -> None:
    await tx.run("DELETE FROM rating_drafts")


async def draft(tx: Sql, standings: Iterable[Standing]) -> None:
    await tx.run_many(
        f"INSERT OR REPLACE INTO rating_drafts ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)", map(_row, standings)
    )


async def publish_draft(tx: Sql, discipline: Discipline, day: date) -> None:
    await tx.run(
        f"""INSERT INTO ratings (discipline, {_COLUMNS})
            SELECT ?, {_COLUMNS} FROM rating_drafts JOIN players ON players.id = player_id WHERE NOT anonymous
            ON CONFLICT DO UPDATE SET
                previous_rating = rating, previous_games = games, rating = excluded.rating,
                skill = excluded.skill, rank = excluded.rank, games = excluded.games,
                last_played = excluded.last_played""",
        discipline,
    )
    await clear_draft(tx)
    await tx.run("INSERT OR REPLACE INTO rating_progress VALUES (?1, ?2, ?2)", discipline, day)


async def stand_still(tx: Sql, discipline: Discipline, day: date) -> None:
    """Close a day on which no puzzle of this discipline was played."""
    await tx.run(
        """UPDATE ratings SET previous_rating = rating, previous_games = games
           WHERE discipline = ? AND (previous_rating IS NOT rating OR previous_games != games)""",
        discipline,
    )
    await tx.run(
        """INSERT INTO rating_progress (discipline, closed_through) VALUES (?1, ?2)
           ON CONFLICT DO UPDATE SET closed_through = ?2""",
        *(discipline, day),
    )


async def replace(tx: Sql, discipline: Discipline, new: Standing) -> None:
    """Outside a close, so the change is not reported as a move."""
    await tx.run(
        f"""INSERT OR REPLACE INTO ratings ({_COLUMNS}, discipline, previous_rating, previous_games)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?2, ?5)""",
        *(*_row(new), discipline),
    )


async def remove(tx: Sql, discipline: Discipline, player: int) -> None:
    await tx.run("DELETE FROM ratings WHERE discipline = ? AND player_id = ?", discipline, player)
    await tx.run("DELETE FROM rating_drafts WHERE player_id = ?", player)
    await tx.run("DELETE FROM rating_links WHERE player_id = ?", player)


async def note_link(tx: Sql, player: int) -> None:
    await tx.run("INSERT OR IGNORE INTO rating_links VALUES (?)", player)


async def linked_players(sql: Sql) -> list[int]:
    return [player for (player,) in await sql.all("SELECT player_id FROM rating_links")]


async def clear_links(tx: Sql) -> None:
    await tx.run("DELETE FROM rating_links")


async def wipe(tx: Sql) -> None:
    """Predictions stay: they record what players were told."""
    for table in ("rating_progress", "verdicts", "ratings", "rating_history", "improvement_ratios"):
        await tx.run(f"DELETE FROM {table}")


def _row(each: Standing) -> tuple[object, ...]:
    return each.player, each.rating, each.skill, each.rank, each.games, each.last_played
