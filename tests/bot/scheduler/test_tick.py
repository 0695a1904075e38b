import asyncio
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from bot.scheduler import tick
from core.model.people import Platform
from core.play.puzzles import closing
from core.rating.discipline import Discipline
from core.store import instance
from core.store.ratings import published
from tests.process.seeding import WORD, seed_days
from tests.stages.base import MONDAY_NOON

MONDAY = MONDAY_NOON.date()


def times(posts):
    return [f"{at:%d %H:%M}" for at, _ in posts]


def a_year_of_ticks(zone):
    """Around each midnight, once at random in the day, and every ten minutes around a clock change."""
    random = Random(1)
    for day in (MONDAY + timedelta(number) for number in range(365)):
        midnight = datetime.combine(day, time(), zone).timestamp()
        offsets = {datetime.fromtimestamp(midnight + hours * 3600, zone).utcoffset() for hours in (-2, 5)}
        minutes = {-1, 0, random.randrange(1, 1300), *(range(-180, 300, 10) if len(offsets) > 1 else ())}
        yield from (midnight + 60 * minute for minute in sorted(minutes) if minute >= 0 or day > MONDAY)


@pytest.mark.parametrize(
    ("name", "odd_days"),
    [("Europe/Paris", {}), ("America/Montreal", {}), ("America/Santiago", {date(2027, 9, 5): time(1)})],
)
async def test_a_year_has_exactly_one_post_a_day_at_its_first_minute(stage_in, name, odd_days):
    async with stage_in(name) as stage:
        await seed_days(stage.world, MONDAY, 365)
        await stage.announce_in()
        await stage.hurry()

        for stage.clock.seconds in a_year_of_ticks(ZoneInfo(name)):
            await stage.tick()

    days = [MONDAY + timedelta(number) for number in range(365)]
    posts = stage.sent.posts["Amis"]
    assert [(at.date(), at.time()) for at, _ in posts] == [(day, odd_days.get(day, time())) for day in days]
    assert all(f"le mot n° {number} :" in text for number, (_, text) in enumerate(posts, 1))


async def test_after_the_clocks_go_forward_the_word_changes_at_22_utc(stage):
    alice, days = stage.person("Alice"), []
    for moment in ("2027-03-28T21:59:59Z", "2027-03-28T22:00:00Z"):
        stage.clock.seconds = datetime.fromisoformat(moment).timestamp()
        await alice.send("wordle")
        days.append((await alice.game()).day)

    assert days == [date(2027, 3, 28), date(2027, 3, 29)]


@pytest.mark.parametrize(
    ("day", "hour", "posted_at"), [(83, 2, "01:00"), (300, 2, "00:00"), (1, 18, "17:00")]
)
async def test_another_hour_gets_one_post_even_if_it_is_skipped_or_comes_twice(stage, day, hour, posted_at):
    await stage.announce_in(hour=hour)
    stage.clock.go_to(day, 0)

    for _ in range(2 * 22):
        await stage.tick()
        stage.clock.advance(minutes=30)

    assert [f"{at.astimezone(UTC):%H:%M}" for at, _ in stage.sent.posts["Amis"]] == [posted_at]


async def test_an_outage_over_midnight_a_restart_and_three_reconnects_make_one_post(stage):
    await stage.announce_in()
    await stage.tick_at(0, 23, 55)

    for minute in (10, 12):
        stage.clock.go_to(1, 0, minute)
        await stage.restart()
        await stage.tick()
    async with stage.ticker.running():
        for _ in range(3):
            stage.reconnect()
            await stage.tick()

    assert times(stage.sent.posts["Amis"]) == ["04 23:55", "05 00:10"]


async def test_days_of_downtime_leave_no_backlog(stage):
    await stage.announce_in()
    await stage.tick()

    stage.clock.go_to(5, 9)
    await stage.restart()
    await stage.tick()
    await stage.tick_at(5, 9, 1)

    assert times(stage.sent.posts["Amis"]) == ["04 12:00", "09 09:00"]
    assert "le mot n° 6" in stage.sent.posts["Amis"][-1][1]


async def test_the_day_is_closed_and_rated_before_it_is_announced(stage):
    await seed_days(stage.world, MONDAY, 2)
    await stage.announce_in()
    await stage.person("Alice").send("wordle", "plume")
    standings = []

    async def look():
        standings.append(await stage.world.ratings.standing(1, Discipline.WORDLE))

    stage.sent.before["Amis"] = look
    stage.clock.go_to(1, 0)
    await asyncio.gather(stage.tick(), stage.tick())

    assert [standing.games for standing in standings] == [1]


async def test_a_day_that_cannot_be_closed_is_announced_and_closed_later(stage, monkeypatch, caplog):
    await stage.announce_in()
    await stage.tick()
    with monkeypatch.context() as patch:
        patch.setattr(closing, "_settle", None)
        await stage.tick_at(1, 0)
    assert "A scheduled task failed" in caplog.text

    await stage.tick_at(1, 0, 1)

    assert times(stage.sent.posts["Amis"]) == ["04 12:00", "05 00:00"]
    assert await published.last_closed_day(stage.world.db.reader) == MONDAY


async def test_ratings_left_behind_the_last_closed_day_catch_up_at_start_up(stage):
    await seed_days(stage.world, MONDAY, 2)
    await stage.person("Alice").send("wordle", WORD)
    await stage.tick_at(1, 0)
    rated = await stage.world.ratings.standing(1, Discipline.WORDLE)
    async with stage.world.db.transaction() as tx:
        await published.wipe(tx)  # how a rebuild starts

    await stage.restart()
    await stage.tick()

    assert rated is not None
    assert await stage.world.ratings.standing(1, Discipline.WORDLE) == rated


async def test_a_platform_that_is_stuck_or_away_for_minutes_is_noted_until_it_is_back(stage, monkeypatch):
    seconds = SimpleNamespace(elapsed=0, stuck=0)
    monkeypatch.setattr(tick, "time", SimpleNamespace(monotonic=lambda: seconds.elapsed))
    ticker = tick.Ticker(stage.world, platforms=[Platform.DISCORD])
    stage.sent.stuck_for = lambda: seconds.stuck

    async def trouble(elapsed, stuck=0):
        seconds.elapsed, seconds.stuck = elapsed, stuck
        await ticker.tick()
        return await instance.trouble(stage.world.db.reader)

    assert [await trouble(120), await trouble(240)] == [None, "Discord is not connected"]
    with ticker.senders.connected(Platform.DISCORD, stage.sent):
        assert await trouble(300, stuck=65) is None
        assert await trouble(420, stuck=185) == "Discord is connected, but cannot be written to"
        assert await trouble(480) is None
    assert await trouble(540) is None
