"""What was sent since a backup was taken, which restoring it must not send again. These functions block."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from core.store.errors import StorageError
from core.store.files.inspection import connected


@dataclass(frozen=True, slots=True)
class _Sent:
    announcements: list[dict[str, Any]]
    reminders: list[dict[str, Any]]
    rounds: list[dict[str, Any]]


def carry_over(replaced: Path, restored: Path) -> bool:
    """Copy the record of sent announcements, reminders and rounds into a restored database.

    False if `replaced` is missing, too damaged, or another installation's.
    """
    with connected(restored, writing=True) as connection:
        sent = _read(replaced, connection.execute("SELECT seed FROM instance").fetchone())
        if sent is None:
            return False
        # Ids are matched by the platform's own, and columns by name: the two schemas may differ.
        columns = {
            name for (name,) in connection.execute("SELECT name FROM pragma_table_info('announcements')")
        }
        connection.execute("BEGIN")
        for row in sent.announcements:
            shared = sorted(columns & row.keys() - {"community_id"})
            connection.execute(
                f"""INSERT OR REPLACE INTO announcements (community_id, {", ".join(shared)})
                    SELECT id, :{", :".join(shared)} FROM communities c
                    WHERE platform = :platform AND external_id = :external_id AND NOT EXISTS
                    (SELECT 1 FROM announcements WHERE community_id = c.id AND day > :day)""",
                row,
            )
        connection.executemany(
            """UPDATE players SET reminded_on = max(:reminded_on, coalesce(reminded_on, ''))
               WHERE id = (SELECT player_id FROM accounts
                           WHERE platform = :platform AND user_id = :user_id)""",
            sent.reminders,
        )
        if _has_rounds(connection):
            connection.executemany(
                """UPDATE timetables SET slot = :slot, game_id = NULL WHERE slot < :slot AND community_id =
                   (SELECT id FROM communities WHERE platform = :platform AND external_id = :external_id)""",
                sent.rounds,
            )
        connection.execute("COMMIT")
    return True


def _read(path: Path, seed: tuple[bytes] | None) -> _Sent | None:
    with suppress(StorageError, sqlite3.Error), connected(path) as connection:
        if connection.execute("SELECT seed FROM instance").fetchone() == seed:
            connection.row_factory = sqlite3.Row
            announcements = connection.execute(
                """SELECT a.*, platform, external_id
                   FROM announcements a JOIN communities c ON c.id = community_id"""
            ).fetchall()
            reminders = connection.execute(
                """SELECT platform, user_id, reminded_on FROM players p JOIN accounts ON player_id = p.id
                   WHERE reminded_on IS NOT NULL"""
            ).fetchall()
            query = "SELECT platform, external_id, slot FROM timetables JOIN communities ON id = community_id"
            rounds = connection.execute(query).fetchall() if _has_rounds(connection) else []
            return _Sent(*(list(map(dict, rows)) for rows in (announcements, reminders, rounds)))
    return None


def _has_rounds(connection: sqlite3.Connection) -> bool:
    """Whether the file's schema has them: it may be an earlier release's."""
    return connection.execute("SELECT 1 FROM sqlite_schema WHERE name = 'timetables'").fetchone() is not None
