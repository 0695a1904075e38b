"""Hangman: the game, and what a word costs someone who plays letters by frequency."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from core.rules.letters import fold, is_word
from core.rules.marks import Letterless, Mark
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Board, Uncovered, Variant, WordSetup

LIVES = 6
HANGMAN_FLAWLESS = 3
HANGMAN_LOSS = HANGMAN_FLAWLESS + LIVES
BLANK = "_"
BREAKS = " ’'-"  # what may stand between the letters of an entry such as POMME DE TERRE
FREQUENCY_ORDER = "ESAITNRULODCPMVQFBGHJXYZWK"


def letters_of(entry: str) -> str:
    return "".join(sign for sign in entry if sign not in BREAKS)


def shape_of(entry: str) -> str:
    """A folded entry with a blank for each letter, or nothing if it is all letters.

    >>> shape_of("ARC-EN-CIEL")
    '___-__-____'
    """
    return "" if is_word(entry) else "".join(sign if sign in BREAKS else BLANK for sign in entry)


def cost(word: str) -> int:
    """The misses of someone who plays letters in frequency order until the word is complete.

    >>> cost("pizza")
    20
    """
    folded = fold(word)
    if not is_word(folded):
        raise ValueError("a word is made of letters only")
    letters = set(folded)
    return max(map(FREQUENCY_ORDER.index, letters)) + 1 - len(letters)


@dataclass(frozen=True, slots=True)
class Hangman(Board):
    answer: str
    tries: tuple[str, ...] = ()  # letters and whole words, in the order played
    given: str = ""  # letters shown from the start
    lives: int = LIVES
    shape: str = ""  # where it has hyphens or spaces, which `answer` leaves out

    def __repr__(self) -> str:
        # A game may end up in a log line; its word must not.
        return f"Hangman({len(self.tries)} tries)"

    @property
    def used(self) -> frozenset[str]:
        return frozenset(self.given) | {attempt for attempt in self.tries if len(attempt) == 1}

    @property
    def misses(self) -> tuple[str, ...]:
        return tuple(attempt for attempt in self.tries if not self.is_hit(attempt))

    @property
    def tries_left(self) -> int:
        return self.lives - len(self.misses)

    @property
    def pattern(self) -> str:
        """The word so far, such as `_A__ON`."""
        if self.answer in self.tries:
            return self.answer
        used = self.used
        return "".join(letter if letter in used else BLANK for letter in self.answer)

    @property
    def shown(self) -> str:
        """The pattern with the entry's hyphens and spaces, such as `A__-__-_IE_`."""
        letters = iter(self.pattern)
        return "".join(next(letters) if sign == BLANK else sign for sign in self.shape) or self.pattern

    @property
    def won(self) -> bool:
        return BLANK not in self.pattern

    @property
    def letterless(self) -> Letterless:
        """Hits and misses in the order played. The word's pattern would give its letters' places away."""
        return (tuple(Mark.PLACED if self.is_hit(attempt) else Mark.ABSENT for attempt in self.tries),)

    @property
    def uncovered(self) -> Uncovered:
        shown = self.pattern.replace(BLANK, "")
        return Uncovered(shown, shown)

    def as_move(self, attempt: str) -> str:
        """An entry with hyphens or spaces may be typed with or without them."""
        return letters_of(attempt) if self.shape else attempt

    def is_hit(self, attempt: str) -> bool:
        return attempt in self.answer if len(attempt) == 1 else attempt == self.answer

    def fits(self, word: str) -> bool:
        """Whether the word could be the answer, going only by the letters shown and those missed."""
        used, word = self.used, self.as_move(word)
        return is_word(word) and self.pattern == "".join(each if each in used else BLANK for each in word)

    def letters_found(self, movers: Sequence[int]) -> dict[int, str]:
        """The letters that each player found. Guessing the word finds all those still hidden."""
        found: dict[int, str] = {}
        for index, (attempt, player) in enumerate(zip(self.tries, movers, strict=True)):
            if self.is_hit(attempt):
                known = replace(self, tries=self.tries[:index]).used
                found[player] = found.get(player, "") + "".join(sorted(set(attempt) - known))
        return found

    def finds(self, movers: Sequence[int]) -> Counter[int]:
        return Counter({player: len(letters) for player, letters in self.letters_found(movers).items()})

    def play(self, attempt: str, is_valid: Callable[[str], bool] = is_word) -> Self | Refusal:
        """Play a letter or the whole word."""
        attempt = self.as_move(attempt)
        if self.over:
            return Refusal(Reason.GAME_OVER)
        if not is_word(attempt):
            return Refusal(Reason.NOT_LETTERS)
        if attempt in self.tries or attempt in self.used:
            return Refusal(Reason.ALREADY_TRIED, attempt)
        if len(attempt) not in (1, len(self.answer)):
            return Refusal(Reason.WRONG_LENGTH, attempt, len(self.answer))
        if len(attempt) > 1 and not self.fits(attempt):
            return Refusal(Reason.DOES_NOT_FIT, attempt)
        if len(attempt) > 1 and attempt != self.answer and not is_valid(attempt):
            return Refusal(Reason.UNKNOWN_WORD, attempt)
        return replace(self, tries=(*self.tries, attempt))


@dataclass(frozen=True)
class HangmanSetup(WordSetup[Hangman]):
    variant = Variant.HANGMAN
    results = (HANGMAN_FLAWLESS, HANGMAN_LOSS)
    given: str = field(default="", repr=False)
    lives: int = LIVES
    # Set when the word was dealt to suit the player's record.
    level: str | None = None
    toughness: float | None = None
    shape: str = field(default="", repr=False)

    def board(self, moves: tuple[str, ...]) -> Hangman:
        return Hangman(self.word, moves, self.given, self.lives, self.shape)
