from dataclasses import replace
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from bot.chat.illustration import captions
from bot.chat.screen import Figure, Style
from bot.features.announcement import screens
from tests.bot.adapters.extremes import fullest_bulletin
from tools.load.bulletins import made_up

CLASS = [f"Prénom {number:02}" for number in range(30)]


def screen_of(news, role=None):
    return screens.screen(news, SimpleNamespace(name="Amis", announce_sound=False, announce_role=role))


def lines_of(screen, has_picture):
    texts = (
        captions(block, has_picture) if isinstance(block, Figure) else [block] for block in screen.blocks
    )
    lines = ("".join(getattr(span, "text", span) for span in line.spans) for each in texts for line in each)
    return [line.replace("\u00a0", " ") for line in lines]


def figure_of(news):
    return next(block for block in screen_of(news).blocks if isinstance(block, Figure))


@pytest.mark.parametrize(("has_picture", "role"), list(product([True, False], [None, "12"])))
def test_the_fullest_day_takes_eight_lines_and_drops_nothing(has_picture, role):
    lines = lines_of(screen_of(fullest_bulletin("田中"), role), has_picture)

    assert len(lines) + bool(role) <= 8
    told = ["Francophonie", "du mois d’octobre", "la semaine", "Série", "📈"]
    told += ["Joueur A = 田"] if has_picture else ["Mot du jour", "Initiale", "Pendu"]
    assert [part for part in told if part not in " ".join(lines)] == []


def test_the_play_button_comes_first_and_alone():
    (first,), *others = screen_of(made_up(CLASS, (0, 0, 0), Random(0))).buttons

    assert (first.style, "Mot du jour" in first.label) == (Style.MAIN, True)
    assert Style.MAIN not in [button.style for row in others for button in row]


def test_a_whole_class_is_named_in_the_alt_text_and_the_fallback_but_not_under_the_picture():
    news = made_up(CLASS, (30, 8, 8), Random(0))
    under, instead = (" ".join(lines_of(screen_of(news), has_picture)) for has_picture in (True, False))

    assert all(name in instead and name in figure_of(news).alt for name in CLASS)
    assert "Prénom" not in under


def test_a_crowds_alt_text_fits_and_counts_every_score():
    news = made_up(CLASS, (300, 300, 300), Random(0))
    alt = figure_of(news).alt.replace("\u00a0", " ")

    assert len(alt) <= 1024
    assert alt.count(" : ") == sum(len(board.ties) for board in news.results)
    assert f"perdu : {news.results[-1].ties[-1].count} joueurs" in alt


def test_the_picture_changes_with_one_more_result_in_any_game():
    news = made_up(CLASS, (3, 3, 3), Random(0))
    pictures = {figure_of(replace(news, results=news.results[:games])).draw() for games in range(4)}

    assert len(pictures) == 4
