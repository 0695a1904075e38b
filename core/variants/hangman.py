"""Hangman. A free game's word is dealt by level instead: see `core/rules/hangman_levels.py`."""

from functools import cache

from core.rating.discipline import Discipline
from core.rules.hangman import HangmanSetup, cost
from core.variants.declaration import Declaration, any_answer

DAILY_COSTS = range(6, 13)  # about the middle half of the answers of the daily lengths


@cache
def _has_middling_cost(word: str) -> bool:
    return cost(word) in DAILY_COSTS


DECLARATION = Declaration(
    setup=HangmanSetup,
    discipline=Discipline.HANGMAN,
    lengths=range(6, 11),
    may_draw=any_answer,
    daily_lengths=range(7, 10),
    may_be_daily=_has_middling_cost,
)
