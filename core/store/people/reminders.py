"""Who asked to be reminded of their streaks."""

import json
from datetime import date

from core.model.messages import Reminder
from core.model.people import Platform
from core.rules.variants import Variant
from core.store.database import Sql
from core.store.games import streaks
from core.store.people import zones

DAYS_BEFORE_OFFER = 3


async def due(sql: Sql, platform: Platform, local_times: zones.LocalTimes) -> list[Reminder]:
    """The reminders to send: the player's hour has come, and a live streak is unplayed today."""
    query = f"""SELECT p.id, user_id, today, variant, {streaks.COLUMNS} FROM {zones.PLAYERS}
                {zones.WITH_LOCAL_TIME.format(local_times=":local_times")}
                CROSS JOIN streaks s ON s.player_id = p.id
                CROSS JOIN accounts a ON a.player_id = p.id AND a.platform = p.reminder
                WHERE reminder = :platform AND reminder_hour <= hour AND reminded_on IS NOT today
                AND {zones.THEIR_DATE} = today AND last_day < today
                AND {streaks.IS_ALIVE.format(today="today")} ORDER BY +p.id, variant DESC"""
    reminders: dict[int, Reminder] = {}
    for row in await sql.all(query, platform=platform, local_times=local_times):
        today = date.fromisoformat(row["today"])
        reminder = reminders.setdefault(row["id"], Reminder(row["id"], row["user_id"], today, {}))
        reminder.streaks[Variant(row["variant"])] = streaks.from_row(row)
    return list(reminders.values())


async def offer_once(tx: Sql, player_id: int, game_id: int) -> None:
    """Picks the game whose ending will offer the reminder, once the player has played on a few days."""
    query = """UPDATE players SET reminder_offered_in = :game
               WHERE id = :player AND reminder_offered_in IS NULL AND reminder IS NULL
               AND (SELECT count(DISTINCT day) FROM results WHERE player_id = :player) >= :days"""
    await tx.run(query, player=player_id, game=game_id, days=DAYS_BEFORE_OFFER)


async def is_offered_in(sql: Sql, player_id: int, game_id: int) -> bool:
    query = "SELECT 1 FROM players WHERE id = :player AND reminder_offered_in = :game AND reminder IS NULL"
    return await sql.one(query, player=player_id, game=game_id) is not None


async def claim(tx: Sql, reminder: Reminder) -> bool:
    """Mark a reminder as sent. False if it was, or if the player has since won or switched it off."""
    query = """UPDATE players SET reminded_on = :day
               WHERE id = :player AND reminder IS NOT NULL AND reminded_on IS NOT :day AND NOT EXISTS
                   (SELECT 1 FROM streaks WHERE player_id = :player AND last_day >= :day
                    AND variant IN (SELECT value FROM json_each(:variants)))
               RETURNING 1"""
    variants = json.dumps(list(reminder.streaks))
    return bool(await tx.one(query, day=reminder.day, player=reminder.player_id, variants=variants))


async def release(tx: Sql, reminder: Reminder) -> None:
    query = "UPDATE players SET reminded_on = NULL WHERE id = :player AND reminded_on = :day"
    await tx.run(query, day=reminder.day, player=reminder.player_id)


async def switch_off(tx: Sql, player_id: int) -> None:
    await tx.run("UPDATE players SET reminder = NULL WHERE id = :player", player=player_id)
