"""Letter tiles, each drawn once and then copied.

They share one palette: an image of one byte a pixel is encoded several times faster than a true-colour one.
"""

from functools import cache

from PIL import Image, ImageColor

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
    """Without a mark, it is a key not tried yet. Without a letter, it is an empty square."""
    scale = canvas.OVERSAMPLING
    image, draw = canvas.card(width * scale, height * scale)
    box = (0, 0, image.width - 1, image.height - 1)
    fill, ink = colours(mark, accessible)
    side = min(image.size)
    if not letter:
        draw.rounded_rectangle(box, side // 9, outline=OUTLINE, width=2 * scale)
    else:
        is_round = accessible and mark is Mark.ELSEWHERE
        draw.rounded_rectangle(box, side // 2 if is_round else side // 9, fill)
        draw.text((image.width / 2, image.height / 2), letter, ink, canvas.font(int(side * 0.58)), "mm")
    return image.reduce(scale).quantize(palette=_palette(), dither=Image.Dither.NONE)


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
