"""A profile's charts: how many guesses, and the Rating over time."""

import math
from collections.abc import Mapping, Sequence
from itertools import count

from PIL import Image, ImageDraw

from bot.pictures import canvas
from bot.pictures.canvas import BLUE, GREEN, INK, MUTED, OUTLINE, SURFACE
from core.rating.standing import Point

_WIDTH, _PANEL_HEIGHT, _MARGIN, _TITLE_HEIGHT = 640, 320, 24, 64
_LABEL_SIZE, _LABEL_GAP = 20, 12
_MOST_GRID_STEPS = 4
_LINE_WIDTH = 4


def draw_profile(histogram: Mapping[str, int], ratings: Sequence[Point], titles: tuple[str, str]) -> bytes:
    """The histogram's last bar is the losses. The curve is left out until it has two points."""
    panels = 2 if len(ratings) > 1 else 1
    image, draw = canvas.card(_WIDTH, _PANEL_HEIGHT * panels)
    for panel, title in enumerate(titles[:panels]):
        draw.text((_MARGIN, _PANEL_HEIGHT * panel + 34), title, INK, canvas.font(26), "lm")
    _bars(draw, histogram)
    if panels == 2:
        _curve(image, draw, ratings)
    return canvas.png(image)


def _bars(draw: ImageDraw.ImageDraw, histogram: Mapping[str, int]) -> None:
    font, most = canvas.font(_LABEL_SIZE), max(1, *histogram.values())
    left = _MARGIN + max(map(font.getlength, histogram)) + _LABEL_GAP
    longest = _WIDTH - _MARGIN - font.getlength(str(most)) - _LABEL_GAP - left
    pitch = (_PANEL_HEIGHT - _TITLE_HEIGHT - _LABEL_GAP) // len(histogram)
    for row, (label, games) in enumerate(histogram.items()):
        middle = _TITLE_HEIGHT + pitch * row + pitch // 2
        draw.text((left - _LABEL_GAP, middle), label, MUTED, font, "rm")
        if games:
            right, colour = left + longest * games / most, OUTLINE if row == len(histogram) - 1 else GREEN
            draw.rectangle((left, middle - 0.4 * pitch, right, middle + 0.4 * pitch), colour)
            draw.text((right + _LABEL_GAP, middle), str(games), INK, font, "lm")


def _curve(image: Image.Image, draw: ImageDraw.ImageDraw, ratings: Sequence[Point]) -> None:
    font, first, last = canvas.font(_LABEL_SIZE), ratings[0].day, ratings[-1].day
    levels = _grid_levels([point.rating for point in ratings])
    left = _MARGIN + round(max(font.getlength(str(level)) for level in levels)) + _LABEL_GAP
    right, top, bottom = _WIDTH - _MARGIN, _PANEL_HEIGHT + _TITLE_HEIGHT + _LABEL_GAP, image.height - 56

    def height_of(rating: float) -> float:
        return bottom - (bottom - top) * (rating - levels[0]) / (levels[-1] - levels[0])

    for level in levels:
        draw.line((left, height_of(level), right, height_of(level)), SURFACE, 2)
        draw.text((left - _LABEL_GAP, height_of(level)), str(level), MUTED, font, "rm")
    for day, x, anchor in ((first, left, "lm"), (last, right, "rm")):
        draw.text((x, bottom + 28), f"{day:%d/%m/%y}", MUTED, font, anchor)
    pitch = (right - left) / (last - first).days
    _smooth_line(
        image, [(left + pitch * (each.day - first).days, height_of(each.rating)) for each in ratings]
    )


def _grid_levels(ratings: Sequence[float]) -> range:
    """Round numbers, at least two, from below the lowest Rating to above the highest."""
    low, high = min(ratings), max(ratings)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if math.ceil(high / step) - low // step <= _MOST_GRID_STEPS)
    start = int(low // step)
    return range(start * step, max(start + 1, math.ceil(high / step)) * step + 1, step)


def _smooth_line(image: Image.Image, points: Sequence[tuple[float, float]]) -> None:
    """In the lower panel."""
    scale = canvas.OVERSAMPLING
    mask = Image.new("L", (_WIDTH * scale, _PANEL_HEIGHT * scale))
    draw, scaled = ImageDraw.Draw(mask), [(x * scale, (y - _PANEL_HEIGHT) * scale) for x, y in points]
    draw.line(scaled, 255, _LINE_WIDTH * scale)
    for point in scaled:
        draw.circle(point, _LINE_WIDTH * scale / 2, 255)
    image.paste(BLUE, (0, _PANEL_HEIGHT), mask.reduce(scale))
