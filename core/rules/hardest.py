"""The hardest hangman words, by a published rule and with no list of exceptions."""

from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import dataclass

from core.rules.hangman import cost

LENGTHS = range(4, 15)
COMMONEST = 2500
# Uses per million. Short words are so few that their commonest 2,500 reach down to ZZZZ.
MIN_FREQUENCY = 2
SAME_ENDING = 3  # or the list would be nothing but verbs in -EZ


@dataclass(frozen=True, slots=True)
class HardWord:
    word: str
    cost: int


def hardest(frequencies: Mapping[str, float], dropped: Container[str], with_wk: bool) -> list[HardWord]:
    """Rank the commonest words of one length by cost, highest first.

    W and K come last in the frequency order, so their words would fill the top of every list.
    """
    known = (word for word in frequencies if frequencies[word] >= MIN_FREQUENCY)
    commonest = sorted(known, key=lambda word: (-frequencies[word], word))[:COMMONEST]
    kept = (word for word in commonest if word not in dropped and (with_wk or not {"W", "K"} & set(word)))
    endings: Counter[str] = Counter()
    ranking = []
    # The sort is stable: among words of one cost, the commonest stays first.
    for hard in sorted((HardWord(word, cost(word)) for word in kept), key=lambda hard: -hard.cost):
        endings[hard.word[-2:]] += 1
        if endings[hard.word[-2:]] <= SAME_ENDING:
            ranking.append(hard)
    return ranking
