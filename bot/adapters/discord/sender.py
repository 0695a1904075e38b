"""Messages that answer no interaction, and a server's members and roles."""

import hashlib
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.adapters.discord.commands import Commands
from bot.adapters.discord.render import DiscordMessage, render
from bot.adapters.discord.whispers import Whispers
from bot.adapters.discord.wire import RefusedError, Wire
from bot.chat.screen import Screen
from bot.chat.sender import EditRefusedError, MaybeSentError, NotSentError, Sender
from core.model.people import Community, Failure

_TIMEOUT_SECONDS = 25
_LOOKUP_SECONDS = 5  # a player is waiting for it
_NOT_A_MEMBER = (10007, 10013)  # Unknown Member, Unknown User


class DiscordSender(Sender):
    # Discord says "a few minutes". With the time that a post may take, this stays under three.
    drops_duplicates_for = 150.0

    def __init__(self, client: discord.Client, wire: Wire, commands: Commands, whispers: Whispers) -> None:
        self._commands = commands
        self._whispers = whispers
        self._client = client
        self._wire = wire

    def reaches(self, community: Community) -> bool:
        guild = self._guild(community)
        return not (guild and guild.unavailable) and self._wire.paused_for() < _TIMEOUT_SECONDS

    def is_member_of(self, community: Community) -> bool:
        return self._guild(community) is not None

    def stuck_for(self) -> float:
        return max(self._wire.posts.stuck_for(), self._wire.replies.stuck_for())

    async def post(self, community: Community, room: str, screen: Screen, key: str) -> str:
        shown = await self._rendered(community, room, screen)
        channel = self._client.get_partial_messageable(int(room))
        nonce = hashlib.sha256(key.encode()).hexdigest()[:24]
        message = await self._wire.send(
            lambda: channel.send(**shown.as_post(), nonce=nonce), _TIMEOUT_SECONDS
        )
        return str(message.id)

    async def edit(self, community: Community, room: str, message_id: str, screen: Screen) -> None:
        shown = await self._rendered(community, room, screen)
        message = self._message(room, message_id)
        try:
            await shown.edit_in(
                lambda each: self._wire.send(lambda: message.edit(**each.as_edit()), _TIMEOUT_SECONDS)
            )
        except RefusedError as error:
            if error.is_about_content:
                raise EditRefusedError(str(error)) from error
            raise

    async def delete(self, community: Community, room: str, message_id: str) -> None:
        await self._wire.send(self._message(room, message_id).delete, _TIMEOUT_SECONDS)

    async def open_inbox(self, user_id: str) -> bool:
        return await self._whispers.open_paced(user_id)

    async def whisper(self, user_id: str, screen: Screen) -> None:
        await self._whispers.send(user_id, screen)

    async def has_member(self, community: Community, user_id: str) -> bool | None:
        """Asks for that one member, which needs no privileged intent, unlike news of departures."""
        if (guild := self._guild(community)) is None:
            return None
        try:
            await self._wire.send(partial(guild.fetch_member, int(user_id)), _LOOKUP_SECONDS)
        except (NotSentError, MaybeSentError) as error:
            return False if isinstance(error, RefusedError) and error.code in _NOT_A_MEMBER else None
        return True

    @property
    def bot_id(self) -> str:
        return str(self._client.application_id)

    async def has_bot(self, community: Community) -> bool | None:
        """Whether it is among the servers that Discord listed on connecting, even in an outage."""
        return self.is_member_of(community)

    def may_mention_role(self, community: Community, role: str) -> bool:
        if (found := self._role(community, role)) is None:
            return False
        me, channel = found.guild.me, found.guild.get_channel_or_thread(int(community.announce_room or 0))
        allowed = channel.permissions_for(me) if channel else me.guild_permissions
        return found.mentionable or allowed.mention_everyone

    def may_give_role(self, community: Community, role: str) -> bool:
        found = self._role(community, role)
        # Naming the role takes only Manage Server, so it must not be a way to hand out a moderator's powers.
        if found is None or found.permissions.value & discord.Permissions.elevated().value:
            return False
        return found.guild.me.guild_permissions.manage_roles and found.is_assignable()

    async def set_role(self, community: Community, role: str, user_id: str, held: bool) -> None:
        if not self.reaches(community):
            raise NotSentError("that server cannot be reached")
        if not self.may_give_role(community, role):
            raise NotSentError("the bot may not give that role", Failure.FORBIDDEN)
        http = self._client.http
        change: Callable[..., Awaitable[None]] = http.add_role if held else http.remove_role
        try:
            await self._wire.send(partial(change, community.external_id, user_id, role), _TIMEOUT_SECONDS)
        except RefusedError as error:
            # Someone who has left holds no role.
            if held or error.code not in _NOT_A_MEMBER:
                raise

    def _guild(self, community: Community) -> discord.Guild | None:
        return self._client.get_guild(int(community.external_id))

    def _role(self, community: Community, role: str) -> discord.Role | None:
        guild = self._guild(community)
        return guild.get_role(int(role)) if guild and guild.me and role.isdecimal() else None

    def _message(self, room: str, message_id: str) -> discord.PartialMessage:
        return self._client.get_partial_messageable(int(room)).get_partial_message(int(message_id))

    def _may_attach(self, community: Community, room: str) -> bool:
        guild = self._guild(community)
        channel = guild.get_channel_or_thread(int(room)) if guild else None
        return bool(guild and channel and guild.me and channel.permissions_for(guild.me).attach_files)

    async def _rendered(self, community: Community, room: str, screen: Screen) -> DiscordMessage:
        return await render(
            screen, self._may_attach(community, room), self._commands, int(community.external_id)
        )
