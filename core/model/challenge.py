"""A challenge: the same words for everyone, private boards, one public result."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from core.model.people import Room
from core.rules.variants import Board, Variant, WordSetup


class Origin(StrEnum):
    """Where the words come from."""

    DRAWN = auto()
    CHOSEN = auto()  # by the author, who does not play
    REPLAYED = auto()  # from a game that the author has finished, whose score is the one to beat


class Phase(StrEnum):
    DRAFT = auto()  # until the author confirms how their list was read
    OPEN = auto()
    CLOSED = auto()
    WITHDRAWN = auto()  # its words were erased with their author's data


@dataclass(frozen=True)
class Challenge:
    code: str = field(repr=False)
    author_id: int | None  # none once they have erased their data
    author_name: str
    origin: Origin
    setups: tuple[WordSetup[Board], ...]
    spellings: tuple[str, ...] = field(repr=False)
    phase: Phase
    opened_at: float
    closes_at: float
    id: int = 0
    rematch_id: int | None = None
    room: Room | None = None  # of its card
    message_id: str | None = None
    version: int = 0  # goes up with whatever changes its card
    version_shown: int = 0
    is_duel: bool = False  # it ends once two have played

    @property
    def variant(self) -> Variant:
        return self.setups[0].variant

    @property
    def words(self) -> list[str]:
        return [setup.word for setup in self.setups]

    @property
    def has_card(self) -> bool:
        return self.room is not None and self.message_id is not None

    def is_open(self, now: float) -> bool:
        return self.phase is Phase.OPEN and now < self.closes_at

    def is_set_by(self, player_id: int) -> bool:
        return self.origin is Origin.CHOSEN and self.author_id == player_id


class Unfound(NamedTuple):
    """What an entrant has spent on a word without finding it."""

    cost: int  # guesses in a grid, misses in a hangman
    effort: int  # their moves, or `LOST_EFFORT` if they played to the last try


LOST_EFFORT = 100


@dataclass(frozen=True, slots=True)
class Entrant:
    """A player who has joined a challenge, and how far they have got."""

    player_id: int
    name: str
    costs: Mapping[int, int | None]  # by the number of each word played: guesses or misses, if it was found
    seconds: int  # from their own start to the end of the last of those words
    # By the number of each word that is begun or passed, and not found.
    unfound: Mapping[int, Unfound] = field(default_factory=dict)

    @property
    def found(self) -> int:
        return sum(cost is not None for cost in self.costs.values())

    @property
    def cost(self) -> int:
        """The total cost of the words found.

        Lost ones add nothing, or giving up at once would beat trying.
        """
        return sum(filter(None, self.costs.values()))

    @property
    def spent(self) -> int:
        """All their guesses or misses, on the words found and on the others."""
        return self.cost + sum(each.cost for each in self.unfound.values())

    @property
    def has_played(self) -> bool:
        return bool(self.costs or self.unfound)

    @property
    def merit(self) -> tuple[int, int, int, int]:
        """The key that entrants are ranked by. Lower is better, and trying a word beats passing it."""
        return -self.found, self.cost, -sum(each.effort for each in self.unfound.values()), self.seconds
