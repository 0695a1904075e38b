"""Players, their accounts and their options."""

from dataclasses import asdict
from datetime import date

from core.model.people import Account, Platform, Player
from core.store.database import Sql
from core.store.people import zones


async def find(sql: Sql, platform: Platform, user_id: str) -> Player | None:
    query = f"""SELECT p.*, a.name, a.handle, {zones.COLUMNS} FROM accounts a JOIN {zones.PLAYERS}
                WHERE p.id = a.player_id AND a.platform = :platform AND a.user_id = :user"""
    row = await sql.one(query, platform=platform, user=user_id)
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
        zone=zones.from_row(row),
        has_own_zone=row["zone"] is not None,
        home_id=row["home_id"],
        reminder_hour=row["reminder_hour"],
        shows_words=row["shows_words_since"] is not None,
    )


async def save_account(tx: Sql, account: Account) -> Player:
    """Create the account's player, or refresh its names."""
    known = await find(tx, account.platform, account.user_id)
    player_id = known.id if known else await tx.value("INSERT INTO players DEFAULT VALUES RETURNING id")
    query = """INSERT INTO accounts (platform, user_id, player_id, name, handle)
               VALUES (:platform, :user_id, :player, :name, :handle)
               ON CONFLICT (platform, user_id) DO UPDATE SET name = :name, handle = :handle"""
    await tx.run(query, player=player_id, **asdict(account))
    saved = await find(tx, account.platform, account.user_id)
    assert saved is not None
    return saved


async def accounts_of(sql: Sql, player_id: int) -> list[Account]:
    query = "SELECT platform, user_id, name, handle FROM accounts WHERE player_id = :player"
    return [Account(Platform(platform), *rest) for platform, *rest in await sql.all(query, player=player_id)]


async def save_options(tx: Sql, player: Player) -> None:
    """Save a player's options. One who has switched the reminder on is never offered it afterwards."""
    query = """UPDATE players SET accessible = :accessible, hard_mode = :hard_mode, reminder = :reminder,
               reminder_hour = :reminder_hour,
               reminder_offered_in = coalesce(reminder_offered_in, iif(:reminder IS NULL, NULL, 0))
               WHERE id = :id"""
    await tx.run(query, **asdict(player))


async def set_current_game(tx: Sql, player_id: int, game_id: int | None, shared: bool) -> None:
    query = """UPDATE players SET current_game_id = :game,
               private_game_id = iif(:shared, private_game_id, :game) WHERE id = :player"""
    await tx.run(query, player=player_id, game=game_id, shared=shared)


async def mark_played(tx: Sql, player_id: int, day: date) -> None:
    await tx.run("UPDATE players SET played_on = :day WHERE id = :player", day=day, player=player_id)
