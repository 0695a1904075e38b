"""A reply as lines of text: in colour for a person, plain for a pipe."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType
from typing import assert_never

from rich.text import Text as Line

from bot.chat.illustration import captions
from bot.chat.screen import (
    Block,
    Button,
    Code,
    Figure,
    File,
    Gallows,
    Link,
    Name,
    PrivateLink,
    Role,
    Span,
    Spoiler,
    Strong,
    Text,
    Tiles,
    Tone,
)
from bot.pictures.theme import KEYBOARD, colours
from core.rules.hangman import BLANK, LIVES
from core.rules.wordle import Mark, best_marks

_TONES = MappingProxyType({Tone.TITLE: "bold underline", Tone.BODY: "", Tone.NOTE: "dim"})
# Each digit is the miss that draws the matching stroke.
_GALLOWS = (" ┌───┐", " │   1", " │  324", " │  5 6", "─┴─")
_SAVED = (" ┌───┐", " │", " │     ╲O╱", " │      │", "─┴─    ╱ ╲")
_STROKES = "O│╱╲╱╲"


def lines_of(block: Block, in_colour: bool) -> Iterator[Line]:
    match block:
        case Text():
            yield _line(block)
        case Tiles() if in_colour:
            yield from _board(block)
            yield from map(_line, block.summary.instead if block.summary else ())
        case Gallows() if in_colour:
            yield from _gallows(block)
            yield from map(_line, captions(block, has_picture=False))
        case Tiles() | Gallows() | Figure():
            yield from map(_line, captions(block, has_picture=False))
        case File():
            yield Line(block.content.decode("utf-8-sig"))
        case _:
            assert_never(block)


def menu_line(entries: Sequence[tuple[str, Button]]) -> Line:
    """Each button, with what to type for it. A label that only repeats the command is left out."""
    return Line("    ").join(
        Line.assemble(
            "" if typed.endswith(f" {button.label.lower()}") else f"{button.label} ", (typed, "cyan")
        )
        for typed, button in entries
    )


def _line(text: Text) -> Line:
    return Line.assemble(*map(_span, text.spans), style=_TONES[text.tone])


def _span(span: Span) -> Line:
    match span:
        case str():
            return Line(span)
        case Strong(text) | Code(text):
            return Line(text, "bold")
        case Name(text) | Role(text):
            return Line(text)
        case Link(_, url):
            return Line(url, "underline")
        case Spoiler(text):
            # Grey on grey, which selecting it reveals.
            return Line.assemble("||", (text, "grey50 on grey50"), "||")
        case PrivateLink():
            return Line()
        case _:
            assert_never(span)


def _board(board: Tiles) -> Iterator[Line]:
    rows = [
        Line(" ").join(
            _tile(letter, mark, board.accessible) for letter, mark in zip(row.word, row.marks, strict=True)
        )
        for row in board.rows
    ]
    if board.reminder:
        rows.append(Line(" ".join(f" {letter} " for letter in board.reminder.replace(BLANK, "·"))))
    rows += [Line(" ".join([" · "] * board.length), "dim")] * (board.height - len(rows))
    known = board.summary.known.keys if board.summary else best_marks(board.rows)
    keys = [
        Line().join(_key(key, known.get(key), board.accessible) for key in line)
        for line in KEYBOARD
        if board.keyboard
    ]
    for number, row in enumerate(rows):
        yield Line("  ").join([Line(), row, Line(), *keys[number : number + 1]])


def _key(letter: str, mark: Mark | None, accessible: bool) -> Line:
    if mark is Mark.ABSENT:
        return Line(" · ", "dim")
    return Line(f" {letter} ") if mark is None else _tile(letter, mark, accessible)


def _tile(letter: str, mark: Mark, accessible: bool) -> Line:
    fill, ink = colours(mark, accessible)
    return Line(
        f"({letter})" if accessible and mark is Mark.ELSEWHERE else f" {letter} ", f"bold {ink} on {fill}"
    )


def _gallows(gallows: Gallows) -> Iterator[Line]:
    if BLANK not in gallows.pattern:
        return (Line(line, "green") for line in _SAVED)
    misses = LIVES - gallows.lives_left
    strokes = {ord(str(miss)): stroke if miss <= misses else " " for miss, stroke in enumerate(_STROKES, 1)}
    return (Line(line.translate(strokes), "red" if misses == LIVES else "") for line in _GALLOWS)
