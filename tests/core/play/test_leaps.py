from types import SimpleNamespace

import pytest

from core.play.leaps import DOUBT_SECONDS, LeapGuard

START, DAY = 1_800_000_000, 86400


@pytest.fixture
def time():
    time = SimpleNamespace(elapsed=0, error=0)
    time.guard = lambda: LeapGuard(lambda: START + time.elapsed + time.error, START, lambda: time.elapsed)
    return time


def test_a_leap_that_is_undone_within_the_hour_was_never_seen(time, caplog):
    now = time.guard()

    for time.elapsed, time.error in [(0, 0), (10, 365 * DAY), (3000, 365 * DAY), (3010, 0), (9000, 30 * DAY)]:
        assert now() == START + time.elapsed

    assert [message.split(".")[0] for message in caplog.messages] == [
        "The clock has jumped 365 days ahead",
        "The clock has jumped 30 days ahead",
    ]


def test_a_leap_that_lasts_is_believed(time):
    now = time.guard()
    time.error = 5 * DAY
    assert now() == START

    for time.elapsed in (DOUBT_SECONDS, DOUBT_SECONDS + 1):
        assert now() == START + time.elapsed + 5 * DAY


def test_small_jumps_and_a_return_from_the_past_are_followed_at_once(time, caplog):
    time.error = -START  # a machine that starts in 1970
    now = time.guard()

    for time.error in (-START, 0, -400 * DAY, 0, DAY, 2 * DAY, 3 * DAY):
        assert now() == START + time.error
    assert not caplog.messages
