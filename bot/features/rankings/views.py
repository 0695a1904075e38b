"""What each leaderboard is called, and how its lines read."""

from types import MappingProxyType

from bot.chat.screen import Name, Strong, Text
from bot.chat.typography import counted, say, stopwatch, typeset, whole
from bot.features import phrases
from bot.features.games.table import LOOKS
from core.model.standings import Line
from core.play.standings.rankings import PODIUM, Leaderboard, View
from core.rating.departures import LISTED_FROM, PROVISIONAL_UNTIL
from core.rules.results import HANGMAN_LOSS, WORDLE_LOSS
from core.rules.variants import Variant

_RATING_RULE = f"Le Rating compare les joueurs, après {LISTED_FROM} parties."
_DAY_RULE = "Classés par nombre d’essais. Un 💡 vaut un essai."
_XP_RULE = "Chaque partie rapporte des points, les XP."
# In the menu's order: a name, and what the numbers mean.
_VIEWS = MappingProxyType(
    {
        View.TODAY: ("Mot du jour", _DAY_RULE),
        View.FIRST_LETTER: ("Initiale du jour", _DAY_RULE),
        View.STREAKS: ("Séries en cours", "Le nombre de mots du jour trouvés d’affilée."),
        View.WEEK: ("Cette semaine", _XP_RULE),
        View.MONTH: ("Ce mois-ci", _XP_RULE),
        View.ALL_TIME: ("Depuis le début", _XP_RULE),
        View.RATING: ("Meilleurs joueurs", _RATING_RULE),
        View.HANGMAN: ("Meilleurs au pendu", _RATING_RULE),
        View.COURSE: ("Parcours", "Meilleurs temps de la semaine, avec pénalités."),
    }
)
NAMES = MappingProxyType({view: name for view, (name, _) in _VIEWS.items()} | {View.HONOURS: "Palmarès"})


def name_and_rule(board: Leaderboard) -> tuple[str, str]:
    if board.stands_in:
        return "Pendu du jour", "Le moins d’erreurs gagne."
    return _VIEWS[board.view]


def subtitle(board: Leaderboard, community: str) -> str:
    """Of the podium. A Rating has no unit, so this says what it is."""
    is_rating = board.view in (View.RATING, View.HANGMAN) and not board.stands_in
    return " · ".join(filter(None, [typeset("Rating (moyenne : 500)") * is_rating, community]))


def line(board: Leaderboard, ranked: Line, is_pointed_at: bool = False) -> Text:
    place = "🥇🥈🥉"[ranked.rank - 1] if ranked.rank <= PODIUM else f"{whole(ranked.rank)}."
    after = detail(board, ranked) + " 👈" * is_pointed_at
    return say(f"{place} ", Name(ranked.name), " · ", Strong(score(board, ranked)), after)


def score(board: Leaderboard, ranked: Line) -> str:
    match board.view:
        case View.HANGMAN if board.stands_in:
            return LOOKS[Variant.HANGMAN].score(ranked.value)
        case View.TODAY | View.FIRST_LETTER:
            return LOOKS[Variant.WORDLE].score(ranked.value)
        case View.RATING | View.HANGMAN:
            return whole(ranked.value)
        case View.STREAKS:
            return counted(int(ranked.value), "jour")
        case View.COURSE:
            return stopwatch(ranked.value)
        case _:
            return f"{whole(ranked.value)} XP"


def detail(board: Leaderboard, ranked: Line) -> str:
    if board.view in (View.TODAY, View.FIRST_LETTER) or board.stands_in:
        return phrases.hint_mark(ranked, HANGMAN_LOSS if board.stands_in else WORDLE_LOSS)
    if board.view in (View.RATING, View.HANGMAN) and ranked.detail < PROVISIONAL_UNTIL:
        return " (provisoire)"
    if board.view is View.STREAKS and ranked.detail > ranked.value:
        return f" (record : {ranked.detail})"
    if board.view is View.COURSE and ranked.detail > ranked.value:
        return f" (1er passage : {stopwatch(ranked.detail)})"
    return ""
