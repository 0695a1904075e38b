"""The first three ranks of a leaderboard. Those who tie share a step."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures import canvas, names
from bot.pictures.canvas import BACKGROUND, HEADING, LARGE, MARGIN, MEDIUM, MUTED, SMALL, WIDTH, YELLOW

_STEPS = {1: (YELLOW, 190), 2: (MUTED, 154), 3: ("#cd8a4b", 122)}
_WIDEST_STEP, _GAP, _LINE = 320, 12, 36
_MOST_LINES = 6


class Winner(NamedTuple):
    rank: int
    name: str
    score: str


class _Step(NamedTuple):
    rank: int
    score: str
    names: list[str]
    others: int  # those who tie beyond the names that fit

    @property
    def height(self) -> int:
        """With the names that stand on it."""
        return _STEPS[self.rank][1] + _LINE * (len(self.names) + bool(self.others)) + _GAP


def podium_stand_ins(winners: Sequence[Winner]) -> dict[str, str]:
    return names.stand_ins(name for step in _steps(winners) for name in step.names)


def draw_podium(winners: Sequence[Winner], title: str = "Podium", subtitle: str = "") -> bytes:
    """`winners` is everyone ranked third or better, best first."""
    steps, replaced = _steps(winners), podium_stand_ins(winners)
    floor = HEADING + _GAP + max(step.height for step in steps)
    image, draw = canvas.headed(floor + MARGIN, title, subtitle)
    pitch = min(_WIDEST_STEP, (WIDTH - 2 * MARGIN + _GAP) // len(steps))
    if len(steps) == 3:
        steps[:2] = steps[1], steps[0]
    for place, step in enumerate(steps):
        centre = WIDTH // 2 + (2 * place + 1 - len(steps)) * pitch // 2
        _draw_block(image, draw, step, centre, floor, pitch - _GAP)
        y = floor - step.height + _LINE // 2
        for name in step.names:
            names.draw_name(draw, (centre, y), name, replaced, MEDIUM, pitch - _GAP, "mm")
            y += _LINE
        if step.others:
            draw.text((centre, y), f"+ {step.others}", MUTED, canvas.font(MEDIUM), "mm")
    return canvas.png(image)


def _steps(winners: Sequence[Winner]) -> list[_Step]:
    steps = []
    for rank, group in groupby(winners, lambda winner: winner.rank):
        tied = list(group)
        named = tied if len(tied) <= _MOST_LINES else tied[: _MOST_LINES - 1]
        steps.append(_Step(rank, tied[0].score, [each.name for each in named], len(tied) - len(named)))
    return steps


def _draw_block(
    image: Image.Image, draw: ImageDraw.ImageDraw, step: _Step, centre: int, floor: int, width: int
) -> None:
    colour, height = _STEPS[step.rank]
    top, scale = floor - height, canvas.OVERSAMPLING
    shape = Image.new("L", (width * scale, height * scale))
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, *shape.size), canvas.RADIUS * scale, 255)
    image.paste(colour, (centre - width // 2, top), shape.reduce(scale))
    draw.text((centre, top + 32), str(step.rank), BACKGROUND, canvas.font(LARGE), "mm")
    if len(step.names) > 1:
        draw.text((centre, top + 64), "ex æquo", BACKGROUND, canvas.font(SMALL), "mm")
    canvas.write(draw, (centre, floor - 26), step.score, MEDIUM, width - _GAP, BACKGROUND, "mm")
