"""Each verb calls a use case, and hands the outcome to its screen."""

from dataclasses import replace

from bot.chat.screen import Reply
from bot.chat.turn import Turn, handles
from bot.features.rankings import screens
from bot.features.rankings.verbs import ShowRanking, TurnPage
from core.play.standings import rankings
from core.rules.refusal import Reason, Refusal


@handles
async def show(turn: Turn, verb: ShowRanking) -> Reply:
    communities = await rankings.visible(turn.world, turn.visitor)
    if len(communities) != 1:
        return screens.choose(communities, verb.view)
    board = await rankings.leaderboard(turn.world, communities[0], verb.view, 1, turn.visitor.id)
    return screens.screen(board, turn.visitor.id)


@handles
async def turn_page(turn: Turn, verb: TurnPage) -> Reply | Refusal:
    for community in await rankings.visible(turn.world, turn.visitor):
        if community.id == verb.community:
            board = await rankings.leaderboard(
                turn.world, community, verb.view, verb.page or 1, turn.visitor.id
            )
            return replace(screens.screen(board, turn.visitor.id), in_place=True)
    return Refusal(Reason.STALE_BUTTON)
