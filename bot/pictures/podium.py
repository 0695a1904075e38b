"""The first three ranks of a leaderboard. Those who tie share a step."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures import canvas, names
from bot.pictures.canvas import HEADING, LARGE, MARGIN, MEDIUM, SMALL, WIDTH
from bot.pictures.theme import BACKGROUND, MUTED, YELLOW

_STEPS = {1: (YELLOW, 190), 2: (MUTED, 154), 3: ("#cd8a4b", 122)}
_WIDEST_STEP, _GAP, _LINE = 320, 12, 36
_MOST_LINES = 6
_CROWN_ROOM, _NOTE_ROOM = 54, 26
_CROWN = ((-26, 0), (-32, -32), (-14, -17), (0, -40), (14, -17), (32, -32), (26, 0))


class Winner(NamedTuple):
    rank: int
    name: str
    score: str
    is_provisional: bool = False


class _Step(NamedTuple):
    rank: int
    score: str
    named: list[Winner]
    others: int  # those who tie beyond the names that fit
    columns: int
    is_provisional: bool  # for one of those named, at least
    has_note_room: bool  # the same for every step, so that they keep their order of height

    @property
    def block_height(self) -> int:
        return _STEPS[self.rank][1] + _NOTE_ROOM * self.has_note_room

    @property
    def height(self) -> int:
        """The step's height, with the names that stand on it."""
        return (
            self.block_height + _LINE * math.ceil((len(self.named) + bool(self.others)) / self.columns) + _GAP
        )


def named_on_podium(winners: Sequence[Winner]) -> list[Winner]:
    """The winners whose names fit on the podium. A crowded step only counts the others."""
    return [winner for step in _steps(winners) for winner in step.named]


def podium_stand_ins(winners: Sequence[Winner]) -> dict[str, str]:
    return names.stand_ins(winner.name for winner in named_on_podium(winners))


def draw_podium(winners: Sequence[Winner], title: str, subtitle: str) -> bytes:
    """Draws the podium. `winners` is everyone ranked third or better, best first."""
    steps, replaced = _steps(winners), podium_stand_ins(winners)
    floor = HEADING + _GAP + max(step.height for step in steps)
    image, draw = canvas.headed(floor + MARGIN, title, subtitle)
    pitch = min(_WIDEST_STEP * steps[0].columns, (WIDTH - 2 * MARGIN + _GAP) // len(steps))
    if len(steps) == 3:
        steps[:2] = steps[1], steps[0]
    for index, step in enumerate(steps):
        centre = WIDTH // 2 + (2 * index + 1 - len(steps)) * pitch // 2
        _draw_block(image, draw, step, centre, floor, pitch - _GAP)
        _draw_names(draw, step, replaced, centre, floor - step.height, pitch)
    return canvas.png(image)


def _steps(winners: Sequence[Winner]) -> list[_Step]:
    ranks = [list(tied) for _, tied in groupby(winners, lambda winner: winner.rank)]
    steps, has_note = [], any(winner.is_provisional for winner in winners)
    for tied in ranks:
        # A step that stands alone has the whole width for its names.
        columns = min(3, math.ceil(len(tied) / 4)) if len(ranks) == 1 else 1
        room = _MOST_LINES * columns
        named = tied if len(tied) <= room else tied[: room - 1]
        is_provisional = any(winner.is_provisional for winner in named)
        steps.append(
            _Step(
                tied[0].rank, tied[0].score, named, len(tied) - len(named), columns, is_provisional, has_note
            )
        )
    return steps


def _draw_names(
    draw: ImageDraw.ImageDraw, step: _Step, replaced: dict[str, str], centre: int, top: int, width: int
) -> None:
    count, cell = len(step.named) + bool(step.others), width // step.columns
    for number in range(count):
        line, index = divmod(number, step.columns)
        in_line = min(step.columns, count - line * step.columns)
        at = (centre + (index - (in_line - 1) / 2) * cell, top + (line + 0.5) * _LINE)
        if number < len(step.named):
            names.draw_name(draw, at, step.named[number].name, replaced, MEDIUM, cell - _GAP, "mm")
        else:
            draw.text(at, f"+ {step.others}", MUTED, canvas.font(MEDIUM), "mm")


def _draw_block(
    image: Image.Image, draw: ImageDraw.ImageDraw, step: _Step, centre: int, floor: int, width: int
) -> None:
    colour, height = _STEPS[step.rank][0], step.block_height
    top, scale = floor - height, canvas.OVERSAMPLING
    shape = Image.new("L", (width * scale, height * scale))
    outline = ImageDraw.Draw(shape)
    outline.rounded_rectangle((0, 0, *shape.size), canvas.RADIUS * scale, 255)
    crown = _CROWN_ROOM * (step.rank == 1)
    if crown:
        outline.polygon([((width / 2 + x) * scale, (crown + 6 + y) * scale) for x, y in _CROWN], 0)
    image.paste(colour, (centre - width // 2, top), shape.reduce(scale))
    draw.text((centre, top + crown + 32), str(step.rank), BACKGROUND, canvas.font(LARGE), "mm")
    if len(step.named) > 1:
        draw.text((centre, top + crown + 64), "ex æquo", BACKGROUND, canvas.font(SMALL), "mm")
    baseline = floor - 26 - _NOTE_ROOM * step.is_provisional
    canvas.write(draw, (centre, baseline), step.score, MEDIUM, width - _GAP, BACKGROUND, "mm")
    if step.is_provisional:
        draw.text((centre, floor - 22), "provisoire", BACKGROUND, canvas.font(SMALL), "mm")
