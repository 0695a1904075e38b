import pytest

from core.play.world import open_world
from core.store.files.lock import BotLock
from testbed.discord import DiscordServer
from testbed.harness import BotProcess, ForkServer, SharedClock
from testbed.launcher import BRISK
from testbed.telegram import TelegramServer
from tests.stages.base import MONDAY_NOON


@pytest.fixture(scope="session")
def forks():
    with ForkServer() as server:
        yield server


@pytest.fixture
def clock(tmp_path):
    return SharedClock(tmp_path, MONDAY_NOON)


@pytest.fixture
def world_at(lexicon, clock):
    return lambda path: open_world(BotLock(path), lexicon, now=lambda: clock.now().timestamp())


@pytest.fixture
async def discord(clock):
    async with DiscordServer(now=clock.now) as server:
        yield server


@pytest.fixture
async def telegram(clock):
    async with TelegramServer(now=clock.now) as server:
        yield server


@pytest.fixture
async def bot_on(tmp_path, clock, forks):
    """A bot for those servers, not started yet. Whatever the test does, it is gone afterwards."""
    bots = []

    def prepare(discord=None, telegram=None, **settings):
        settings[BRISK] = "1"
        bots.append(BotProcess(tmp_path, discord, telegram, clock=clock, forks=forks, settings=settings))
        return bots[-1]

    yield prepare
    for bot in bots:
        if bot.is_running:
            await bot.kill()
