"""Free play on one board, for everyone in a room."""

import math

from core.model.game import WordGame
from core.model.people import Visitor
from core.play.games.dealers.table import DEALERS
from core.play.games.modes.free import FreeTerms
from core.play.games.modes.terms import HintCost
from core.play.people import reach
from core.store.database import Sql

WAIT_AFTER_MISS_SECONDS = 4
# Someone who moved this recently is still playing.
COMPANY_SECONDS = 60


class SharedTerms(FreeTerms):
    hint_cost = HintCost.ALL_XP

    def may_move(self, visitor: Visitor, game: WordGame) -> bool:
        return game.room == visitor.room

    async def may_see(self, sql: Sql, visitor: Visitor, game: WordGame) -> bool:
        assert game.room is not None
        return await reach.membership(sql, visitor, game.room.community_id) is not None

    def seconds_to_wait(self, game: WordGame, player_id: int, now: float) -> int:
        """How long a player waits after a miss, so that one hasty player cannot burn a whole room's lives."""
        own = next((move for move in reversed(game.moves) if move.player_id == player_id), None)
        if own is None or not DEALERS[game.variant].is_quick or own.text not in game.board.misses:
            return 0
        if not any(move.player_id != player_id and now - move.at < COMPANY_SECONDS for move in game.moves):
            return 0
        return max(0, math.ceil(own.at + WAIT_AFTER_MISS_SECONDS - now))
