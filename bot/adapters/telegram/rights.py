"""What Telegram will say of a group's members, the bot included."""

import asyncio
from contextlib import suppress

from telegram import Bot, ChatMember, ChatMemberRestricted
from telegram.error import Forbidden, TelegramError

from bot.adapters.telegram import french
from bot.chat.request import NoAnswerError

_ADMINS = (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
_PATIENCE_SECONDS = 4  # a player is waiting


def is_absent(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return not member.is_member
    return member.status in (ChatMember.LEFT, ChatMember.BANNED)


async def is_admin(bot: Bot, chat_id: int, user_id: int) -> bool:
    if member := await _member(bot, chat_id, user_id):
        return member.status in _ADMINS
    with suppress(TelegramError, TimeoutError):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return any(admin.user.id == user_id for admin in await bot.get_chat_administrators(chat_id))
    raise NoAnswerError(french.RIGHTS_UNKNOWN)


async def has_member(bot: Bot, chat_id: int, user_id: int) -> bool | None:
    member = await _member(bot, chat_id, user_id)
    return not is_absent(member) if member else None


async def can_post(bot: Bot, chat_id: int) -> bool:
    """Whether the bot may post, as far as Telegram says. Only posting tells if a topic is open."""
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return await may_write(bot, chat_id)
    except (TelegramError, TimeoutError) as error:
        return not isinstance(error, Forbidden)


async def may_write(bot: Bot, chat_id: int) -> bool:
    permissions = (await bot.get_chat(chat_id)).permissions
    if (own := await _member(bot, chat_id, bot.id)) is None:
        return True
    if is_absent(own) or (isinstance(own, ChatMemberRestricted) and not own.can_send_messages):
        return False
    return own.status in _ADMINS or permissions is None or bool(permissions.can_send_messages)


async def _member(bot: Bot, chat_id: int, user_id: int) -> ChatMember | None:
    """That member, if Telegram will say. Only a bot that is an admin is sure to get an answer."""
    with suppress(TelegramError, TimeoutError):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return await bot.get_chat_member(chat_id, user_id)
    return None
