"""What was wrong with a guess, if anything, and what it cost."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from core.rules.hangman import BLANK
from core.rules.marks import Mark
from core.rules.wordle import MAX_GUESSES, Row, mark
from core.solver.coach.position import Form, PlayerPosition

# In guesses. A guess that costs less is a matter of taste.
_LEAST_COST = 0.1
_LEAST_COST_OF_TRAP = 0.19
_LEAST_COST_OF_OPENER = 0.2
# Prices overstate the gap between two openers: in simulated games, only this share of it is lost.
_GAP_LOST = 0.6

_FEW = 20  # words


class Habit(StrEnum):
    """The kinds of fault. The first three ignore a clue of that mark."""

    ABSENT = auto()
    PLACED = auto()
    ELSEWHERE = auto()
    INFLECTED = auto()
    TRAP = auto()
    OPENER = auto()


class Slip(Enum):
    """How a guess goes against a clue."""

    ABSENT_LETTER = auto()
    TOO_MANY = auto()
    LEFT_PLACE = auto()
    LEFT_OUT = auto()
    TOO_FEW = auto()
    SAME_PLACE = auto()


HABIT_OF = {
    Slip.ABSENT_LETTER: Habit.ABSENT,
    Slip.TOO_MANY: Habit.ABSENT,
    Slip.LEFT_PLACE: Habit.PLACED,
    Slip.LEFT_OUT: Habit.ELSEWHERE,
    Slip.TOO_FEW: Habit.ELSEWHERE,
    Slip.SAME_PLACE: Habit.ELSEWHERE,
}


@dataclass(frozen=True, slots=True)
class Fault:
    habits: tuple[Habit, ...]  # several if it ignores several kinds of clue; they share its cost
    cost: float  # in guesses
    ignored: tuple[tuple[Slip, str], ...] = ()  # each with its letters
    form: Form | None = None
    test: str | None = None  # the word that gets out of a trap


def fault_of(position: PlayerPosition, guess: str) -> Fault | None:
    """A guess that ignores clues, or cannot win, is no fault when it tests letters well enough."""
    if not position.rows:
        cost = _GAP_LOST * (position.price(guess) - position.best[1])
        return Fault((Habit.OPENER,), cost) if cost >= _LEAST_COST_OF_OPENER else None
    if guess not in position.words_left:
        cost = position.price(guess) - position.usual_price
        if ignored := ignored_clues(position.rows, guess):
            habits = tuple(dict.fromkeys(HABIT_OF[slip] for slip, _ in ignored))
            return Fault(habits, cost, ignored) if cost >= _LEAST_COST else None
        if cost >= _LEAST_COST and (form := position.pool.form_of(guess)):
            return Fault((Habit.INFLECTED,), cost, form=form)
    return _trap(position, guess)


def _trap(position: PlayerPosition, guess: str) -> Fault | None:
    """The fault of trying look-alikes one by one where a word could test them.

    Prices go by the number of words left, and so miss how slowly look-alikes go: they are played out instead.
    """
    words, tries = position.words_left, MAX_GUESSES - len(position.rows)
    if not (len(words) <= _FEW or likeness(words)) or not len(position.tests):
        return None
    tests = (position.pool.table.words[test] for test in position.tests)
    price, test = min(((_played_out(test, words, tries), test) for test in tests), key=lambda each: each[0])
    cost = (_played_out(guess, words, tries) - price) / len(words)
    is_trap = (likeness(words) or test not in words) and position.most_left(test) < position.most_left(guess)
    return Fault((Habit.TRAP,), cost, test=test) if is_trap and cost >= _LEAST_COST_OF_TRAP else None


def _played_out(guess: str, words: Sequence[str], tries: int) -> int:
    """The guesses over all those answers, if the player then always tries the commonest word left."""
    groups: dict[tuple[Mark, ...], list[str]] = {}
    for word in words if tries else ():
        if word != guess:
            groups.setdefault(mark(guess, word), []).append(word)
    return len(words) + sum(_played_out(group[0], group, tries - 1) for group in groups.values())


def likeness(words: Sequence[str]) -> str:
    """What they all have in place, such as _ATER. Empty if that is less than two letters."""
    common = "".join(letters[0] if len(set(letters)) == 1 else BLANK for letters in zip(*words, strict=True))
    return common if len(common.replace(BLANK, "")) >= 2 else ""


def ignored_clues(rows: Sequence[Row], guess: str) -> tuple[tuple[Slip, str], ...]:
    """Each way in which the guess goes against the rows, with its letters. None if it fits them."""
    at_least, capped = Counter[str](), set[str]()
    placed: dict[int, str] = {}
    barred: set[tuple[int, str]] = set()
    for row in rows:
        squares = list(enumerate(zip(row.word, row.marks, strict=True)))
        at_least |= Counter(letter for _, (letter, seen) in squares if seen is not Mark.ABSENT)
        capped |= {letter for _, (letter, seen) in squares if seen is Mark.ABSENT}
        placed |= {place: letter for place, (letter, seen) in squares if seen is Mark.PLACED}
        barred |= {(place, letter) for place, (letter, seen) in squares if seen is not Mark.PLACED}
    moved = [letter for place, letter in sorted(placed.items()) if guess[place] != letter]
    at_least |= Counter(placed.values())
    lacking = [letter for letter in at_least - Counter(guess) if letter not in moved]
    spare = [letter for letter in Counter(guess) - at_least if letter in capped]
    letters = {
        Slip.ABSENT_LETTER: [letter for letter in spare if not at_least[letter]],
        Slip.TOO_MANY: [letter for letter in spare if at_least[letter]],
        Slip.LEFT_PLACE: moved,
        Slip.LEFT_OUT: [letter for letter in lacking if letter not in guess],
        Slip.TOO_FEW: [letter for letter in lacking if letter in guess],
        Slip.SAME_PLACE: [
            letter for place, letter in enumerate(guess) if (place, letter) in barred and letter not in spare
        ],
    }
    return tuple((slip, "".join(dict.fromkeys(found))) for slip, found in letters.items() if found)
