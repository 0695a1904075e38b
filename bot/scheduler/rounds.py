"""Posting a community's scheduled round."""

import logging
from contextlib import suppress

from bot.chat.sender import MaybeSentError, NotSentError, Sender
from bot.features.games import round_opening
from core.model.people import Community
from core.play.games import free_play, rounds
from core.play.world import World

log = logging.getLogger(__name__)


async def post(world: World, sender: Sender, community: Community) -> None:
    if (claimed := await rounds.claim(world, community, sender.drops_duplicates_for)) is None:
        return
    game, room = claimed.game, claimed.timetable.room.name
    where = f"{community.platform}:{community.external_id}"
    try:
        message_id = await sender.post(
            community, room, round_opening.screen(world, claimed), f"round.{game.id}"
        )
    except NotSentError as error:
        outcome = "rounds are paused" if error.failure else "it will be tried again"
        log.warning("The round in %s failed and %s: %s", where, outcome, error)
        await rounds.release(world, claimed, is_for_good=bool(error.failure))
    except MaybeSentError as error:
        log.warning("The round in %s got no answer: %s", where, error)
    else:
        # A member may have called the board up while this one was on its way.
        called_up = await free_play.move_board(world, game.id, message_id)
        for old in filter(None, [called_up, *(each.message_id for each in claimed.replaces)]):
            with suppress(NotSentError, MaybeSentError):
                await sender.delete(community, room, old)
