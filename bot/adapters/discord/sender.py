"""Messages that answer no interaction, which are the ones that Discord's rate limit counts."""

import asyncio
import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord
from aiolimiter import AsyncLimiter

from bot.adapters.discord.render import DiscordMessage, render
from bot.chat.screen import Screen
from bot.chat.sender import MaybeSentError, NotSentError, Sender
from core.model.people import Community, Failure

# Discord allows 50. discord.py only waits once it has been refused, and refusals count against the address.
REQUESTS_PER_SECOND = 48
_TIMEOUT_SECONDS = 45


class DiscordSender(Sender):
    # Discord says "a few minutes".
    drops_duplicates_for = 150.0

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._limit = AsyncLimiter(2, 2 / REQUESTS_PER_SECOND)

    def reaches(self, community: Community) -> bool:
        guild = self._client.get_guild(int(community.external_id))
        return not (guild and guild.unavailable)

    async def post(self, community: Community, room: str, screen: Screen, key: str) -> str:
        shown = await self._rendered(community, room, screen)
        nonce = hashlib.sha256(key.encode()).hexdigest()[:24]
        async with self._request():
            channel = self._client.get_partial_messageable(int(room))
            return str((await channel.send(view=shown.view, files=shown.files, nonce=nonce)).id)

    async def edit(self, community: Community, room: str, message_id: str, screen: Screen) -> None:
        shown = await self._rendered(community, room, screen)
        async with self._request():
            message = self._client.get_partial_messageable(int(room)).get_partial_message(int(message_id))
            await message.edit(view=shown.view, attachments=shown.files)

    async def whisper(self, user_id: str, screen: Screen) -> None:
        shown = await render(screen, may_attach=True)
        async with self._request():
            channel = await self._client.create_dm(discord.Object(int(user_id)))
        async with self._request():
            await channel.send(view=shown.view, files=shown.files)

    async def _rendered(self, community: Community, room: str, screen: Screen) -> DiscordMessage:
        guild = self._client.get_guild(int(community.external_id))
        channel = guild.get_channel_or_thread(int(room)) if guild else None
        may_attach = bool(guild and channel and guild.me and channel.permissions_for(guild.me).attach_files)
        return await render(screen, may_attach)

    @asynccontextmanager
    async def _request(self) -> AsyncIterator[None]:
        await self._limit.acquire()
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                yield
        except discord.HTTPException as error:
            raise NotSentError(str(error), _failure(error)) from error
        except aiohttp.ClientConnectorError as error:
            raise NotSentError(str(error)) from error
        except (aiohttp.ClientError, OSError) as error:
            raise MaybeSentError(type(error).__name__) from error


def _failure(error: discord.HTTPException) -> Failure | None:
    """Discord gives a code. A refusal without one comes from a proxy, and says nothing of this channel."""
    return {403: Failure.FORBIDDEN, 404: Failure.GONE}.get(error.status) if error.code else None
