"""One record for each leaderboard, from which its title, its menu entry and its typed names follow."""

from dataclasses import dataclass
from enum import Enum, auto
from types import MappingProxyType

from core.play.standings.rankings import Leaderboard, View
from core.rating.departures import LISTED_FROM
from core.rules.variants import Variant


class Unit(Enum):
    """What a leaderboard's numbers are."""

    RESULT = auto()  # of one daily game
    RATING = auto()
    DAYS = auto()
    SECONDS = auto()
    XP = auto()


@dataclass(frozen=True, slots=True)
class RankedView:
    name: str
    rule: str  # what the numbers mean
    unit: Unit
    variant: Variant  # the game that « Jouer » opens
    synonyms: tuple[str, ...]  # typed instead of the view's value; folded


@dataclass(frozen=True, slots=True)
class PastWinners:
    """The one view that ranks nobody."""

    name: str
    variant: Variant
    synonyms: tuple[str, ...]


_RATING_RULE = f"Le Rating compare les joueurs, après {LISTED_FROM} parties."
_DAY_RULE = "Classés par nombre d’essais. Un 💡 vaut un essai."
_XP_RULE = "Chaque partie rapporte des points, les XP."
_STREAK_RULE = "Le nombre de mots du jour trouvés d’affilée."
_COURSE_RULE = "Meilleurs temps de la semaine, avec pénalités."

_RANKINGS = {
    View.TODAY: RankedView(
        "Mot du jour", _DAY_RULE, Unit.RESULT, Variant.WORDLE, ("AUJOURD'HUI", "AUJOURDHUI")
    ),
    View.FIRST_LETTER: RankedView("Initiale du jour", _DAY_RULE, Unit.RESULT, Variant.FIRST_LETTER, ()),
    View.STREAKS: RankedView("Séries en cours", _STREAK_RULE, Unit.DAYS, Variant.WORDLE, ("SERIE",)),
    View.WEEK: RankedView("Cette semaine", _XP_RULE, Unit.XP, Variant.WORDLE, ()),
    View.MONTH: RankedView("Ce mois-ci", _XP_RULE, Unit.XP, Variant.WORDLE, ()),
    View.ALL_TIME: RankedView("Depuis le début", _XP_RULE, Unit.XP, Variant.WORDLE, ("XP",)),
    View.RATING: RankedView("Meilleurs joueurs", _RATING_RULE, Unit.RATING, Variant.WORDLE, ("MEILLEURS",)),
    View.HANGMAN: RankedView("Meilleurs au pendu", _RATING_RULE, Unit.RATING, Variant.HANGMAN, ()),
    View.COURSE: RankedView("Parcours", _COURSE_RULE, Unit.SECONDS, Variant.COURSE, ()),
}
_DAILY_HANGMAN = RankedView("Pendu du jour", "Le moins d’erreurs gagne.", Unit.RESULT, Variant.HANGMAN, ())

# In the menu's order.
VIEWS: MappingProxyType[View, RankedView | PastWinners] = MappingProxyType(
    {**_RANKINGS, View.HONOURS: PastWinners("Palmarès", Variant.WORDLE, ("CHAMPION", "CHAMPIONS"))}
)
# Built by looking up every view, so that one without a record stops the program at its start.
SYNONYMS = MappingProxyType({word: view for view in View for word in VIEWS[view].synonyms})


def ranking_of(board: Leaderboard) -> RankedView:
    return _DAILY_HANGMAN if board.stands_in else _RANKINGS[board.view]
