from datetime import date

import pytest

from bot.chat.reading.days import day_in

THURSDAY = date(2027, 1, 7)
DAYS = {
    3: "3|#3|# 3|n° 3|N°3|nº 3|no 3|numéro 3|le n° 3|jour 3",
    date(2027, 1, 8): "demain|vendredi prochain|8/1/2027|dans 1 jour",
    THURSDAY: "aujourd’hui|aujourd'hui|7 janvier",
    date(2027, 1, 6): "hier|Hier soir|d’hier|la veille|mercredi",
    date(2027, 1, 5): "avant-hier|avant hier|mardi|mardi dernier|mardi passé|mardi 5|le 5|5 janvier|5 janv."
    "|mardi 5 janvier 2027|2027-01-05|05/01|5/1/27|05.01.2027|5-1|il y a deux jours|il y a 2 j|5 / 1",
    date(2027, 1, 1): "1er janvier|le premier janvier|1er|01/01",
    date(2026, 12, 31): "jeudi|jeudi dernier|il y a une semaine|le 31",
    date(2026, 12, 25): "25/12|25 décembre|25 dec|le 25 déc. 2026",
    date(2024, 2, 29): "29 février",
}


@pytest.mark.parametrize(("day", "lines"), DAYS.items())
def test_a_day_as_people_type_it(day, lines):
    assert {line: day_in(line, THURSDAY) for line in lines.split("|")} == dict.fromkeys(lines.split("|"), day)


def test_what_is_no_day():
    lines = (
        "",
        "0",
        "31/02",
        "12/25",
        "5 jui",
        "pendu",
        "mot",
        "3 pendu",
        "mot 3",
        "1/1/0000",
        "il y a mille jours",
        "9" * 99,
    )

    assert [line for line in lines if day_in(line, THURSDAY) is not None] == []
