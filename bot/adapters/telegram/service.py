"""Connecting to Telegram, and leaving it cleanly."""

import asyncio
import logging
from collections.abc import Iterable, Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any

from telegram import ChatMember, Update
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, TelegramError
from telegram.ext import Application, ApplicationBuilder, ContextTypes, TypeHandler

from bot.adapters.failures import PlatformDownError, TokenRejectedError
from bot.adapters.telegram.polling import Poller
from bot.adapters.telegram.sender import TelegramSender
from bot.adapters.telegram.throttle import Pace, Throttle
from bot.adapters.telegram.updates import Updates
from bot.adapters.waiting import first_of
from bot.chat.router import Router
from bot.features.catalogue import CATALOGUE
from core.model.people import Community, Failure, Platform

log = logging.getLogger(__name__)

# An update that waits for its group's rate limit holds a place, so there must be plenty.
_UPDATES_AT_ONCE = 4096
_TIMEOUT_SECONDS = 20


@dataclass(frozen=True, slots=True)
class TelegramService:
    token: str = field(repr=False)
    api_url: str | None
    pace: Pace = field(default_factory=Pace)

    async def serve(self, router: Router, stopping: asyncio.Event) -> None:
        """Until `stopping` is set. Once started, polling outlasts outages by itself."""
        app = self._application()
        app.add_handler(TypeHandler(Update, Updates(app.bot, router, self.pace).handle))
        app.add_error_handler(_log_error)
        poller = Poller(app.bot, app.update_queue, self.pace)
        async with AsyncExitStack() as stack:
            # An application that fails to start leaves its bot's connections open.
            stack.push_async_callback(app.bot.shutdown)
            with _explained():
                await stack.enter_async_context(app)
                await app.bot.set_my_commands([(verb.name, verb.description) for verb in CATALOGUE.commands])
                await app.bot.delete_webhook()
                await app.start()
                stack.push_async_callback(poller.confirm)
                stack.push_async_callback(app.stop)  # it waits for the replies under way
                with router.senders.connected(Platform.TELEGRAM, TelegramSender(app.bot, router.world)):
                    log.info("Telegram: connected as @%s", app.bot.username)
                    await first_of(poller.run(), stopping.wait())

    async def check(self) -> str:
        """The bot's name, if the token is good."""
        with _explained():
            async with self._application().bot as bot:
                return f"@{bot.username}"

    async def check_rooms(self, communities: Iterable[Community]) -> dict[Community, Failure]:
        """Those whose group the bot cannot write to. Only posting tells whether a topic is still there."""
        failures = {}
        with _explained():
            async with self._application().bot as bot:
                for community in communities:
                    try:
                        chat = await bot.get_chat(int(community.external_id))
                        is_muted = chat.permissions and not chat.permissions.can_send_messages
                        if is_muted and (await chat.get_member(bot.id)).status != ChatMember.ADMINISTRATOR:
                            failures[community] = Failure.FORBIDDEN
                    except ChatMigrated:
                        pass  # the next announcement follows the group
                    except BadRequest:
                        failures[community] = Failure.GONE
                    except Forbidden:
                        failures[community] = Failure.FORBIDDEN
        return failures

    def _application(self) -> Application[Any, Any, Any, Any, Any, Any]:
        builder = ApplicationBuilder().token(self.token).updater(None).job_queue(None)
        builder.rate_limiter(Throttle(self.pace)).concurrent_updates(_UPDATES_AT_ONCE)
        builder.read_timeout(_TIMEOUT_SECONDS).pool_timeout(_TIMEOUT_SECONDS)
        if self.api_url:
            builder.base_url(f"{self.api_url}/bot").base_file_url(f"{self.api_url}/file/bot")
        return builder.build()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except InvalidToken:
        # Its message quotes the token.
        raise TokenRejectedError("Telegram", "TELEGRAM_TOKEN") from None
    except TelegramError as error:
        raise PlatformDownError(f"Telegram cannot be reached ({error.message})") from None


async def _log_error(_update: object, context: ContextTypes.DEFAULT_TYPE) -> None:
    if isinstance(context.error, TelegramError):
        log.warning("Telegram: could not answer: %s", context.error.message)
    else:
        log.error("Telegram: unexpected error", exc_info=context.error)
