import pytest

from bot.chat.reading.hours import minutes_in

TIMES = {
    "0:00": "minuit|0h|24h|00:00|12am|12 h du soir|à minuit|minuit pile",
    "0:30": "minuit et demi|minuit trente|12:30 AM",
    "1:00": "une heure du matin|1 h de la nuit",
    "7:45": "8 heures moins le quart|8h moins quart|sept heures trois quarts|7h45",
    "7:50": "huit heures moins dix",
    "8:00": "8|8h|08h00|8 H|8 heures|8 h du matin|8am|8 a.m.|huit heures|vers 8h|le matin à 8 h|8 hrs",
    "8:15": "8 heures et quart",
    "8:30": "8h30|8 h 30|8:30|8.30|8 heures et demie|huit heures trente|8 h 30 min|8h et demi",
    "12:00": "midi|12h|12 PM|à midi",
    "12:30": "midi et demi",
    "15:00": "3 h de l’après-midi|3h de l'aprem|quinze heures",
    "17:00": "dix-sept heures",
    "20:00": "20|20h|20:00|8h du soir|8pm|8 P.M.|20 h du soir|tous les soirs à 8 h|vingt heures",
    "20:30": "8:30 PM|8 heures et demie du soir",
    "21:00": "vingt et une heures",
    "23:00": "11 h de la nuit",
}


@pytest.mark.parametrize(("time", "lines"), TIMES.items())
def test_a_time_as_people_type_it(time, lines):
    hour, minute = map(int, time.split(":"))

    assert {line: minutes_in(line) for line in lines.split("|")} == dict.fromkeys(
        lines.split("|"), hour * 60 + minute
    )


def test_what_is_no_time():
    lines = (
        "",
        "25h",
        "8h75",
        "20 h du matin",
        "soir",
        "Trois-Rivières",
        "sept",
        "+2",
        "-5",
        "8h Paris",
        "830",
    )

    assert [line for line in (*lines, "8 " * 900) if minutes_in(line) is not None] == []
