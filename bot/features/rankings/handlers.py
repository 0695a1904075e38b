"""Choosing a community, showing a page of its leaderboard, and finding the asker's rank."""

from dataclasses import replace

from bot.chat import notices
from bot.chat.audience import is_sole_reader, of_open_screen
from bot.chat.screen import Reply, Screen
from bot.chat.turn import Turn, handles
from bot.features.rankings import screens
from bot.features.rankings.verbs import FindOwnRank, ListCommunities, ListViews, ShowPage, ShowRanking
from bot.features.rankings.views import HONOURS, VIEWS
from core.model.people import Community
from core.play.standings import honours, rankings


@handles
async def show(turn: Turn, verb: ShowRanking) -> Reply:
    communities = await rankings.visible(turn.world, turn.visitor)
    if not communities:
        return screens.alone(turn.visitor.player.account.platform)
    if len(communities) > 1:
        return screens.choose(communities, verb.view, 1)
    if turn.request.is_press and turn.visitor.is_overheard:
        # The link names the group, since in private the player may have several.
        return notices.handoff(ShowPage(communities[0].id, verb.view).action, conceal=False)
    return await _page(turn, communities[0], verb.view, 1)


@handles
async def list_communities(turn: Turn, verb: ListCommunities) -> Reply:
    communities = await rankings.visible(turn.world, turn.visitor)
    if len(communities) < 2:
        return notices.stale_button()
    return replace(screens.choose(communities, verb.view, verb.page or 1), in_place=True)


@handles
async def show_page(turn: Turn, verb: ShowPage) -> Reply:
    if (community := await _community(turn, verb.community)) is None:
        return screens.not_a_member()
    return replace(await _page(turn, community, verb.view, verb.page or 1), in_place=True)


@handles
async def list_views(turn: Turn, verb: ListViews) -> Reply:
    if (community := await _community(turn, verb.community)) is None:
        return screens.not_a_member()
    return screens.further_views(community, verb.view, of_open_screen(turn.request))


@handles
async def find_own_rank(turn: Turn, verb: FindOwnRank) -> Reply:
    if (community := await _community(turn, verb.community)) is None:
        return screens.not_a_member()
    if (ranking := VIEWS[verb.view].ranking) is None:
        return notices.stale_button()
    return screens.own_rank(await rankings.leaderboard(turn.world, community, ranking, 1, turn.visitor.id))


async def _community(turn: Turn, community_id: int) -> Community | None:
    visible = await rankings.visible(turn.world, turn.visitor)
    return next((each for each in visible if each.id == community_id), None)


async def _page(turn: Turn, community: Community, view: str | None, page: int) -> Screen:
    audience = of_open_screen(turn.request)
    if view == HONOURS.name:
        titles = await honours.of_community(turn.world, community)
        return screens.past_winners(community, titles, page, audience)
    ranking = VIEWS[view].ranking if view else None
    leaderboard = await rankings.leaderboard(turn.world, community, ranking, page, turn.visitor.id)
    return screens.screen(leaderboard, audience, is_sole_reader(turn.request, audience), turn.visitor.today)
