"""The daily word. Its days come from the calendar, which balances each week and follows the operator."""

from core.rating.discipline import Discipline
from core.rules.rotation import DAILY_LENGTHS
from core.rules.wordle import GridSetup
from core.variants.declaration import Declaration, any_answer

DECLARATION = Declaration(
    setup=GridSetup,
    discipline=Discipline.WORDLE,
    lengths=range(5, 9),
    may_draw=any_answer,
    daily_lengths=DAILY_LENGTHS,
    may_be_daily=any_answer,
)
