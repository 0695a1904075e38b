"""Writing first to a player. Discord blocks a bot that opens DMs quickly, so they are paced, and kept."""

import asyncio
import logging
import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import discord
from aiolimiter import AsyncLimiter
from cachetools import TTLCache

from bot.adapters.discord.direct_messages import DirectMessages
from bot.adapters.discord.wire import RefusedError, Wire
from bot.chat.screen import Screen
from bot.chat.sender import MaybeSentError, NotSentError
from core.model.people import Failure, Platform
from core.play.world import World
from core.store import receipts
from core.store.messages import inboxes

log = logging.getLogger(__name__)

# Discord gives no figure.
OPENED_AT_ONCE, SECONDS_BETWEEN_OPENINGS = 3, 1.0
MOST_WAITING = 45  # reminders for a DM to open. The others are left for the next tick
# Refusals count against the bot's address, so what was refused is not tried at every tick.
REST_SECONDS = 300
_TIMEOUT_SECONDS = 25
_ABOUT_THE_PLAYER = (50007, 50278)  # their DMs are closed; they share no server with the bot
_NOT_OUR_CHANNEL = (10003, 50001)  # as when the token is now another application's
_TOO_FAST = 40003


class Whispers:
    def __init__(self, client: discord.Client, wire: Wire, messages: DirectMessages, world: World) -> None:
        self._client = client
        self._wire = wire
        self._messages = messages
        self._db, self._now = world.db, world.clock.now
        self._pace = AsyncLimiter(OPENED_AT_ONCE, OPENED_AT_ONCE * SECONDS_BETWEEN_OPENINGS)
        # Reminders queue here first, so that a player who asks for a DM waits behind one at most.
        self._reminders_lock = asyncio.Lock()
        self._waiting = 0
        self._refused = TTLCache[str, None](math.inf, REST_SECONDS, self._now)
        self._too_fast_at = -math.inf

    async def open_paced(self, user_id: str) -> bool:
        """Whether that player's DM is open and worth writing to."""
        if user_id in self._refused:
            return False
        if await inboxes.find(self._db.reader, Platform.DISCORD, user_id):
            return True
        if self._waiting >= MOST_WAITING:
            return False
        self._waiting += 1
        try:
            async with self._reminders_lock:
                if self._is_resting():
                    return False
                with self._explained(user_id):
                    await self._open(user_id)
        finally:
            self._waiting -= 1
        return True

    async def send(self, user_id: str, screen: Screen) -> None:
        with self._explained(user_id):
            if kept := await inboxes.find(self._db.reader, Platform.DISCORD, user_id):
                try:
                    return await self._show(kept, user_id, screen)
                except RefusedError as error:
                    if error.code not in _NOT_OUR_CHANNEL:
                        raise
                await self._keep(user_id, None)
            return await self._show(await self._open(user_id), user_id, screen)

    async def _show(self, channel_id: str, user_id: str, screen: Screen) -> None:
        await self._messages.show(self._client.get_partial_messageable(int(channel_id)), user_id, screen)

    async def _open(self, user_id: str) -> str:
        try:
            await asyncio.wait_for(self._pace.acquire(), _TIMEOUT_SECONDS)
            if self._is_resting():
                raise NotSentError("Discord has asked for DMs to be opened more slowly")
            opening = partial(self._client.create_dm, discord.Object(int(user_id)))
            channel_id = str((await self._wire.send(opening, _TIMEOUT_SECONDS)).id)
        except (MaybeSentError, TimeoutError) as error:
            raise NotSentError(f"the inbox did not open: {str(error) or 'too many are waiting'}") from error
        await self._keep(user_id, channel_id)
        return channel_id

    async def _keep(self, user_id: str, channel_id: str | None) -> None:
        with receipts.dispensable():
            async with self._db.transaction() as tx:
                await inboxes.save(tx, Platform.DISCORD, user_id, channel_id)

    def _is_resting(self) -> bool:
        return 0 <= self._now() - self._too_fast_at < REST_SECONDS

    @contextmanager
    def _explained(self, user_id: str) -> Iterator[None]:
        """Blames the player for two of Discord's codes. Any other is about the bot, and may pass."""
        try:
            yield
        except RefusedError as error:
            if error.code in _ABOUT_THE_PLAYER:
                raise NotSentError(str(error), Failure.FORBIDDEN) from error
            log.warning("Discord refused a private message: %s", error)
            self._refused[user_id] = None
            if error.code == _TOO_FAST:
                self._too_fast_at = self._now()
            raise NotSentError(str(error)) from error
