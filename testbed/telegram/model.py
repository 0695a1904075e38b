"""Users, chats and messages, and their form on the wire."""

import time
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from testbed.loopback import File, Json, Pending


class ApiError(Exception):
    def __init__(self, status: int, description: str, **parameters: int) -> None:
        super().__init__(f"{status} {description}")
        self.status, self.description, self.parameters = status, description, parameters


def bad_request(reason: str, **parameters: int) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}", **parameters)


def present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


@dataclass(eq=False)
class User:
    id: int
    name: str
    username: str | None = None
    is_bot: bool = False

    def wire(self) -> Json:
        return present(id=self.id, is_bot=self.is_bot, first_name=self.name, username=self.username)


@dataclass(frozen=True)
class Entity:
    """Offset and length are in UTF-16 units; `text` is what they cover."""

    type: str
    offset: int
    length: int
    text: str
    url: str | None = None

    def wire(self) -> Json:
        return present(type=self.type, offset=self.offset, length=self.length, url=self.url)


@dataclass(frozen=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    copies: str | None = None

    def wire(self) -> Json:
        copy = {"text": self.copies} if self.copies else None
        return present(
            text=self.label, callback_data=self.data, url=self.url, style=self.style, copy_text=copy
        )


@dataclass(eq=False)
class Chat:
    """The flags may be changed at any time; the next request sees them."""

    id: int
    type: Literal["private", "group", "supergroup"]
    title: str
    forum: bool = False
    privacy: bool = True
    other_bots: bool = False
    bot_status: Literal["left", "kicked", "member", "administrator"] = "left"
    text_allowed: bool = True
    photos_allowed: bool = True
    documents_allowed: bool = True
    raw_codes: bool = False  # refusals come as CHAT_SEND_PHOTOS_FORBIDDEN and the like
    hides_members: bool = False  # getChatMember fails unless the bot is an admin
    channel_id: int | None = None  # it is the discussion group of that channel
    migrated_to: int | None = None
    admins: set[int] = field(default_factory=set, repr=False)
    members: set[int] = field(default_factory=set, repr=False)
    topics: dict[int, Literal["open", "closed"]] = field(default_factory=dict, repr=False)
    messages: dict[int, "Message"] = field(default_factory=dict, repr=False)
    writes: list["Message"] = field(default_factory=list, repr=False)
    last_message_id: int = 0

    @property
    def has_bot(self) -> bool:
        return self.bot_status in ("member", "administrator")

    @property
    def bot_messages(self) -> list["Message"]:
        """What the bot sent and nobody deleted, oldest first."""
        return [message for message in self.messages.values() if message.from_bot]

    def post(self, message: "Message") -> "Message":
        self.last_message_id += 1
        message.id = self.last_message_id
        self.messages[message.id] = message
        return message

    def wire(self) -> Json:
        name = "first_name" if self.type == "private" else "title"
        return present(id=self.id, type=self.type, is_forum=self.forum or None, **{name: self.title})


@dataclass(eq=False)
class Message:
    """A message as it stands now: edits change it in place. `text` is plain, and holds a caption too."""

    chat: Chat = field(repr=False)
    sender: User
    date: datetime
    text: str = ""
    entities: list[Entity] = field(default_factory=list)
    rows: list[list[Button]] = field(default_factory=list)
    photo: bytes | None = field(default=None, repr=False)
    document: File | None = None
    file_id: str = ""
    thread_id: int | None = None
    reply_to: "Message | None" = field(default=None, repr=False)
    force_reply: bool = False
    silent: bool = False
    anonymous: bool = False
    channel: Json | None = None  # of a post that Telegram has copied into the channel's discussion group
    service: Json = field(default_factory=dict)
    id: int = 0
    edits: int = 0
    edit_date: datetime | None = None
    deleted: bool = False
    update: Json | None = field(default=None, repr=False)

    @property
    def from_bot(self) -> bool:
        return self.sender.is_bot and not self.anonymous

    @property
    def has_media(self) -> bool:
        return self.photo is not None or self.document is not None

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.rows for button in row]

    def button(self, label: str) -> Button:
        """The button with this label, or else the only one whose label contains it."""
        found = [b for b in self.buttons if b.label == label] or [b for b in self.buttons if label in b.label]
        if len(found) != 1:
            raise LookupError(f"{len(found)} buttons match {label!r} in {[b.label for b in self.buttons]}")
        return found[0]

    def wire(self, *, nested: bool = False) -> Json:
        body = {"message_id": self.id, "from": self.sender.wire(), "chat": self.chat.wire(), **self.service}
        text, entities = ("caption", "caption_entities") if self.has_media else ("text", "entities")
        file = {"file_id": self.file_id, "file_unique_id": self.file_id}
        keyboard = [[button.wire() for button in row] for row in self.rows]
        # In a topic, a message that answers nothing is a reply to the topic's creation.
        replied = self.reply_to or self.chat.messages.get(self.thread_id or 0)
        return body | present(
            date=int(self.date.timestamp()),
            edit_date=int(self.edit_date.timestamp()) if self.edit_date else None,
            sender_chat=self.chat.wire() if self.anonymous else self.channel,
            is_automatic_forward=True if self.channel else None,
            message_thread_id=self.thread_id or self.reply_thread,
            is_topic_message=True if self.thread_id else None,
            reply_to_message=replied.wire(nested=True) if replied and not nested else None,
            reply_markup={"inline_keyboard": keyboard} if keyboard else None,
            photo=[file | {"width": 512, "height": 512}] if self.photo is not None else None,
            document=file | {"file_name": self.document.name} if self.document else None,
            **{text: self.text or None, entities: [entity.wire() for entity in self.entities] or None},
        )

    @property
    def reply_thread(self) -> int | None:
        """The first message of its chain of replies, in a supergroup. It is no topic."""
        if self.reply_to is None or self.chat.type != "supergroup":
            return None
        return self.reply_to.reply_thread or self.reply_to.id

    @property
    def comments(self) -> list["Message"]:
        """All that the readers of a channel see under its post."""
        return [message for message in self.chat.messages.values() if message.reply_thread == self.id]


@dataclass(frozen=True)
class Toast:
    text: str
    url: str | None
    alert: bool
    latency: float


class Press(Pending[Toast]):
    def __init__(self, what: str, violations: list[str]) -> None:
        super().__init__(what, violations)
        self.update: Json | None = None
        self.started = time.monotonic()
