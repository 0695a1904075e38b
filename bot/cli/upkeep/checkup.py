"""What `motamot doctor` looks at. A check that fails does not stop the others."""

import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum, auto
from functools import partial
from pathlib import Path

from bot.cli.services import Adviser, Service
from bot.cli.settings import Settings
from bot.cli.upkeep.encryption import is_seen_encrypted
from core.errors import OperatorError
from core.lexicon.lexicon import ANSWER_LENGTHS, Lexicon
from core.model.people import Community, Failure, Platform
from core.play.puzzles.schedule import Schedule
from core.play.puzzles.set_days import set_day_warnings
from core.play.world import clock_trouble, stored_clock
from core.store import instance
from core.store.database import Database
from core.store.errors import CorruptError, StorageError
from core.store.files import backups, inspection, schema
from core.store.people import communities

POOL_WARNING_DAYS = 180


class Severity(StrEnum):
    OK = auto()
    WARNING = auto()  # the bot works, and there is nothing that its operator must do today
    PROBLEM = auto()


Findings = AsyncIterator[tuple[Severity, str]]


class Checkup:
    def __init__(self, settings: Settings, platforms: Mapping[Platform, Service]) -> None:
        self._settings = settings
        self._platforms = platforms
        self._path = settings.motamot_db.resolve()
        # What one check learns for the next ones.
        self._lexicon: Lexicon | None = None
        self._is_readable = False
        self._is_ahead = False  # whether the database is ahead of the clock
        self._last_served: date | None = None
        self._announcing: list[Community] = []

    async def findings(self) -> AsyncIterator[tuple[str, Severity, str]]:
        checks: dict[str, Callable[[], Findings]] = {
            "settings": self._tokens,
            "lexicon": self._words,
            "sqlite": self._sqlite,
            "database": self._database,
            "encryption": self._encryption,
            "calendar": self._calendar,
            "backups": self._backups,
            "announcements": self._announcements,
            **{str(platform): partial(self._platform, platform) for platform in self._platforms},
        }
        for subject, check in checks.items():
            try:
                async for level, text in check():
                    yield subject, level, text
            except OperatorError as error:
                yield subject, Severity.PROBLEM, str(error)

    async def _tokens(self) -> Findings:
        if self._platforms:
            yield Severity.OK, f"a token for {' and '.join(map(str.capitalize, self._platforms))}"
        else:
            yield (
                Severity.WARNING,
                "no DISCORD_TOKEN or TELEGRAM_TOKEN, so the bot plays in the terminal only",
            )

    async def _words(self) -> Findings:
        lexicon, warnings = self._settings.lexicon_and_warnings()
        for warning in warnings:
            yield Severity.WARNING, warning
        answers = {length: len(lexicon.answers(length)) for length in ANSWER_LENGTHS}
        if empty := [length for length, count in answers.items() if not count]:
            raise OperatorError(f"MOTAMOT_OVERRIDES bans every answer of {empty[0]} letters")
        valid = sum(len(lexicon.valid(length)) for length in ANSWER_LENGTHS)
        self._lexicon = lexicon
        sizes = f"{min(answers)} to {max(answers)} letters"
        text = f"{sum(answers.values()):,} answers among {valid:,} words of {sizes}"
        yield Severity.OK, text + ", with your overrides" * bool(self._settings.motamot_overrides)

    async def _sqlite(self) -> Findings:
        inspection.require_recent_sqlite()
        yield Severity.OK, f"version {sqlite3.sqlite_version}"

    async def _encryption(self) -> Findings:
        if not self._platforms:
            return
        if is_seen_encrypted(self._path):
            yield Severity.OK, f"{self._path.parent} is on an encrypted disk"
        else:
            yield (
                Severity.WARNING,
                f"none seen under {self._path.parent}, and the platforms' terms ask for it; "
                "only LUKS shows here, so ignore this if the disk is encrypted another way",
            )

    async def _database(self) -> Findings:
        path, latest = self._path, len(schema.migrations())
        inspection.require_writable(path)
        version = schema.verify(path)
        if not version:
            yield Severity.WARNING, f"{path} will be created on first use; if you have one, check MOTAMOT_DB"
            return
        self._is_readable = version == latest
        self._is_ahead = backups.is_ahead(path, time.time())
        inspection.try_writing(path)
        backups.require_room(path, path.stat().st_size)
        if version < latest:
            yield Severity.WARNING, f"{path} has schema {version}; the next start upgrades it to {latest}"
        else:
            yield Severity.OK, f"{path} is sound: schema {version}, {path.stat().st_size / 1e6:.1f} MB"

    async def _calendar(self) -> Findings:
        if not self._is_readable:
            return
        async with Database.open(self._path) as db:
            if (stored := await instance.load(db.reader)) is None:
                return
            wanted = replace(
                stored,
                timezone=self._settings.motamot_timezone or stored.timezone,
                lengths=self._settings.motamot_lengths or stored.lengths,
            )
            clock = await stored_clock(db, wanted, time.time)
            if trouble := clock_trouble(clock):
                raise OperatorError(trouble)
            if minutes := int(clock.seconds_behind() // 60):
                yield Severity.WARNING, f"the clock was set back: the date waits {minutes} minutes for it"
            if ticked_at := await instance.last_tick(db.reader):
                self._last_served = datetime.fromtimestamp(ticked_at, clock.zone).date()
            text = f"{clock.today()} in {wanted.timezone}, lengths {','.join(map(str, wanted.lengths))}"
            if wanted == stored:
                yield Severity.OK, text
            else:
                yield Severity.WARNING, f"{text}: the database has other settings until the next start"
            if self._lexicon:
                left = await Schedule(db, wanted, self._lexicon).days_left()
                for finding in _pools(left):
                    yield finding
                for warning in await set_day_warnings(db.reader, self._lexicon, clock.today()):
                    yield Severity.WARNING, warning

    async def _backups(self) -> Findings:
        found, folder = backups.daily(self._path), backups.folder(self._path)
        # A bot that serves no platform takes no daily backup, and so deletes none of these.
        for copy in backups.expired(self._path, datetime.now(UTC).date() - timedelta(2)):
            yield Severity.WARNING, f"{copy} is old and may hold data that players have erased; delete it"
        # Yesterday's backup is the one that must exist: today's may still be under way.
        due = self._last_served and backups.daily_path(self._path, self._last_served - timedelta(1))
        if not found:
            level = Severity.WARNING if due else Severity.OK
            yield level, f"none in {folder} yet; a bot that serves a platform takes one each day"
            return
        latest = None
        for copy in reversed(found):
            if flaw := _flaw(copy):
                yield Severity.PROBLEM, flaw
            elif not backups.is_ahead(copy, time.time()):
                latest = copy
                break
            elif not self._is_ahead:
                yield Severity.WARNING, f"{copy} is days ahead of the clock; if the clock is right, delete it"
        if latest is None:
            raise OperatorError(f"none in {folder} can be restored")
        if self._is_ahead:
            yield Severity.WARNING, f"if the clock is right, stop the bot and run `motamot restore {latest}`"
        elif due and latest < due:
            raise OperatorError(f"the bot has taken no backup since {latest}; its log says why")
        else:
            yield Severity.OK, f"{len(found)} daily; the latest that can be restored is {latest}"

    async def _announcements(self) -> Findings:
        if not self._is_readable:
            return
        async with Database.open(self._path) as db:
            configured = await communities.with_announcement(db.reader)
        self._announcing = [each for each in configured if each.announce_room is not None]
        yield Severity.OK, f"communities that have it on: {len(self._announcing)}"
        for each in configured:
            if each.announce_failure:
                text = f"switched off in {_label(each)}: {_why(each.announce_failure)}"
                yield Severity.WARNING, f"{text}; an admin there can run /config annonce again"
        served = {Platform.TERMINAL, *self._platforms}
        for platform in sorted({each.platform for each in self._announcing} - served):
            yield (
                Severity.WARNING,
                f"none is posted on {platform.capitalize()} without {platform.upper()}_TOKEN",
            )

    async def _platform(self, platform: Platform) -> Findings:
        service = self._platforms[platform]
        yield Severity.OK, f"the token is that of {await service.check()}"
        if isinstance(service, Adviser):
            for line in await service.advice():
                yield Severity.WARNING, line
        if not (announcing := [each for each in self._announcing if each.platform is platform]):
            return
        failures = await service.check_rooms(announcing)
        for community, failure in failures.items():
            yield Severity.PROBLEM, f"cannot announce in {_label(community)}: {_why(failure)}"
        if not failures:
            yield Severity.OK, f"every announcement channel is within reach ({len(announcing)})"


def _flaw(backup: Path) -> str | None:
    try:
        if schema.verify(backup):
            return None
    except CorruptError:
        pass
    except StorageError as error:
        return str(error)
    return f"the backup {backup} is damaged; delete it"


def _pools(days_left: Mapping[int, int]) -> list[tuple[Severity, str]]:
    short = [
        (Severity.WARNING, f"words of {length} letters start to repeat in {days} days; see MOTAMOT_LENGTHS")
        for length, days in days_left.items()
        if days < POOL_WARNING_DAYS
    ]
    return short or [(Severity.OK, f"no daily word repeats for {min(days_left.values()):,} days")]


def _label(community: Community) -> str:
    return f"{community.platform}:{community.external_id} ({community.name})"


def _why(failure: Failure) -> str:
    return "the channel is gone" if failure is Failure.GONE else "the bot may not write there"
