"""Whether the others are around in a shared game, and so how long a member who has had their part waits.

The bot cannot see who reads a room. It goes by the others' moves, and gives them time to join a new game.
"""

import math

from core.model.game import WordGame
from core.model.people import Platform, Visitor
from core.model.timetable import is_round
from core.play.games.dealers.table import DEALERS
from core.rules.fair_share import has_had_their_share, has_had_their_turn
from core.store.database import Sql
from core.store.games import rooms

# How long the others keep their turn: after a move of theirs, and after a round is posted.
TURN_SECONDS = 2 * 60
FIRST_TURN_SECONDS = 5 * 60
# How long a round keeps its tries for them, whatever its game.
ROUND_PATIENCE_SECONDS = 30 * 60
# A member who alone has played in a room for this long is not waiting for anyone.
_LONELY_SECONDS = 14 * 86400


async def seconds_to_wait(sql: Sql, visitor: Visitor, game: WordGame) -> int:
    sharing, moves = DEALERS[game.variant].sharing, [move.text for move in game.moves]
    had_turn = has_had_their_turn(game.movers, visitor.id, sharing.in_a_row)
    had_share = has_had_their_share(game.board, moves, game.movers, visitor.id)
    if not (had_turn or had_share):
        return 0
    earlier = await rooms.last_moves(sql, game, game.opened_at - _LONELY_SECONDS)
    starter = {} if is_round(game) else {game.player_id: game.opened_at}
    seen = earlier | starter | {move.player_id: move.at for move in game.moves}
    others_at = max((at for player, at in seen.items() if player != visitor.id), default=-math.inf)
    turn_ends = others_at + TURN_SECONDS
    share_ends = others_at + (ROUND_PATIENCE_SECONDS if is_round(game) else sharing.patience_seconds)
    if earlier.keys() != {visitor.id} and await _may_have_company(sql, visitor, game):
        if is_round(game):
            turn_ends = max(turn_ends, game.opened_at + FIRST_TURN_SECONDS)
        opening = ROUND_PATIENCE_SECONDS if is_round(game) else sharing.opening_seconds
        share_ends = max(share_ends, game.opened_at + opening)
    now = visitor.clock.latest()
    return math.ceil(max(now, turn_ends if had_turn else now, share_ends if had_share else now) - now)


async def _may_have_company(sql: Sql, visitor: Visitor, game: WordGame) -> bool:
    """Whether anyone else can be reading. Unlike a terminal, a chat has members that the bot never met."""
    assert game.room is not None
    is_chat = visitor.player.account.platform is not Platform.TERMINAL
    return is_chat or await rooms.has_other_members(sql, game.room.community_id, visitor.id)
