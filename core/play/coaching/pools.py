"""The words against which the coach judges a grid."""

from functools import cache, lru_cache

from core.lexicon.card import Exclusion, Part
from core.lexicon.lexicon import Lexicon
from core.play.words.solvers import FAMILIAR_FREQUENCY
from core.solver.coach.position import Form, Pool

_OTHER_POOLS_KEPT = 8


class Pools:
    """Each is built on first use. Calls block: make them from one worker thread."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._familiar = cache(self._read_familiar)
        self.of_length = cache(self._ours)
        self._other = lru_cache(_OTHER_POOLS_KEPT)(self._build_other)

    def drawn(self, answer: str) -> Pool:
        """For a word that the bot drew, even if it has left the lists since."""
        pool = self.of_length(len(answer))
        return pool if answer in pool.answers else self._other(len(answer), (answer,), True)

    def chosen(self, answer: str) -> Pool:
        """For a word that a person or another game chose: any familiar word, plurals included."""
        unfamiliar = () if answer in self._familiar(len(answer)) else (answer,)
        return self._other(len(answer), unfamiliar, False)

    def _ours(self, length: int, *also: str) -> Pool:
        familiar, answers = self._familiar(length), set(self._lexicon.answers(length))
        return Pool(
            [*(word for word in familiar if word in answers), *also],
            familiar,
            lambda word: None if word in also else self._form_of(word),
        )

    def _build_other(self, length: int, also: tuple[str, ...], is_drawn: bool) -> Pool:
        return self._ours(length, *also) if is_drawn else Pool([*self._familiar(length), *also])

    def _read_familiar(self, length: int) -> tuple[str, ...]:
        """The answers and the common words, commonest first. None is offensive."""
        uses = self._lexicon.frequencies(length)
        words = {*self._lexicon.answers(length), *(word for word in uses if uses[word] >= FAMILIAR_FREQUENCY)}
        return tuple(
            sorted(
                words - self._lexicon.offensive - self._lexicon.withheld,
                key=lambda word: (-uses.get(word, 0), word),
            )
        )

    def _form_of(self, word: str) -> Form | None:
        card = self._lexicon.card(word)
        if card.exclusion is not Exclusion.INFLECTED or card.entry is None:
            return None
        if card.entry.part is Part.VERB:
            return Form.CONJUGATED
        # Some participles end in S, such as ADMIS.
        if word.endswith("X") or (word.endswith("S") and self._lexicon.is_valid(word[:-1])):
            return Form.PLURAL
        return Form.FEMININE if card.entry.part is Part.ADJECTIVE and card.entry.spelling[-1] == "e" else None
