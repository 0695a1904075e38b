"""Letter tiles, each drawn once and then copied.

They share one palette: an image of one byte a pixel is encoded several times faster than a true-colour one.
"""

from functools import cache

from PIL import Image, ImageColor, ImageDraw

from bot.pictures import canvas
from bot.pictures.canvas import BACKGROUND, BLUE, GREEN, INK, MUTED, ORANGE, OUTLINE, SURFACE, YELLOW
from core.rules.wordle import Mark

_SHADES = 12


def blank(width: int, height: int) -> Image.Image:
    """A background to paste tiles on."""
    image = Image.new("P", (width, height))
    image.putpalette(_palette().getpalette() or [])
    return image


@cache
def tile(letter: str, mark: Mark | None, accessible: bool, width: int, height: int) -> Image.Image:
    """Without a mark, it is a key not tried yet."""
    image, draw = canvas.card(width * canvas.OVERSAMPLING, height * canvas.OVERSAMPLING)
    fill, ink = colours(mark, accessible)
    radius = min(image.size) // (2 if accessible and mark is Mark.ELSEWHERE else 9)
    draw.rounded_rectangle((0, 0, image.width - 1, image.height - 1), radius, fill)
    return _lettered(image, letter, ink)


@cache
def unplayed(letter: str, side: int) -> Image.Image:
    """A square of a row still to play, with or without a letter."""
    large = side * canvas.OVERSAMPLING
    image, draw = canvas.card(large, large)
    draw.rounded_rectangle(
        (0, 0, large - 1, large - 1), large // 9, outline=OUTLINE, width=2 * canvas.OVERSAMPLING
    )
    return _lettered(image, letter, MUTED)


def _lettered(image: Image.Image, letter: str, ink: str) -> Image.Image:
    font = canvas.font(int(min(image.size) * 0.58))
    ImageDraw.Draw(image).text((image.width / 2, image.height / 2), letter, ink, font, "mm")
    return image.reduce(canvas.OVERSAMPLING).quantize(palette=_palette(), dither=Image.Dither.NONE)


def colours(mark: Mark | None, accessible: bool) -> tuple[str, str]:
    match mark:
        case Mark.PLACED:
            return (ORANGE, BACKGROUND) if accessible else (GREEN, INK)
        case Mark.ELSEWHERE:
            return BLUE if accessible else YELLOW, BACKGROUND
        case Mark.ABSENT:
            return SURFACE, MUTED
        case None:
            return MUTED, BACKGROUND


@cache
def _palette() -> Image.Image:
    """The shades between each two colours that meet at an antialiased edge."""
    edges = [(BACKGROUND, fill) for fill in (GREEN, YELLOW, ORANGE, BLUE, MUTED)] + [(GREEN, INK)]
    palette = Image.new("P", (1, 1))
    palette.putpalette(
        [
            round(start + (end - start) * step / (_SHADES - 1))
            for one, other in edges
            for step in range(_SHADES)
            for start, end in zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True)
        ]
    )
    return palette
