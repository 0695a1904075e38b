"""The Bot API over HTTP: the token, long polling, rate limits and faults."""

import asyncio
import math
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from itertools import islice

from aiohttp import web

from testbed.loopback import Clock, Json, Loopback, Window, cut, json_response, read_body, system_clock
from testbed.telegram.methods import Methods
from testbed.telegram.model import ApiError, User
from testbed.telegram.parameters import Parameters

_CONFLICT = (
    "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running"
)


@dataclass(frozen=True)
class RateLimits:
    """Sends and edits allowed per number of real seconds."""

    overall: tuple[int, float] = (30, 1)
    group: tuple[int, float] = (20, 60)


class BotApi(Loopback):
    def __init__(
        self,
        *,
        now: Clock = system_clock,
        limits: RateLimits | None = None,
        token: str = "7000000001:loopback-token-that-opens-nothing-0",
        username: str = "motamot_bot",
    ) -> None:
        self.now, self.token = now, token
        self.bot = User(int(token.partition(":")[0]), "Motamot", username, is_bot=True)
        self._methods = Methods(self.bot, now)
        super().__init__(frozenset({*self._methods.by_name, "getUpdates", "deleteWebhook"}))
        self.commands, self.descriptions = self._methods.commands, self._methods.descriptions
        self.menu = self._methods.menu
        self.has_webhook = False
        self.allowed_updates: list[str] = []
        self.unconfirmed: deque[Json] = deque()
        self._repeats: list[Json] = []
        self._last_update_id = 0
        self._poller: asyncio.Event | None = None
        self._limits = limits
        rates = limits or RateLimits()
        self._overall = Window(*rates.overall)
        self._per_group: defaultdict[int, Window] = defaultdict(lambda: Window(*rates.group))
        self._app.router.add_route("*", "/bot{token}/{method}", self._handle)

    @property
    def url(self) -> str:
        """The server's root; python-telegram-bot's `base_url` is this followed by "/bot"."""
        return f"http://127.0.0.1:{self.port}"

    @property
    def polling(self) -> bool:
        return self._poller is not None

    def push(self, kind: str, body: Json) -> Json | None:
        """Queue an update, if the bot wants that kind. It must ask for `chat_member` by name."""
        if kind not in self.allowed_updates and (self.allowed_updates or kind == "chat_member"):
            return None
        self._last_update_id += 1
        update = {"update_id": self._last_update_id, kind: body}
        self.unconfirmed.append(update)
        self._wake_poller()
        return update

    def deliver_again(self, update: Json | None) -> None:
        """Hand over an update once more, under the same id, after the bot has confirmed it."""
        if update is None:
            raise ValueError("this was never delivered to the bot")
        self._repeats.append(update)
        self._wake_poller()

    def _wake_poller(self) -> None:
        if self._poller is not None:
            self._poller.set()

    async def _handle(self, request: web.Request) -> web.Response:
        method = request.match_info["method"]
        fields, files = await read_body(request)
        given = Parameters({**request.query, **fields}, files)
        self.calls[method] += 1
        fault = await self._next_fault(method, given.number("chat_id"))
        if fault and fault.kind == 429:
            return _refusal(_too_many(fault.retry_after))
        failure = None
        if fault and isinstance(fault.kind, int):
            failure = _refusal(ApiError(fault.kind, fault.description or HTTPStatus(fault.kind).phrase))
            if not fault.afterwards:
                return failure
        try:
            if request.match_info["token"] != self.token:
                raise ApiError(401, "Unauthorized")
            response = json_response({"ok": True, "result": await self._call(method, given)})
        except ApiError as error:
            self.violations.append(f"{method}: {error}")
            response = _refusal(error)
        if failure is not None:
            return failure
        if fault:
            cut(request)
        return response

    async def _call(self, method: str, given: Parameters) -> object:
        if method == "getUpdates":
            return await self._poll(given)
        if method == "deleteWebhook":
            self.has_webhook = False
            if given.flag("drop_pending_updates"):
                self.unconfirmed.clear()
            return True
        if method not in self._methods.by_name:
            raise ApiError(404, "Not Found")
        if self._limits and method.startswith(("send", "edit")):
            self._throttle(given.number("chat_id") or 0)
        return self._methods.by_name[method](given)

    def _throttle(self, chat_id: int) -> None:
        windows = [self._overall, self._per_group[chat_id]] if chat_id < 0 else [self._overall]
        if waits := [window.frees_in() for window in windows if not window.remaining()]:
            raise _too_many(max(waits))
        for window in windows:
            window.count()

    async def _poll(self, given: Parameters) -> list[Json]:
        if self.has_webhook:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        if (allowed := given.json("allowed_updates")) is not None:
            self.allowed_updates = allowed
        offset = given.number("offset") or 0
        if offset < 0:
            offset += self._last_update_id + 1
        while self.unconfirmed and self.unconfirmed[0]["update_id"] < offset:
            self.unconfirmed.popleft()
        # As on Telegram, the newcomer wins and the poll that was waiting gets the 409.
        self._wake_poller()
        poller = self._poller = asyncio.Event()
        self.changed()
        try:
            if not self.unconfirmed and not self._repeats:
                with suppress(TimeoutError):
                    await asyncio.wait_for(poller.wait(), float(given.string("timeout") or 0))
            if self._poller is not poller:
                raise ApiError(409, _CONFLICT)
        finally:
            if self._poller is poller:
                self._poller = None
        if self.unconfirmed:
            return list(islice(self.unconfirmed, min(given.number("limit") or 100, 100)))
        repeats, self._repeats = self._repeats, []
        return repeats


def _too_many(seconds: float) -> ApiError:
    wait = math.ceil(seconds)
    return ApiError(429, f"Too Many Requests: retry after {wait}", retry_after=wait)


def _refusal(error: ApiError) -> web.Response:
    body: Json = {"ok": False, "error_code": error.status, "description": error.description}
    return json_response(body | ({"parameters": error.parameters} if error.parameters else {}), error.status)
