"""One record for each leaderboard, from which its title, its menu entry and its typed names follow."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.features.presentations import PRESENTATIONS, by_name
from core.play.standings.rankings import By, Ranking
from core.rating.departures import LISTED_FROM
from core.rules.variants import Variant
from core.solver.coach.report import FEWEST_GRIDS, GRIDS_COUNTED
from core.variants.table import GRIDS, discipline_of


class Step(Enum):
    """How far a view is from any leaderboard."""

    MENU = auto()  # five at most
    FURTHER = auto()  # behind the menu's last choice


@dataclass(frozen=True, slots=True)
class View:
    name: str  # what players type, and what buttons carry
    title: str
    rule: str  # what the numbers mean
    ranking: Ranking | None  # none for the past winners
    synonyms: tuple[str, ...]  # folded
    step: Step


_RATING_RULE = f"Le Rating compare les joueurs, après {LISTED_FROM} parties."
_XP_RULE = "Chaque partie rapporte des points, les XP."
_RACE_RULE = "Moyenne au mot du jour, difficulté comprise."
_STREAK_RULE = "Le nombre de mots du jour trouvés d’affilée."
_LUCK_RULE = f"Moyenne des {GRIDS_COUNTED} derniers mots du jour, dès le {FEWEST_GRIDS}e."
_POINTS_RULE = "Les points des parties jouées à plusieurs."
_COURSE_RULE = "Meilleurs temps de la semaine, avec pénalités."


def _todays_results(name: str, variant: Variant) -> View:
    rule = (
        "Classés par nombre d’essais. Un 💡 vaut un essai."
        if variant in GRIDS
        else "Le moins d’erreurs gagne."
    )
    return View(name, PRESENTATIONS[variant].daily_title, rule, Ranking(By.RESULT, variant), (), Step.FURTHER)


def _own_rating(name: str, variant: Variant) -> View:
    game = PRESENTATIONS[variant].in_daily.removesuffix(" du jour")
    return View(name, f"Meilleurs {game}", _RATING_RULE, Ranking(By.RATING, variant), (), Step.FURTHER)


_GAMES = by_name(daily_word="jour")
# A game that has a Rating of its own is ranked by it, and any other by today's results.
_RATED = [each for each in _GAMES.values() if discipline_of(each) is not discipline_of(Variant.WORDLE)]
_TODAY, *_RESULTS = (_todays_results(*game) for game in _GAMES.items())
COURSE = View("parcours", "Parcours", _COURSE_RULE, Ranking(By.BEST_RUN, Variant.COURSE), (), Step.FURTHER)
HONOURS = View("palmarès", "Palmarès", "", None, ("CHAMPION", "CHAMPIONS"), Step.FURTHER)

# In the menu's order.
VIEWS = {
    view.name: view
    for view in (
        replace(_TODAY, synonyms=("AUJOURD'HUI", "AUJOURDHUI"), step=Step.MENU),
        View("semaine", "Cette semaine", _XP_RULE, Ranking(By.XP_OF_THE_WEEK), (), Step.MENU),
        View("mois", "Course du mois", _RACE_RULE, Ranking(By.RACE), ("COURSE", "TITRE"), Step.MENU),
        View("rating", "Meilleurs joueurs", _RATING_RULE, Ranking(By.RATING), ("MEILLEURS",), Step.MENU),
        View("series", "Séries en cours", _STREAK_RULE, Ranking(By.STREAK), ("SERIE",), Step.MENU),
        *(view for view in _RESULTS if _GAMES[view.name] not in _RATED),
        *(_own_rating(name, variant) for name, variant in _GAMES.items() if variant in _RATED),
        View("talent", "Sans la chance", _LUCK_RULE, Ranking(By.WITHOUT_LUCK), ("CHANCE",), Step.FURTHER),
        View(
            "manches", "Manches du mois", _POINTS_RULE, Ranking(By.POINTS), ("MANCHE", "POINTS"), Step.FURTHER
        ),
        COURSE,
        View("total", "Depuis le début", _XP_RULE, Ranking(By.ALL_XP), ("XP",), Step.FURTHER),
        HONOURS,
    )
}


def on_step(step: Step) -> list[View]:
    return [view for view in VIEWS.values() if view.step is step]


def view_of(ranking: Ranking) -> View:
    """The record of that leaderboard. A game's results stand in for its Rating until somebody has one."""
    return next(view for view in (*VIEWS.values(), *_RESULTS) if view.ranking == ranking)
