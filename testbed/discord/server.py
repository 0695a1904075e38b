"""Discord over HTTP: routes, the token, rate limits and faults."""

import json
import math
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus

from aiohttp import web

from testbed.discord.gateway import Gateway
from testbed.discord.model import ApiError
from testbed.discord.rest import Call, Rest
from testbed.loopback import Clock, Fault, Json, Loopback, Window, cut, json_response, read_body, system_clock

_Operation = Callable[[Call], object]
_COMMANDS = r"/applications/{application:\d+}/commands"
_CHANNEL = r"/channels/{channel:\d+}"
_MESSAGE = _CHANNEL + r"/messages/{message:\d+}"
_MEMBER = r"/guilds/{guild:\d+}/members/{user:\d+}"
_ROLE = _MEMBER + r"/roles/{role:\d+}"
_WEBHOOK = r"/webhooks/{application:\d+}/{token}"


@dataclass(frozen=True)
class RateLimits:
    """Requests allowed per number of real seconds. Interactions and their webhooks are exempt."""

    overall: tuple[int, float] = (50, 1)
    channel: tuple[int, float] = (5, 5)
    dm_openings: tuple[int, float] = (10, 3)  # past it, a 40003. Discord does not publish its figure


class DiscordApi(Loopback):
    def __init__(
        self,
        *,
        now: Clock = system_clock,
        limits: RateLimits | None = None,
        token: str = "loopback.token.that-opens-nothing",
        shards: int = 1,
        keep_files: bool = True,
    ) -> None:
        rest = self._rest = Rest(now, keep_files)
        routes: dict[str, tuple[str, str, _Operation]] = {
            "me": ("GET", "/users/@me", lambda _: rest.bot.wire()),
            "application": ("GET", "/oauth2/applications/@me", rest.application),
            "gateway": ("GET", "/gateway/bot", self._describe_gateway),
            "commands": ("GET", _COMMANDS, lambda _: list(rest.commands.values())),
            "sync": ("PUT", _COMMANDS, rest.sync),
            "callback": ("POST", "/interactions/{interaction}/{token}/callback", rest.callback),
            "followup": ("POST", _WEBHOOK, rest.followup),
            "webhook_get": ("GET", _WEBHOOK + "/messages/{message}", rest.webhook_get),
            "webhook_edit": ("PATCH", _WEBHOOK + "/messages/{message}", rest.webhook_edit),
            "webhook_delete": ("DELETE", _WEBHOOK + "/messages/{message}", rest.webhook_delete),
            "dm": ("POST", "/users/@me/channels", rest.open_dm),
            "channel": ("GET", _CHANNEL, rest.get_channel),
            "send": ("POST", _CHANNEL + "/messages", rest.send),
            "get": ("GET", _MESSAGE, rest.get),
            "edit": ("PATCH", _MESSAGE, rest.edit),
            "delete": ("DELETE", _MESSAGE, rest.delete),
            "member": ("GET", _MEMBER, rest.get_member),
            "give_role": ("PUT", _ROLE, partial(rest.set_role, held=True)),
            "take_role": ("DELETE", _ROLE, partial(rest.set_role, held=False)),
        }
        super().__init__(frozenset(routes))
        self.now, self.token, self.bot = now, token, rest.bot
        self.guilds, self.installation = rest.guilds, rest.installation
        self._after_the_work: list[Fault] = []
        self._limited_until = 0.0
        self.gateway = Gateway(self, token, self.bot, self.guilds, shards)
        self._limits = limits
        rates = limits or RateLimits()
        self.dm_openings = rest.dm_openings = Window(*limits.dm_openings) if limits else None
        self._overall = Window(*rates.overall)
        self._buckets: defaultdict[tuple[str, int], Window] = defaultdict(lambda: Window(*rates.channel))
        self._app.router.add_get("/", self.gateway.handle)
        for name, (verb, path, operation) in routes.items():
            self._app.router.add_route(verb, "/api/v10" + path, partial(self._handle, name, operation))

    @property
    def api_url(self) -> str:
        return f"http://127.0.0.1:{self.port}/api/v10"

    @property
    def gateway_url(self) -> str:
        return self.gateway.url

    @property
    def commands(self) -> dict[str, Json]:
        """Change them as another program with the token would."""
        return self._rest.commands

    @property
    def syncs(self) -> int:
        return self._rest.syncs

    def fail_after(self, operation: str, status: int, *, times: int | None = 1) -> Fault:
        """The work is done, and a proxy then answers with that status."""
        self._after_the_work.append(fault := self.fail(operation, status, times=times))
        return fault

    def refuse(self, operation: str, code: int, *, times: int | None = 1) -> Fault:
        """Discord itself refuses the next calls, with that error code."""
        error = ApiError(code)
        fault = self.fail(operation, error.status, times=times, description=error.message)
        fault.code = code
        return fault

    def refuse_edited_galleries(self) -> None:
        """From then on, an edit that uploads a gallery's picture gets a 400, as has been reported."""
        self._rest.refuses_edited_galleries = True

    def limit_globally(self, seconds: float) -> None:
        """Everything but interactions gets a global 429 for that long."""
        self._limited_until = time.monotonic() + seconds

    def _describe_gateway(self, _: Call) -> Json:
        remaining = 1000 - self.gateway.identifies
        starts = {"total": 1000, "remaining": remaining, "reset_after": 86_400_000, "max_concurrency": 1}
        return {"url": self.gateway.url, "shards": self.gateway.shards, "session_start_limit": starts}

    async def _handle(self, name: str, operation: _Operation, request: web.Request) -> web.Response:
        body, files = await read_body(request)
        if "payload_json" in body:
            body = json.loads(body["payload_json"])
        call = Call(request.match_info, body, files)
        channel = self._rest.channel_of(call.path)
        self.calls[name] += 1
        fault = await self._next_fault(name, channel)
        if fault and fault.kind == 429:
            return _too_many(fault.retry_after, everywhere=False)
        if fault and isinstance(fault.kind, int):
            if any(fault is each for each in self._after_the_work):
                self._perform(name, operation, call)
            reason = fault.description or HTTPStatus(fault.kind).phrase
            return json_response({"code": fault.code, "message": reason}, fault.kind)
        if "token" in call.path:
            response = self._perform(name, operation, call)
        elif request.headers.get("Authorization") != f"Bot {self.token}":
            response = self._refuse(name, ApiError(0))
        elif (left := self._limited_until - time.monotonic()) > 0:
            response = _too_many(left, everywhere=True)
        elif self._limits:
            response = self._perform_within_limits(name, operation, call, channel)
        else:
            response = self._perform(name, operation, call)
        if fault:
            cut(request)
        return response

    def _perform_within_limits(
        self, name: str, operation: _Operation, call: Call, channel: int | None
    ) -> web.Response:
        windows = [self._overall, self._buckets[name, channel]] if channel else [self._overall]
        if full := next((window for window in windows if not window.remaining()), None):
            everywhere = full is self._overall
            self.violations.append(f"{name}: 429 over the {'global' if everywhere else 'channel'} rate limit")
            response = _too_many(full.frees_in(), everywhere=everywhere)
            if everywhere:
                return response
        else:
            for window in windows:
                window.count()
            response = self._perform(name, operation, call)
        if channel:
            response.headers.update(_bucket_headers(name, windows[1]))
        return response

    def _perform(self, name: str, operation: _Operation, call: Call) -> web.Response:
        try:
            result = operation(call)
        except ApiError as error:
            return self._refuse(name, error)
        return web.Response(status=204) if result is None else json_response(result)

    def _refuse(self, name: str, error: ApiError) -> web.Response:
        self.violations.append(f"{name}: {error}")
        body: Json = {"code": error.code, "message": error.message}
        if error.detail:
            body["errors"] = {"_errors": [{"code": "INVALID", "message": error.detail}]}
        return json_response(body, error.status)


def _bucket_headers(name: str, bucket: Window) -> dict[str, str]:
    # A client expects the whole allowance back at the reset, which takes a full window.
    return {
        "X-RateLimit-Bucket": name,
        "X-RateLimit-Limit": str(bucket.limit),
        "X-RateLimit-Remaining": str(bucket.remaining()),
        "X-RateLimit-Reset": f"{time.time() + bucket.seconds:.3f}",
        "X-RateLimit-Reset-After": f"{bucket.seconds:.3f}",
    }


def _too_many(seconds: float, *, everywhere: bool) -> web.Response:
    # Without Via, discord.py takes a 429 for a Cloudflare ban and does not retry.
    headers = {"Via": "1.1 google", "Retry-After": str(math.ceil(seconds)), "X-RateLimit-Scope": "user"}
    if everywhere:
        headers |= {"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"}
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}
    return json_response(body, 429, headers)
