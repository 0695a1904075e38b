import asyncio
from dataclasses import replace
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from bot.chat.drawing import picture_of
from bot.chat.illustration import captions
from bot.chat.screen import Figure, Style
from bot.features.announcement import results, screens
from bot.pictures import canvas
from core.model.story import Plot, Story
from core.play.worker import LONGEST_QUEUE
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
    told += [" = 田"] if has_picture else ["Mot du jour", "Initiale", "Pendu"]
    assert [part for part in told if part not in " ".join(lines)] == []


@pytest.mark.parametrize("plot", Plot)
def test_a_story_fits_in_the_eight_lines_and_takes_three_of_a_phones_at_most(plot):
    plain = replace(fullest_bulletin("田中"), month=None)
    news = replace(plain, story=Story(plot, ("W" * 32, "M" * 32), 300))

    lines = lines_of(screen_of(news, role="12"), has_picture=False)

    (told,) = (
        line for line in lines_of(screen_of(news), True) if line not in lines_of(screen_of(plain), True)
    )
    assert len(lines) + 1 <= 8
    assert len(told) <= 3 * 35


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


@pytest.mark.parametrize("players", [0, 1])
async def test_more_announcements_at_once_than_charts_may_queue_all_get_their_picture(players):
    blocks = screen_of(made_up(CLASS, (players, 0, 0), Random(0))).blocks

    assert all(await asyncio.gather(*(picture_of(blocks) for _ in range(LONGEST_QUEUE + 5))))


@pytest.mark.parametrize(("result", "is_winning"), [(6, True), (7, False)])
def test_the_best_score_stands_out_unless_it_is_a_loss(result, is_winning):
    news = made_up(CLASS, (1, 0, 0), Random(0))
    (board,) = news.results
    scored = replace(board, ties=(replace(board.ties[0], result=result),))

    *_, layout = figure_of(replace(news, results=(scored,))).draw.args

    assert layout.portraits[0].band.is_winning == is_winning


def test_a_communitys_long_name_leaves_room_for_the_date():
    figure = results.figure(made_up(CLASS, (1, 0, 0), Random(0)), "W" * 100, 3)

    _, subtitle, _ = figure.draw.args

    assert subtitle.endswith("… · 01/11/2027")
    assert canvas.font(canvas.SMALL).getlength(subtitle) < 500
