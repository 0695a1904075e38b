"""Who is asking, and where, as Telegram tells it."""

from telegram import Chat, Message, User

from bot.adapters.telegram import comments, rights
from bot.adapters.telegram.groups import address_of
from bot.adapters.telegram.messages import Chats, Conversation
from bot.chat.request import Call, Request, Typed, clean_name
from core.model.clock import Clock
from core.model.people import Account, Platform


async def conversation(chats: Chats, chat: Chat, message: object) -> Conversation:
    if not isinstance(message, Message):
        return Conversation(chats, chat.id)
    if message.is_topic_message:
        return Conversation(chats, chat.id, message.message_thread_id)
    return Conversation(chats, chat.id, post=await comments.post_of(chats, message))


def request_of(
    clock: Clock,
    content: Call | Typed,
    user: User | None,
    chat: Chat,
    where: Conversation,
    sent_at: float,
    speaks_for_group: bool = False,
) -> Request:
    async def is_admin() -> bool:
        if user and where.is_group:
            return await rights.is_admin(where.bot, chat.id, user.id)
        return speaks_for_group

    async def can_post() -> bool:
        return not where.is_group or await rights.can_post(where.bot, chat.id)

    sent_at = min(sent_at, clock.now())
    address = address_of(chat, where.topic)
    return Request(
        content,
        account_of(user) if user else None,
        address,
        sent_at,
        is_admin,
        not where.is_group,
        can_post,
        is_private_chat=not where.is_group,
    )


def account_of(user: User) -> Account:
    return Account(Platform.TELEGRAM, str(user.id), clean_name(user.full_name), user.username or "")
