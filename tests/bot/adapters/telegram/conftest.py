import asyncio
from functools import partial
from types import SimpleNamespace

import pytest
from tenacity import retry


@pytest.fixture
def stage(telegram_stage):
    return telegram_stage


@pytest.fixture
def refusals(stage):
    """Hands over what the server has refused so far. Any that a test does not collect fail it."""

    def collect():
        refused = stage.server.violations.copy()
        stage.server.violations.clear()
        return refused

    return collect


@pytest.fixture
def retries(stage, monkeypatch):
    """The bot's waits before trying again are noted, and last until `may_go` is set."""
    held = SimpleNamespace(waits=asyncio.Queue(), may_go=asyncio.Event())

    async def sleep(seconds):
        held.waits.put_nowait(seconds)
        await held.may_go.wait()

    monkeypatch.setattr("bot.adapters.telegram.connection.throttle.retry", partial(retry, sleep=sleep))
    yield held
    held.may_go.set()


@pytest.fixture
def hangman():
    async def open_board(person, word):
        board = (await person.say("/pendu@motamot_bot", person.group)).handle
        await person.stage.rig_game(person, word)
        return board

    return open_board
