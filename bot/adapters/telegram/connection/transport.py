"""The library's HTTP client, and whether a request that failed may have arrived."""

import json
import ssl
from http import HTTPStatus
from typing import Any

import httpx
from telegram.error import BadRequest, NetworkError, TelegramError
from telegram.request import HTTPXRequest

from bot.adapters.failures import PlatformDownError

_BEFORE_SENDING = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError)
# httpx goes through its whole pool for each request, so a larger one is slower.
_CONNECTIONS = 64


class NotTakenError(NetworkError):
    """A request that surely did not arrive: no connection could be made, or the answer was a 503."""


class Transport(HTTPXRequest):
    def __init__(self, seconds: float) -> None:
        try:
            super().__init__(
                _CONNECTIONS,
                read_timeout=seconds,
                write_timeout=seconds,
                pool_timeout=seconds,
                httpx_kwargs={"verify": ssl.create_default_context()},  # the system's certificates
            )
        except (ValueError, httpx.InvalidURL):  # its message may quote the proxy's password
            raise PlatformDownError(
                "Telegram cannot use the proxy settings: HTTPS_PROXY, HTTP_PROXY and ALL_PROXY take "
                "host:port, after http://, https:// or socks5://, and NO_PROXY takes host names"
            ) from None
        self._is_closed = False

    async def shutdown(self) -> None:
        self._is_closed = True
        await super().shutdown()

    async def do_request(self, *arguments: Any, **named: Any) -> tuple[int, bytes]:
        if self._is_closed:
            raise NotTakenError("the connection is closed")
        try:
            status, body = await super().do_request(*arguments, **named)
        except NetworkError as error:
            kind = NotTakenError if isinstance(error.__cause__, _BEFORE_SENDING) else NetworkError
            # Only the cause's type is told: its message may quote the address, which holds the token.
            raise kind(type(error.__cause__).__name__) from None
        if status == HTTPStatus.SERVICE_UNAVAILABLE:
            raise NotTakenError(HTTPStatus.SERVICE_UNAVAILABLE.phrase)
        return status, body

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """Reads a JSON body. The library would log a bad one, and updates hold what people wrote."""
        try:
            return dict(json.loads(payload.decode(errors="replace")))
        except ValueError:
            raise TelegramError("Invalid server response") from None


def may_have_arrived(error: BaseException) -> bool:
    """Whether the request left and was not refused. A server error may follow a posted message."""
    if isinstance(error, BadRequest | NotTakenError):
        return False
    return isinstance(error, NetworkError) or type(error) is TelegramError  # an unreadable answer
