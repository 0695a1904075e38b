"""Answering one interaction."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import aiohttp
import discord

from bot.adapters.discord.render import DiscordMessage, escape, render
from bot.adapters.shared_boards import SharedBoards
from bot.chat import notices
from bot.chat.screen import Audience, Handoff, Live, Notice, Reply, Screen

T = TypeVar("T")

# Discord gives up on an interaction that is not acknowledged within three seconds.
DEFER_AFTER_SECONDS = 1.5
# Everyone's moves on a shared board wait behind an edit that hangs.
RESPONSE_TIMEOUT_SECONDS = 5
_CHANNEL_TIMEOUT_SECONDS = 15  # with the wait for the channel's rate limit
REQUEST_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)


class Exchange:
    def __init__(self, interaction: discord.Interaction, boards: SharedBoards) -> None:
        self._interaction = interaction
        self._boards = boards
        self._deadline = asyncio.get_running_loop().time() + DEFER_AFTER_SECONDS
        # A merged edit runs in another press's task, perhaps while this one is being deferred.
        self._responding = asyncio.Lock()

    async def answer(self, coming: Awaitable[Reply]) -> None:
        reply = await self._in_time(coming)
        if isinstance(reply, Notice | Handoff):
            await self._tell(reply.text)
        elif reply.live:
            await self._show_shared(reply, reply.live)
        elif (
            reply.in_place
            and (source := self._interaction.message)
            and source.flags.ephemeral == self._hides(reply)
        ):
            await self._edit_merged(source.id, reply)
        else:
            await self._send(reply)

    async def _in_time(self, work: Awaitable[T]) -> T:
        task = asyncio.ensure_future(work)
        await asyncio.wait([task], timeout=max(0, self._deadline - asyncio.get_running_loop().time()))
        if not task.done():
            # Even if the interaction has expired, the move is seen through.
            with suppress(*REQUEST_ERRORS):
                await self._defer()
        return await task

    async def _defer(self) -> None:
        """Always privately, as the reply's audience is not known yet."""
        response = self._interaction.response
        async with self._responding:
            if not response.is_done():
                async with asyncio.timeout(RESPONSE_TIMEOUT_SECONDS):
                    await response.defer(ephemeral=True, thinking=self._interaction.message is None)

    def _hides(self, screen: Screen) -> bool:
        return screen.audience is not Audience.CHANNEL and self._interaction.guild_id is not None

    async def _rendered(self, screen: Screen) -> DiscordMessage:
        may_attach = self._interaction.guild_id is None or self._interaction.app_permissions.attach_files
        return await self._in_time(render(screen, may_attach))

    async def _tell(self, text: str) -> None:
        if self._interaction.response.is_done():
            await self._interaction.followup.send(escape(text), ephemeral=True)
        else:
            await self._interaction.response.send_message(escape(text), ephemeral=True)

    async def _send(self, screen: Screen) -> int | None:
        interaction, hidden = self._interaction, self._hides(screen)
        shown = await self._rendered(screen)
        if not interaction.response.is_done():
            sent = await interaction.response.send_message(
                view=shown.view, files=shown.files, ephemeral=hidden
            )
            return sent.message_id
        if interaction.response.type is discord.InteractionResponseType.deferred_channel_message:
            if hidden:
                await interaction.edit_original_response(view=shown.view, attachments=shown.files)
                return None
            # The first follow-up would take the private placeholder's place, and stay private.
            await interaction.edit_original_response(content=notices.DONE)
        return (
            await interaction.followup.send(view=shown.view, files=shown.files, ephemeral=hidden, wait=True)
        ).id

    async def _edit_merged(self, message_id: int, screen: Screen) -> None:
        await self._boards.edits.submit(message_id, screen, partial(self._edit_source, message_id))
        # Its edit may be waiting behind another, or have been overtaken.
        await self._defer()

    async def _edit_source(self, message_id: int, screen: Screen) -> None:
        shown = await self._rendered(screen)
        try:
            async with self._responding, asyncio.timeout(RESPONSE_TIMEOUT_SECONDS):
                if self._interaction.response.is_done():
                    await self._interaction.edit_original_response(view=shown.view, attachments=shown.files)
                else:
                    await self._interaction.response.edit_message(view=shown.view, attachments=shown.files)
        except REQUEST_ERRORS:
            if not screen.live:
                raise
            # The move was played, and the channel must see it even if this press has expired.
            await self._edit_elsewhere(message_id, screen)

    async def _show_shared(self, screen: Screen, live: Live) -> None:
        source = self._interaction.message
        if screen.in_place and source and live.message_id in (None, str(source.id)):
            await self._edit_merged(source.id, screen)
        elif screen.in_place and live.message_id:
            try:
                await self._tell(screen.toast or notices.DONE)
            finally:
                await self._edit_board(int(live.message_id), screen)
        else:
            await self._post_board(screen)

    async def _edit_board(self, message_id: int, screen: Screen) -> None:
        await self._boards.edits.submit(message_id, screen, partial(self._edit_elsewhere, message_id))

    async def _edit_elsewhere(self, message_id: int, screen: Screen) -> None:
        shown = await self._rendered(screen)
        try:
            async with asyncio.timeout(_CHANNEL_TIMEOUT_SECONDS):
                await self._message(message_id).edit(view=shown.view, attachments=shown.files)
        except (discord.NotFound, discord.Forbidden):
            await self._post_board(screen)

    async def _post_board(self, screen: Screen) -> None:
        message_id = await self._send(screen)
        assert message_id
        await self._boards.posted(
            screen, str(message_id), self._delete, partial(self._edit_board, message_id)
        )

    async def _delete(self, message_id: str) -> None:
        with suppress(discord.HTTPException):
            await self._message(int(message_id)).delete()

    def _message(self, message_id: int) -> discord.PartialMessage:
        assert self._interaction.channel_id is not None
        return self._interaction.client.get_partial_messageable(
            self._interaction.channel_id
        ).get_partial_message(message_id)
