"""The game in which the player thinks of a word and the bot guesses. The word is nowhere in it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from core.rules.hangman import BLANK, LIVES
from core.rules.letters import is_word
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Setup, Variant
from core.solver.hangman.position import Position

LENGTHS = range(4, 26)  # up to ANTICONSTITUTIONNELLEMENT, which someone always tries


@dataclass(frozen=True, slots=True)
class Answer:
    letter: str
    places: tuple[int, ...] = ()  # from 1; none for a miss


@dataclass(frozen=True, slots=True)
class ReverseHangman:
    length: int
    answers: tuple[Answer, ...] = ()

    def __post_init__(self) -> None:
        if self.length not in LENGTHS:
            raise ValueError(f"reverse hangman is played on {LENGTHS[0]} to {LENGTHS[-1]} letters")

    @property
    def position(self) -> Position:
        shown = {place: answer.letter for answer in self.answers for place in answer.places}
        pattern = "".join(shown.get(place, BLANK) for place in range(1, self.length + 1))
        return Position(pattern, "".join(answer.letter for answer in self.answers if not answer.places))

    @property
    def free_places(self) -> tuple[int, ...]:
        return tuple(place for place, shown in enumerate(self.position.pattern, 1) if shown == BLANK)

    @property
    def lives_left(self) -> int:
        return LIVES - len(self.position.missed)

    @property
    def won(self) -> bool:
        """The bot has found the word."""
        return not self.free_places

    @property
    def lost(self) -> bool:
        """The bot has run out of lives, or of letters."""
        return not self.won and (self.lives_left == 0 or not self.position.untried)

    @property
    def over(self) -> bool:
        return self.won or self.lost

    def answer(self, letter: str, places: Iterable[int] = ()) -> "ReverseHangman | Refusal":
        if self.over:
            return Refusal(Reason.GAME_OVER)
        if len(letter) != 1 or not is_word(letter):
            return Refusal(Reason.NOT_LETTERS)
        position = self.position
        if letter not in position.untried:
            return Refusal(Reason.ALREADY_TRIED, letter)
        chosen = tuple(sorted(set(places)))
        for place in chosen:
            if not 1 <= place <= self.length:
                return Refusal(Reason.PLACE_OUT_OF_RANGE, number=place)
            if (shown := position.pattern[place - 1]) != BLANK:
                return Refusal(Reason.PLACE_TAKEN, shown, place)
        return replace(self, answers=(*self.answers, Answer(letter, chosen)))

    def undo(self) -> "ReverseHangman | Refusal":
        """Take back the last answer, even the one that ended the game."""
        if not self.answers:
            return Refusal(Reason.NOTHING_TO_UNDO)
        return replace(self, answers=self.answers[:-1])


@dataclass(frozen=True)
class ReverseSetup(Setup):
    variant = Variant.REVERSE_HANGMAN
    length: int

    def replay(self, moves: Iterable[str]) -> ReverseHangman:
        """Rebuild the game from its stored moves, each a letter and its positions, such as `A 2 5`."""
        answers = (Answer(letter, tuple(map(int, places))) for letter, *places in map(str.split, moves))
        return ReverseHangman(self.length, tuple(answers))
