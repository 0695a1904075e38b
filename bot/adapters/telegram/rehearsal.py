"""A chat to rehearse in. It fetches no update, so a running bot notices nothing."""

import re
from typing import Any

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.adapters.telegram.connection.throttle import Pace, Throttle
from bot.adapters.telegram.outgoing.messages import Chats
from bot.adapters.telegram.outgoing.sender import TelegramSender
from bot.adapters.venue import Venue
from core.errors import OperatorError
from core.model.people import Address, Platform
from core.play.world import World

_ID_OR_NAME = re.compile(r"-?[0-9]{1,20}|@\w+")
# The link to a message names its group, then its topic if it is in one. Topic 1 is the group's main room.
_LINK = re.compile(
    r"(?:https?://)?t\.me/(?:c/(?P<number>[0-9]+)|(?P<name>\w+))"
    r"(?:/(?:1|(?P<topic>[0-9]+))(?=/[0-9]))?(?:/[0-9]*)?(?:\?.*)?"
)


class WatchedThrottle(Throttle):
    def __init__(self, pace: Pace) -> None:
        super().__init__(pace)
        self.refusals: list[str] = []

    async def process_request(self, *arguments: Any, **named: Any) -> Any:
        try:
            return await super().process_request(*arguments, **named)
        except TelegramError as error:
            self.refusals.append(error.message)
            raise


async def venue(bot: Bot, throttle: WatchedThrottle, world: World, room_name: str) -> Venue:
    name, topic = chat_and_topic(room_name.strip())
    try:
        chat = await bot.get_chat(name)
    except (BadRequest, ChatMigrated, Forbidden) as error:
        raise OperatorError(f"Telegram does not show the bot chat {name}: {error.message}") from None
    address = Address(Platform.TELEGRAM, str(chat.id), "Répétition", topic)
    return Venue(TelegramSender(Chats(bot), world), address, throttle.refusals)


def chat_and_topic(room_name: str) -> tuple[str, str]:
    if _ID_OR_NAME.fullmatch(room_name):
        return room_name, ""
    if link := _LINK.fullmatch(room_name):
        return f"-100{link['number']}" if link["number"] else f"@{link['name']}", link["topic"] or ""
    raise OperatorError("--telegram takes the link to a message of the group, its @name, or a chat's id")
