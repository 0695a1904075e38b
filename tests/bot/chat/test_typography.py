import pytest

from bot.chat import typography as fr
from bot.chat.screen import Name


def test_french_punctuation_and_units_do_not_start_a_line():
    assert fr.typeset("Mot n° 3 : « oui » ! 50 XP, 2 semaines").replace("\u00a0", "~") == (
        "Mot n°~3~: «~oui~»~! 50~XP, 2 semaines"
    )


def test_a_name_is_not_typeset():
    assert fr.say(Name("Hé !")).spans == (Name("Hé !"),)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (fr.counted(0, "essai"), "0\u00a0essai"),
        (fr.counted(2, "essai"), "2\u00a0essais"),
        (fr.counted(1264, "mot"), "1\u00a0264\u00a0mots"),
        (fr.about(1.94, "essai"), "1,9 essai"),
        (fr.about(1.96, "essai"), "2,0 essais"),
        (fr.ordinal(1, feminine=True), "1re"),
        (fr.stopwatch(119.6), "2 min 00 s"),
        (fr.delay(20), "1 min"),
        (fr.delay(3 * 3600 + 300), "3 h 05"),
        (fr.listing(["a", "b", "c"]), "a, b et c"),
    ],
)
def test_numbers_and_plurals_read_as_in_french(written, expected):
    assert written == expected
