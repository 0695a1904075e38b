"""Messages that answer no update."""

from collections.abc import Iterator
from contextlib import contextmanager

from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.adapters.telegram import rights
from bot.adapters.telegram.connection.transport import may_have_arrived
from bot.adapters.telegram.outgoing.messages import Chats, Conversation, Sent
from bot.adapters.telegram.outgoing.render import is_a_photo
from bot.chat.screen import Screen
from bot.chat.sender import EditRefusedError, MaybeSentError, NotSentError, Sender
from core.model.people import Community, Failure, Platform
from core.play.people import administration
from core.play.world import World

# Telegram tells these apart by their wording alone.
_GONE = ("not found", "topic_deleted", "deactivated", "can't be edited")
_FORBIDDEN = ("rights", "topic_closed", "forbidden", "restricted")


class TelegramSender(Sender):
    def __init__(self, chats: Chats, world: World) -> None:
        self._chats = chats
        self._world = world

    def shows_as_picture(self, screen: Screen) -> bool:
        return is_a_photo(screen, in_group=True)

    async def post(self, community: Community, room: str, screen: Screen, key: str) -> str:
        with _explained():
            try:
                return str(await self._in(community.external_id, room).send(screen))
            except ChatMigrated as moved:
                new_id = str(moved.new_chat_id)
            await administration.follow_new_id(self._world, Platform.TELEGRAM, community.external_id, new_id)
            return str(await self._in(new_id, room).send(screen))

    async def edit(self, community: Community, room: str, message_id: str, screen: Screen) -> None:
        chat, sent = self._in(community.external_id, room), Sent.parse(message_id)
        with _explained():
            try:
                is_edited = await chat.edit(sent, screen) or await chat.edit_words(sent, screen)
            except BadRequest as error:
                if _failure(error):
                    raise
                raise EditRefusedError(error.message) from error
        if not is_edited:
            raise EditRefusedError("the text has outgrown its picture's caption", Failure.GONE)

    async def delete(self, community: Community, room: str, message_id: str) -> None:
        with _explained():
            await self._chats.bot.delete_message(int(community.external_id), Sent.parse(message_id).id)

    async def whisper(self, user_id: str, screen: Screen) -> None:
        with _explained():
            await self._in(user_id, "").send(screen)

    async def has_member(self, community: Community, user_id: str) -> bool | None:
        return await rights.has_member(self._chats.bot, int(community.external_id), int(user_id))

    @property
    def bot_id(self) -> str:
        return str(self._chats.bot.id)

    async def has_bot(self, community: Community) -> bool | None:
        try:
            await self._chats.bot.get_chat(int(community.external_id))
        except ChatMigrated as moved:
            new_id = str(moved.new_chat_id)
            await administration.follow_new_id(self._world, Platform.TELEGRAM, community.external_id, new_id)
        except TelegramError as error:
            return False if _failure(error) else None
        return True

    def _in(self, chat_id: str, room: str) -> Conversation:
        return Conversation(self._chats, int(chat_id), int(room) if room else None)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except TelegramError as error:
        if may_have_arrived(error):
            raise MaybeSentError(error.message) from error
        raise NotSentError(error.message, _failure(error)) from error


def _failure(error: TelegramError) -> Failure | None:
    wording = error.message.lower()
    if isinstance(error, ChatMigrated) or (
        isinstance(error, BadRequest) and any(sign in wording for sign in _GONE)
    ):
        return Failure.GONE
    # Telegram gives a reason. A bare 403 comes from a proxy, and says nothing of this chat.
    if (isinstance(error, Forbidden) and wording.startswith("forbidden:")) or (
        isinstance(error, BadRequest) and any(sign in wording for sign in _FORBIDDEN)
    ):
        return Failure.FORBIDDEN
    return None
