"""Keeping cards up to date, in the background: no move waits for a card.

The database says which cards are stale, so an edit that is lost to a failure or a restart is made at the
next tick. A community's cards share its rate limit, so they go one by one, and each edit shows all that has
happened since the last.
"""

import asyncio
import logging
from collections.abc import Coroutine, Mapping
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from bot.chat.outbox import LatestOnly
from bot.chat.sender import MaybeSentError, NotSentError, Sender
from bot.features.challenge import card, duels
from core.model.challenge import Challenge, Phase
from core.model.people import Community, Platform
from core.play.challenges import ending, showing, standings
from core.play.world import World

log = logging.getLogger(__name__)

# Telegram allows a group 20 messages a minute, and Discord a channel one edit a second. Others need some too.
PAUSE_SECONDS = {Platform.DISCORD: 2, Platform.TELEGRAM: 5}


@dataclass(slots=True)
class _Editing:
    """The edits of one world's cards."""

    rounds: LatestOnly = field(default_factory=LatestOnly)  # by community
    edited_at: dict[int, float] = field(default_factory=dict)  # by community
    tasks: set[asyncio.Task[None]] = field(default_factory=set)


_EDITING: WeakKeyDictionary[World, _Editing] = WeakKeyDictionary()


def soon(world: World, senders: Mapping[Platform, Sender], challenge: Challenge) -> None:
    if challenge.room and challenge.has_card and challenge.version_shown < challenge.version:
        _wake(world, senders, challenge.room.community_id)
    if challenge.is_duel and challenge.phase is Phase.CLOSED:
        _in_background(world, _tell(world, senders))


async def chore(world: World, senders: Mapping[Platform, Sender]) -> None:
    await ending.close_overdue(world)
    stale = await showing.communities_with_stale(world)
    await asyncio.gather(*(_wake(world, senders, community_id) for community_id in stale))
    await _tell(world, senders)
    await ending.delete_expired(world)


def _wake(world: World, senders: Mapping[Platform, Sender], community_id: int) -> asyncio.Task[None]:
    return _in_background(
        world, _edit_stale(world, senders, community_id, _EDITING.setdefault(world, _Editing()))
    )


def _in_background(world: World, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
    tasks = _EDITING.setdefault(world, _Editing()).tasks
    tasks.add(task := asyncio.create_task(work))
    task.add_done_callback(tasks.discard)
    return task


async def _tell(world: World, senders: Mapping[Platform, Sender]) -> None:
    try:
        await duels.tell_endings(world, senders)
    except Exception:
        if senders:
            log.exception("Could not tell how a duel ended")


async def _edit_stale(
    world: World, senders: Mapping[Platform, Sender], community_id: int, editing: _Editing
) -> None:
    try:
        async with editing.rounds.slot(community_id) as is_latest:
            if not (is_latest and senders and (community := await showing.community(world, community_id))):
                return
            pause = PAUSE_SECONDS.get(community.platform, 0)
            for challenge_id in await showing.stale_ids(world, community_id):
                await asyncio.sleep(
                    min(pause, editing.edited_at.get(community_id, 0) + pause - world.clock.now())
                )
                if (sender := senders.get(community.platform)) and sender.reaches(community):
                    await _edit(world, sender, community, challenge_id)
                    editing.edited_at[community_id] = world.clock.now()
    except Exception:
        # With no platform left the bot is stopping, and its database may be closed already.
        if senders:
            log.exception("Could not update the challenges' cards")


async def _edit(world: World, sender: Sender, community: Community, challenge_id: int) -> None:
    challenge = await showing.latest(world, challenge_id)
    if not (challenge and challenge.room and challenge.message_id):
        return
    screen = card.screen(await standings.table_of(world, challenge), world.clock.in_zone(*community.zone))
    try:
        await sender.edit(community, challenge.room.name, challenge.message_id, screen)
    except (NotSentError, MaybeSentError) as error:
        log.warning("Could not update a card in %s:%s: %s", community.platform, community.external_id, error)
        await showing.not_edited(world, challenge, isinstance(error, NotSentError) and bool(error.failure))
    else:
        await showing.edited(world, challenge)
