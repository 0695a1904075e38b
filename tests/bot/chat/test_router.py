import asyncio
from types import SimpleNamespace

import pytest

from bot.chat import notices
from bot.chat.parsing import LONGEST_INPUT
from bot.chat.player_line import LONGEST_LINE
from bot.chat.screen import Notice
from bot.features.catalogue import CATALOGUE
from bot.features.help.verbs import Greet
from core.store.errors import StorageError

HELLO, TOO_FAST = Notice("Bonjour"), notices.slow_down(repeated=False, conceal=False)


@pytest.fixture
def slow(monkeypatch):
    """`/start` waits for `may_end`, and then raises `error` if there is one."""
    handler = SimpleNamespace(started=asyncio.Event(), may_end=asyncio.Event(), calls=0, error=None)

    async def greet(turn, verb):
        handler.calls += 1
        handler.started.set()
        await handler.may_end.wait()
        if handler.error:
            raise handler.error
        return HELLO

    monkeypatch.setitem(CATALOGUE.handlers, Greet, greet)
    return handler


async def pile_up(person, slow, count):
    requests = [asyncio.create_task(person.send("start")) for _ in range(count)]
    await asyncio.wait_for(slow.started.wait(), 20)
    return requests


async def test_a_players_line_is_bounded_and_holds_up_nobody_else(terminal_stage, slow):
    requests = await pile_up(terminal_stage.person("Alice"), slow, LONGEST_LINE + 3)

    assert "Comment jouer" in await terminal_stage.person("Bob").command("aide")
    slow.may_end.set()

    assert await asyncio.gather(*requests) == [HELLO] * (1 + LONGEST_LINE) + [TOO_FAST] * 2


async def test_a_request_that_waits_too_long_is_not_played(terminal_stage, slow, monkeypatch):
    monkeypatch.setattr("bot.chat.player_line.LONGEST_WAIT_SECONDS", 0.001)
    first, second = await pile_up(terminal_stage.person("Alice"), slow, 2)

    assert await second == TOO_FAST
    slow.may_end.set()
    assert (await first, slow.calls) == (HELLO, 1)


async def test_requests_behind_a_failure_to_save_are_refused_with_it(terminal_stage, slow):
    terminal_stage.expects_errors, slow.error = True, StorageError("locked")
    alice = terminal_stage.person("Alice")
    requests = await pile_up(alice, slow, 8)

    slow.may_end.set()

    assert await asyncio.gather(*requests) == [notices.cannot_save()] * 8
    assert slow.calls == 1
    slow.error = None
    assert await alice.send("start") == HELLO


@pytest.mark.parametrize(
    "text", ["㏂" * 1990, "ﷺ" * 200, "…" * 700, "œ" * 1001, "ß" * 1001], ids=lambda text: text[0]
)
async def test_input_is_bounded_once_folded(terminal_stage, text):
    assert await terminal_stage.person("Alice").send("solveur", "TARIE=" + text) == notices.too_long(
        LONGEST_INPUT
    )


async def test_accents_do_not_count_against_the_limit(terminal_stage):
    told = await terminal_stage.person("Alice").send("solveur", "é" * LONGEST_INPUT)

    assert told != notices.too_long(LONGEST_INPUT)
