from collections import Counter
from io import BytesIO
from itertools import groupby

import pytest
from PIL import Image, ImageChops, ImageColor

from bot.pictures import canvas, theme
from bot.pictures.wall import draw_wall
from bot.pictures.wall_layout import TALLEST, Band, Panel, Portrait, lay_out
from core.rules.wordle import Mark

GREEN, YELLOW = (ImageColor.getrgb(colour) for colour in (theme.GREEN, theme.YELLOW))
A, E, P = Mark


def panel(players, rows=((A, E, A, A, A), (P,) * 5), name="Nom {}"):
    portraits = [Portrait(name.format(number), rows, False) for number in range(players)]
    return Panel("Jeu", "", [Band("2/6", players, portraits, False)])


def drawn(*panels):
    return Image.open(BytesIO(draw_wall("Titre", "", lay_out(panels)))).convert("RGB")


def squares(image, colour):
    """Counts the patches of a colour below the heading, by the runs that start on each line."""
    pixels, count, above = image.load(), 0, set()
    for y in range(canvas.HEADING, image.height):
        runs = [
            set(xs) for hit, xs in groupby(range(image.width), lambda x, y=y: pixels[x, y] == colour) if hit
        ]
        count += sum(not run & above for run in runs)
        above = set().union(*runs)
    return count


@pytest.mark.parametrize("players", [(1,), (1, 1, 1), (3, 2), (30, 14, 10), (300,)])
def test_every_grid_is_drawn_whole(players):
    assert squares(drawn(*map(panel, players)), YELLOW) == sum(players)


def test_squares_keep_their_order_and_differ_in_lightness():
    image = drawn(panel(1, rows=((P, E, A, E),)))
    y = next(
        y
        for y in range(canvas.HEADING, image.height)
        if GREEN in {image.getpixel((x, y)) for x in range(720)}
    )
    line = [image.getpixel((x, y + 10)) for x in range(image.width)]

    _, green, yellow, absent, last, _ = [colour for colour, run in groupby(line) if len(list(run)) > 15]

    assert (green, yellow, last) == (GREEN, YELLOW, YELLOW)
    dark, middle, light = (ImageColor.getcolor(f"rgb{each}", "L") for each in (absent, green, yellow))
    assert min(middle - dark, light - middle) > 30


def test_a_class_that_plays_every_game_is_named_in_full():
    layout = lay_out([panel(30, rows=((A,) * 6,) * 4)] * 3)

    assert len(Counter(each.portrait.name for each in layout.portraits)) == 30


@pytest.mark.parametrize("players", [6, 40, 45])
def test_the_daily_words_players_are_named_whatever_the_other_games_need(players):
    def of_every_score(count):
        rows = [[(A,) * 8] * min(score, 6) for score in range(1, 8)]
        everyone = [Portrait("Mohammed", rows[number * 7 // count], False) for number in range(count)]
        tied = [list(same) for _, same in groupby(everyone, lambda each: id(each.rows))]
        return Panel("Jeu", "", [Band("4/6", len(same), same, False) for same in tied])

    layout = lay_out([of_every_score(players)] * 3)

    named = [each for each in layout.portraits if each.top < layout.headings[1].top]
    assert len(named) == players
    assert all(canvas.shortened("Mohammed", each.scale.text, each.width) == "Mohammed" for each in named)


def test_a_crowd_still_names_its_best():
    best = Band("1/6", 1, [Portrait("Léa", [(P,) * 5], False)], True)
    layout = lay_out([Panel("Jeu", "", [best, *panel(299).bands])])

    assert [each.portrait.name for each in layout.portraits] == ["Léa"]


@pytest.mark.parametrize("players", [(3,), (1, 1, 1), (6, 6, 6), (40, 40), (300, 300, 300)])
def test_the_largest_grids_and_names_stay_inside_a_picture_of_bounded_height(players):
    image = drawn(*(panel(count, ((P,) * 10,) * 6, "W" * 30 + "{}") for count in players))

    left, _, right, bottom = ImageChops.difference(image, canvas.card(*image.size)[0]).getbbox()
    assert min(left, image.width - right, image.height - bottom) >= 16
    assert image.height <= TALLEST


def test_two_names_that_cannot_be_drawn_get_different_stand_ins():
    image = drawn(panel(2, name="田中{}"))
    first, second = (
        image.crop((each.centre - 80, each.top, each.centre + 80, each.top + 30))
        for each in lay_out([panel(2)]).portraits
    )

    assert len(first.getcolors(999)) > 1
    assert first.tobytes() != second.tobytes()
