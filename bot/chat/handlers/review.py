"""After a game: its analysis, and sharing it with a community."""

import logging
from dataclasses import replace

from bot.chat.fr import analysis as fr_analysis
from bot.chat.fr import sharing as fr
from bot.chat.screen import Audience, Reply, Screen
from bot.chat.sender import MaybeSentError, NotSentError
from bot.chat.turn import Turn
from core.model.game import Game
from core.model.people import Member
from core.play.games import reports, reviews
from core.play.games.reviews import Shareable
from core.play.people import visitors
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant

log = logging.getLogger(__name__)


async def analyse(turn: Turn, game_id: int | None = None, details: bool = False) -> Reply | Refusal:
    game = await reviews.finished_game(turn.world, turn.visitor, game_id)
    if game is None or game.variant is not Variant.WORDLE:
        return fr_analysis.nothing_to_analyse()
    community = turn.visitor.community
    if community is None and len(joined := await visitors.within_reach(turn.world, turn.visitor)) == 1:
        community = joined[0].community
    review = await reviews.review(turn.world, game, community.id if community else None)
    if isinstance(review, Refusal):
        return review
    return fr_analysis.details(review) if details else fr_analysis.screen(review, turn.accessible)


async def share(turn: Turn, game_id: int, what: str, community_id: int | None) -> Reply | Refusal:
    shared = Shareable(what)
    game = await reviews.finished_game(turn.world, turn.visitor, game_id)
    if game is None or game.room or not _may_share(turn, game, shared):
        return Refusal(Reason.NOT_YOUR_GAME)
    choices = [
        member
        for member in await visitors.within_reach(turn.world, turn.visitor)
        if community_id in (None, member.community.id) and _can_write_to(turn, member)
    ]
    if len(choices) > 1:
        return fr.choose(game, shared, choices, turn.visitor.community)
    screen = await _shareable(turn, game, shared, choices[0] if choices else None)
    if isinstance(screen, Refusal):
        return screen
    return await _post(turn, game, shared, choices[0], screen) if choices else fr.nowhere(screen)


def _may_share(turn: Turn, game: Game, shared: Shareable) -> bool:
    if shared is Shareable.GRID:
        return game.is_daily
    return game.variant is Variant.WORDLE and not reviews.is_secret(turn.world, game)


def _is_here(turn: Turn, member: Member) -> bool:
    return turn.visitor.community is not None and turn.visitor.community.id == member.community.id


def _can_write_to(turn: Turn, member: Member) -> bool:
    sender = turn.senders.get(member.community.platform)
    return _is_here(turn, member) or (sender is not None and sender.reaches(member.community))


async def _shareable(turn: Turn, game: Game, shared: Shareable, member: Member | None) -> Screen | Refusal:
    name = member.name if member else turn.visitor.player.account.name
    if shared is Shareable.GRID:
        return fr.grid(await reports.report(turn.world, game), name, turn.accessible)
    review = await reviews.review(turn.world, game, member.community.id if member else None)
    return review if isinstance(review, Refusal) else fr_analysis.published(review, name, turn.accessible)


async def _post(turn: Turn, game: Game, shared: Shareable, member: Member, screen: Screen) -> Reply:
    community = member.community
    if not await reviews.claim_share(turn.world, game, community.id, shared):
        return fr.already_shared()
    screen = replace(screen, audience=Audience.CHANNEL)
    if _is_here(turn, member):
        return screen
    room = member.room if community.announce_room is None else community.announce_room
    try:
        await turn.senders[community.platform].post(
            community, room, screen, f"{shared}{game.id}.{community.id}"
        )
    except (NotSentError, MaybeSentError) as error:
        log.warning("Could not share in %s:%s: %s", community.platform, community.external_id, error)
        await reviews.release_share(turn.world, game, community.id, shared)
        return fr.failed(community)
    return fr.done(community)
