"""A grid played elsewhere, as it is typed: the guesses in order, and the answer last."""

import re

from bot.chat.screen import Notice
from bot.chat.typography import notice
from core.rules.first_letter import FirstLetterGrid
from core.rules.letters import fold
from core.rules.wordle import MAX_GUESSES, Grid
from core.solver.wordle.patterns import LENGTHS

_HOW = "Écris tes essais dans l’ordre, et le mot à trouver en dernier : `/analyse TARIE SOUPE POULE`"
# From this length, guesses that all start alike are taken to come from a game that gives the first letter.
_FIRST_LETTER_FROM = 6


def words_in(text: str) -> list[str]:
    """The text's words, folded. Whatever stands between them is left out, such as colours and numbers."""
    return re.findall("[A-Z]+", fold(text))


def grid_of(words: list[str]) -> Grid | Notice:
    """A seventh word is the answer of a game that was lost."""
    if not 2 <= len(words) <= MAX_GUESSES + 1:
        return notice(f"Il me faut de 2 à {MAX_GUESSES + 1} mots. {_HOW}")
    answer = words[-1]
    if len(answer) not in LENGTHS:
        return notice(f"J’analyse les mots de {LENGTHS[0]} à {LENGTHS[-1]} lettres. {_HOW}")
    if odd := next((word for word in words if len(word) != len(answer)), None):
        return notice(f"{odd[:20]} n’a pas {len(answer)} lettres, comme {answer}. {_HOW}")
    is_first_given = len(answer) >= _FIRST_LETTER_FROM and len({word[0] for word in words}) == 1
    guesses = tuple(words[: min(MAX_GUESSES, words.index(answer) + 1)])
    return (FirstLetterGrid if is_first_given else Grid)(answer, guesses)
