import pytest

from bot.chat.reading.places import parse_places
from core.rules.refusal import Reason, Refusal


@pytest.mark.parametrize("text", ["non", " Non ! ", "0", "n", "raté", "pas de a", "non, pas de A"])
def test_ways_of_saying_no(text):
    assert parse_places(text, "____R_", "A") == ()


@pytest.mark.parametrize(
    "text",
    [
        *("2 4", "2,4", "4, 2.", "2 et 4", "oui, en 2 et 4", "2e et 4ème", "positions 2/4", "２ ４"),
        *("_a_a__", "_A_AR_", ". a . a r .", "?a?ar?", "_ à _ a r _"),
    ],
)
def test_ways_of_giving_places(text):
    assert parse_places(text, "____R_", "A") == (2, 4)


def test_the_finished_word_gives_the_last_places():
    assert parse_places("papa", "_A_A", "P") == (1, 3)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("oui", Refusal(Reason.PLACES_NEEDED, "A")),
        ("____r_", Refusal(Reason.PLACES_NEEDED, "A")),
        ("_a_a_", Refusal(Reason.WRONG_LENGTH, "_A_A_", 6)),
        ("_ana__", Refusal(Reason.OTHER_LETTER, "N", 3)),
        ("canard", Refusal(Reason.OTHER_LETTER, "C", 1)),
        *((text, Refusal(Reason.UNREADABLE_ANSWER)) for text in ("", "mdr", "pas 2", "-2", "?", "9" * 1999)),
    ],
)
def test_an_answer_that_cannot_be_read_is_refused(text, refusal):
    assert parse_places(text, "____R_", "A") == refusal
