from datetime import date, timedelta

import pytest

from core.rules.families import Families
from core.rules.rotation import Calendar, Candidate, Drawn

DAY = date(2027, 6, 7)


@pytest.mark.parametrize(
    "family",
    [
        "SKI SKIER SKIEUR SKIEUSE",
        "ACTEUR ACTRICE",
        "CHIEN CHIENNE",
        "PRINCE PRINCESSE",
        "SPORT SPORTIF SPORTIVE",
        "JARDIN JARDINIER JARDINAGE",
        "HEUREUX MALHEUREUX HEUREUSEMENT",
        "COUPER DECOUPAGE",
        "CONDUIRE CONDUCTRICE",
        "BLANC BLANCHEUR",
    ],
)
def test_relatives_are_joined(family):
    words = family.split()
    assert all(word in Families([other]) for word in words for other in words)


@pytest.mark.parametrize("pair", ["CHAT CHAMEAU", "INTERDIRE INTERNET", "CITRON CITROUILLE", "TABLE SABLE"])
def test_strangers_are_not(pair):
    word, other = pair.split()
    assert word not in Families([other])


@pytest.mark.parametrize(("days_ago", "possible"), [(90, {"CHEVAL"}), (91, {"CHEVAL", "SKIEUR"})])
def test_the_calendar_keeps_away_from_other_games_words_and_from_set_days(days_ago, possible):
    pool = [Candidate(word, 31) for word in ("SKIEUR", "CHEVAL", "DANSER")]
    set_days = {DAY + timedelta(90): Candidate("DANSEUSE", 31)}
    others = [Drawn(DAY - timedelta(days_ago), "SKIEUSE", 0)]

    calendars = (Calendar(bytes([seed]), (6,) * 7, lambda _: pool, set_days) for seed in range(20))

    assert {calendar.draw(DAY, [], others).word for calendar in calendars} == possible
