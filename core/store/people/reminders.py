"""Who is about to lose a streak, and asked to be told."""

from datetime import date, timedelta

from core.model.messages import Reminder
from core.model.people import Platform
from core.rules.variants import Variant
from core.store.database import Sql


async def due(sql: Sql, platform: Platform, today: date) -> list[Reminder]:
    query = """SELECT p.id, user_id, variant, length FROM players p
               JOIN accounts a ON a.player_id = p.id AND a.platform = p.reminder
               JOIN streaks s ON s.player_id = p.id AND length > 0 AND last_day = :yesterday
               WHERE reminder = :platform AND reminded_on IS NOT :today ORDER BY p.id, variant DESC"""
    rows = await sql.all(query, platform=platform, today=today, yesterday=today - timedelta(1))
    reminders: dict[int, Reminder] = {}
    for player_id, user_id, variant, length in rows:
        reminders.setdefault(player_id, Reminder(player_id, user_id, {})).streaks[Variant(variant)] = length
    return list(reminders.values())


async def set_reminded(tx: Sql, player_id: int, day: date | None) -> None:
    await tx.run("UPDATE players SET reminded_on = :day WHERE id = :player", day=day, player=player_id)


async def switch_off(tx: Sql, player_id: int) -> None:
    await tx.run("UPDATE players SET reminder = NULL WHERE id = :player", player=player_id)
