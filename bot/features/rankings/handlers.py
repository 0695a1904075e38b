"""Each verb calls a use case, and hands the outcome to its screen."""

from dataclasses import replace

from bot.chat.screen import Reply, Screen
from bot.chat.turn import Turn, handles
from bot.features.rankings import screens
from bot.features.rankings.verbs import ShowRanking, TurnPage
from core.model.people import Community
from core.play.standings import honours, rankings
from core.play.standings.rankings import View
from core.rules.refusal import Reason, Refusal


@handles
async def show(turn: Turn, verb: ShowRanking) -> Reply:
    communities = await rankings.visible(turn.world, turn.visitor)
    if len(communities) != 1:
        return screens.choose(communities, verb.view)
    return await _page(turn, communities[0], verb.view, 1)


@handles
async def turn_page(turn: Turn, verb: TurnPage) -> Reply | Refusal:
    for community in await rankings.visible(turn.world, turn.visitor):
        if community.id == verb.community:
            return replace(await _page(turn, community, verb.view, verb.page or 1), in_place=True)
    return Refusal(Reason.STALE_BUTTON)


async def _page(turn: Turn, community: Community, view: View | None, page: int) -> Screen:
    if view is View.HONOURS:
        return screens.past_winners(community, await honours.of_community(turn.world, community), page)
    return screens.screen(
        await rankings.leaderboard(turn.world, community, view, page, turn.visitor.id), turn.visitor.id
    )
