"""Connecting to Discord, and leaving it cleanly."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot.adapters.discord import rehearsal
from bot.adapters.discord.client import DiscordBot
from bot.adapters.discord.installation import things_to_fix
from bot.adapters.discord.wire import REQUEST_ERRORS
from bot.adapters.failures import PlatformDownError, TokenRejectedError
from bot.adapters.venue import Venue
from bot.adapters.waiting import first_of
from bot.chat.router import Router
from core.model.people import Community, Failure, Platform
from core.play.world import World

_AUTHENTICATION_FAILED = 4004
_TIMEOUT_SECONDS = 60
_UNREACHABLE = (*REQUEST_ERRORS, discord.GatewayNotFound, discord.ConnectionClosed)


@dataclass(frozen=True, slots=True)
class DiscordService:
    token: str = field(repr=False)
    api_url: str | None
    gateway_url: str | None

    async def serve(self, router: Router, stopping: asyncio.Event) -> None:
        """Serves until `stopping` is set. discord.py reconnects by itself, or else raises."""
        async with self._explained(), DiscordBot(router) as bot:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                await bot.login(self.token)
                if self.gateway_url:
                    # Left to ask for the count, discord.py would use the gateway address that comes with it.
                    bot.shard_count, _, _ = await bot.http.get_bot_gateway()
            await first_of(
                bot.connect(),
                _offer_sender(bot, router),
                bot.keep_commands_synced(),
                _drain_after(bot, stopping),
            )

    async def check(self) -> str:
        """The bot's name, if the token is good."""
        async with self._logged_in() as client:
            return str(client.user)

    async def advice(self) -> list[str]:
        """A line for each thing to fix in the developer portal."""
        async with self._logged_in() as client:
            assert client.application
            return list(things_to_fix(client.application))

    async def check_rooms(self, communities: Iterable[Community]) -> dict[Community, Failure]:
        """The communities whose channel the bot cannot see. Only posting tells whether it may write."""
        failures = {}
        async with self._logged_in() as client:
            for community in communities:
                try:
                    async with asyncio.timeout(_TIMEOUT_SECONDS):
                        await client.http.get_channel(str(community.announce_room))
                except discord.NotFound:
                    failures[community] = Failure.GONE
                except discord.Forbidden:
                    failures[community] = Failure.FORBIDDEN
        return failures

    @asynccontextmanager
    async def rehearsing(self, world: World, room_name: str) -> AsyncIterator[Venue]:
        wire = rehearsal.WatchedWire()
        async with self._logged_in(wire.trace) as client:
            yield await rehearsal.venue(client, wire, world, room_name)

    @asynccontextmanager
    async def _logged_in(self, trace: aiohttp.TraceConfig | None = None) -> AsyncIterator[discord.Client]:
        intents = discord.Intents(guilds=True)
        async with (
            self._explained(),
            discord.Client(intents=intents, http_trace=trace or aiohttp.TraceConfig()) as client,
        ):
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                await client.login(self.token)
            yield client

    @asynccontextmanager
    async def _explained(self) -> AsyncIterator[None]:
        # Nobody will speak, so the warnings about voice libraries are noise.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        if self.api_url and self.gateway_url:
            # discord.py offers no setting for these.
            discord.http.Route.BASE = self.api_url
            DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(self.gateway_url)
        try:
            yield
        except discord.LoginFailure:
            raise TokenRejectedError("Discord", "DISCORD_TOKEN") from None
        except _UNREACHABLE as error:
            if isinstance(error, discord.ConnectionClosed) and error.code == _AUTHENTICATION_FAILED:
                raise TokenRejectedError("Discord", "DISCORD_TOKEN") from None
            raise PlatformDownError(f"Discord cannot be reached ({str(error) or 'no answer'})") from None


async def _offer_sender(bot: DiscordBot, router: Router) -> None:
    """Offers the sender, once it knows which servers are in an outage."""
    await bot.wait_until_ready()
    with router.senders.connected(Platform.DISCORD, bot.sender):
        await asyncio.Event().wait()


async def _drain_after(bot: DiscordBot, stopping: asyncio.Event) -> None:
    await stopping.wait()
    await bot.drain()
