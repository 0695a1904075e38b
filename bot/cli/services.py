"""The platforms that have a token. A library is imported only then: each takes up to a second."""

import asyncio
from collections.abc import Iterable
from contextlib import AbstractAsyncContextManager
from typing import Protocol, runtime_checkable

from bot.adapters.venue import Venue
from bot.chat.router import Router
from bot.cli.settings import Settings
from core.model.people import Community, Failure, Platform
from core.play.world import World


class Service(Protocol):
    @property
    def token(self) -> str: ...

    async def serve(self, router: Router, stopping: asyncio.Event) -> None: ...

    async def check(self) -> str: ...

    async def check_rooms(self, communities: Iterable[Community]) -> dict[Community, Failure]: ...

    def rehearsing(self, world: World, room_name: str) -> AbstractAsyncContextManager[Venue]: ...


@runtime_checkable
class Adviser(Protocol):
    """A service whose platform shows how the bot was set up there."""

    async def advice(self) -> list[str]: ...


def services(settings: Settings) -> dict[Platform, Service]:
    found: dict[Platform, Service] = {}
    if settings.discord_token:
        from bot.adapters.discord.service import DiscordService

        token = settings.discord_token
        found[Platform.DISCORD] = DiscordService(
            token, settings.discord_api_url, settings.discord_gateway_url
        )
    if settings.telegram_token:
        from bot.adapters.telegram.service import TelegramService

        token = settings.telegram_token
        found[Platform.TELEGRAM] = TelegramService(token, settings.telegram_api_url)
    return found
