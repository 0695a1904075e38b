"""What people do in Telegram, turned into the updates a bot would get."""

from collections.abc import Coroutine, Iterable
from dataclasses import replace
from datetime import datetime
from typing import Any, Literal
from uuid import uuid4

from testbed.loopback import PATIENCE, Json
from testbed.telegram.methods import membership
from testbed.telegram.model import Chat, Message, Press, User
from testbed.telegram.server import BotApi
from testbed.telegram.text import parse

ANONYMOUS_ADMIN_ID = 1087968824
_TELEGRAM_ID = 777000
_SUPERGROUP_IDS = -1_000_000_000_000


class TelegramServer(BotApi):
    def user(self, name: str, username: str | None = None) -> User:
        """Someone who has not started the bot yet: their first private message does."""
        user = User(5_000_000_001 + len(self._methods.users), name, username)
        self._methods.users[user.id] = user
        self._methods.chats[user.id] = Chat(user.id, "private", name, members={user.id})
        return user

    def private(self, user: User) -> Chat:
        return self._methods.chats[user.id]

    def group(
        self,
        title: str = "Groupe",
        *,
        admins: Iterable[User] = (),
        forum: bool = False,
        basic: bool = False,
        privacy: bool = True,
        bot: Literal["left", "member", "administrator"] = "member",
        chat_id: int | None = None,
    ) -> Chat:
        """A supergroup, or a basic group that can migrate. The bot is in it unless `bot` is "left"."""
        chat_id = chat_id or (0 if basic else _SUPERGROUP_IDS) - 1000 - len(self._methods.chats)
        chat = Chat(chat_id, "group" if basic else "supergroup", title, forum, privacy, bot_status=bot)
        chat.admins.update(admin.id for admin in admins)
        self._methods.chats[chat.id] = chat
        return chat

    def topic(self, chat: Chat, creator: User, thread_id: int | None = None) -> int:
        """Open a topic. Close it with `chat.topics[id] = "closed"`, delete it with `del chat.topics[id]`."""
        if not chat.forum or (thread_id is not None and thread_id <= chat.last_message_id):
            raise ValueError("a topic needs a forum, and an id that no message has had")
        # Id 1 is the General topic, which sending rejects.
        thread_id = thread_id or max(chat.last_message_id + 1, 2)
        chat.last_message_id = thread_id - 1
        created = {"forum_topic_created": {"name": f"Sujet {thread_id}", "icon_color": 0x6FB9F0}}
        chat.post(Message(chat, creator, self.now(), thread_id=thread_id, service=created))
        chat.topics[thread_id] = "open"
        return thread_id

    def say(
        self,
        user: User,
        text: str,
        chat: Chat | None = None,
        *,
        thread_id: int | None = None,
        reply_to: Message | None = None,
        date: datetime | None = None,
        anonymous: bool = False,
    ) -> Message:
        """Write in a group, or in private. The message's `update` is None if the bot is not told."""
        chat = chat or self.private(user)
        thread_id = thread_id or (reply_to.thread_id if reply_to else None)
        if chat.migrated_to or (thread_id and thread_id not in chat.topics):
            raise ValueError("this group or topic does not exist any more")
        if chat.type == "private" and chat.bot_status == "kicked":
            self.add_bot(chat, user)
        elif chat.type == "private":
            chat.bot_status = "member"
        chat.members.add(user.id)
        sender = User(ANONYMOUS_ADMIN_ID, "Group", "GroupAnonymousBot", is_bot=True) if anonymous else user
        message = Message(chat, sender, date or self.now(), thread_id=thread_id, reply_to=reply_to)
        message.text, message.entities = parse(text)
        message.anonymous = anonymous
        return self._tell("message", chat.post(message))

    def publish(self, chat: Chat, text: str) -> Message:
        """Post in the channel whose discussion group that is. A comment is a reply to the result."""
        message = Message(chat, User(_TELEGRAM_ID, "Telegram"), self.now())
        message.text, message.entities = parse(text)
        chat.channel_id = 2 * chat.id
        message.channel = {"id": chat.channel_id, "type": "channel", "title": chat.title}
        return self._tell("message", chat.post(message))

    def edit(self, message: Message, text: str) -> Message:
        message.text, message.entities = parse(text)
        message.edits += 1
        message.edit_date = self.now()
        return self._tell("edited_message", message)

    def delete(self, message: Message) -> None:
        """Someone deletes a message, which no bot is told."""
        message.chat.messages.pop(message.id).deleted = True

    def press(
        self, user: User, message: Message, label: str = "", *, data: str | None = None, expired: bool = False
    ) -> Press:
        """Press a button, or send forged `data`. An `expired` press waited too long to be answered."""
        data = data if data is not None else message.button(label).data
        if data is None:
            raise LookupError(f"{label!r} is a link, and sends nothing to the bot")
        chat, query_id = message.chat, uuid4().hex
        chat.members.add(user.id)
        press = Press(f"the press of {data!r}", self.violations)
        if not expired:
            self._methods.presses[query_id] = press
        inaccessible = {"chat": chat.wire(), "message_id": message.id, "date": 0}
        query: Json = {"id": query_id, "from": user.wire(), "chat_instance": str(chat.id), "data": data}
        query["message"] = inaccessible if message.deleted else message.wire()
        press.update = self.push("callback_query", query)
        return press

    def follow(self, user: User, url: str | None) -> Message:
        """Open a start link, from a toast or a button, and tap Start."""
        link = self._methods.start_url.fullmatch(url or "")
        if link is None:
            raise ValueError(f"{url!r} is not a start link of this bot")
        return self.say(user, f"/start {link[1]}")

    def next_write(self, chat: Chat, timeout: float = PATIENCE) -> Coroutine[Any, Any, Message]:
        """The first message that the bot sends or edits in the chat after this call."""
        seen = len(chat.writes)
        return self.wait_for(lambda: chat.writes[seen] if len(chat.writes) > seen else None, timeout)

    def add_bot(self, chat: Chat, by: User, *, admin: bool = False) -> Json | None:
        """Add the bot to a group, change its rank there, or unblock it in a private chat."""
        joining = not chat.has_bot and chat.type != "private"
        update = self._set_status(chat, by, "administrator" if admin else "member")
        if joining:
            self._announce(chat, by, {"new_chat_members": [self.bot.wire()]})
        return update

    def remove_bot(self, chat: Chat, by: User) -> Json | None:
        return self._set_status(chat, by, "kicked")

    def leave(self, user: User, chat: Chat, *, announced: bool = True) -> list[Json]:
        """Returns the updates. A large group shows no message, and only an admin gets `chat_member`."""
        chat.members.discard(user.id)
        chat.admins.discard(user.id)
        updates = [self._announce(chat, user, {"left_chat_member": user.wire()}).update] if announced else []
        if chat.bot_status == "administrator":
            updates.append(self.push("chat_member", self._status_change(chat, user, user, "member", "left")))
        return [update for update in updates if update]

    def block_bot(self, user: User) -> Json | None:
        return self.remove_bot(self.private(user), user)

    def migrate(self, chat: Chat, by: User, *, new_id: int | None = None, notify: bool = True) -> Chat:
        """Upgrade a basic group. Its messages stay behind: the supergroup numbers its own from 1."""
        if chat.type != "group" or chat.migrated_to:
            raise ValueError("only a basic group migrates, and only once")
        new_id = new_id or _SUPERGROUP_IDS + chat.id
        new = replace(chat, id=new_id, type="supergroup", messages={}, writes=[], last_message_id=0)
        self._methods.chats[new.id] = new
        chat.migrated_to = new.id
        if notify:
            self.tell_of_migration(chat, new, by)
        return new

    def tell_of_migration(self, old: Chat, new: Chat, by: User) -> None:
        """The bot is also told that it has joined the new chat, and that may come first."""
        self.push("my_chat_member", self._status_change(new, by, self.bot, "left", new.bot_status))
        self._announce(old, by, {"migrate_to_chat_id": new.id})
        self._announce(new, by, {"migrate_from_chat_id": old.id})

    def _set_status(
        self, chat: Chat, by: User, status: Literal["kicked", "member", "administrator"]
    ) -> Json | None:
        change = self._status_change(chat, by, self.bot, chat.bot_status, status)
        chat.bot_status = status
        return self.push("my_chat_member", change)

    def _status_change(self, chat: Chat, by: User, user: User, old: str, new: str) -> Json:
        change: Json = {"chat": chat.wire(), "from": by.wire(), "date": int(self.now().timestamp())}
        return change | {"old_chat_member": membership(user, old), "new_chat_member": membership(user, new)}

    def _announce(self, chat: Chat, by: User, service: Json) -> Message:
        return self._tell("message", chat.post(Message(chat, by, self.now(), service=service)))

    def _tell(self, kind: str, message: Message) -> Message:
        message.update = self.push(kind, message.wire()) if self._reaches_bot(message) else None
        return message

    def _reaches_bot(self, message: Message) -> bool:
        chat = message.chat
        if not chat.has_bot:
            return False
        if chat.type == "private" or not chat.privacy or chat.bot_status == "administrator":
            return True
        if message.service or (message.reply_to and message.reply_to.from_bot):
            return True
        first = message.entities[0] if message.entities else None
        if first is None or first.type != "bot_command" or first.offset:
            return False
        # A bare command goes to the bot that spoke last, which may be another one.
        addressee = first.text.partition("@")[2].lower()
        return addressee == str(self.bot.username).lower() if addressee else not chat.other_bots
