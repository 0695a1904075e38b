"""A wall of letterless grids.

It has one byte a pixel, which is encoded several times faster than true colour. It is drawn as a grey
picture, so that text is antialiased, and then given a palette: the levels darker than the background, which
nothing else uses, become the shades of green and yellow. The three marks differ in lightness as well as hue.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from bot.pictures import canvas, names
from bot.pictures.canvas import MARGIN, MEDIUM, SMALL
from bot.pictures.encoding import Pixels
from bot.pictures.theme import BACKGROUND, GREEN, INK, MUTED, OUTLINE, SURFACE, YELLOW
from bot.pictures.wall_layout import (
    Layout,
    PlacedBand,
    PlacedHeading,
    PlacedPortrait,
    Portrait,
    line_height,
    size_of,
)
from core.rules.wordle import MAX_GUESSES, Mark

_GREENS, _YELLOWS = (0, 11), (12, 23)  # the levels from the background to each colour
_ABSENT = "#414856"
_NO_SQUARE = len(Mark)
_HINT = "*"
_HINT_NOTE = f"{_HINT} avec indice"


def draw_wall(title: str, subtitle: str, layout: Layout) -> bytes:
    image, draw = _headed(layout.height, title, subtitle)
    stand_ins = layout.stand_ins
    for heading in layout.headings:
        _draw_heading(draw, heading)
    for portrait in layout.portraits:
        _draw_portrait(image, draw, portrait, stand_ins)
    for band in layout.bands:
        _draw_band(image, band)
    if any(each.portrait.hinted for each in layout.portraits):
        draw.text((canvas.WIDTH - MARGIN, 92), _HINT_NOTE, MUTED, canvas.font(SMALL), "rm")
    return canvas.png(image, _palette())


@lru_cache(4)
def draw_empty_wall(title: str, subtitle: str, length: int) -> bytes:
    """A wall with no grid. It is cached, because it is the same for every community."""
    pitch = 52
    image, _ = _headed(canvas.HEADING + MAX_GUESSES * pitch + MARGIN + 8, title, subtitle)
    rows = [[Mark.ABSENT] * length] * (MAX_GUESSES - 1) + [[Mark.PLACED] * length]
    board = _mosaic([Portrait("", rows, False)], 1, pitch)
    image.paste(board, ((canvas.WIDTH - board.width) // 2, canvas.HEADING + 8))
    return canvas.png(image, _palette())


def _headed(height: int, title: str, subtitle: str) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("L", (canvas.WIDTH, height), BACKGROUND)
    draw = ImageDraw.Draw(image)
    canvas.write_heading(draw, title, subtitle, _GREENS[1], _YELLOWS[1])
    return image, draw


def _draw_heading(draw: ImageDraw.ImageDraw, heading: PlacedHeading) -> None:
    left, top, width, title, note = heading
    draw.rounded_rectangle((left, top + 4, left + width, top + 46), 6, SURFACE)
    if note:
        draw.text((left + 14, top + 25), title, INK, canvas.font(MEDIUM), "lm")
        draw.text((left + width - 14, top + 25), note, MUTED, canvas.font(SMALL), "rm")
    else:
        canvas.write(draw, (left + width / 2, top + 25), title, MEDIUM, width - 16, INK, "mm")


def _draw_portrait(
    image: Image.Image, draw: ImageDraw.ImageDraw, placed: PlacedPortrait, stand_ins: dict[str, str]
) -> None:
    centre, top, width, scale, portrait, band = placed
    line = line_height(scale)
    names.draw_name(draw, (centre, top + line // 2 - 2), portrait.name, stand_ins, scale.text, width, "mm")
    score = _label(band.score + _HINT * portrait.hinted, scale.text, YELLOW if band.is_winning else MUTED)
    image.paste(score, (centre - score.width // 2, top + line - 2))
    grid = _mosaic([portrait], 1, scale.pitch)
    image.paste(grid, (centre - grid.width // 2, top + 2 * line))


def _draw_band(image: Image.Image, placed: PlacedBand) -> None:
    left, top, pitch, per_row, band = placed
    image.paste(_label(band.score, SMALL - 2, YELLOW if band.is_winning else INK), (MARGIN, top - 4))
    players = _label(f"×{band.players}", SMALL - 2, MUTED)
    image.paste(players, (left - 8 - players.width, top - 4))
    image.paste(_mosaic(band.portraits, per_row, pitch), (left, top))


@lru_cache(64)
def _label(text: str, size: int, colour: str) -> Image.Image:
    """A score as an image. It is cached: scores come back many times, and copying is quicker than writing."""
    font = canvas.font(size)
    paper, ink = _YELLOWS if colour == YELLOW else (_level(BACKGROUND), _level(colour))
    image = Image.new("L", (round(font.getlength(text)) + 1, size + 4), paper)
    ImageDraw.Draw(image).text((0, image.height / 2), text, ink, font, "lm")
    return image


def _mosaic(portraits: Sequence[Portrait], per_row: int, pitch: int) -> Image.Image:
    """Many grids as one image.

    The marks go in a table, a cell for each square, which is then enlarged in one step.
    """
    columns, rows = size_of(portraits)
    lines, gap = -(-len(portraits) // per_row), bytes([_NO_SQUARE])
    grids = b"".join(
        b"".join(bytes(row).ljust(columns + 1, gap) for row in each.rows).ljust(
            (rows + 1) * (columns + 1), gap
        )
        for each in portraits
    )
    padded = grids.ljust(lines * per_row * (rows + 1) * (columns + 1), gap)
    cells = np.frombuffer(padded, np.uint8).reshape(lines, per_row, rows + 1, columns + 1)
    table = cells.swapaxes(1, 2).reshape(lines * (rows + 1), -1)[:-1, :-1]
    return Image.fromarray(_squares(pitch)[table].swapaxes(1, 2).reshape(len(table) * pitch, -1))


@lru_cache(16)
def _squares(pitch: int) -> Pixels:
    """The pixels of each mark's square, then of no square. The smallest touch, or they would look dull."""
    scale, side = canvas.OVERSAMPLING, pitch - round(pitch / 9)
    shape = Image.new("L", (pitch * scale, pitch * scale))
    ImageDraw.Draw(shape).rounded_rectangle(
        (0, 0, side * scale - 1, side * scale - 1), side * scale // 7, 255
    )
    cover, background = np.asarray(shape.reduce(scale)) / 255, _level(BACKGROUND)
    ranges = ((background, _level(_ABSENT)), _YELLOWS, _GREENS, (background, background))
    return np.array([np.rint(low + (high - low) * cover) for low, high in ranges], np.uint8)


@cache
def _palette() -> bytes:
    greys = [(_level(colour), colour) for colour in (BACKGROUND, SURFACE, _ABSENT, OUTLINE, MUTED, INK)]
    stops = [*zip(_GREENS + _YELLOWS, (BACKGROUND, GREEN, BACKGROUND, YELLOW), strict=True), *greys]
    levels, colours = [level for level, _ in stops], np.array([ImageColor.getrgb(each) for _, each in stops])
    channels = [np.interp(range(256), levels, channel) for channel in colours.T]
    return np.rint(channels).T.astype(np.uint8).tobytes()


def _level(colour: str) -> int:
    level = ImageColor.getcolor(colour, "L")
    assert isinstance(level, int)
    return level
