"""The library's requests, made with aiohttp: its own client costs more than all the rest of a guess."""

import json
from http import HTTPStatus
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram.error import BadRequest, NetworkError, TelegramError
from telegram.request import BaseRequest, RequestData
from yarl import URL

_CONNECT_SECONDS = 5
_CONNECTIONS = 256


class NotTakenError(NetworkError):
    """No connection could be made, or the answer was a 503: the only server error that says so."""


class Transport(BaseRequest):
    def __init__(self, api_url: str, timeout_seconds: float) -> None:
        self._timeout_seconds = timeout_seconds
        self._session: aiohttp.ClientSession | None = None
        # Read once: aiohttp's `trust_env` would read it again, on a thread, for each request.
        url, proxies = URL(api_url), getproxies()
        self._proxy = None if proxy_bypass(url.host or "") else proxies.get(url.scheme, proxies.get("all"))

    @property
    def read_timeout(self) -> float:
        return self._timeout_seconds

    async def initialize(self) -> None:
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=_CONNECTIONS),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=self._proxy,
        )

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        if self._session is None or self._session.closed:
            raise NotTakenError("the connection is closed")
        seconds = read_timeout if isinstance(read_timeout, int | float) else self._timeout_seconds
        timeout = aiohttp.ClientTimeout(_CONNECT_SECONDS + seconds, _CONNECT_SECONDS, sock_read=seconds)
        try:
            async with self._session.request(
                method, url, data=_form(request_data), timeout=timeout, allow_redirects=False
            ) as response:
                status, body = response.status, await response.read()
        # Only an error's type is told: its message may quote the address, which holds the token.
        except (
            aiohttp.ClientConnectorError,
            aiohttp.ConnectionTimeoutError,
            aiohttp.ClientHttpProxyError,
        ) as error:
            raise NotTakenError(type(error).__name__) from None
        except (aiohttp.ClientError, TimeoutError) as error:
            raise NetworkError(type(error).__name__) from None
        if status == HTTPStatus.SERVICE_UNAVAILABLE:
            raise NotTakenError(HTTPStatus.SERVICE_UNAVAILABLE.phrase)
        return status, body

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """The library would log a body that is not JSON, and a batch of updates holds what people wrote."""
        try:
            return dict(json.loads(payload.decode(errors="replace")))
        except ValueError:
            raise TelegramError("Invalid server response") from None


def _form(request: RequestData | None) -> aiohttp.FormData:
    form = aiohttp.FormData(request.json_parameters if request else {})
    for field, (name, content, kind) in (request.multipart_data if request else {}).items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form


def may_have_arrived(error: BaseException) -> bool:
    """The request left and was not refused. A server error may follow a message that was posted."""
    if isinstance(error, BadRequest | NotTakenError):
        return False
    return isinstance(error, NetworkError) or type(error) is TelegramError  # an unreadable answer
