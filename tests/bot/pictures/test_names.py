import re

import pytest

from bot.pictures import canvas, names


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("𝓛é𝓪", "Léa"),
        ("Ｌéａ", "Léa"),
        ("Le\u0301a", "Léa"),
        ("Lé\u0336a\u0336", "Léa"),
        ("\u202eL\u200béa\u3164", "Léa"),
        ("꧁Léa꧂", "Léa"),
        ("👩‍👩‍👧 Léa 🇫🇷 B.", "Léa B."),
        ("Nguyễn Żółć", "Nguyễn Żółć"),
        ("Ольга ★", "Ольга ★"),
    ],
)
def test_a_name_loses_only_its_decoration(name, drawn):
    assert names.legible(name) == drawn


@pytest.mark.parametrize(
    "name",
    ["🌸🌸", "田中", "田中 K", "ليلى", "Ali علي", "민수", "L🌸a", "🅻éa", "🇱éa", "\u3164", "\u200b", ".", ""],
)
def test_a_name_is_never_a_blank_or_a_fragment(name):
    assert re.fullmatch("Joueur [A-Z]", names.label(name, names.stand_ins([name])))


def test_each_name_has_its_own_stand_in_wherever_it_comes_back():
    crowd = [chr(0x4E00 + number) for number in range(60)]

    assert len(set(names.stand_ins(crowd + crowd).values())) == 60


def test_two_names_that_differ_only_by_decoration_are_told_apart():
    assert names.stand_ins(["Léa 🌸", "Léa 🔥", "Bob 🔥"]) == {"Léa 🌸": "Joueur W", "Léa 🔥": "Joueur E"}


def test_a_long_name_ends_in_an_ellipsis_within_its_width():
    short = canvas.shortened("Maximilien de la Tour", canvas.SMALL, 100)

    assert short.startswith("Maxi")
    assert short.endswith("…")
    assert canvas.font(canvas.SMALL).getlength(short) <= 100


def test_the_font_has_the_signs_that_pictures_use():
    assert names.legible("a ♥✓…×·æ") == "a ♥✓…×·æ"


def test_a_player_keeps_their_stand_in_from_one_picture_to_the_next():
    pictures = (["田中"], ["민수", "田中"], ["田中", "Bob", "ليلى"])

    assert {names.stand_ins(shown)["田中"] for shown in pictures} == {"Joueur O"}
