from random import Random

import pytest

from bot.chat.request import Call
from bot.features.catalogue import CATALOGUE
from bot.features.challenge.reading import read
from bot.features.challenge.settings import code_in
from core.play.challenges import codes
from core.play.challenges.limits import DAY, HOUR
from core.rules.variants import Variant

GRID, INITIAL, HANGMAN = Variant.WORDLE, Variant.FIRST_LETTER, Variant.HANGMAN


def asks(variant, seconds, count, words, lengths=()):
    return variant, seconds, count, words, lengths


@pytest.mark.parametrize(
    ("text", "game", "wanted"),
    [
        ("", None, asks(GRID, DAY, None, [])),
        ("5", None, asks(GRID, DAY, 5, [])),
        ("5 mots en Pendu pendant 3 jours", None, asks(HANGMAN, 3 * DAY, 5, [])),
        ("14j 2 initiale", None, asks(INITIAL, 14 * DAY, 2, [])),
        ("deux semaines", None, asks(GRID, 14 * DAY, None, [])),
        ("6lettres", None, asks(GRID, DAY, None, [], range(6, 7))),
        ("un mot de six lettres", None, asks(GRID, DAY, 1, [], range(6, 7))),
        ("3 pendus en 5-7 lettres 2 jours", None, asks(HANGMAN, 2 * DAY, 3, [], range(5, 8))),
        ("trois manches de sutom", None, asks(INITIAL, DAY, 3, [])),
        ("lettres mots", None, asks(GRID, DAY, None, ["lettres", "mots"])),
        ("2h", None, asks(GRID, 2 * HOUR, None, [])),
        ("14jours", None, asks(GRID, 14 * DAY, None, [])),
        (
            "volcan, séisme ;\n lave et magma",
            None,
            asks(GRID, DAY, None, ["volcan", "séisme", "lave", "magma"]),
        ),
        ("volcan pendu", None, asks(HANGMAN, DAY, None, ["volcan"])),
        ("corde pendu", "grille", asks(GRID, DAY, None, ["corde", "pendu"])),
        ("jour semaine heure", None, asks(GRID, DAY, None, ["jour", "semaine", "heure"])),
    ],
)
def test_what_follows_the_command_is_read_in_any_order(text, game, wanted):
    assert code_in(text) is None
    found = read(text, game, None)
    assert (found.variant, found.seconds, found.count, found.lengths) == wanted[:3] + wanted[4:]
    assert [word.text for word in found.words] == wanted[3]


def test_a_code_is_read_however_it_is_pasted_and_is_never_a_word():
    rng = Random(1)
    for code in (codes.draw(rng) for _ in range(2000)):
        pasted = (
            code.lower(),
            f"/defi {code}",
            f"/defi mots:{code}",
            f"« {code} ».",
            f"{code[:4]}-{code[4:]}",
        )
        assert not code.isalpha()
        assert [code_in(text) for text in pasted] == [code] * 5


@pytest.mark.parametrize(
    ("action", "call"),
    [
        ("defi:K7ABCDEF", Call("defi", ("K7ABCDEF",))),
        ("defi:volcan", Call("challenges")),
        ("defi", Call("challenges")),
    ],
)
def test_a_link_joins_a_challenge_and_starts_none(action, call):
    assert CATALOGUE.linked_call(action) == call
