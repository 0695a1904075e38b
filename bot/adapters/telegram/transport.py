"""The library's HTTP client, with what it hides of a status and without what it logs of a body."""

import json
from http import HTTPStatus
from typing import Any

import httpx
from telegram.error import BadRequest, NetworkError, TelegramError
from telegram.request import HTTPXRequest


class UnavailableError(NetworkError):
    """A 503: the only server error that says the request was not taken."""


class Transport(HTTPXRequest):
    async def do_request(self, *arguments: Any, **named: Any) -> tuple[int, bytes]:
        status, body = await super().do_request(*arguments, **named)
        if status == HTTPStatus.SERVICE_UNAVAILABLE:
            raise UnavailableError(HTTPStatus.SERVICE_UNAVAILABLE.phrase)
        return status, body

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """The library would log a body that is not JSON, and a batch of updates holds what people wrote."""
        try:
            return dict(json.loads(payload.decode(errors="replace")))
        except ValueError:
            raise TelegramError("Invalid server response") from None


def may_have_arrived(error: BaseException) -> bool:
    """The request left and was not refused. A server error may follow a message that was posted."""
    if isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout | httpx.PoolTimeout):
        return False
    if isinstance(error, BadRequest | UnavailableError):
        return False
    return isinstance(error, NetworkError) or type(error) is TelegramError  # an unreadable answer
