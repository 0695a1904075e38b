"""Reaching a shared board's message from an interaction that did not come from it."""

from contextlib import suppress
from dataclasses import dataclass

import discord
from cachetools import TTLCache

from bot.adapters.discord import access
from bot.adapters.discord.render import DiscordMessage
from bot.adapters.discord.wire import Wire, attempt
from bot.chat.sender import MaybeSentError, NotSentError

# An interaction's token lasts 15 minutes.
_TOKEN_SECONDS = 14 * 60
_BOARDS_REMEMBERED = 500
_TOKEN_TIMEOUT_SECONDS = 5
_CHANNEL_TIMEOUT_SECONDS = 15  # with the wait for the channel's rate limit


@dataclass(frozen=True, slots=True)
class Handle:
    """The interaction that last wrote a message. Its token needs no permission, and no bot user."""

    interaction: discord.Interaction
    follow_up: int | None = None

    async def edit(self, shown: DiscordMessage) -> None:
        await shown.edit_in(lambda each: attempt(lambda: self._edit(each), _TOKEN_TIMEOUT_SECONDS))

    async def delete(self) -> None:
        if self.follow_up:
            await self.interaction.followup.delete_message(self.follow_up)
        else:
            await self.interaction.delete_original_response()

    async def _edit(self, shown: DiscordMessage) -> None:
        if self.follow_up:
            await self.interaction.followup.edit_message(self.follow_up, **shown.as_edit())
        else:
            await self.interaction.edit_original_response(**shown.as_edit())


class BoardMessages:
    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._handles: TTLCache[int, Handle] = TTLCache(_BOARDS_REMEMBERED, _TOKEN_SECONDS)

    def keep(self, message_id: int, handle: Handle) -> None:
        self._handles[message_id] = handle

    def replace(self, old: int, new: int) -> None:
        """Sends the edits that wait for the old message to the new one, so that none posts another."""
        if handle := self._handles.get(new):
            self._handles[old] = handle

    async def edit(self, asking: discord.Interaction, message_id: int, shown: DiscordMessage) -> None:
        if handle := self._handles.get(message_id):
            try:
                await handle.edit(shown)
            except (NotSentError, MaybeSentError):
                if not access.can_see(asking):
                    raise
            else:
                return
        message = _in_channel(asking, message_id)
        await shown.edit_in(
            lambda each: self._wire.send(lambda: message.edit(**each.as_edit()), _CHANNEL_TIMEOUT_SECONDS)
        )

    async def delete(self, asking: discord.Interaction, message_id: str) -> None:
        if handle := self._handles.pop(int(message_id), None):
            with suppress(NotSentError, MaybeSentError):
                await attempt(handle.delete, _TOKEN_TIMEOUT_SECONDS)
                return
        with suppress(NotSentError, MaybeSentError):
            await self._wire.send(_in_channel(asking, int(message_id)).delete, _CHANNEL_TIMEOUT_SECONDS)


def _in_channel(asking: discord.Interaction, message_id: int) -> discord.PartialMessage:
    if not access.can_see(asking):
        raise NotSentError("the bot cannot see this channel")
    assert asking.channel_id is not None
    return asking.client.get_partial_messageable(asking.channel_id).get_partial_message(message_id)
