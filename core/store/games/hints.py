"""The hints that a player has taken in a game, and the price that they last saw."""

from dataclasses import dataclass

from core.model.game import AnyGame
from core.store.database import Sql


@dataclass(frozen=True, slots=True)
class Quote:
    at: float | None  # none once it has been turned down
    after_move: int


async def last_quote(sql: Sql, game_id: int, player_id: int) -> Quote | None:
    query = "SELECT priced_at, priced_after_move FROM hints WHERE game_id = :game AND player_id = :player"
    row = await sql.one(query, game=game_id, player=player_id)
    return Quote(*row) if row else None


async def save(tx: Sql, game: AnyGame, player_id: int, taken: int, now: float) -> None:
    """Record the hints taken, and that the next one's price was shown. The count never goes down."""
    query = """INSERT INTO hints VALUES (:game, :player, :taken, :moves, :now, :moves)
               ON CONFLICT DO UPDATE SET priced_at = :now, priced_after_move = :moves,
                   taken = max(taken, :taken), after_move = iif(:taken > taken, :moves, after_move)"""
    await tx.run(query, game=game.id, player=player_id, taken=taken, moves=len(game.moves), now=now)


async def decline(tx: Sql, game_id: int, player_id: int) -> None:
    query = "UPDATE hints SET priced_at = NULL WHERE game_id = :game AND player_id = :player"
    await tx.run(query, game=game_id, player=player_id)
