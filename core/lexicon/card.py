"""What can be said of a word: its entry, its criteria, and why it is or is not a possible answer."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from core.rules.difficulty import Components, Tier
from core.rules.feasts import Season


class Part(StrEnum):
    NOUN = auto()
    ADJECTIVE = auto()
    VERB = auto()
    ADVERB = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Entry:
    spelling: str  # lower case, with accents
    part: Part
    # Only answers have one, so showing it tells that the word can be drawn.
    definition: str | None = field(default=None, compare=False)
    is_quoted: bool = field(default=False, compare=False)  # from the Wiktionnaire, which must be credited


class Register(StrEnum):
    STANDARD = auto()
    INFORMAL = auto()
    SLANG = auto()
    JARGON = auto()
    ARCHAIC = auto()
    LOAN = auto()
    PROPER = auto()
    FORM = auto()  # not a headword
    VARIANT = auto()  # mostly met in another spelling, in the plural or in one phrase
    FUNCTION = auto()  # a grammatical word or a number


class Feeling(StrEnum):
    PLEASANT = auto()
    NEUTRAL = auto()
    UNPLEASANT = auto()
    SENSITIVE = auto()  # drink, tobacco, gambling, violence, taunts
    GRIM = auto()
    AWKWARD = auto()  # an ordinary word that makes a chat snigger
    SEXUAL = auto()
    CRUDE = auto()
    SLUR = auto()


class Exclusion(StrEnum):
    """Why a word is not a possible answer."""

    UNKNOWN = auto()  # it is not even valid
    BANNED = auto()  # by an overrides file
    OFFENSIVE = auto()
    SENSITIVE = auto()  # not for a family or a class
    LENGTH = auto()
    INFLECTED = auto()  # not a dictionary form
    VARIANT = auto()  # mostly met in another spelling, in the plural or in one phrase
    RARE = auto()
    TOO_OBVIOUS = auto()  # grammatical, among the very commonest, or a solver's opener
    REGISTER = auto()
    REGIONAL = auto()
    LEARNED_LATE = auto()
    UNFAMILIAR = auto()
    UNSUITABLE = auto()  # above every floor, but low on too many criteria at once


@dataclass(frozen=True, slots=True)
class Criteria:
    # Measured.
    frequency: float  # of the lemma, per million words
    senses: int
    diversity: float  # of its letters, from 0 to 1
    # Measured and model-labelled, blended.
    familiarity: float  # from 1 to 7
    # Model-labelled.
    age: int  # at which most children understand it
    register: Register
    regional: bool
    feeling: Feeling
    season: Season | None


@dataclass(frozen=True, slots=True)
class WordCard:
    """All that is known of a word. It is the same on any day, so it tells nothing of the calendar."""

    word: str
    entry: Entry | None
    components: Components
    score: int  # after overrides, so not always the sum of the components
    tier: Tier
    hangman_cost: int
    # Both are known only for the words that were labelled as candidates.
    criteria: Criteria | None
    suitability: float | None  # from 0 to 1
    exclusion: Exclusion | None

    @property
    def definition(self) -> str | None:
        return self.entry.definition if self.entry else None

    @property
    def valid(self) -> bool:
        return self.entry is not None

    @property
    def answer(self) -> bool:
        return self.exclusion is None
