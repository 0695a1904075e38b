"""A channel to rehearse in. It takes no gateway session, so a running bot notices nothing."""

import re
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.adapters.discord.commands import Commands
from bot.adapters.discord.direct_messages import DirectMessages
from bot.adapters.discord.sender import DiscordSender
from bot.adapters.discord.whispers import Whispers
from bot.adapters.discord.wire import RefusedError, Wire
from bot.adapters.own_boards import OwnBoards
from bot.adapters.venue import Venue
from core.errors import OperatorError
from core.model.people import Address, Community, Platform
from core.play.world import World

T = TypeVar("T")

# An id, a mention, or a link to the channel or to one of its messages.
_CHANNEL = re.compile(r"(?:<#|\S*/channels/(?:[0-9]+|@me)/)?([0-9]{1,20})(?:>|/[0-9]*)?")


class WatchedWire(Wire):
    def __init__(self) -> None:
        super().__init__()
        self.refusals: list[str] = []

    async def send(self, request: Callable[[], Awaitable[T]], seconds: float) -> T:
        try:
            return await super().send(request, seconds)
        except RefusedError as error:
            self.refusals.append(str(error))
            raise


class _AttachingSender(DiscordSender):
    def _may_attach(self, community: Community, room: str) -> bool:
        """Whether to attach files. Without the gateway's permissions it tries, and Discord may refuse."""
        return True


async def venue(client: discord.Client, wire: WatchedWire, world: World, room_name: str) -> Venue:
    if not (found := _CHANNEL.fullmatch(room_name.strip())):
        raise OperatorError("--discord takes a channel's link or id: right-click the channel, then Copy Link")
    try:
        channel = await client.http.get_channel(found[1])
    except discord.HTTPException as error:
        if not error.code:
            raise
        raise OperatorError(f"Discord does not show the bot channel {found[1]}: {error}") from None
    commands = Commands()
    inbox = DirectMessages(wire, commands, OwnBoards(world, Platform.DISCORD))
    sender = _AttachingSender(client, wire, commands, Whispers(client, wire, inbox, world))
    address = Address(Platform.DISCORD, str(channel.get("guild_id", found[1])), "Répétition", found[1])
    return Venue(sender, address, wire.refusals)
