"""What each tick does for the features. A chore that fails must not stop the others."""

import logging
from collections.abc import Awaitable, Callable, Mapping

from bot.chat.sender import Sender
from bot.features.challenge import edits
from core.errors import OperatorError
from core.model.people import Platform
from core.play.people import privacy
from core.play.world import World

log = logging.getLogger(__name__)

CHORES: tuple[Callable[[World, Mapping[Platform, Sender]], Awaitable[None]], ...] = (
    edits.chore,
    lambda world, _: privacy.drop_expired(world),
)


async def logged(chore: Awaitable[None]) -> None:
    try:
        await chore
    except OperatorError as error:
        log.error("%s", error)
    except Exception:
        log.exception("A scheduled task failed")
