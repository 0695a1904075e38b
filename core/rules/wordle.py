"""Wordle: marking a guess, hard mode, and the grid."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from core.rules.hangman import BLANK
from core.rules.letters import is_word
from core.rules.marks import Letterless
from core.rules.marks import Mark as Mark
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Board, Uncovered, Variant, WordSetup

MAX_GUESSES = 6
SHARED_GUESSES = 20
WORDLE_LOSS = MAX_GUESSES + 1


@dataclass(frozen=True, slots=True)
class Row:
    word: str
    marks: tuple[Mark, ...]


def mark(guess: str, answer: str) -> tuple[Mark, ...]:
    """Mark each letter of a guess: exact matches first, then the answer's spare letters, left to right."""
    spare = [wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted]
    marks = []
    for letter, wanted in zip(guess, answer, strict=True):
        if letter == wanted:
            marks.append(Mark.PLACED)
        elif letter in spare:
            spare.remove(letter)
            marks.append(Mark.ELSEWHERE)
        else:
            marks.append(Mark.ABSENT)
    return tuple(marks)


def hard_mode_breach(rows: Iterable[Row], word: str) -> Refusal | None:
    """Why hard mode refuses the word, if it does.

    Letters found in position must stay, and known letters be reused as often as they were revealed.
    """
    for row in rows:
        marked = list(zip(row.word, row.marks, strict=True))
        for place, (letter, seen) in enumerate(marked):
            if seen is Mark.PLACED and word[place] != letter:
                return Refusal(Reason.HARD_MODE_PLACE, letter, place + 1)
        for letter, count in Counter(letter for letter, seen in marked if seen is not Mark.ABSENT).items():
            if word.count(letter) < count:
                return Refusal(Reason.HARD_MODE_LETTER, letter, count)
    return None


def best_marks(rows: Iterable[Row]) -> dict[str, Mark]:
    """What a keyboard shows: the best news about each letter tried."""
    known: dict[str, Mark] = {}
    for row in rows:
        for letter, seen in zip(row.word, row.marks, strict=True):
            known[letter] = max(seen, known.get(letter, Mark.ABSENT))
    return known


@dataclass(frozen=True, slots=True)
class Grid(Board):
    answer: str
    guesses: tuple[str, ...] = ()
    hard: bool = False
    tries: int = MAX_GUESSES

    def __repr__(self) -> str:
        # A grid may end up in a log line; its words must not.
        return f"Grid({len(self.guesses)}/{self.tries})"

    @property
    def first(self) -> str:
        """What every guess must start with."""
        return ""

    @property
    def reminder(self) -> str:
        """What the next row shows before it is played."""
        return ""

    @property
    def pattern(self) -> str:
        """The letters known to be in place, such as `P_A___`."""
        return "".join(
            letter
            if place < len(self.first) or any(each[place] == letter for each in self.guesses)
            else BLANK
            for place, letter in enumerate(self.answer)
        )

    @property
    def uncovered(self) -> Uncovered:
        placed = self.pattern.replace(BLANK, "")
        found = Counter(placed)
        for guess in self.guesses:
            found |= Counter(guess) & Counter(self.answer)
        return Uncovered("".join(found.elements()), placed)

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(Row(guess, mark(guess, self.answer)) for guess in self.guesses)

    @property
    def won(self) -> bool:
        return self.answer in self.guesses

    @property
    def tries_left(self) -> int:
        return self.tries - len(self.guesses)

    @property
    def misses(self) -> tuple[str, ...]:
        return tuple(guess for guess in self.guesses if guess != self.answer)

    @property
    def letterless(self) -> Letterless:
        return tuple(mark(guess, self.answer) for guess in self.guesses)

    def finds(self, movers: Sequence[int]) -> Counter[int]:
        """One find for each player who guessed, on a win only: counting guesses would reward bad play."""
        return Counter(set(movers) if self.won else ())

    def play(self, word: str, is_valid: Callable[[str], bool]) -> Self | Refusal:
        if self.over:
            return Refusal(Reason.GAME_OVER)
        if not is_word(word):
            return Refusal(Reason.NOT_LETTERS)
        if len(word) != len(self.answer):
            return Refusal(Reason.WRONG_LENGTH, word, len(self.answer))
        if word in self.guesses:
            return Refusal(Reason.ALREADY_TRIED, word)
        # The answer stays playable even if the lists have changed since it was drawn.
        if word != self.answer and not is_valid(word):
            return Refusal(Reason.UNKNOWN_WORD, word)
        if self.hard and (breach := hard_mode_breach(self.rows, word)):
            return breach
        return replace(self, guesses=(*self.guesses, word))


@dataclass(frozen=True)
class GridSetup(WordSetup[Grid]):
    variant = Variant.WORDLE
    results = (1, WORDLE_LOSS)
    hard: bool = False
    tries: int = MAX_GUESSES

    def board(self, moves: tuple[str, ...]) -> Grid:
        return Grid(self.word, moves, self.hard, self.tries)
