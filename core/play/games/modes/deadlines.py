"""A rated game's deadline. It is fixed when the game starts, so that no change of zone can move it."""

from datetime import date, timedelta

from core.model.clock import Clock
from core.model.game import Game, S_co
from core.store.database import Sql
from core.store.games import games, streaks

GRACE_SECONDS = 30 * 60


async def keep(tx: Sql, game: Game[S_co], last_day: date, clock: Clock) -> Game[S_co]:
    """Set the deadline at each move: the player's midnight, extended once by a move in the last half-hour."""
    midnight = game.deadline or clock.start_of(last_day + timedelta(1))
    if not game.is_extended and clock.latest() >= midnight - GRACE_SECONDS:
        # The day will be won or lost after midnight. Until then, it must not read as missed.
        await streaks.excuse(
            tx, streaks.ONE_STREAK, last_day, last_day, id=game.player_id, variant=game.variant
        )
        return await games.set_deadline(tx, game, midnight + GRACE_SECONDS, is_extended=True)
    return game if game.deadline else await games.set_deadline(tx, game, midnight, is_extended=False)
