"""A stage is the whole bot on one platform, with only the far end of the connection faked."""

from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import islice
from random import Random
from unittest.mock import patch
from zoneinfo import ZoneInfo

from bot.chat.drawing import picture_of
from bot.chat.request import Call, Request
from bot.chat.router import Router
from bot.chat.screen import Figure, Gallows
from bot.features.catalogue import CATALOGUE
from bot.features.understanding.vocabulary import meant_by_text
from bot.scheduler.tick import Ticker
from core.model.people import Account, Address
from core.play.meaning.move_or_talk import is_small_talk
from core.play.world import open_world
from core.rules.variants import Variant
from core.store.files.lock import BotLock
from core.store.games import games
from core.store.people import players
from tests.fakes import databases

PARIS = ZoneInfo("Europe/Paris")
MONDAY_NOON = datetime(2027, 1, 4, 12, tzinfo=PARIS)
_ALTS = {}  # of the figures drawn, by their bytes: Telegram carries none


async def _noting_alts(blocks):
    picture = await picture_of(blocks)
    if picture and any(isinstance(block, Figure | Gallows) for block in blocks):
        _ALTS[picture.png] = picture.alt
    return picture


class FakeClock:
    def __init__(self, start=MONDAY_NOON):
        self.seconds = start.timestamp()

    def __call__(self):
        return self.seconds

    def advance(self, **delta):
        self.seconds += timedelta(**delta).total_seconds()

    def go_to(self, day, hour=12, minute=0):
        """Day 0 is the first Monday."""
        self.seconds = (MONDAY_NOON + timedelta(day)).replace(hour=hour, minute=minute).timestamp()


@dataclass
class Seen:
    """A reply as its reader gets it."""

    text: str
    buttons: list[str] = field(default_factory=list)
    public: bool = False
    picture: bytes | None = field(default=None, repr=False)
    file: bytes | None = field(default=None, repr=False)
    handle: object = field(default=None, repr=False)  # the platform's own message
    silent: bool = False
    roles: list[str] = field(default_factory=list)  # the ids of those that it mentions
    choices: list[str] = field(default_factory=list)  # in a menu that shows them at once

    def __post_init__(self):
        self.text = self.text.replace("\u00a0", " ")

    @property
    def said(self):
        """What its figure says, then its text."""
        return "\n".join(filter(None, [_ALTS.get(self.picture), self.text])).replace("\u00a0", " ")

    def __contains__(self, words):
        return words in self.said

    def label(self, part):
        found = [label for label in self.buttons if label == part] or [b for b in self.buttons if part in b]
        assert found, f"no button {part!r} in {self.buttons}"
        return found[0]


class Person:
    """Each platform gives `_command`, `_write`, `_press`, `_choose` and `_key`."""

    def __init__(self, stage, name, user_id, community):
        self.stage, self.name, self.user_id, self.community = stage, name, str(user_id), community
        self.screen = None  # the last reply that had buttons

    async def command(self, name, **options):
        return await self._act(self._command(name, options))

    async def write(self, text, on=None):
        """Through the form on Discord, typed elsewhere."""
        return await self._act(self._write(text, on or self.screen))

    async def guess(self, word):
        """Confirms it at once if asked: a drawn word may happen to be a keyword."""
        seen = await self.write(word)
        if f"Proposer {word}" not in seen.buttons:
            return seen
        self.stage.clock.advance(seconds=-self.stage.seconds_per_action)
        return await self.press(f"Proposer {word}")

    async def press(self, label, on=None):
        screen = on or self.screen
        return await self._act(self._press(screen.label(label), screen))

    async def choose(self, label, on=None):
        """In the screen's menu."""
        return await self._act(self._choose(label, on or self.screen))

    async def key(self, label, on=None):
        return await self._act(self._key(label, on or self.screen))

    async def send(self, action, *typed, can_whisper=True, admin=False):
        """Hands the router a button's id, as if forged, or where no adapter would add anything."""
        address = self.stage.address(self.community)

        async def is_admin():
            return admin

        account = Account(self.stage.platform, self.user_id, self.name)
        request = Request(
            Call.of(action, *typed), account, address, self.stage.clock(), is_admin, can_whisper
        )
        return await self.stage.router.handle(request)

    async def game(self):
        reader = self.stage.world.db.reader
        player = await players.find(reader, self.stage.platform, self.user_id)
        return await games.load(reader, player.current_game_id)

    async def win_today(self, misses=0):
        """Plays today's Wordle, with that many wrong guesses first."""
        await self.command("wordle")
        answer = (await self.game()).answer
        for word in [*self.stage.wrong_words(answer, misses), answer][:6]:
            seen = await self.guess(word)
        return seen

    async def _act(self, action):
        # As long as a person takes, which keeps them clear of the flood guard.
        self.stage.clock.advance(seconds=self.stage.seconds_per_action)
        seen = await action
        if seen.buttons:
            self.screen = seen
        return seen


def plain_words(name, options):
    """The command as it is typed where there are no named options."""
    words = (key if value is True else getattr(value, "name", value) for key, value in options.items())
    return " ".join([f"/{name}", *map(str, words)])


class Stage:
    """Each platform gives `platform`, `connect`, `person` and `channel`."""

    seconds_per_action = 5

    def __init__(self, path, lexicon, **settings):
        self.path, self.lexicon, self.settings = path, lexicon, settings
        self.clock = FakeClock()
        self._rng = Random(7)
        self._far_end, self._process = AsyncExitStack(), AsyncExitStack()

    async def __aenter__(self):
        self._far_end.callback(_ALTS.clear)
        for adapter in ("discord", "telegram.outgoing"):
            self._far_end.enter_context(patch(f"bot.adapters.{adapter}.render.picture_of", _noting_alts))
        await self._start()
        return self

    async def __aexit__(self, *failure):
        try:
            await self._far_end.aclose()
        finally:
            await self._process.aclose()

    async def restart(self):
        await self._process.aclose()
        await self._start()

    def address(self, community):
        return Address(self.platform, community, community)

    async def hurry(self):
        """For a long history, whose time would go to the disk and to the trips to the database's threads."""
        db = self.world.db
        await db._writer.run("PRAGMA synchronous = OFF")
        for sql in (db._writer, db._transaction, db.long_reader):
            sql._quick = True

    async def tick(self):
        await self.ticker.tick()

    async def play_days(self, misses_by_person, days, first_day=0):
        """Everyone plays the daily word each day, and then the last day closes."""
        for day in range(first_day, first_day + days):
            self.clock.go_to(day)
            await self.tick()
            for person, misses in misses_by_person.items():
                await person.win_today(misses)
        self.clock.go_to(first_day + days, 0, 0)
        await self.tick()

    async def rig(self, word, variant=Variant.WORDLE):
        """Makes `word` today's, as if it had been drawn."""
        puzzle = await self.world.schedule.puzzle(variant, self.world.clock.today())
        async with self.world.db.transaction() as tx:
            query = "UPDATE puzzles SET word = :word, size = length(:word), score = :score WHERE id = :puzzle"
            await tx.run(query, word=word, score=self.lexicon.score(word), puzzle=puzzle.id)

    async def rig_game(self, person, word):
        """Gives the free game that they have just opened this word, six lives and no free letter."""
        async with self.world.db.transaction() as tx:
            query = (
                "UPDATE games SET setup = json_replace(setup, '$.word', :word, '$.given', '', '$.lives', 6)"
            )
            await tx.run(f"{query} WHERE id = :game", word=word, game=(await person.game()).id)

    def wrong_words(self, answer, count):
        """Words that are played as soon as they are typed, unlike a keyword or small talk."""
        others = (word for word in self.lexicon.answers(len(answer)) if word != answer)
        return list(
            islice((word for word in others if not (meant_by_text(word) or is_small_talk(word))), count)
        )

    async def _start(self):
        databases.empty(self.path)
        opening = open_world(BotLock(self.path), self.lexicon, now=self.clock, rng=self._rng, **self.settings)
        self.world = await self._process.enter_async_context(opening)
        self.ticker = Ticker(self.world, serving=False)
        self.router = Router(self.world, self.ticker.senders, CATALOGUE)
        await self.connect()
