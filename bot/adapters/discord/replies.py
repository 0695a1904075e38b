"""Answering one interaction."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import discord

from bot.adapters.discord import access
from bot.adapters.discord.boards import BoardMessages, Handle
from bot.adapters.discord.commands import Commands
from bot.adapters.discord.inbox import DirectMessages
from bot.adapters.discord.render import DiscordMessage, line, render
from bot.adapters.discord.wire import attempt
from bot.adapters.shared_boards import SharedBoards
from bot.chat import notices
from bot.chat.screen import Audience, Handoff, Live, Notice, Reply, Screen, Text
from bot.chat.sender import MaybeSentError, NotSentError

T = TypeVar("T")

# Discord gives up on an interaction that is not acknowledged within three seconds.
DEFER_AFTER_SECONDS = 1.5
# Everyone's moves on a shared board wait behind an edit that hangs.
RESPONSE_TIMEOUT_SECONDS = 5
_UPLOAD_TIMEOUT_SECONDS = 30


class Exchange:
    def __init__(
        self,
        interaction: discord.Interaction,
        commands: Commands,
        boards: SharedBoards,
        messages: BoardMessages,
        inbox: DirectMessages,
    ) -> None:
        self._inbox = inbox
        self._commands = commands
        self._interaction = interaction
        self._boards = boards
        self._messages = messages
        self._deadline = asyncio.get_running_loop().time() + DEFER_AFTER_SECONDS
        # A merged edit runs in another press's task, perhaps while this one is being deferred.
        self._responding = asyncio.Lock()
        self._is_deferred = False

    @property
    def _is_acknowledged(self) -> bool:
        return self._is_deferred or self._interaction.response.is_done()

    async def answer(self, coming: Awaitable[Reply]) -> None:
        reply = await self._in_time(coming)
        if isinstance(reply, Notice | Handoff):
            await self.tell(Notice(reply.text))
        elif reply.live:
            await self._show_shared(reply, reply.live)
        else:
            await self._show(reply)

    async def _show(self, screen: Screen) -> None:
        source = self._interaction.message
        if screen.in_place and source and source.flags.ephemeral == self._hides(screen):
            message_id = source.id
            await self._edit_merged(message_id, screen)
        else:
            message_id = await self._send(screen)
        if screen.board_of and access.is_private(self._interaction):
            await self._inbox.adopt(self._interaction, screen.board_of, message_id)

    async def tell(self, notice: Notice) -> None:
        interaction, text = self._interaction, line(Text(notice.spans), self._commands)
        if self._is_acknowledged:
            await _follow_up(lambda: interaction.followup.send(text, ephemeral=True))
        else:
            await respond(lambda: interaction.response.send_message(text, ephemeral=True))

    async def _in_time(self, work: Awaitable[T]) -> T:
        deferrals: list[asyncio.Task[None]] = []
        loop = asyncio.get_running_loop()
        timer = loop.call_at(self._deadline, lambda: deferrals.append(loop.create_task(self._defer())))
        try:
            return await work
        finally:
            timer.cancel()
            # Even if the interaction has expired, the move is seen through.
            with suppress(NotSentError):
                for deferral in deferrals:
                    await deferral

    async def _defer(self) -> None:
        """Always privately, as the reply's audience is not known yet."""
        response, thinking = self._interaction.response, self._interaction.message is None
        async with self._responding:
            if not self._is_acknowledged:
                # In doubt, take it as done: it would be too late for another first response anyway.
                with suppress(MaybeSentError):
                    await respond(lambda: response.defer(ephemeral=True, thinking=thinking))
                self._is_deferred = True

    def _hides(self, screen: Screen) -> bool:
        return screen.audience is not Audience.CHANNEL and not access.is_private(self._interaction)

    async def _rendered(self, screen: Screen) -> DiscordMessage:
        interaction = self._interaction
        may_attach = interaction.guild_id is None or interaction.app_permissions.attach_files
        return await self._in_time(
            render(
                screen,
                may_attach,
                self._commands,
                interaction.guild_id,
                interaction.filesize_limit,
                access.is_private(interaction),
            )
        )

    async def _send(self, screen: Screen) -> int:
        """If it may have been posted, `on_posted` hears nothing."""
        message_id: int | None = None
        is_known = True
        try:
            message_id = await self._new_message(screen)
        except (MaybeSentError, asyncio.CancelledError):
            is_known = False
            raise
        finally:
            if screen.on_posted and is_known:
                await screen.on_posted(str(message_id) if message_id else None)
        return message_id

    async def _new_message(self, screen: Screen) -> int:
        interaction, hidden = self._interaction, self._hides(screen)
        shown = await self._rendered(screen)
        if not self._is_acknowledged:
            return self._keep(screen, await self._first_response(shown, hidden), Handle(interaction))
        if self._is_deferred and interaction.message is None:
            if hidden:
                fill = partial(interaction.edit_original_response, **shown.as_edit())
                return (await attempt(fill, _UPLOAD_TIMEOUT_SECONDS)).id
            try:
                # The first follow-up would take the private placeholder's place, and stay private.
                await respond(lambda: interaction.edit_original_response(content=notices.DONE))
            except MaybeSentError as error:
                raise NotSentError(str(error)) from error
        sent = await _follow_up(
            lambda: interaction.followup.send(**shown.as_post(), ephemeral=hidden, wait=True)
        )
        return self._keep(screen, sent.id, Handle(interaction, sent.id))

    async def _first_response(self, shown: DiscordMessage, hidden: bool) -> int:
        interaction = self._interaction
        send = partial(interaction.response.send_message, **shown.as_post(), ephemeral=hidden)
        try:
            sent = await respond(send)
        except MaybeSentError as doubt:
            # An interaction has one first response at most, so Discord can say whether this one arrived.
            try:
                return (await respond(interaction.original_response)).id
            except NotSentError:
                raise doubt from None
        assert sent.message_id
        return sent.message_id

    def _keep(self, screen: Screen, message_id: int, handle: Handle) -> int:
        if screen.live:
            self._messages.keep(message_id, handle)
        return message_id

    async def _edit_merged(self, message_id: int, screen: Screen) -> None:
        await self._boards.edits.submit(message_id, screen, partial(self._edit_source, message_id))
        # Its edit may be waiting behind another, or have been overtaken.
        await self._defer()

    async def _edit_source(self, message_id: int, screen: Screen) -> None:
        interaction, shown = self._interaction, await self._rendered(screen)
        try:
            async with self._responding:
                if self._is_acknowledged:
                    await respond(lambda: interaction.edit_original_response(**shown.as_edit()))
                else:
                    await respond(lambda: interaction.response.edit_message(**shown.as_edit()))
        except (NotSentError, MaybeSentError):
            if not screen.live:
                raise
            # The move was played, and the channel must see it even if this press has expired.
            await self._edit_elsewhere(message_id, screen)
        else:
            self._keep(screen, message_id, Handle(interaction))

    async def _show_shared(self, screen: Screen, live: Live) -> None:
        source = self._interaction.message
        if screen.in_place and source and live.message_id in (None, str(source.id)):
            await self._edit_merged(source.id, screen)
        elif screen.in_place and live.message_id:
            try:
                await self.tell(Notice(screen.toast or notices.DONE))
            finally:
                await self._edit_board(int(live.message_id), screen)
        else:
            await self._post_board(screen)

    async def _edit_board(self, message_id: int, screen: Screen) -> None:
        await self._boards.edits.submit(message_id, screen, partial(self._edit_elsewhere, message_id))

    async def _edit_elsewhere(self, message_id: int, screen: Screen) -> None:
        try:
            await self._messages.edit(self._interaction, message_id, await self._rendered(screen))
        except NotSentError:
            self._messages.replace(message_id, await self._post_board(screen))

    async def _post_board(self, screen: Screen) -> int:
        message_id = await self._send(screen)
        delete = partial(self._messages.delete, self._interaction)
        await self._boards.posted(screen, str(message_id), delete, partial(self._edit_board, message_id))
        return message_id


async def respond(request: Callable[[], Awaitable[T]]) -> T:
    return await attempt(request, RESPONSE_TIMEOUT_SECONDS)


async def _follow_up(request: Callable[[], Awaitable[T]]) -> T:
    """It has no nonce, so a second try after a 502 could be a second message."""
    return await attempt(request, _UPLOAD_TIMEOUT_SECONDS, may_repeat=False)
