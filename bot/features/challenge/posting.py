"""Posting a challenge's card. It is a message of its own: a reply would show the command's words with it."""

import logging
from dataclasses import replace
from functools import partial

from bot.chat.screen import Button, Reply, Screen
from bot.chat.sender import MaybeSentError, NotSentError
from bot.chat.turn import Turn
from bot.features.challenge import card, edits, screens
from core.model.challenge import Challenge
from core.model.people import Community, Room
from core.play.challenges import showing, standings
from core.play.games.modes.shared import is_removed
from core.play.people import visitors

log = logging.getLogger(__name__)


async def announce(turn: Turn, challenge: Challenge, room: Room | None, may_be_reply: bool) -> Reply:
    """Posts the card in that room, if there is one, and returns what to tell the author."""
    community = await showing.community(turn.world, room.community_id) if room else None
    if room is None or community is None:
        return screens.started(challenge, screens.to_pass_on(challenge), await post_buttons(turn, challenge))
    challenge = await showing.latest(turn.world, challenge.id) or challenge
    challenge = await showing.record_card(turn.world, challenge, room, None)
    table = await standings.table_of(turn.world, challenge)
    screen = card.screen(table, turn.world.clock.in_zone(*community.zone))
    posted = partial(_posted, turn, challenge, room)
    if message_id := await _post(turn, community, room, screen, f"{challenge.code}.{community.id}"):
        await posted(message_id)
        if turn.visitor.is_overheard:
            return screens.started_here()
        return screens.started(challenge, screens.posted_in(challenge, community), [])
    if turn.visitor.is_overheard or (may_be_reply and room == turn.visitor.room):
        # The bot may answer where it may not post. Where it is no member, it could never edit that answer.
        return replace(
            await card_here(turn, challenge), on_posted=posted if _is_member(turn, community) else None
        )
    can_answer = room == turn.visitor.room and not await turn.request.can_post()
    told = screens.on_request_only(challenge) if can_answer else screens.not_posted(challenge, community)
    return screens.started(challenge, told, await post_buttons(turn, challenge))


async def card_here(turn: Turn, challenge: Challenge) -> Screen:
    """The card as a reply, or in the place of the one that was pressed."""
    world, community = turn.world, turn.visitor.community
    clock = world.clock.in_zone(*community.zone) if community else turn.visitor.clock
    return card.screen(await standings.table_of(world, challenge), clock, await turn.request.can_post())


async def rooms(turn: Turn) -> dict[Community, Room]:
    """Where this player can have a card posted: here, or where they last played in each community."""
    visitor = turn.visitor
    found = {visitor.community: visitor.room} if visitor.community and visitor.room else {}
    for member in await visitors.within_reach(turn.world, visitor):
        if _is_member(turn, member.community) and turn.senders[member.community.platform].reaches(
            member.community
        ):
            found.setdefault(member.community, Room(member.community.id, member.room))
    if visitor.community and await is_removed(turn.world.db.reader, visitor):
        del found[visitor.community]
    return found


async def post_buttons(turn: Turn, challenge: Challenge) -> list[Button]:
    """A button for each community where this player may still post the card."""
    if challenge.author_id != turn.visitor.id or challenge.has_card:
        return []
    here = turn.visitor.community
    return [screens.post_button(challenge, each, is_here=each == here) for each in await rooms(turn)]


def _is_member(turn: Turn, community: Community) -> bool:
    sender = turn.senders.get(community.platform)
    return sender is not None and sender.is_member_of(community)


async def _post(turn: Turn, community: Community, room: Room, screen: Screen, key: str) -> str | None:
    sender = turn.senders.get(community.platform)
    is_barred = room == turn.visitor.room and not await turn.request.can_post()
    if sender is None or not (sender.reaches(community) and sender.is_member_of(community)) or is_barred:
        return None
    try:
        return await sender.post(community, room.name, screen, key)
    except (NotSentError, MaybeSentError) as error:
        log.warning("Could not post a card in %s:%s: %s", community.platform, community.external_id, error)
        return None


async def _posted(turn: Turn, shown: Challenge, room: Room, message_id: str | None) -> None:
    await showing.record_card(turn.world, shown, room, message_id)
    # Someone may have joined before the card's id was known.
    if latest := await showing.latest(turn.world, shown.id):
        edits.soon(turn.world, turn.senders, latest)
