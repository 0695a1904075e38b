"""A room's grid, which may have more rows than a phone can show."""

from collections.abc import Collection
from dataclasses import replace

from bot.chat.illustration import spaced
from bot.chat.screen import Code, GridSummary, Text, Tiles
from bot.chat.typography import counted, listing, note, ordinal, say
from bot.features import phrases
from bot.features.alt_text import alt_of
from core.rules.hangman import BLANK
from core.rules.knowledge import Knowledge, knowledge_of
from core.rules.wordle import MAX_GUESSES, Grid, Mark, Row

MASK = "•"
_ROWS_IN_PLAY = 5


def tiles(grid: Grid, withheld: Collection[str], accessible: bool, is_playing: bool, refused: str) -> Tiles:
    """The latest rows and all that is known. A withheld word keeps its colours, without its letters."""
    length, known = len(grid.answer), knowledge_of(grid)
    refused = refused * (len(refused) <= length)  # a longer one is not drawn, and takes no row
    most = _ROWS_IN_PLAY - bool(refused) if is_playing else MAX_GUESSES
    rows = [Row(MASK * length, row.marks) if row.word in withheld else row for row in grid.rows[-most:]]
    block = phrases.tiles(rows, length, accessible, is_playing, refused=refused)
    heading = _heading(len(grid.guesses), len(rows), grid.tries)
    lines = [*_known_lines(known), *_ruled_out(known)] if is_playing else []
    return replace(
        block,
        height=_ROWS_IN_PLAY if is_playing else len(rows),
        alt=". ".join([*alt_of(lines).splitlines(), heading, block.alt]),
        absent="",
        summary=GridSummary(heading, known, tuple(lines)),
    )


def _heading(played: int, shown: int, tries: int) -> str:
    if played > shown:
        return f"Essais {played - shown + 1} à {played}, sur {tries}"
    return f"{counted(played, 'essai')} sur {tries}" if played else f"{tries} essais"


def _known_lines(known: Knowledge) -> list[Text]:
    lines = [say("Le mot : ", Code(spaced(known.pattern)))] if known.pattern.strip(BLANK) else []
    if known.to_place:
        told = (_with_places(letter, known) for letter in dict.fromkeys(known.to_place))
        lines.append(say(f"À placer : {', '.join(told)}"))
    return lines


def _with_places(letter: str, known: Knowledge) -> str:
    """A letter still to place, such as « E (pas en 1re ni 3e) »."""
    places = [ordinal(place, feminine=True) for place, out in enumerate(known.not_here, 1) if letter in out]
    copies = known.to_place.count(letter)
    return f"{copies} " * (copies > 1) + letter + f" (pas en {' ni '.join(places)})" * bool(places)


def counts(grid: Grid) -> list[Text]:
    """The line on letters whose number is known, which the picture cannot show."""
    known = knowledge_of(grid)
    told = [
        f"que {known.count(letter)} {letter}" if known.count(letter) > 1 else f"qu’un {letter}"
        for letter in known.no_more
    ]
    return [note(f"Le mot n’a {listing(told)}.")] if told else []


def _ruled_out(known: Knowledge) -> list[Text]:
    absent = sorted(letter for letter, mark in known.keys.items() if mark is Mark.ABSENT)
    return [note(f"Lettres écartées : {' '.join(absent)}")] if absent else []
