"""Answering one interaction."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

import discord

from bot.adapters.discord import access, unseen
from bot.adapters.discord.boards import BoardMessages, Handle
from bot.adapters.discord.commands import Commands
from bot.adapters.discord.direct_messages import DirectMessages
from bot.adapters.discord.render import DiscordMessage, line, render
from bot.adapters.discord.wire import attempt
from bot.adapters.shared_boards import SharedBoards
from bot.chat import notices
from bot.chat.audience import is_hidden
from bot.chat.screen import Audience, Handoff, Live, Notice, Reply, Screen, Text
from bot.chat.sender import MaybeSentError, NotSentError

T = TypeVar("T")

# Discord gives up on an interaction that is not acknowledged within three seconds.
DEFER_AFTER_SECONDS = 1.5
# Everyone's moves on a shared board wait behind an edit that hangs.
RESPONSE_TIMEOUT_SECONDS = 5
_UPLOAD_TIMEOUT_SECONDS = 30


class _Sent(NamedTuple):
    id: int
    is_ephemeral: bool  # as Discord says, whatever was asked
    handle: Handle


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
        # An edit that has waited for others may start while this press is being deferred.
        self._responding = asyncio.Lock()
        self._is_deferred = False

    @property
    def _is_acknowledged(self) -> bool:
        return self._is_deferred or self._interaction.response.is_done()

    async def answer(self, coming: Awaitable[Reply]) -> None:
        reply, source = await self._in_time(coming), self._interaction.message
        if isinstance(reply, Notice | Handoff):
            await self.tell(Notice(reply.text))
        elif reply.in_place and reply.audience is Audience.CHANNEL and source and unseen.is_shown_in(source):
            await self._show_unseen(source.id, reply)
        elif reply.live:
            await self._show_shared(reply, reply.live)
        else:
            await self._show(reply)

    async def _show(self, screen: Screen) -> None:
        source = self._interaction.message
        message_id: int | None
        if screen.in_place and source and source.flags.ephemeral == self._hides(screen):
            message_id = source.id
            await self._edit_merged(message_id, screen)
        else:
            message_id = await self._send(screen)
        if message_id and screen.board_of and access.is_private(self._interaction):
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
        """Acknowledges the interaction: privately, as the reply's audience is not known yet."""
        response, thinking = self._interaction.response, self._interaction.message is None
        async with self._responding:
            if not self._is_acknowledged:
                # In doubt, take it as done: it would be too late for another first response anyway.
                with suppress(MaybeSentError):
                    await respond(lambda: response.defer(ephemeral=True, thinking=thinking))
                self._is_deferred = True

    def _hides(self, screen: Screen) -> bool:
        return is_hidden(screen, access.is_private(self._interaction))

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

    async def _send(self, screen: Screen) -> int | None:
        """Sends it, and returns its id unless Discord hid it. In doubt, `on_posted` hears nothing."""
        message_id: int | None = None
        is_known = True
        try:
            sent = await self._new_message(screen)
            message_id = None if sent.is_ephemeral and not self._hides(screen) else sent.id
        except (MaybeSentError, asyncio.CancelledError):
            is_known = False
            raise
        finally:
            if screen.on_posted and is_known:
                await screen.on_posted(str(message_id) if message_id else None)
        if message_id is None:
            await self._say_unseen(sent.handle, screen)
        elif screen.live:
            self._messages.keep(message_id, sent.handle)
        return message_id

    async def _say_unseen(self, handle: Handle, screen: Screen) -> None:
        try:
            await handle.edit(await self._rendered(unseen.version_of(screen)))
        except (NotSentError, MaybeSentError):
            await self.tell(unseen.NOTICE)

    async def _new_message(self, screen: Screen) -> _Sent:
        interaction, hidden = self._interaction, self._hides(screen)
        shown = await self._rendered(screen)
        if not self._is_acknowledged:
            return await self._first_response(shown, hidden)
        if self._is_deferred and interaction.message is None:
            if hidden:
                filled = await _edit(interaction.edit_original_response, shown, _UPLOAD_TIMEOUT_SECONDS)
                return _Sent(filled.id, True, Handle(interaction))
            try:
                # The first follow-up would take the private placeholder's place, and stay private.
                await respond(lambda: interaction.edit_original_response(content=notices.DONE))
            except MaybeSentError as error:
                raise NotSentError(str(error)) from error
        sent = await _follow_up(
            lambda: interaction.followup.send(**shown.as_post(), ephemeral=hidden, wait=True)
        )
        return _Sent(sent.id, sent.flags.ephemeral, Handle(interaction, sent.id))

    async def _first_response(self, shown: DiscordMessage, hidden: bool) -> _Sent:
        interaction = self._interaction
        send = partial(interaction.response.send_message, **shown.as_post(), ephemeral=hidden)
        try:
            sent = await respond(send)
        except MaybeSentError as doubt:
            # An interaction has one first response at most, so Discord can say whether this one arrived.
            try:
                found = await respond(interaction.original_response)
            except NotSentError:
                raise doubt from None
            return _Sent(found.id, found.flags.ephemeral, Handle(interaction))
        assert sent.message_id
        return _Sent(sent.message_id, sent.is_ephemeral(), Handle(interaction))

    async def _edit_merged(self, message_id: int, screen: Screen) -> None:
        await self._in_time(self._boards.edit(message_id, screen, partial(self._edit_source, message_id)))
        # Its edit may have been overtaken.
        await self._defer()

    async def _edit_source(self, message_id: int, screen: Screen) -> None:
        interaction, shown = self._interaction, await self._rendered(screen)
        try:
            async with self._responding:
                if self._is_acknowledged:
                    await _edit(interaction.edit_original_response, shown)
                else:
                    await _edit(interaction.response.edit_message, shown)
        except (NotSentError, MaybeSentError):
            if not screen.live:
                raise
            # The move was played, and the channel must see it even if this press has expired.
            await self._edit_elsewhere(message_id, screen)
        else:
            if screen.live:
                self._messages.keep(message_id, Handle(interaction))

    async def _show_shared(self, screen: Screen, live: Live) -> None:
        source = self._interaction.message
        is_board = source and not source.flags.ephemeral and live.message_id in (None, str(source.id))
        if screen.in_place and source and is_board:
            await self._edit_merged(source.id, screen)
        elif screen.in_place and live.message_id:
            try:
                await self.tell(Notice(screen.toast or notices.DONE))
            finally:
                await self._edit_board(int(live.message_id), screen)
        else:
            await self._post_board(screen)

    async def _show_unseen(self, source_id: int, screen: Screen) -> None:
        """Updates the player's own copy, and the room's board if someone else was allowed to post one."""

        async def edit_for_room(message_id: int, latest: Screen) -> None:
            with suppress(NotSentError):
                await self._messages.edit(self._interaction, message_id, await self._rendered(latest))

        try:
            await self._edit_merged(source_id, unseen.version_of(screen))
        finally:
            if screen.live and screen.live.message_id:
                board_id = int(screen.live.message_id)
                await self._boards.edit(board_id, screen, partial(edit_for_room, board_id))

    async def _edit_board(self, message_id: int, screen: Screen) -> None:
        await self._boards.edit(message_id, screen, partial(self._edit_elsewhere, message_id))

    async def _edit_elsewhere(self, message_id: int, screen: Screen) -> None:
        try:
            await self._messages.edit(self._interaction, message_id, await self._rendered(screen))
        except NotSentError:
            if new_id := await self._post_board(screen):
                self._messages.replace(message_id, new_id)

    async def _post_board(self, screen: Screen) -> int | None:
        """Posts a shared board anew. One that the room does not see takes the place of no other."""
        if (message_id := await self._send(screen)) is None:
            return None
        delete = partial(self._messages.delete, self._interaction)
        await self._boards.posted(screen, str(message_id), delete, partial(self._edit_board, message_id))
        return message_id


async def respond(request: Callable[[], Awaitable[T]]) -> T:
    return await attempt(request, RESPONSE_TIMEOUT_SECONDS)


async def _edit(edit: Callable[..., Awaitable[T]], shown: DiscordMessage, seconds: float | None = None) -> T:
    return await shown.edit_in(
        lambda each: attempt(lambda: edit(**each.as_edit()), seconds or RESPONSE_TIMEOUT_SECONDS)
    )


async def _follow_up(request: Callable[[], Awaitable[T]]) -> T:
    """Sends a follow-up, once: it has no nonce, so a second try after a 502 could be a second message."""
    return await attempt(request, _UPLOAD_TIMEOUT_SECONDS, may_repeat=False)
