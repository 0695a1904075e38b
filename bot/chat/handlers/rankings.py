"""`/classement`"""

from dataclasses import replace

from bot.chat.fr import rankings as fr
from bot.chat.screen import Reply
from bot.chat.turn import Turn
from core.model.people import Community
from core.play.people import visitors
from core.play.standings import rankings
from core.play.standings.rankings import View
from core.rules.refusal import Reason, Refusal


async def show(turn: Turn, view: View | None) -> Reply:
    communities = await _visible(turn)
    if len(communities) != 1:
        return fr.choose(communities, view)
    board = await rankings.leaderboard(turn.world, communities[0], view, 1, turn.visitor.id)
    return fr.screen(board, turn.visitor.id)


async def turn_page(turn: Turn, community_id: int, view: View | None, page: int | None) -> Reply | Refusal:
    for community in await _visible(turn):
        if community.id == community_id:
            board = await rankings.leaderboard(turn.world, community, view, page or 1, turn.visitor.id)
            return replace(fr.screen(board, turn.visitor.id), in_place=True)
    return Refusal(Reason.STALE_BUTTON)


async def _visible(turn: Turn) -> list[Community]:
    """In a community, that one alone. In private, any of the player's."""
    if turn.visitor.community:
        return [turn.visitor.community]
    return [member.community for member in await visitors.within_reach(turn.world, turn.visitor)]
