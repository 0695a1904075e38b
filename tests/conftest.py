import gc
import logging
import os
import ssl
from contextlib import asynccontextmanager
from functools import cache, lru_cache
from unittest.mock import patch

import pytest

from bot.features.catalogue import load_features
from core.lexicon.lexicon import Lexicon
from core.play import world
from core.play.puzzles import schedule
from core.rules import rotation


def pytest_xdist_auto_num_workers():
    """One more than there are processors, as many tests wait for a socket or the disk."""
    return min(os.cpu_count() + 1, 8)


def pytest_collection_finish():
    """Or each full collection would go through every library and test again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def features_loaded():
    """As `motamot run` does. A feature that loaded later would replace a handler that a test has patched."""
    load_features()


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch):
    """A developer's own token, database or proxy must never reach a test."""
    for name in list(os.environ):
        if name.startswith(("MOTAMOT_", "DISCORD_", "TELEGRAM_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)


@pytest.fixture(scope="session", autouse=True)
def certificates_loaded_once():
    """Each Telegram client would otherwise spend a tenth of a second on them."""
    with patch("ssl.create_default_context", cache(ssl.create_default_context)):
        yield


@pytest.fixture(scope="session", autouse=True)
def words_hashed_once():
    """Most bots of the session have the same seed, and each would hash every word to shuffle it."""
    shuffle = lru_cache(32)(rotation._shuffle)
    with (
        patch.object(rotation, "_chance", lru_cache(200_000)(rotation._chance)),
        patch.object(rotation, "_shuffle", lambda seed, length, pool: shuffle(seed, length, tuple(pool))),
    ):
        yield


@pytest.fixture(scope="session")
def lexicon():
    """Every bot of the session shares it, and the tables that are worked out from it alone."""
    shared = Lexicon()
    shared.candidates = cache(shared.candidates)

    def once(table, *cached):
        built = table(shared)
        for method in cached:
            setattr(built, method, cache(getattr(built, method)))
        return lambda lexicon: built if lexicon is shared else table(lexicon)

    with (
        patch.object(world, "HangmanWords", once(world.HangmanWords)),
        patch.object(world, "WordleSolvers", once(world.WordleSolvers)),
        patch.object(world, "Pools", once(world.Pools)),
        patch.object(schedule, "Ghosts", once(schedule.Ghosts, "results")),
    ):
        yield shared


@pytest.fixture
def staged(tmp_path, lexicon, caplog):
    """Opens a stage by platform. The bot apologises for its errors, so any that it logs fail the test."""
    from tests.stages import STAGES

    @asynccontextmanager
    async def open_stage(platform, **settings):
        async with STAGES[platform](tmp_path / "motamot.db", lexicon, **settings) as stage:
            stage.expects_errors = False
            yield stage
        records = caplog.get_records("call")
        errors = [record.getMessage() for record in records if record.levelno >= logging.ERROR]
        assert stage.expects_errors or errors == []

    return open_stage


@pytest.fixture(params=["discord", "telegram", "terminal"])
async def stage(request, staged):
    """The test runs once on each platform."""
    async with staged(request.param) as stage:
        yield stage


@pytest.fixture(params=["discord", "telegram"])
async def chat_stage(request, staged):
    async with staged(request.param) as stage:
        yield stage


@pytest.fixture
async def discord_stage(staged):
    async with staged("discord") as stage:
        yield stage


@pytest.fixture
async def telegram_stage(staged):
    async with staged("telegram") as stage:
        yield stage


@pytest.fixture
async def terminal_stage(staged):
    """The quickest, for behaviour that no adapter has a hand in."""
    async with staged("terminal") as stage:
        yield stage
