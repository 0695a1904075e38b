"""Letter tiles. They share one palette, so that a board takes one byte a pixel."""

from functools import cache

from PIL import Image, ImageColor, ImageDraw

from bot.pictures import canvas
from bot.pictures.theme import (
    BACKGROUND,
    BLUE,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    OUTLINE,
    RED,
    YELLOW,
    colours,
)
from core.rules.wordle import Mark

_SHADES = 12
# The pairs of colours that meet at an antialiased edge.
_EDGES = (*((BACKGROUND, fill) for fill in (GREEN, YELLOW, ORANGE, BLUE, MUTED, RED)), (GREEN, INK))
# The palette's first colour is the background.
PALETTE = bytes(
    round(start + (end - start) * step / (_SHADES - 1))
    for one, other in _EDGES
    for step in range(_SHADES)
    for start, end in zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True)
)


def tile(letter: str, mark: Mark | None, accessible: bool, width: int, height: int) -> Image.Image:
    """One letter's tile. Without a mark, it is a key not tried yet."""
    fill, ink = colours(mark, accessible)
    radius = min(width, height) // (2 if accessible and mark is Mark.ELSEWHERE else 9)
    return _lettered(_shape(width, height, radius, fill, fill), letter, ink)


def unplayed(letter: str, side: int, is_refused: bool) -> Image.Image:
    """A square of a row still to play, with or without a letter."""
    outline, ink = (RED, RED) if is_refused else (OUTLINE, MUTED)
    return _lettered(_shape(side, side, side // 9, BACKGROUND, outline), letter, ink)


def label(text: str, height: int, ink: str = MUTED) -> Image.Image:
    """A few words or letters, beside the tiles."""
    font = canvas.font(canvas.SMALL)
    image, draw = canvas.card(round(font.getlength(text)), height)
    draw.text((0, height / 2), text, ink, font, "lm")
    return _indexed(image)


@cache
def _shape(width: int, height: int, radius: int, fill: str, outline: str) -> Image.Image:
    scale = canvas.OVERSAMPLING
    image, draw = canvas.card(width * scale, height * scale)
    draw.rounded_rectangle(
        (0, 0, image.width - 1, image.height - 1), radius * scale, fill, outline, 2 * scale
    )
    return image.reduce(scale)


def _lettered(shape: Image.Image, letter: str, ink: str) -> Image.Image:
    image, font = shape.copy(), canvas.font(int(min(shape.size) * 0.58))
    ImageDraw.Draw(image).text((image.width / 2, image.height / 2), letter, ink, font, "mm")
    return _indexed(image)


def _indexed(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def _palette() -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(PALETTE)
    return image
