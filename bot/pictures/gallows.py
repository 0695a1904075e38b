"""The gallows, the lives left, and the word so far. Once the word is found, the man is saved."""

from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw

from bot.pictures import canvas
from bot.pictures.theme import BLUE, GREEN, INK, MUTED, OUTLINE, RED, YELLOW
from core.rules.hangman import BLANK, BREAKS, LIVES

_WIDTH, _HEIGHT, _MARGIN = 640, 380, 24
_LONGEST_ROW, _ROW_HEIGHT = 14, 70  # signs, pixels
_SCENE = (280, 260)
_FRAME = ((20, 245, 170, 245), (60, 245, 60, 20), (60, 20, 180, 20), (60, 65, 105, 20))
_ROPE = (180, 20, 180, 58)
_HEAD = (157, 58, 203, 104)
_LIMBS = (
    (180, 104, 180, 168),
    (180, 118, 148, 150),
    (180, 118, 212, 150),
    (180, 168, 154, 214),
    (180, 168, 206, 214),
)
_SAVED_HEAD = (187, 96, 233, 142)
_SAVED_LIMBS = (
    (210, 142, 210, 200),
    (210, 162, 166, 126),
    (210, 162, 254, 126),
    (210, 200, 190, 245),
    (210, 200, 230, 245),
)
_SMILE = (198, 108, 222, 131)
_EYES = ((202, 114, 202, 114), (218, 114, 218, 114))
_CUT_ROPE = (180, 20, 180, 42)
_CONFETTI = (
    ((142, 104, 134, 96), YELLOW),
    ((168, 88, 164, 77), BLUE),
    ((210, 76, 210, 64), YELLOW),
    ((246, 88, 252, 78), RED),
    ((268, 108, 275, 102), BLUE),
    ((140, 140, 129, 142), RED),
)


def draw_gallows(pattern: str, missed_letters: str, lives_left: int, numbered: bool = False) -> bytes:
    """Draws a hangman's picture. A game that starts with fewer lives starts with part of the figure drawn."""
    rows = _rows(pattern)
    image, draw = canvas.card(_WIDTH, _HEIGHT + _ROW_HEIGHT * (len(rows) - 1))
    image.paste(_saved() if BLANK not in pattern else _hanging(LIVES - lives_left), (_MARGIN, 14))
    for life in range(LIVES):
        draw.text((346 + 49 * life, 95), "♥", RED if life < lives_left else OUTLINE, canvas.font(48), "mm")
    for index, letter in enumerate(missed_letters[:LIVES]):
        draw.text((346 + 49 * index, 175), letter, RED, canvas.font(38), "mm")
    _write_word(draw, rows, numbered)
    return canvas.png(image)


def _rows(pattern: str) -> list[str]:
    """The pattern in one row or, if it is too long for a phone, in two at the break nearest its middle."""
    breaks = [place + 1 for place, sign in enumerate(pattern) if sign in BREAKS]
    if len(pattern) <= _LONGEST_ROW or not breaks:
        return [pattern]
    cut = min(breaks, key=lambda place: abs(2 * place - len(pattern)))
    return [pattern[:cut].rstrip(), pattern[cut:]]


def _write_word(draw: ImageDraw.ImageDraw, rows: Sequence[str], numbered: bool) -> None:
    step = min(68, (_WIDTH - 2 * _MARGIN) // max(map(len, rows)))
    colour = MUTED if BLANK in "".join(rows) else GREEN
    for number, row in enumerate(rows):
        base = 338 + _ROW_HEIGHT * number
        for place, sign in enumerate(row):
            centre = _WIDTH / 2 + (place - (len(row) - 1) / 2) * step
            if sign not in BREAKS:
                draw.line((centre - step * 0.4, base + 12, centre + step * 0.4, base + 12), colour, 4)
            if sign != BLANK:
                draw.text((centre, base), sign, INK, canvas.font(int(step * 0.8)), "ms")
            elif numbered:
                draw.text((centre, base), str(place + 1), MUTED, canvas.font(min(24, int(step * 0.6))), "ms")


@cache
def _hanging(misses: int) -> Image.Image:
    image, draw = _scene(MUTED, _ROPE)
    if misses:
        _draw_man(draw, _HEAD, _LIMBS[: misses - 1], RED if misses == LIVES else INK)
    return image.reduce(canvas.OVERSAMPLING)


@cache
def _saved() -> Image.Image:
    image, draw = _scene(OUTLINE, _CUT_ROPE)
    _draw_man(draw, _SAVED_HEAD, _SAVED_LIMBS, INK)
    draw.arc(_enlarged(_SMILE), 25, 155, INK, 3 * canvas.OVERSAMPLING)
    for eye in _EYES:
        _stroke(draw, eye, INK, 6)
    for piece, colour in _CONFETTI:
        _stroke(draw, piece, colour, 6)
    return image.reduce(canvas.OVERSAMPLING)


def _scene(wood: str, rope: Sequence[int]) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image, draw = canvas.card(*_enlarged(_SCENE))
    _stroke(draw, rope, YELLOW, 4)
    for beam in _FRAME:
        _stroke(draw, beam, wood, 9)
    return image, draw


def _draw_man(
    draw: ImageDraw.ImageDraw, head: Sequence[int], limbs: Sequence[Sequence[int]], colour: str
) -> None:
    draw.ellipse(_enlarged(head), outline=colour, width=6 * canvas.OVERSAMPLING)
    for limb in limbs:
        _stroke(draw, limb, colour, 6)


def _stroke(draw: ImageDraw.ImageDraw, ends: Sequence[int], colour: str, width: int) -> None:
    x0, y0, x1, y1 = _enlarged(ends)
    draw.line((x0, y0, x1, y1), colour, width * canvas.OVERSAMPLING)
    for end in ((x0, y0), (x1, y1)):
        draw.circle(end, width * canvas.OVERSAMPLING / 2 - 1, colour)


def _enlarged(values: Sequence[int]) -> list[int]:
    return [canvas.OVERSAMPLING * value for value in values]
