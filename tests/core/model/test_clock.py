from datetime import date
from random import Random

from core.model.clock import Clock
from tests.stages.base import PARIS, FakeClock

ZONES = (None, "Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu")


def test_whichever_zone_read_the_clock_no_zones_date_goes_back():
    random, time = Random(1), FakeClock()
    clock, latest = Clock(time, PARIS), 0

    for _ in range(500):
        time.advance(hours=random.uniform(-9, 10))
        latest = max(latest, time())
        never_set_back = Clock(lambda latest=latest: latest, PARIS)
        zone = random.choice(ZONES)

        assert clock.in_zone(zone).today() == never_set_back.in_zone(zone).today()


def test_while_the_clock_is_behind_the_hour_waits_and_requests_belong_to_today():
    time = FakeClock()
    clock = Clock(time, PARIS)
    time.go_to(1, 0, 0)
    assert (clock.today(), clock.day_of(time() - 1)) == (date(2027, 1, 5), date(2027, 1, 4))

    time.advance(hours=-1)

    assert (clock.today(), clock.day_of(time() - 1), clock.hour()) == (date(2027, 1, 5), date(2027, 1, 5), 0)
    assert (clock.now(), clock.seconds_to_tomorrow()) == (time(), 25 * 3600)
