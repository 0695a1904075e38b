"""The grid whose first letter is given."""

from core.rating.discipline import Discipline
from core.rules.first_letter import FirstLetterSetup
from core.variants.declaration import Declaration

# So few words start with these that there would be nothing to guess with.
RARE_INITIALS = "KQWXYZ"


def _has_common_initial(word: str) -> bool:
    return word[0] not in RARE_INITIALS


DECLARATION = Declaration(
    setup=FirstLetterSetup,
    discipline=Discipline.WORDLE,
    lengths=range(6, 10),
    may_draw=_has_common_initial,
    daily_lengths=range(6, 10),
    may_be_daily=_has_common_initial,
)
