"""The REST operations. Each checks everything before it changes anything."""

import time
from collections import OrderedDict
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import count
from typing import Any

from testbed.discord.forms import check_commands, check_message, check_modal, require
from testbed.discord.model import (
    COMPONENTS_V2,
    EPHEMERAL,
    GALLERY,
    LOADING,
    SILENT,
    Answer,
    ApiError,
    Channel,
    Guild,
    Interaction,
    Message,
    Permission,
    User,
    walk,
)
from testbed.loopback import Clock, File, Json, Window

COMMAND, COMPONENT, MODAL_SUBMIT = 2, 3, 5
REPLY, _DEFER_REPLY, _DEFER_UPDATE, _UPDATE, _MODAL = 4, 5, 6, 7, 9
_DISCORD_EPOCH_MS = 1_420_070_400_000
_TOKEN_SECONDS = 15 * 60
_INTERACTIONS_KEPT = 10_000
_NONCE_LIFE = timedelta(minutes=3)
_BOT_ID = 1_200_000_000_000_000_001


@dataclass(frozen=True)
class Call:
    path: dict[str, str]
    body: Any
    files: dict[str, File]


class Rest:
    def __init__(self, now: Clock, keep_files: bool) -> None:
        self.now, self._keep_files = now, keep_files
        self.bot = User(_BOT_ID, "Motamot", bot=True)
        self.channels: dict[int, Channel] = {}
        self.guilds: dict[int, Guild] = {}
        self.installation: Json = {
            "integration_types_config": {
                "0": install_link(["bot", "applications.commands"]),
                "1": install_link(["applications.commands"], 0),
            }
        }
        self.dms: dict[int, Channel] = {}
        self.commands: dict[str, Json] = {}
        self.syncs = 0
        self.dm_openings: Window | None = None
        self.refuses_edited_galleries = False
        self.interactions: OrderedDict[str, Interaction] = OrderedDict()
        self._nonces: dict[str, Message] = {}
        self._serial = count()

    def snowflake(self, moment: datetime | None = None) -> int:
        milliseconds = int((moment or self.now()).timestamp() * 1000) - _DISCORD_EPOCH_MS
        return milliseconds << 22 | next(self._serial) % (1 << 22)

    def expect(self, interaction: Interaction) -> None:
        self.interactions[interaction.payload["token"]] = interaction
        if len(self.interactions) > _INTERACTIONS_KEPT:
            self.interactions.popitem(last=False)

    def channel_of(self, path: dict[str, str]) -> int | None:
        if interaction := self.interactions.get(path.get("token", "")):
            return interaction.channel.id
        return int(path["channel"]) if "channel" in path else None

    def application(self, _: Call) -> Json:
        about = {"id": str(self.bot.id), "name": self.bot.name, "description": "", "icon": None, "flags": 0}
        access = {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
        return about | access | self.installation | {"owner": User(1, "Owner").wire()}

    def sync(self, call: Call) -> list[Json]:
        check_commands(call.body)
        supported = list(map(int, self.installation["integration_types_config"]))
        for command in call.body:
            unsupported = set(command.get("integration_types") or ()) - set(supported)
            require(not unsupported, "the application does not support that installation type")
        self.syncs += 1
        self.commands = {command["name"]: self._stored(command, supported) for command in call.body}
        return list(self.commands.values())

    def open_dm(self, call: Call) -> Json:
        if (channel := self.dms.get(int(call.body["recipient_id"]))) is None:
            raise ApiError(10013)
        if self.dm_openings and not self.dm_openings.remaining():
            raise ApiError(40003)
        if self.dm_openings:
            self.dm_openings.count()
        return channel.wire()

    def get_channel(self, call: Call) -> Json:
        return self._channel(call).wire()

    def send(self, call: Call) -> Json:
        is_thread = self._channel(call).parent is not None
        channel = self._channel(
            call, Permission.SEND_MESSAGES_IN_THREADS if is_thread else Permission.SEND_MESSAGES
        )
        if channel.locked:
            raise ApiError(160005)
        nonce = str(call.body.get("nonce", ""))
        require(len(nonce) <= 25, "nonce must be 25 or fewer in length")
        # A nonce belongs to its author, not to a channel.
        earlier = self._nonces.get(nonce) if call.body.get("enforce_nonce") else None
        if earlier and self.now() - earlier.date < _NONCE_LIFE:
            return earlier.wire(self.bot)
        message = self._create(channel, call.body, call.files, None)
        channel.archived = False
        if nonce:
            self._nonces[nonce] = message
        return message.wire(self.bot)

    def get(self, call: Call) -> Json:
        return self._posted(call).wire(self.bot)

    def edit(self, call: Call) -> Json:
        if self._channel(call).archived:
            raise ApiError(50083)
        return self._edit(self._posted(call), call.body, call.files).wire(self.bot)

    def delete(self, call: Call) -> None:
        remove(self._posted(call))

    def get_member(self, call: Call) -> Json:
        guild, user = self._member(call)
        return guild.member(user)

    def set_role(self, call: Call, held: bool) -> None:
        guild, user = self._member(call)
        if (role := guild.roles.get(int(call.path["role"]))) is None:
            raise ApiError(10011)
        own = guild.roles_of(self.bot)
        may_manage = any(each.permissions & Permission.MANAGE_ROLES for each in own)
        if role.managed or not may_manage or all(each.position <= role.position for each in own):
            raise ApiError(50013)
        (role.holders.add if held else role.holders.discard)(user.id)

    def callback(self, call: Call) -> Json:
        interaction = self.interactions.get(call.path["token"])
        if interaction is None or interaction.payload["id"] != call.path["interaction"]:
            raise ApiError(10062)
        if interaction.acknowledged_after is not None:
            raise ApiError(40060)
        if (delay := time.monotonic() - interaction.started) > 3:
            raise ApiError(10062, f"answered after {delay:.1f} s")
        kind = call.body.get("type")
        message = interaction.original = self._respond(
            interaction, kind, call.body.get("data") or {}, call.files
        )
        interaction.acknowledged_after = delay
        summary: Json = {"id": interaction.payload["id"], "type": interaction.payload["type"]}
        resource: Json = {"type": kind}
        if message:
            summary["response_message_id"] = str(message.id)
            summary["response_message_loading"] = bool(message.flags & LOADING)
            summary["response_message_ephemeral"] = message.ephemeral
        if message and kind in (REPLY, _UPDATE):
            resource["message"] = message.wire(self.bot)
            interaction.show(message)
        return {"interaction": summary, "resource": resource}

    def followup(self, call: Call) -> Json:
        interaction = self._webhook(call)
        original = interaction.original
        # The first follow-up takes the place of "thinking…", and keeps the audience it had.
        if original and original.flags & LOADING and not original.deleted:
            message = self._edit(original, call.body, call.files)
        else:
            message = self._create(interaction.channel, call.body, call.files, interaction)
            interaction.followups.append(message)
        interaction.show(message)
        return message.wire(self.bot)

    def webhook_get(self, call: Call) -> Json:
        return self._answered(call).wire(self.bot)

    def webhook_edit(self, call: Call) -> Json:
        message = self._edit(self._answered(call), call.body, call.files)
        self._webhook(call).show(message)
        return message.wire(self.bot)

    def webhook_delete(self, call: Call) -> None:
        remove(self._answered(call))

    def _stored(self, command: Json, installs: list[int]) -> Json:
        """As Discord gives it back. One that it already had keeps its id."""
        known, permissions = self.commands.get(command["name"], {}), command.get("default_member_permissions")
        options = [
            {key: value for key, value in option.items() if value is not False}
            for option in command.get("options", [])
        ]
        return {key: value for key, value in (command | {"options": options}).items() if value != []} | {
            "id": known.get("id") or str(self.snowflake()),
            "application_id": str(self.bot.id),
            "version": str(self.snowflake()),
            "default_member_permissions": None if permissions is None else str(permissions),
            "integration_types": command.get("integration_types") or installs,
        }

    def _respond(
        self, interaction: Interaction, kind: int, data: Json, files: dict[str, File]
    ) -> Message | None:
        channel, source = interaction.channel, interaction.source
        if kind == REPLY:
            return self._create(channel, data, files, interaction)
        if kind == _DEFER_REPLY:
            flags = _audience(interaction, data) | LOADING
            return _publish(Message(self.snowflake(), channel, self.now(), flags), interaction.user)
        if kind in (_UPDATE, _DEFER_UPDATE) and source:
            return self._edit(source, data, files) if kind == _UPDATE else source
        allowed = kind == _MODAL and interaction.payload["type"] != MODAL_SUBMIT
        require(allowed, f"type {kind} cannot answer this interaction")
        check_modal(data)
        latency = time.monotonic() - interaction.started
        interaction.resolve(Answer("modal", data["title"], [], [], True, latency, interaction, modal=data))
        return None

    def _channel(self, call: Call, needed: int = 0) -> Channel:
        channel = self.channels.get(int(call.path["channel"]))
        if channel is None:
            raise ApiError(10003)
        if channel.error in (10003, 50001) or (channel.error and call.body):
            raise ApiError(channel.error)
        if not channel.app_permissions & Permission.VIEW_CHANNEL:
            raise ApiError(50001)
        needed |= Permission.ATTACH_FILES if call.files else 0
        if channel.app_permissions & needed != needed:
            raise ApiError(50013)
        return channel

    def _member(self, call: Call) -> tuple[Guild, User]:
        if (guild := self.guilds.get(int(call.path["guild"]))) is None:
            raise ApiError(10004)
        if (user := guild.members.get(int(call.path["user"]))) is None:
            raise ApiError(10007)
        return guild, user

    def _posted(self, call: Call) -> Message:
        if (message := self._channel(call).by_id.get(int(call.path["message"]))) is None:
            raise ApiError(10008)
        return message

    def _webhook(self, call: Call) -> Interaction:
        interaction = self.interactions.get(call.path["token"])
        if interaction is None or time.monotonic() - interaction.started > _TOKEN_SECONDS:
            raise ApiError(50027)
        if interaction.acknowledged_after is None:
            raise ApiError(10015)
        return interaction

    def _answered(self, call: Call) -> Message:
        interaction, wanted = self._webhook(call), call.path["message"]
        for message in filter(None, (interaction.original, *interaction.followups)):
            is_original = wanted == "@original" and message is interaction.original
            if not message.deleted and (is_original or wanted == str(message.id)):
                return message
        raise ApiError(10008)

    def _create(
        self, channel: Channel, body: Json, files: dict[str, File], asked: Interaction | None
    ) -> Message:
        flags = (body.get("flags") or 0) & SILENT | (_audience(asked, body) if asked else 0)
        message = self._filled(Message(self.snowflake(), channel, self.now(), flags), body, files)
        return _publish(message, asked.user if asked else None)

    def _edit(self, message: Message, body: Json, files: dict[str, File]) -> Message:
        if message.deleted:
            raise ApiError(10008)
        if self.refuses_edited_galleries and files:
            kinds = [part["type"] for part in walk(body.get("components") or [])]
            require(GALLERY not in kinds, "the referenced attachment was not found")
        edits = message.edits + (not message.flags & LOADING)
        vars(message).update(vars(self._filled(message, body, files)), edits=edits)
        return message

    def _filled(self, message: Message, body: Json, files: dict[str, File]) -> Message:
        """A checked copy. What the body leaves out stays, and so do the audience and the V2 flag."""
        listed = {str(item["id"]) for item in body.get("attachments") or []}
        kept = {
            k: file for k, file in message.attachments.items() if k in listed or "attachments" not in body
        }
        added = {str(self.snowflake()): f if self._keep_files else File(f.name, b"") for f in files.values()}
        filled = replace(
            message,
            flags=message.flags & ~LOADING | (body.get("flags") or 0) & COMPONENTS_V2,
            content=body.get("content", message.content) or "",
            components=body.get("components", message.components) or [],
            embeds=body.get("embeds", message.embeds) or [],
            attachments=kept | added,
            allowed_mentions=body.get("allowed_mentions"),
        )
        check_message(filled)
        return filled


def install_link(scopes: list[str], permissions: int = Permission.USUAL) -> Json:
    return {"oauth2_install_params": {"scopes": scopes, "permissions": str(int(permissions))}}


def _audience(interaction: Interaction, body: Json) -> int:
    return EPHEMERAL if interaction.is_forced_private else int(body.get("flags") or 0) & EPHEMERAL


def _publish(message: Message, asker: User | None) -> Message:
    if message.ephemeral:
        message.viewer = asker
    else:
        message.channel.by_id[message.id] = message
    return message


def remove(message: Message) -> None:
    message.deleted = True
    message.channel.by_id.pop(message.id, None)
