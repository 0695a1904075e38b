from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageColor

from bot.pictures import canvas, theme
from bot.pictures.board import draw_board
from bot.pictures.gallows import draw_gallows
from bot.pictures.podium import Winner, draw_podium
from bot.pictures.tiles import tile
from core.rules.wordle import Mark, Row, mark

FILLS = {ImageColor.getrgb(getattr(theme, name)): name[0] for name in ("GREEN", "YELLOW", "ORANGE", "BLUE")}


def opened(png):
    return Image.open(BytesIO(png)).convert("RGB")


def fills_across(image, y):
    """The colours of the tiles along a line, from left to right."""
    line = "".join(FILLS.get(image.getpixel((x, y)), " ") for x in range(image.width))
    return "".join(run[0] for run in line.split() if len(run) > 20)


def touches_the_edge(image):
    left, top, right, bottom = ImageChops.difference(image, canvas.card(*image.size)[0]).getbbox()
    return min(left, top, image.width - right, image.height - bottom) < 5


@pytest.mark.parametrize(("accessible", "fills"), [(False, "YYGY"), (True, "BBOB")])
def test_tiles_have_the_colours_of_their_marks_in_order(accessible, fills):
    image = opened(draw_board([Row("ESSAI", mark("ESSAI", "TASSE"))], 5, 6, accessible, keyboard=True))

    assert fills_across(image, 28) == fills


def test_the_keyboard_shows_the_best_that_is_known_of_each_letter():
    rows = [Row(guess, mark(guess, "TASSE")) for guess in ("ESSAI", "VASTE")]
    image = opened(draw_board(rows, 5, 6, False, keyboard=True))

    # A, E and T are on the first of its three lines.
    assert fills_across(image, image.height - 18 - 3 * 52 + 12) == "GGY"


def test_the_accessible_palette_differs_by_shape_too():
    corners = [tile("A", each, True, 60, 60).convert("RGB").getpixel((6, 6)) for each in Mark if each]

    assert [corner in FILLS for corner in corners] == [False, True]


def test_each_miss_changes_the_gallows_itself():
    scenes = {opened(draw_gallows("____", "", lives)).crop((0, 0, 290, 280)).tobytes() for lives in range(7)}

    assert len(scenes) == 7


@pytest.mark.parametrize(
    "draw",
    [
        lambda: draw_board([Row("W" * 12, (Mark.PLACED,) * 12)], 12, 6, False, keyboard=True),
        lambda: draw_gallows("W" * 25, "BCDFGM", 0),
        lambda: draw_podium(
            [Winner(rank, "W" * 32, "1 000 000 XP") for rank in (1, 2, 3)], "W" * 40, "W" * 99
        ),
    ],
)
def test_the_longest_words_and_names_stay_inside_the_picture(draw):
    assert not touches_the_edge(opened(draw()))


def test_a_podium_leaves_out_what_its_font_cannot_draw():
    assert draw_podium([Winner(1, "Zoé 🦊", "3/6")], "", "") == draw_podium([Winner(1, "Zoé", "3/6")], "", "")
