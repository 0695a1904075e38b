"""The ids that games are given."""

from core.store.database import Sql


async def start_after(tx: Sql, game_id: int) -> None:
    """Make game ids start after this one. Only for a database that has no game yet."""
    await tx.run("DELETE FROM sqlite_sequence WHERE name = 'games'")
    await tx.run("INSERT INTO sqlite_sequence VALUES ('games', :game)", game=game_id)
