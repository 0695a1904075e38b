"""What a dealer does: draw a word and give clues. Unlike the rules, it needs the word lists."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from datetime import date
from typing import ClassVar, Generic, NamedTuple, TypeVar

from core.model.game import Game, S_co
from core.model.people import Room
from core.play.world import World
from core.solver.wordle.ranking import Suggestion
from core.variants.declaration import Declaration

_FEWEST_EASY_WORDS = 30  # a challenge draws up to 20, and never the day's

Wish = TypeVar("Wish")  # what a player may ask of a free game, such as a length or a level


@dataclass(frozen=True, slots=True)
class Clues:
    remaining: int
    letter: str | None = field(repr=False)
    letter_chance: float = 0  # set where a letter is a move
    best: Suggestion | None = field(default=None, repr=False)
    likeliest: str | None = field(default=None, repr=False)


class Seat(NamedTuple):
    """Whom a game is dealt to: a room, or else a player."""

    player_id: int
    room: Room | None
    today: date
    hard_mode: bool = False


class Sharing(NamedTuple):
    """How a shared game leaves room for the others."""

    in_a_row: int  # one member's moves
    opening_seconds: int  # for which a new game keeps its tries for those who have yet to come
    patience_seconds: int  # for which it keeps them after another member's move


class Dealer(ABC, Generic[S_co, Wish]):
    sharing: ClassVar[Sharing]
    is_grid = False  # the Wordle solver can give its openers and analyse it

    def __init__(self, declared: Declaration) -> None:
        self.declared = declared

    def pool(self, world: World, length: int, is_easy: bool = False) -> list[str]:
        """The words of that length to draw from. Easy ones are those learned early, if there are enough."""
        early = world.lexicon.learned_early(length) if is_easy else []
        answers = early if len(early) >= _FEWEST_EASY_WORDS else world.lexicon.answers(length)
        return list(filter(self.declared.may_draw, answers) if length in self.declared.lengths else answers)

    async def barred_words(self, world: World, seat: Seat) -> set[str]:
        """The words that must not be drawn: the days' secrets and, for a public board, the withheld ones."""
        return {*await world.schedule.secrets(seat.today), *(world.lexicon.withheld if seat.room else ())}

    @abstractmethod
    def setup(self, word: str, hard: bool) -> S_co:
        """The setup of a game on a word that is the same for everyone."""

    @abstractmethod
    async def deal(self, world: World, seat: Seat, wish: Wish | None) -> S_co:
        """Draw the setup of a free or shared game. Without a wish, it is like the last one."""

    @abstractmethod
    def wish_of(self, game: Game[S_co]) -> Wish: ...

    @abstractmethod
    def clues(self, world: World, game: Game[S_co], with_best: bool) -> Clues:
        """What the solver can say of the game, for a hint. It blocks: call it from the worker."""
