"""Comments under a channel's post: a thread of its discussion group, and all that its readers see."""

from dataclasses import replace

from telegram import Message
from telegram.error import TelegramError

from bot.adapters.telegram.outgoing.messages import Chats, Conversation
from bot.adapters.telegram.outgoing.sender import TelegramSender
from core.play.world import World


async def post_of(chats: Chats, message: Message) -> int | None:
    """The id of the post that this message is, or comments on.

    A reply to a comment looks like any other reply to a reply. In a discussion group, all are taken for one.
    """
    if message.is_automatic_forward:
        return message.id
    thread, answered = message.message_thread_id, message.reply_to_message
    if answered and answered.id == thread:
        return thread if answered.is_automatic_forward else None
    return thread if thread and await _has_channel(chats, message.chat_id) else None


async def _has_channel(chats: Chats, group_id: int) -> bool:
    if (known := chats.have_channels.get(group_id)) is None:
        try:
            known = chats.have_channels[group_id] = bool((await chats.bot.get_chat(group_id)).linked_chat_id)
        except TelegramError:
            return True  # an answer in the thread is seen either way
    return known


class CommentSender(TelegramSender):
    """Puts what a handler posts to the group, such as a challenge's card, under the request's post."""

    def __init__(self, comments: Conversation, world: World) -> None:
        super().__init__(comments.chats, world)
        self._comments = comments

    def _in(self, chat_id: str, room: str) -> Conversation:
        asked = super()._in(chat_id, room)
        return self._comments if asked == replace(self._comments, post=None) else asked
