"""Connecting to Telegram, and leaving it cleanly."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field

from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, TelegramError
from telegram.ext import ExtBot

from bot.adapters.failures import PlatformDownError, TokenRejectedError
from bot.adapters.telegram import rehearsal, rights
from bot.adapters.telegram.connection.journal import Journal
from bot.adapters.telegram.connection.polling import Poller
from bot.adapters.telegram.connection.throttle import Pace, Throttle
from bot.adapters.telegram.connection.transport import Transport
from bot.adapters.telegram.incoming.dispatcher import Dispatcher
from bot.adapters.telegram.incoming.updates import Updates
from bot.adapters.telegram.menu import publish_menu
from bot.adapters.telegram.outgoing.handoffs import Handoffs
from bot.adapters.telegram.outgoing.messages import Chats
from bot.adapters.telegram.outgoing.sender import TelegramSender
from bot.adapters.venue import Venue
from bot.adapters.waiting import first_of
from bot.chat.router import Router
from core.model.people import Community, Failure, Platform
from core.play.world import World

log = logging.getLogger(__name__)

_API_URL = "https://api.telegram.org"
_TIMEOUT_SECONDS = 20
_LAST_REPLIES_SECONDS, _TIDYING_SECONDS = 5, 1


@dataclass(frozen=True, slots=True)
class TelegramService:
    token: str = field(repr=False)
    api_url: str | None
    pace: Pace = field(default_factory=Pace)

    async def serve(self, router: Router, stopping: asyncio.Event) -> None:
        """Serves until `stopping` is set. Once started, polling outlasts outages by itself."""
        throttle, journal = Throttle(self.pace), Journal(router.world)
        bot = self._bot(throttle)
        chats, handoffs = Chats(bot), Handoffs(bot, router.world.db, self.pace.handoff_seconds)
        updates = Updates(chats, router, throttle, handoffs)
        dispatcher, poller = Dispatcher(bot, journal, updates), Poller(bot, self.pace)

        async def leave() -> None:
            await dispatcher.finish(_LAST_REPLIES_SECONDS)
            await handoffs.delete_all(_TIDYING_SECONDS)
            await journal.write()
            if await poller.confirm():
                journal.fetched([])
                await journal.write()

        async with AsyncExitStack() as stack:
            with _explained():
                await stack.enter_async_context(bot)
                stack.callback(asyncio.create_task(publish_menu(bot, self.pace)).cancel)
                left_unanswered = await journal.left_unanswered()
                stack.enter_context(
                    router.senders.connected(Platform.TELEGRAM, TelegramSender(chats, router.world))
                )
                stack.push_async_callback(leave)
                dispatcher.start(left_unanswered)
                log.info("Telegram: connected as @%s", bot.username)
                await first_of(
                    poller.run(dispatcher.take),
                    journal.keep_writing(),
                    handoffs.keep_sweeping(),
                    stopping.wait(),
                )

    async def check(self) -> str:
        """The bot's name, if the token is good."""
        with _explained():
            async with self._bot(Throttle(self.pace)) as bot:
                return f"@{bot.username}"

    async def check_rooms(self, communities: Iterable[Community]) -> dict[Community, Failure]:
        """The communities that the bot cannot write to. Only posting tells if a topic is still there."""
        failures = {}
        with _explained():
            async with self._bot(Throttle(self.pace)) as bot:
                for community in communities:
                    try:
                        if not await rights.may_write(bot, int(community.external_id)):
                            failures[community] = Failure.FORBIDDEN
                    except ChatMigrated:
                        pass  # the next announcement follows the group
                    except BadRequest:
                        failures[community] = Failure.GONE
                    except Forbidden:
                        failures[community] = Failure.FORBIDDEN
        return failures

    @asynccontextmanager
    async def rehearsing(self, world: World, room_name: str) -> AsyncIterator[Venue]:
        throttle = rehearsal.WatchedThrottle(self.pace)
        with _explained():
            async with self._bot(throttle) as bot:
                yield await rehearsal.venue(bot, throttle, world, room_name)

    def _bot(self, throttle: Throttle) -> ExtBot[None]:
        return ExtBot(
            self.token,
            base_url=f"{self.api_url or _API_URL}/bot",
            request=Transport(_TIMEOUT_SECONDS),
            get_updates_request=Transport(_TIMEOUT_SECONDS),
            rate_limiter=throttle,
        )


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except InvalidToken:
        # Its message quotes the token.
        raise TokenRejectedError("Telegram", "TELEGRAM_TOKEN") from None
    except TelegramError as error:
        raise PlatformDownError(f"Telegram cannot be reached ({error.message})") from None
