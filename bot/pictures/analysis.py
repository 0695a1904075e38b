"""A finished Wordle with the skill and the luck of each guess."""

from collections.abc import Sequence

from bot.pictures import canvas
from bot.pictures.canvas import BLUE, HEADING, INK, MARGIN, MEDIUM, MUTED, SMALL, SURFACE
from bot.pictures.tiles import tile
from core.rules.wordle import Mark
from core.solver.wordle.analysis import TOP, JudgedGuess

_HEADER, _ROW = HEADING + 40, 68
_WORD_WIDTH = 310
_COLUMNS = (420, 544, 654)
_BAR = 104
_VIOLET = "#b79cf7"


def draw_analysis(
    steps: Sequence[JudgedGuess],
    accessible: bool,
    headings: tuple[str, str, str],
    title: str,
    subtitle: str,
) -> bytes:
    """Draws the analysis. The headings are those of skill, luck, and the words left."""
    image, draw = canvas.headed(_HEADER + _ROW * len(steps) + MARGIN // 2, title, subtitle)
    for centre, heading in zip(_COLUMNS, headings, strict=True):
        draw.text((centre, HEADING + 14), heading, MUTED, canvas.font(SMALL), "mm")
    for index, step in enumerate(steps):
        middle = _HEADER + _ROW * index + _ROW // 2 - 4
        pitch = min(62, _WORD_WIDTH // len(step.row.word))
        for place, (letter, mark) in enumerate(zip(step.row.word, step.row.marks, strict=True)):
            piece = tile(letter, mark, accessible, pitch - 4, pitch - 4)
            image.paste(piece, (MARGIN + place * pitch, middle - piece.height // 2))
        # Luck is not shown when only one word was left, nor skill when the guess was forced.
        gauges = [(step.skill, BLUE), (step.luck, _VIOLET)][: 0 if step.forced else 1 + (step.before > 1)]
        for centre, (value, colour) in zip(_COLUMNS, gauges, strict=False):
            left = centre - _BAR / 2
            draw.text((centre, middle - 8), str(value), INK, canvas.font(MEDIUM), "mm")
            draw.rectangle((left, middle + 14, left + _BAR, middle + 24), SURFACE)
            draw.rectangle((left, middle + 14, left + _BAR * value / TOP, middle + 24), colour)
        won = set(step.row.marks) == {Mark.PLACED}
        draw.text((_COLUMNS[2], middle), "✓" if won else str(step.after), INK, canvas.font(MEDIUM), "mm")
    return canvas.png(image)
