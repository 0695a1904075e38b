"""A challenge's words: drawn, or checked as their author typed them."""

import unicodedata
from collections.abc import Sequence

from core.lexicon.lexicon import Lexicon
from core.model.people import Visitor
from core.play.challenges.limits import MOST_WORDS, WORD_LENGTHS
from core.play.games.dealers.table import DEALERS
from core.play.world import World
from core.rules.letters import fold, is_word
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant


async def draw(
    world: World, visitor: Visitor, variant: Variant, count: int, lengths: Sequence[int] = ()
) -> list[str] | Refusal:
    """Draw a challenge's words, never the day's. Without `lengths`, the variant's usual ones are used."""
    if not 1 <= count <= MOST_WORDS:
        return Refusal(Reason.CHALLENGE_WORD_COUNT)
    if any(length not in WORD_LENGTHS for length in lengths):
        return Refusal(Reason.DRAWN_WORD_LENGTH)
    dealer, taken = DEALERS[variant], await world.schedule.secrets(visitor.today)
    lengths = lengths or dealer.declared.lengths
    words: list[str] = []
    for number in range(count):
        pool = dealer.pool(world, lengths[number * len(lengths) // count])
        words.append(world.rng.choice([word for word in pool if word not in taken and word not in words]))
    return [spelling(world.lexicon, word) for word in words]


def check(lexicon: Lexicon, typed: Sequence[str]) -> list[str] | Refusal:
    """Check an author's words, and return their spellings, each once.

    The calendar is not consulted: a refusal would tell the day's word.
    """
    spellings: dict[str, str] = {}
    for text in typed:
        word = fold(text)
        if not is_word(word):
            return Refusal(Reason.CHOSEN_WORD_NOT_LETTERS, text)
        written = "".join(filter(str.isalpha, unicodedata.normalize("NFKC", text))).upper()
        if len(word) not in WORD_LENGTHS:
            return Refusal(Reason.CHOSEN_WORD_LENGTH, written, len(word))
        if word in lexicon.offensive:
            return Refusal(Reason.CHOSEN_WORD_OFFENSIVE, written)
        # The author's accents tell CÔTÉ from CÔTE. Without any, the lexicon's are taken.
        has_accents = written != word == fold(written)
        spellings.setdefault(word, written if has_accents else spelling(lexicon, word))
    return list(spellings.values()) if len(spellings) <= MOST_WORDS else Refusal(Reason.CHALLENGE_WORD_COUNT)


def unknown(lexicon: Lexicon, spellings: Sequence[str]) -> list[str]:
    return [word for word in spellings if not lexicon.is_valid(fold(word))]


def spelling(lexicon: Lexicon, word: str) -> str:
    entry = lexicon.entry(word)
    return entry.spelling.upper() if entry else word
