"""Players, their accounts and their options."""

from datetime import date

from core.model.people import Account, Platform, Player
from core.store.database import Sql


async def find(sql: Sql, platform: Platform, user_id: str) -> Player | None:
    row = await sql.one(
        "SELECT * FROM accounts JOIN players ON id = player_id WHERE platform = ? AND user_id = ?",
        *(platform, user_id),
    )
    if row is None:
        return None
    return Player(
        id=row["id"],
        account=Account(platform, user_id, row["name"], row["handle"]),
        accessible=bool(row["accessible"]),
        hard_mode=bool(row["hard_mode"]),
        reminder=row["reminder"] and Platform(row["reminder"]),
        played_on=row["played_on"] and date.fromisoformat(row["played_on"]),
        current_game_id=row["current_game_id"],
        private_game_id=row["private_game_id"],
    )


async def save_account(tx: Sql, account: Account) -> Player:
    """Create the account's player, or refresh its names."""
    known = await find(tx, account.platform, account.user_id)
    player_id = known.id if known else await tx.value("INSERT INTO players DEFAULT VALUES RETURNING id")
    await tx.run(
        "INSERT OR REPLACE INTO accounts (platform, user_id, player_id, name, handle) VALUES (?, ?, ?, ?, ?)",
        *(account.platform, account.user_id, player_id, account.name, account.handle),
    )
    saved = await find(tx, account.platform, account.user_id)
    assert saved is not None
    return saved


async def accounts_of(sql: Sql, player_id: int) -> list[Account]:
    rows = await sql.all(
        "SELECT platform, user_id, name, handle FROM accounts WHERE player_id = ?", player_id
    )
    return [Account(Platform(platform), *rest) for platform, *rest in rows]


async def save_options(tx: Sql, player: Player) -> None:
    await tx.run(
        "UPDATE players SET accessible = ?, hard_mode = ?, reminder = ? WHERE id = ?",
        *(player.accessible, player.hard_mode, player.reminder, player.id),
    )


async def set_current_game(tx: Sql, player_id: int, game_id: int, shared: bool) -> None:
    await tx.run(
        """UPDATE players SET current_game_id = ?2, private_game_id = iif(?3, private_game_id, ?2)
           WHERE id = ?1""",
        *(player_id, game_id, shared),
    )


async def mark_played(tx: Sql, player_id: int, day: date) -> None:
    await tx.run("UPDATE players SET played_on = ? WHERE id = ?", day, player_id)
