"""Who is asking, and where, as Telegram tells it."""

from telegram import Chat, Message, User

from bot.adapters.telegram import rights
from bot.adapters.telegram.incoming.groups import address_of
from bot.adapters.telegram.outgoing import comments
from bot.adapters.telegram.outgoing.messages import Chats, Conversation, Sent, Shape
from bot.chat.request import Call, Delivery, PressedMessage, Request, Typed, clean_name
from core.model.people import Account, Platform
from core.play.world import World


async def conversation(chats: Chats, chat: Chat, message: object) -> Conversation:
    if not isinstance(message, Message):
        return Conversation(chats, chat.id)
    if message.is_topic_message:
        return Conversation(chats, chat.id, message.message_thread_id)
    return Conversation(chats, chat.id, post=await comments.post_of(chats, message))


def request_of(
    world: World,
    content: Call | Typed,
    user: User | None,
    chat: Chat,
    where: Conversation,
    sent_at: float,
    delivery: Delivery,
    speaks_for_group: bool = False,
) -> Request:
    async def is_admin() -> bool:
        if user and where.is_group:
            return await rights.is_admin(where.bot, chat.id, user.id)
        return speaks_for_group

    async def can_post() -> bool:
        return not where.is_group or await rights.can_post(where.bot, chat.id)

    return Request(
        content,
        account_of(user) if user else None,
        address_of(chat, where.topic),
        min(sent_at, world.clock.now()),
        is_admin,
        can_whisper=not where.is_group,
        can_post=can_post,
        is_private_chat=not where.is_group,
        delivery=delivery,
        sender=comments.CommentSender(where, world) if where.post else None,
    )


def pressed_message(message: Message | None, is_menu: bool) -> PressedMessage:
    if message is None:
        return PressedMessage(is_deleted=True, is_menu=is_menu)
    # It may have gained its picture since its id was stored.
    ids = tuple(str(Sent(message.id, shape)) for shape in Shape)
    return PressedMessage(
        ids, button_ids(message), bool(message.photo), bool(message.document), is_menu=is_menu
    )


def button_ids(message: Message) -> tuple[str, ...]:
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    return tuple(str(button.callback_data) for row in rows for button in row)


def account_of(user: User) -> Account:
    return Account(Platform.TELEGRAM, str(user.id), clean_name(user.full_name), user.username or "")
