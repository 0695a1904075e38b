"""A challenge's words: drawn, or sorted from their author's list into those kept and those set aside."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from core.lexicon.lexicon import Lexicon
from core.model.challenge import Challenge
from core.model.people import Visitor
from core.play.challenges.limits import DRAWN_LENGTHS, GRID_LENGTHS, HANGMAN_LENGTHS, MOST_WORDS
from core.play.games.dealers.table import DEALERS
from core.play.words import clues
from core.play.world import World
from core.rules.hangman import BREAKS, letters_of
from core.rules.letters import fold, is_word
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant

DRAFT_VARIANT = Variant.HANGMAN  # it takes every entry that another game takes
_EASY_LENGTHS = 3  # how many of a variant's lengths, from the shortest


@dataclass(frozen=True, slots=True)
class ListedWord:
    text: str = field(repr=False)
    clue: str = field(default="", repr=False)


class Cause(Enum):
    """Why part of a list is not one of the challenge's words."""

    TITLE = auto()
    REMARK = auto()
    SETTING = auto()
    GRAMMAR = auto()
    NOT_LETTERS = auto()
    TOO_SHORT = auto()
    TOO_LONG = auto()
    COMPOUND = auto()
    WITHHELD = auto()
    REPEATED = auto()
    SAME_LETTERS = auto()  # as an earlier word, but for accents or hyphens
    TOO_MANY = auto()


@dataclass(frozen=True, slots=True)
class SetAside:
    text: str = field(repr=False)
    cause: Cause


@dataclass(slots=True, repr=False)
class Sorted:
    """What becomes of a list. The fields after `set_aside` name kept words that their author should check."""

    kept: list[ListedWord] = field(default_factory=list)
    set_aside: list[SetAside] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    offensive: list[str] = field(default_factory=list)
    undefined: list[str] = field(default_factory=list)
    with_own_clue: list[str] = field(default_factory=list)
    with_edited_clue: list[str] = field(default_factory=list)

    @property
    def is_as_typed(self) -> bool:
        return not (
            self.set_aside or self.unknown or self.offensive or self.undefined or self.with_edited_clue
        )


async def draw(
    world: World,
    visitor: Visitor,
    variant: Variant,
    count: int,
    lengths: Sequence[int] = (),
    is_easy: bool = False,
    has_definitions: bool = False,
) -> list[ListedWord] | Refusal:
    """Draw a challenge's words, never the day's. Without `lengths`, the variant's usual ones are used."""
    if not 1 <= count <= MOST_WORDS:
        return Refusal(Reason.CHALLENGE_WORD_COUNT)
    if any(length not in DRAWN_LENGTHS for length in lengths):
        return Refusal(Reason.DRAWN_WORD_LENGTH)
    dealer, taken = DEALERS[variant], await world.schedule.secrets(visitor.today)
    lengths = lengths or dealer.declared.lengths[: _EASY_LENGTHS if is_easy else None]
    words: list[str] = []
    for number in range(count):
        pool = dealer.pool(world, lengths[number * len(lengths) // count], is_easy)
        words.append(world.rng.choice([word for word in pool if word not in taken and word not in words]))
    spellings, has_clues = [spelling(world.lexicon, word) for word in words], is_easy or has_definitions
    return [ListedWord(each, clues.definition(world.lexicon, each) * has_clues) for each in spellings]


def sort(
    lexicon: Lexicon, variant: Variant, listed: Iterable[ListedWord], has_definitions: bool = False
) -> Sorted:
    """Sort an author's entries. The calendar is not consulted: a refusal would tell the day's word."""
    result = Sorted()
    earlier: dict[str, str] = {}
    for entry in listed:
        word, written = letters_of(fold(entry.text)), _written(lexicon, entry.text)
        if cause := _fault(lexicon, variant, entry.text):
            result.set_aside.append(SetAside(entry.text, cause))
        elif word in earlier:
            result.set_aside.append(
                SetAside(
                    entry.text, Cause.REPEATED if earlier[word] == entry.text.upper() else Cause.SAME_LETTERS
                )
            )
        elif len(result.kept) == MOST_WORDS:
            result.set_aside.append(SetAside(entry.text, Cause.TOO_MANY))
        else:
            earlier[word] = entry.text.upper()
            definition = clues.definition(lexicon, written)
            own = "" if entry.clue == definition else " ".join(entry.clue.split())
            clue = clues.made_safe(lexicon, written, own)
            result.with_own_clue += [written] * bool(clue)
            result.with_edited_clue += [written] * (clue != own)
            if not clue and (has_definitions or (entry.clue and not own)):
                clue = definition
                result.undefined += [written] * (not clue)
            result.kept.append(ListedWord(written, clue))
            result.unknown += [written] * (not is_known(lexicon, written))
            result.offensive += [written] * (not lexicon.offensive.isdisjoint(_parts(lexicon, written)))
    return result


def for_any_game(lexicon: Lexicon, listed: Sequence[ListedWord], has_definitions: bool) -> list[ListedWord]:
    """The entries that some game would keep, in the list's order."""
    kept = {word.text: word for each in DEALERS for word in sort(lexicon, each, listed, has_definitions).kept}
    in_order = dict.fromkeys(_written(lexicon, entry.text) for entry in listed)
    return [kept[text] for text in in_order if text in kept]


def without(listed: Sequence[ListedWord], bits: int) -> list[ListedWord]:
    return [word for place, word in enumerate(listed) if not bits >> place & 1]


def of(challenge: Challenge) -> list[ListedWord]:
    return [
        ListedWord(text, setup.clue)
        for text, setup in zip(challenge.spellings, challenge.setups, strict=True)
    ]


def is_known(lexicon: Lexicon, text: str) -> bool:
    parts = [part for part in _parts(lexicon, text) if len(part) > 2]
    return bool(parts) and all(map(lexicon.is_valid, parts))


def spelling(lexicon: Lexicon, word: str) -> str:
    entry = lexicon.entry(word)
    return entry.spelling.upper() if entry else word


def _written(lexicon: Lexicon, text: str) -> str:
    """The word as it will be shown. The author's accents tell CÔTÉ from CÔTE; without any, the lexicon's."""
    return spelling(lexicon, text.upper()) if text.isascii() and text.isalpha() else text.upper()


def _parts(lexicon: Lexicon, text: str) -> list[str]:
    """The words that an entry is made of. PIQUE-NIQUE is one, since the lexicon has it without its hyphen."""
    word = letters_of(fold(text))
    return [word] if lexicon.is_valid(word) else re.split(f"[{BREAKS}]", fold(text))


def _fault(lexicon: Lexicon, variant: Variant, text: str) -> Cause | None:
    word, is_grid = letters_of(fold(text)), DEALERS[variant].is_grid
    lengths = GRID_LENGTHS if is_grid else HANGMAN_LENGTHS
    if not is_word(word):
        return Cause.NOT_LETTERS
    if not lexicon.withheld.isdisjoint([word, *_parts(lexicon, text)]):
        return Cause.WITHHELD
    if len(word) < lengths[0]:
        return Cause.TOO_SHORT
    if len(word) > HANGMAN_LENGTHS[-1] or len(fold(text)) > HANGMAN_LENGTHS[-1] + 4:
        return Cause.TOO_LONG
    if is_grid and word != fold(text):
        return Cause.COMPOUND
    return None if len(word) in lengths else Cause.TOO_LONG
