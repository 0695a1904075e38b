"""The past months' champions and weeks' winners."""

import math
from collections.abc import Sequence
from datetime import date

from bot.chat.screen import Name, Span, Strong, Text
from bot.chat.typography import counted, decimal, joined, month_name, note, say, short_date, title, whole
from core.model.people import Community
from core.model.standings import Title
from core.play.standings.honours import CHAMPION_GAMES, RACE_DIGITS

RULE = (
    "Le titre du mois va à la meilleure moyenne au mot du jour, compte tenu de la difficulté des mots, "
    f"sur au moins {CHAMPION_GAMES} parties."
)
_MONTHS_SHOWN, _WEEKS_SHOWN, _NAMES_SHOWN = 6, 4, 3


def blocks(community: Community, titles: Sequence[Title], page: int) -> tuple[list[Text], int]:
    """One page of past winners, and the number of pages."""
    months, weeks = (
        [each for each in titles if ("W" in each.period) is is_week] for is_week in (False, True)
    )
    pages = max(1, math.ceil(len(months) / _MONTHS_SHOWN), math.ceil(len(weeks) / _WEEKS_SHOWN))
    page = min(page, pages)
    lines = [title("🏆 Palmarès · ", Name(community.name))]
    for month in months[(page - 1) * _MONTHS_SHOWN :][:_MONTHS_SHOWN]:
        day = date.fromisoformat(f"{month.period}-01")
        lines.append(
            say(
                "👑 ",
                Strong(f"{month_name(day).capitalize()} {day.year}"),
                " : ",
                *_names(month),
                f" · {mean_guesses(month.value)}",
            )
        )
    for week in weeks[(page - 1) * _WEEKS_SHOWN :][:_WEEKS_SHOWN]:
        monday = date.fromisoformat(f"{week.period}-1")
        lines.append(
            say(f"🥇 Semaine du {short_date(monday)} : ", *_names(week), f" · {whole(week.value)} XP")
        )
    if not titles:
        lines.append(say("Pas encore de vainqueur parmi les membres : le prochain sera connu lundi."))
    return [*lines, note(f"{RULE} La semaine va à qui a gagné le plus d’XP.")], pages


def race_terms(today: date) -> Text:
    needed = f"👑 Le titre {of_month(today)} demande {CHAMPION_GAMES} parties."
    return note(f"{needed} Chacune compte une fois sa journée finie.")


def winning(won: Title) -> list[Span]:
    return [*_names(won), " remporte" if len(won.names) == 1 else " remportent"]


def mean_guesses(mean: float) -> str:
    return f"{decimal(mean, RACE_DIGITS)} essai{'s' * (mean >= 2)}"


def of_month(day: date) -> str:
    name = month_name(day)
    return f"du mois d’{name}" if name[0] in "ao" else f"du mois de {name}"


def _names(won: Title) -> list[Span]:
    names: list[list[Span]] = [[Name(name)] for name in won.names[:_NAMES_SHOWN]]
    if more := len(won.names) - len(names):
        names.append([counted(more, "autre")])
    return joined(filter(None, [joined(names[:-1]), names[-1]]), " et ")
