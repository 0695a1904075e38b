"""How `motamot run` keeps a platform served."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.adapters.failures import PlatformDownError, TokenRejectedError
from bot.cli.serving import run


def failing(*errors):
    left = list(errors)

    async def serve(router, stopping):
        raise left.pop(0)

    return SimpleNamespace(serve=serve)


async def test_a_platform_is_tried_again_until_it_rejects_its_token(monkeypatch, caplog):
    monkeypatch.setattr(run, "_FIRST_RETRY_SECONDS", 0)
    service = failing(PlatformDownError("Down"), KeyError(), TokenRejectedError("Discord", "DISCORD_TOKEN"))

    with pytest.raises(TokenRejectedError):
        await run._keep_serving(service, None, asyncio.Event())

    assert [record.levelname for record in caplog.records] == ["WARNING", "ERROR"]


async def test_stopping_ends_the_wait_and_tries_no_more(monkeypatch, caplog):
    monkeypatch.setattr(run, "_FIRST_RETRY_SECONDS", 3600)
    stopping = asyncio.Event()
    asyncio.get_running_loop().call_soon(stopping.set)

    async with asyncio.timeout(20):
        await run._keep_serving(failing(PlatformDownError("Down")), None, stopping)

    assert caplog.messages == ["Down; trying again soon"]
