"""Users, servers, messages and interactions, and their form on the wire."""

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntFlag
from typing import Literal

from testbed.loopback import File, Json, Pending

EPHEMERAL, LOADING, SILENT, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 12, 1 << 15
ROW, BUTTON, TEXT_INPUT, SECTION, TEXT_DISPLAY, CONTAINER, LABEL = 1, 2, 4, 9, 10, 17, 18
ROLE_SELECT, GALLERY = 6, 12
IN_SERVER, BOT_DM, PEOPLES_DM = 0, 1, 2
LARGEST_FILE = 10 * 2**20
JOINED = "2024-01-01T00:00:00+00:00"
_ERRORS = {
    0: (401, "401: Unauthorized"),
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10011: (404, "Unknown Role"),
    10013: (404, "Unknown User"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    20026: (403, "Your bot has been flagged by our anti-spam system"),
    40003: (403, "You are opening direct messages too fast"),
    40004: (403, "Send messages has been temporarily disabled"),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged."),
    50001: (403, "Missing Access"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    160005: (403, "Thread is locked"),
}


class ApiError(Exception):
    def __init__(self, code: int, detail: str = "") -> None:
        self.code, self.detail = code, detail
        self.status, self.message = _ERRORS[code]
        super().__init__(f"{self.status} {self.message} ({code}) {detail}".strip())


class Permission(IntFlag):
    ADMINISTRATOR = 1 << 3
    MANAGE_GUILD = 1 << 5
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    EMBED_LINKS = 1 << 14
    ATTACH_FILES = 1 << 15
    MANAGE_ROLES = 1 << 28
    SEND_MESSAGES_IN_THREADS = 1 << 38
    USUAL = VIEW_CHANNEL | SEND_MESSAGES | EMBED_LINKS | ATTACH_FILES | SEND_MESSAGES_IN_THREADS


def walk(components: list[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        yield from walk(component.get("components", []))
        yield from walk([component[key] for key in ("accessory", "component") if key in component])


def member(user: "User") -> Json:
    return {"user": user.wire(), "roles": [], "joined_at": JOINED, "flags": 0, "deaf": False, "mute": False}


@dataclass(eq=False)
class User:
    id: int
    name: str
    bot: bool = False

    def wire(self) -> Json:
        names = {"username": f"user{self.id}", "global_name": self.name, "discriminator": "0"}
        return {"id": str(self.id), "avatar": None, "bot": self.bot, **names}


@dataclass(eq=False)
class Channel:
    """`error` (a code, such as 10003, 50001 or 50007) and `app_permissions` may be changed at any time."""

    id: int
    guild: "Guild | None" = field(default=None, repr=False)
    recipient: User | None = None
    app_permissions: int = Permission.USUAL
    error: int | None = None
    people: list[User] = field(default_factory=list)  # in a DM that the bot is not part of
    parent: "Channel | None" = field(default=None, repr=False)  # of a thread
    archived: bool = False
    locked: bool = False
    by_id: dict[int, "Message"] = field(default_factory=dict, repr=False)

    @property
    def messages(self) -> list["Message"]:
        """What everyone in the channel sees, oldest first."""
        return list(self.by_id.values())

    @property
    def context(self) -> int:
        return IN_SERVER if self.guild else PEOPLES_DM if self.people else BOT_DM

    def wire(self) -> Json:
        if self.guild is None:
            people = [self.recipient] if self.recipient else self.people
            kind = 3 if len(people) > 2 else 1
            return {"id": str(self.id), "type": kind, "recipients": [each.wire() for each in people]}
        in_guild = {
            "guild_id": str(self.guild.id),
            "name": "salon",
            "position": 0,
            "permission_overwrites": [],
        }
        if self.parent is None:
            return {"id": str(self.id), "type": 0, **in_guild}
        state = {"archived": self.archived, "locked": self.locked}
        metadata = state | {"auto_archive_duration": 60, "archive_timestamp": JOINED}
        thread = {"parent_id": str(self.parent.id), "owner_id": "1", "message_count": 0, "member_count": 1}
        return {"id": str(self.id), "type": 11, "thread_metadata": metadata, **in_guild, **thread}


@dataclass(eq=False)
class Role:
    id: int
    name: str
    position: int = 1
    permissions: int = 0
    managed: bool = False
    holders: set[int] = field(default_factory=set)

    def wire(self) -> Json:
        rank = {"position": self.position, "permissions": str(int(self.permissions)), "managed": self.managed}
        return {"id": str(self.id), "name": self.name, "mentionable": True, **rank}


@dataclass(eq=False)
class Guild:
    id: int
    name: str
    unavailable: bool = False
    channels: list[Channel] = field(default_factory=list, repr=False)
    roles: dict[int, Role] = field(default_factory=dict, repr=False)
    members: dict[int, User] = field(default_factory=dict, repr=False)  # those who acted here and stayed
    # The ids of those who lack Use External Apps. It matters only where the app is not installed.
    external_apps_denied: set[int] = field(default_factory=set, repr=False)

    @property
    def channel(self) -> Channel:
        return self.channels[0]

    def roles_of(self, user: User) -> list[Role]:
        return [role for role in self.roles.values() if user.id in role.holders]

    def member(self, user: User) -> Json:
        return member(user) | {"roles": [str(role.id) for role in self.roles_of(user)]}

    def wire(self, bot: User) -> Json:
        if self.unavailable:
            return {"id": str(self.id), "unavailable": True}
        everyone = Role(self.id, "@everyone", 0, Permission.USUAL)
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": "1",
            "member_count": 2,
            "members": [self.member(bot)],
            "roles": [role.wire() for role in (everyone, *self.roles.values())],
            "channels": [channel.wire() for channel in self.channels],
            "system_channel_id": str(self.channel.id),
        }


@dataclass(frozen=True)
class Button:
    label: str
    custom_id: str | None
    url: str | None
    disabled: bool


@dataclass(eq=False)
class Message:
    """A message of the bot as it stands now: edits change it in place."""

    id: int
    channel: Channel = field(repr=False)
    date: datetime
    flags: int = 0
    content: str = ""
    components: list[Json] = field(default_factory=list, repr=False)
    embeds: list[Json] = field(default_factory=list, repr=False)
    attachments: dict[str, File] = field(default_factory=dict)
    allowed_mentions: Json | None = None
    viewer: User | None = None
    edits: int = 0
    deleted: bool = False

    @property
    def ephemeral(self) -> bool:
        return bool(self.flags & EPHEMERAL)

    @property
    def silent(self) -> bool:
        return bool(self.flags & SILENT)

    @property
    def roles(self) -> list[int]:
        """Those that its last write mentioned."""
        allowed = self.allowed_mentions or {"parse": ["roles"]}
        written = map(int, re.findall(r"(?<!\\)<@&(\d+)>", self.text))
        listed = list(map(int, allowed.get("roles", [])))
        return [role for role in written if role in listed or "roles" in allowed.get("parse", [])]

    @property
    def text(self) -> str:
        displays = [part["content"] for part in walk(self.components) if part["type"] == TEXT_DISPLAY]
        return "\n".join(filter(None, [self.content, *displays]))

    @property
    def alt(self) -> str:
        """What its pictures say to a screen reader."""
        items = (item for part in walk(self.components) for item in part.get("items", ()))
        return "\n".join(item.get("description") or "" for item in items)

    @property
    def files(self) -> list[File]:
        return list(self.attachments.values())

    @property
    def buttons(self) -> list[Button]:
        return [
            Button(part.get("label", ""), part.get("custom_id"), part.get("url"), part.get("disabled", False))
            for part in walk(self.components)
            if part["type"] == BUTTON
        ]

    def wire(self, bot: User) -> Json:
        attachments = [
            {"id": key, "filename": file.name, "size": len(file.data), "url": "", "proxy_url": ""}
            for key, file in self.attachments.items()
        ]
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 0,
            "author": bot.wire(),
            "timestamp": self.date.isoformat(),
            "edited_timestamp": None,
            "flags": self.flags,
            "content": self.content,
            "components": self.components,
            "embeds": self.embeds,
            "attachments": attachments,
        }


@dataclass(frozen=True)
class Answer:
    """The first thing a player saw, as it was then. A modal has its title as `text`, and no message."""

    kind: Literal["message", "update", "modal"]
    text: str
    buttons: list[Button]
    files: list[File]
    ephemeral: bool
    latency: float
    interaction: "Interaction"
    message: Message | None = None
    modal: Json | None = None


class Interaction(Pending[Answer]):
    def __init__(
        self, payload: Json, user: User, channel: Channel, source: Message | None, violations: list[str]
    ) -> None:
        super().__init__(str(payload["data"].get("name") or payload["data"]["custom_id"]), violations)
        self.payload, self.user, self.channel, self.source = payload, user, channel, source
        self.is_forced_private = False
        self.started = time.monotonic()
        self.acknowledged_after: float | None = None
        self.original: Message | None = None
        self.followups: list[Message] = []

    def show(self, message: Message) -> None:
        kind: Literal["update", "message"] = "update" if message is self.source else "message"
        seen = (message.text, message.buttons, message.files, message.ephemeral)
        self.resolve(Answer(kind, *seen, time.monotonic() - self.started, self, message))
