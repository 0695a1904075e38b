"""A player's card: their rank, three figures, a histogram, a calendar and a curve."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from PIL import Image, ImageDraw

from bot.pictures import canvas, names
from bot.pictures.canvas import LARGE, MARGIN, MEDIUM, SMALL, WIDTH
from bot.pictures.theme import BLUE, INK, MUTED, OUTLINE, SURFACE, YELLOW, colours
from core.model.clock import monday_of
from core.rating.progression import Margin
from core.rating.ranks import RANKS
from core.rules.wordle import Mark

WEEKS = 5

_FIGURES_TOP, _CHARTS_TOP, _CURVE_TOP, _CURVE_HEIGHT = 134, 276, 560, 124
_BAR_PITCH, _DAY_PITCH, _GAP = 31, 38, 12
_CALENDAR_LEFT = WIDTH - MARGIN - 7 * _DAY_PITCH
_LINE_WIDTH, _PIP_PITCH = 4, 28
_LEAST_REACH = 1.2  # guesses either side of the mean, so that luck does not look like a slope


@dataclass(frozen=True, slots=True)
class ProfileCard:
    name: str
    rank: str
    step: int  # of the rank, from 1; at 0, `rank` says when it comes
    figures: Sequence[tuple[str, str]]  # each with what it counts
    histogram_title: str
    histogram: Mapping[str, int]  # its last bar is the losses
    today: date
    days: Mapping[date, bool]  # those played, and whether they were won
    curve: Sequence[Margin]  # oldest first: none, or two and more
    trend: str  # of the curve, in words


def first_day_shown(today: date) -> date:
    return monday_of(today) - timedelta(weeks=WEEKS - 1)


def draw_profile(card: ProfileCard, accessible: bool) -> bytes:
    has_curve, (won, _) = bool(card.curve), colours(Mark.PLACED, accessible)
    height = _CURVE_TOP + (_CURVE_HEIGHT + 2 * MARGIN if has_curve else -_GAP)
    image, draw = canvas.headed(height, names.legible(card.name) or "Profil")
    size, colour = (MEDIUM, YELLOW) if card.step else (SMALL, MUTED)
    canvas.write(draw, (MARGIN, 96), card.rank, size, WIDTH - 2 * MARGIN, colour)
    if card.step:
        _pips(draw, MARGIN + canvas.font(size).getlength(card.rank) + 2 * _GAP, card.step)
    _figures(draw, card.figures)
    _histogram(draw, card, won)
    _calendar(draw, card, won)
    if has_curve:
        _curve(image, draw, card)
    return canvas.png(image)


def _pips(draw: ImageDraw.ImageDraw, left: float, step: int) -> None:
    for index in range(len(RANKS)):
        colour = YELLOW if index < step else OUTLINE
        draw.text((left + _PIP_PITCH * index, 96), "●", colour, canvas.font(SMALL), "lm")


def _figures(draw: ImageDraw.ImageDraw, figures: Sequence[tuple[str, str]]) -> None:
    draw.rounded_rectangle((MARGIN, _FIGURES_TOP, WIDTH - MARGIN, _FIGURES_TOP + 104), canvas.RADIUS, SURFACE)
    pitch = (WIDTH - 2 * MARGIN - 2 * _GAP) / len(figures)
    for index, (value, unit) in enumerate(figures):
        centre = MARGIN + _GAP + pitch * (index + 0.5)
        canvas.write(draw, (centre, _FIGURES_TOP + 36), value, LARGE, pitch, INK, "mm")
        canvas.write(draw, (centre, _FIGURES_TOP + 76), unit, SMALL, pitch, MUTED, "mm")


def _histogram(draw: ImageDraw.ImageDraw, card: ProfileCard, won: str) -> None:
    font, most = canvas.font(SMALL), max(1, *card.histogram.values())
    left, right = MARGIN + 28, _CALENDAR_LEFT - MARGIN
    canvas.write(draw, (MARGIN, _CHARTS_TOP), card.histogram_title, SMALL, right - MARGIN)
    longest = right - left - font.getlength(str(most)) - _GAP
    for row, (label, games) in enumerate(card.histogram.items(), 1):
        middle = _CHARTS_TOP + 8 + _BAR_PITCH * row
        end = left + max(4, longest * games / most)
        colour = SURFACE if not games else OUTLINE if row == len(card.histogram) else won
        draw.text((MARGIN + 8, middle), label, MUTED, font, "mm")
        draw.rectangle((left, middle - 12, end, middle + 12), colour)
        if games:
            draw.text((end + 8, middle), str(games), INK, font, "lm")


def _calendar(draw: ImageDraw.ImageDraw, card: ProfileCard, won: str) -> None:
    """Draws the days played. A lost day has a cross, so that colour is not all that tells it apart."""
    font, first = canvas.font(SMALL), first_day_shown(card.today)
    draw.text((_CALENDAR_LEFT, _CHARTS_TOP), "Derniers jours", INK, font, "lm")
    side = _DAY_PITCH - 5
    for weekday, initial in enumerate("LMMJVSD"):
        centre = _CALENDAR_LEFT + _DAY_PITCH * weekday + side / 2
        draw.text((centre, _CHARTS_TOP + 35), initial, MUTED, font, "mm")
    for number in range((card.today - first).days + 1):
        (week, weekday), outcome = divmod(number, 7), card.days.get(first + timedelta(number))
        left, top = _CALENDAR_LEFT + _DAY_PITCH * weekday, _CHARTS_TOP + 53 + _DAY_PITCH * week
        fill = SURFACE if outcome is None else won if outcome else OUTLINE
        is_today = number == (card.today - first).days
        draw.rounded_rectangle((left, top, left + side, top + side), 4, fill, INK if is_today else None, 2)
        if outcome is False:
            draw.text((left + side / 2 + 1, top + side / 2), "✗", INK, font, "mm")


def _curve(image: Image.Image, draw: ImageDraw.ImageDraw, card: ProfileCard) -> None:
    """The player's recent games, around the level of their own mean."""
    font, first, last = canvas.font(SMALL), card.curve[0].day, card.curve[-1].day
    draw.text((MARGIN, _CURVE_TOP), "Progression", INK, font, "lm")
    draw.text((WIDTH - MARGIN, _CURVE_TOP), card.trend, MUTED, font, "rm")
    reach, top = max(_LEAST_REACH, *(abs(point.guesses) for point in card.curve)), _CURVE_TOP + 28

    def height_of(guesses: float) -> float:
        return _CURVE_HEIGHT / 2 - (_CURVE_HEIGHT / 2 - _GAP) * guesses / reach

    label, level = "Sa moyenne", top + round(height_of(0))
    width = WIDTH - 2 * MARGIN - round(font.getlength(label)) - _GAP
    draw.text((WIDTH - MARGIN, level), label, MUTED, font, "rm")
    for x in range(MARGIN, MARGIN + width - 8, 16):
        draw.line((x, level, x + 8, level), OUTLINE, 2)
    scale, pitch = canvas.OVERSAMPLING, (width - 2 * _GAP) / (last - first).days
    points = [
        (scale * (_GAP + pitch * (point.day - first).days), scale * height_of(point.guesses))
        for point in card.curve
    ]
    mask = Image.new("L", (width * scale, _CURVE_HEIGHT * scale))
    pen = ImageDraw.Draw(mask)
    pen.line(points, 255, _LINE_WIDTH * scale)
    pen.circle(points[-1], 2 * _LINE_WIDTH * scale, 255)
    image.paste(BLUE, (MARGIN, top), mask.reduce(scale))
