import asyncio
from collections import defaultdict
from contextlib import ExitStack
from datetime import datetime

import pytest

from bot.chat.sender import Sender
from core.model.people import Address, Platform
from core.play.people import administration
from tests.stages.base import Person, Stage


def words_of(screen):
    lines = (line for block in screen.blocks for line in getattr(block, "instead", [block]))
    spans = (span for line in lines for span in getattr(line, "spans", ()))
    return "".join(getattr(span, "text", span) for span in spans).replace("\u00a0", " ")


class Recorder(Sender):
    """A platform that notes what it is sent. `before` may hold a recipient's send back, or fail it."""

    def __init__(self, stage):
        self.posts, self.edits, self.whispers = defaultdict(list), defaultdict(list), defaultdict(list)
        self.before, self.written = {}, asyncio.Event()
        self._stage = stage

    async def post(self, community, room, screen, key):
        await self._note(self.posts, community.name, screen)
        return key

    async def edit(self, community, room, message_id, screen):
        await self._note(self.edits, community.name, screen)

    async def whisper(self, user_id, screen):
        await self._note(self.whispers, user_id, screen)

    async def until(self, holds):
        async with asyncio.timeout(20):
            while not holds():
                self.written.clear()
                await self.written.wait()

    async def _note(self, record, recipient, screen):
        if recipient in self.before:
            await self.before[recipient]()
        at = datetime.fromtimestamp(self._stage.clock(), self._stage.world.clock.zone)
        record[recipient].append((at, words_of(screen)))
        self.written.set()


class RecordedStage(Stage):
    platform = Platform.TELEGRAM

    def __init__(self, *arguments, **settings):
        super().__init__(*arguments, **settings)
        self.sent = Recorder(self)

    async def connect(self):
        self._connection = self._process.enter_context(ExitStack())
        self.reconnect()

    def reconnect(self):
        self._connection.close()
        self._connection.enter_context(self.ticker.senders.connected(self.platform, self.sent))

    async def announce_in(self, community="Amis", hour=0):
        await administration.set_announcement(self.world, Address(self.platform, community, community), hour)

    def person(self, name, community="Amis"):
        return Person(self, name, name, community)

    async def tick_at(self, day, hour, minute=0):
        self.clock.go_to(day, hour, minute)
        await self.tick()


@pytest.fixture
def stage_in(tmp_path, lexicon):
    return lambda zone: RecordedStage(tmp_path / "motamot.db", lexicon, timezone=zone)


@pytest.fixture
async def stage(stage_in):
    async with stage_in("Europe/Paris") as stage:
        yield stage
