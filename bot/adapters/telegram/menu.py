"""The command menus and the bot's descriptions. Setting them is rate limited, and the bot plays without."""

import logging

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)
from telegram.error import TelegramError
from tenacity import AsyncRetrying, retry_if_exception_type, wait_exponential

from bot.adapters.telegram import french
from bot.adapters.telegram.connection.throttle import Pace, failure_of, seconds_asked
from bot.features import navigation

log = logging.getLogger(__name__)

_LAST_RETRY_SECONDS = 3600
# Telegram shows one list and never adds two up, so the admins' repeats the group's.
_MENUS = (
    (BotCommandScopeAllPrivateChats(), navigation.private_menu()),
    (BotCommandScopeAllGroupChats(), navigation.group_menu(for_admins=False)),
    (BotCommandScopeAllChatAdministrators(), navigation.group_menu(for_admins=True)),
)


async def publish_menu(bot: Bot, pace: Pace) -> None:
    """Sets the menus and the descriptions, trying until it is done. It writes only those that differ."""
    backoff = wait_exponential(pace.retry_seconds, _LAST_RETRY_SECONDS)
    async for attempt in AsyncRetrying(
        retry=retry_if_exception_type(TelegramError),
        wait=lambda state: seconds_asked(failure_of(state)) or backoff(state),
        before_sleep=lambda state: log.warning("Telegram: the command menu must wait: %s", failure_of(state)),
    ):
        with attempt:
            for scope, verbs in _MENUS:
                menu = tuple(BotCommand(verb.name, verb.description) for verb in verbs)
                if await bot.get_my_commands(scope) != menu:
                    await bot.set_my_commands(menu, scope)
            if (await bot.get_my_description()).description != french.DESCRIPTION:
                await bot.set_my_description(french.DESCRIPTION)
            if (await bot.get_my_short_description()).short_description != french.SHORT_DESCRIPTION:
                await bot.set_my_short_description(french.SHORT_DESCRIPTION)
