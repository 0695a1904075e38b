"""The look that all pictures share: the font, the heading, and PNG encoding.

Every picture is an opaque dark card, which reads the same on a light or a dark chat. A phone shows it at
about half its size, so text is at least SMALL.
"""

from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import (
    Image,
    ImageDraw,
    ImageFont,
    PngImagePlugin,  # noqa: F401  (loaded now, so that the first picture does not wait for it)
)

from bot.pictures.encoding import Bitmap
from bot.pictures.theme import BACKGROUND, GREEN, INK, MUTED, OUTLINE, YELLOW

WIDTH, MARGIN, RADIUS = 720, 32, 12
HEADING = 124  # the height that a title and its subtitle take
LARGE, MEDIUM, SMALL = 40, 28, 22

# Pillow draws shapes without antialiasing, so they are drawn larger and then reduced.
OVERSAMPLING = 3

_BRAND = "Motamot"
_BRAND_PITCH = 14
TITLE_WIDTH = WIDTH - 3 * MARGIN - len(_BRAND) * _BRAND_PITCH


@lru_cache(6)  # each size holds a quarter of a megabyte
def font(size: int) -> ImageFont.FreeTypeFont:
    # The other layout engine needs a system library, so pictures would differ between machines.
    path = Path(__file__).parent / "font/Inter-Bold.otf"
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def card(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGB", (width, height), BACKGROUND)
    return image, ImageDraw.Draw(image)


def headed(height: int, title: str, subtitle: str = "") -> tuple[Image.Image, ImageDraw.ImageDraw]:
    """A blank picture of the common width, with its heading. Its content starts at HEADING."""
    image, draw = card(WIDTH, height)
    write_heading(draw, title, subtitle, GREEN, YELLOW)
    return image, draw


def write_heading(
    draw: ImageDraw.ImageDraw, title: str, subtitle: str, green: str | int, yellow: str | int
) -> None:
    """Writes the title, the subtitle and the bot's mark.

    A picture with a palette has its own numbers for the mark's two colours.
    """
    write(draw, (MARGIN, 50), title, LARGE, TITLE_WIDTH)
    write(draw, (MARGIN, 92), subtitle, SMALL, WIDTH - 2 * MARGIN, MUTED)
    left = WIDTH - MARGIN - len(_BRAND) * _BRAND_PITCH
    draw.text((left + len(_BRAND) * _BRAND_PITCH / 2 - 1, 42), _BRAND, MUTED, font(SMALL), "mm")
    for index, colour in enumerate((green, yellow, OUTLINE, green, OUTLINE, yellow, green)):
        x = left + index * _BRAND_PITCH
        draw.rectangle((x, 58, x + _BRAND_PITCH - 3, 55 + _BRAND_PITCH), colour)


def write(
    draw: ImageDraw.ImageDraw,
    at: tuple[float, float],
    text: str,
    size: int,
    width: float,
    colour: str = INK,
    anchor: str = "lm",
) -> None:
    """Writes text no wider than `width`: it shrinks by up to a quarter, and then ends in an ellipsis."""
    if (length := _length(text, size)) > width:
        size = max(int(size * width / length) - 1, size * 3 // 4, min(size, SMALL - 2))
        text = shortened(text, size, width)
    draw.text(at, text, colour, font(size), anchor)


def shortened(text: str, size: int, width: float) -> str:
    if _length(text, size) <= width:
        return text
    room = width - _advance("…", size)
    for count, letter in enumerate(text):
        room -= _advance(letter, size)
        if room < 0:
            text = text[:count]
            break
    return text.rstrip() + "…"


def _length(text: str, size: int) -> float:
    return sum(_advance(letter, size) for letter in text)


@lru_cache(512)
def _advance(letter: str, size: int) -> float:
    """A letter's width. It is cached, because a wall measures thousands of letters."""
    return font(size).getlength(letter)


def png(image: Image.Image, palette: bytes = b"") -> bytes:
    bitmap = Bitmap(*image.size, palette)
    bitmap.pixels[:] = np.asarray(image).reshape(image.height, -1)
    return bitmap.png()
