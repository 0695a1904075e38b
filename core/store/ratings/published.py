"""Published ratings, the draft of the next ones, and the last day closed in each discipline."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from core.rating.discipline import Discipline
from core.rating.ranks import Rank
from core.rating.standing import Standing
from core.store.database import Sql

_COLUMNS = "player_id, rating, skill, rank, games, last_played"
_VALUES = ":player, :rating, :skill, :rank, :games, :last_played"


@dataclass(frozen=True, slots=True)
class RatedThrough:
    closed_through: date = date.min
    rated_on: date = date.min


async def progress(sql: Sql, discipline: Discipline) -> RatedThrough:
    query = "SELECT closed_through, rated_on FROM rating_progress WHERE discipline = :discipline"
    row = await sql.one(query, discipline=discipline)
    return RatedThrough(*map(date.fromisoformat, filter(None, row or ())))


async def last_closed_day(sql: Sql) -> date | None:
    day = await sql.value(
        """SELECT max(closed_through)
           FROM (SELECT closed_through FROM instance UNION SELECT closed_through FROM rating_progress)"""
    )
    return date.fromisoformat(day) if day else None


async def standing(sql: Sql, player: int, discipline: Discipline) -> Standing | None:
    query = f"SELECT {_COLUMNS} FROM ratings WHERE discipline = :discipline AND player_id = :player"
    row = await sql.one(query, discipline=discipline, player=player)
    if row is None:
        return None
    _, rating, skill, rank, games, last_played = row
    return Standing(player, rating, skill, rank and Rank(rank), games, date.fromisoformat(last_played))


async def other_skills(sql: Sql, discipline: Discipline, player: int, skill: float) -> tuple[int, int]:
    """How many other players have a higher Skill, and how many have one at all."""
    query = """SELECT total(skill > :skill), count(skill) FROM ratings
               WHERE discipline = :discipline AND player_id != :player"""
    ((above, ranked),) = await sql.all(query, skill=skill, discipline=discipline, player=player)
    return int(above), ranked


async def anonymous_players(sql: Sql) -> list[int]:
    return [player for (player,) in await sql.all("SELECT id FROM players WHERE anonymous")]


async def clear_draft(tx: Sql) -> None:
    await tx.run("DELETE FROM rating_drafts")


async def draft(tx: Sql, standings: Iterable[Standing]) -> None:
    query = f"INSERT OR REPLACE INTO rating_drafts ({_COLUMNS}) VALUES ({_VALUES})"
    await tx.run_many(query, map(_values, standings))


async def publish_draft(tx: Sql, discipline: Discipline, day: date) -> None:
    query = f"""INSERT INTO ratings (discipline, {_COLUMNS}) SELECT :discipline, {_COLUMNS}
                FROM rating_drafts JOIN players ON players.id = player_id WHERE NOT anonymous
                ON CONFLICT DO UPDATE SET
                    previous_rating = rating, previous_games = games, rating = excluded.rating,
                    skill = excluded.skill, rank = excluded.rank, games = excluded.games,
                    last_played = excluded.last_played"""
    await tx.run(query, discipline=discipline)
    await clear_draft(tx)
    query = "INSERT OR REPLACE INTO rating_progress VALUES (:discipline, :day, :day)"
    await tx.run(query, discipline=discipline, day=day)


async def stand_still(tx: Sql, discipline: Discipline, day: date) -> None:
    """Close a day on which no puzzle of this discipline was played."""
    query = """UPDATE ratings SET previous_rating = rating, previous_games = games
               WHERE discipline = :discipline
               AND (previous_rating IS NOT rating OR previous_games != games)"""
    await tx.run(query, discipline=discipline)
    query = """INSERT INTO rating_progress (discipline, closed_through) VALUES (:discipline, :day)
               ON CONFLICT DO UPDATE SET closed_through = :day"""
    await tx.run(query, discipline=discipline, day=day)


async def replace(tx: Sql, discipline: Discipline, new: Standing) -> None:
    """Overwrite a player's rating, and the previous one too, so that no gain or loss is shown."""
    query = f"""INSERT OR REPLACE INTO ratings (discipline, {_COLUMNS}, previous_rating, previous_games)
                VALUES (:discipline, {_VALUES}, :rating, :games)"""
    await tx.run(query, discipline=discipline, **_values(new))


async def remove(tx: Sql, discipline: Discipline, player: int) -> None:
    query = "DELETE FROM ratings WHERE discipline = :discipline AND player_id = :player"
    await tx.run(query, discipline=discipline, player=player)
    for table in ("rating_drafts", "rating_links"):
        await tx.run(f"DELETE FROM {table} WHERE player_id = :player", player=player)


async def note_link(tx: Sql, player: int) -> None:
    await tx.run("INSERT OR IGNORE INTO rating_links VALUES (:player)", player=player)


async def linked_players(sql: Sql) -> list[int]:
    return [player for (player,) in await sql.all("SELECT player_id FROM rating_links")]


async def clear_links(tx: Sql) -> None:
    await tx.run("DELETE FROM rating_links")


async def wipe(tx: Sql) -> None:
    """Delete all ratings and verdicts. Predictions stay: they record what players were told."""
    for table in ("rating_progress", "verdicts", "ratings", "rating_history", "improvement_ratios"):
        await tx.run(f"DELETE FROM {table}")


def _values(standing: Standing) -> dict[str, object]:
    """A standing's fields by name. `asdict` is too slow: guesses wait while a draft is written."""
    return {name: getattr(standing, name) for name in Standing.__match_args__}
