"""Why a Rating is what it is: in sentences, then as a sum with every entry in it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from bot.chat.screen import BACK, Audience, Button, Name, Notice, Screen, Strong, Text
from bot.chat.typography import GAP, decimal, note, notice, percent, say, stopwatch, title, whole
from bot.features.games.table import LOOKS
from bot.features.paging import pager
from bot.features.profile.verbs import ExplainRating, ShowDetails
from core.rating.departures import DEPARTURES
from core.rating.observed import Label
from core.rating.standing import Explanation, Portfolio, PortfolioEntry
from core.rules.variants import Variant
from core.solver.wordle.ghosts import GHOSTS

_PAGE_SIZE = 8


def not_rated() -> Notice:
    return notice("Pas encore de Rating : une partie du jour est notée une fois la journée finie partout.")


def reasons(asked: ExplainRating, name: str, why: Explanation) -> Screen:
    entries, portfolio = why.first.entries, why.first
    start = portfolio.prior_mass / (portfolio.prior_mass + portfolio.mass)
    lines = [
        _heading(name, why),
        say("Chaque partie est comparée à celles des autres sur le même mot. Un joueur moyen a 500."),
        GAP,
        _record(name, entries),
        GAP,
        say(
            f"Parmi ces autres, il y a des joueurs simulés : {GHOSTS} robots de force ordinaire jouent "
            f"chaque mot du jour, et pèsent ensemble autant que {whole(DEPARTURES.ghost_players)} "
            "personnes. On peut donc se comparer même à deux."
        ),
        GAP,
        say(
            f"Chacun débute avec {whole(portfolio.prior_mass)} parties moyennes, pour qu’un coup de chance "
            f"ne suffise pas. Elles pèsent encore {percent(start)} de ce Rating, et le rapprochent de 500."
        ),
        note("Un mot difficile compte un peu plus, et une partie ancienne un peu moins."),
    ]
    buttons = [Button("Voir le calcul", replace(asked, page=1)), Button(BACK, ShowDetails(asked.player))]
    return Screen(Audience.ASKER, lines, [buttons], in_place=True)


def sums(asked: ExplainRating, name: str, why: Explanation) -> Screen:
    # A course counts twice: for its first run, and for its best when that is another one.
    entries = [(entry, False) for entry in why.first.entries]
    firsts = {(entry.variant, entry.number): entry.percentile for entry in why.first.entries}
    entries += [
        (entry, True)
        for entry in why.best.entries
        if firsts.get((entry.variant, entry.number)) != entry.percentile
    ]
    entries.sort(key=lambda pair: pair[0].day, reverse=True)
    pages = max(1, math.ceil(len(entries) / _PAGE_SIZE))
    page = min(asked.page or 1, pages)
    lines = [
        _heading(name, why),
        note("Chaque partie vaut : part des joueurs battus × poids du mot, et un peu moins en vieillissant."),
        *(_entry(*pair) for pair in entries[(page - 1) * _PAGE_SIZE :][:_PAGE_SIZE]),
        GAP,
        *_totals(why),
        note(
            f"C’est la somme des dernières parties ({DEPARTURES.window} au plus), divisée par leur poids. "
            f"Chacun débute avec {whole(why.first.prior_mass)} parties moyennes."
            + (f" Page {page} sur {pages}." if pages > 1 else "")
        ),
    ]
    buttons = [
        pager(page, pages, lambda to: replace(asked, page=to)),
        [Button(BACK, replace(asked, page=None))],
    ]
    return Screen(Audience.ASKER, lines, buttons, in_place=True)


def _heading(name: str, why: Explanation) -> Text:
    return title("📈 ", Name(name), f" · Rating {whole(why.rating)}")


def _record(name: str, entries: Sequence[PortfolioEntry]) -> Text:
    if not entries:
        return say("Les parties de ", Name(name), " sont trop anciennes pour compter encore.")
    beaten = Strong(f"mieux que {percent(fmean(entry.percentile for entry in entries))} des autres")
    if len(entries) == 1:
        return say("À sa seule partie notée, ", Name(name), " a fait ", beaten, ".")
    return say(f"Sur ses {len(entries)} dernières parties, ", Name(name), " a fait en moyenne ", beaten, ".")


def _totals(why: Explanation) -> list[Text]:
    """The sums that give the Rating. First and best runs are apart only once a course was run again."""
    if _sum(why.first) == _sum(why.best):
        return [say(f"{_sum(why.first)} ; fois 1 000 : {whole(why.rating)}")]
    return [
        say(f"75 % · premiers passages : {_sum(why.first)}"),
        say(f"25 % · meilleurs passages : {_sum(why.best)}"),
        say(f"Le tout fois 1 000 : {whole(why.rating)}"),
        note(
            f"Un passage compte {DEPARTURES.repeat_handicap_percent} % de temps en plus "
            "par passage précédent."
        ),
    ]


def _sum(portfolio: Portfolio) -> str:
    above = f"{decimal(portfolio.total, 2)} + {decimal(portfolio.prior_total)}"
    below = f"{decimal(portfolio.mass, 2)} + {whole(portfolio.prior_mass)}"
    return f"({above}) ÷ ({below}) = {decimal(portfolio.score, 3)}"


def _entry(entry: PortfolioEntry, is_best_run: bool) -> Text:
    if entry.variant is Variant.COURSE:
        what = (
            f"{'Meilleur passage du parcours' if is_best_run else 'Parcours'} n° {entry.number}, "
            f"{stopwatch(entry.result)}"
        )
    else:
        look = LOOKS[entry.variant]
        what = f"{look.presentation.daily_title} n° {entry.number}, {look.score(entry.result)}"
    factors = [percent(entry.percentile), decimal(entry.weight, 2)]
    if entry.decay < 1:
        factors.append(decimal(entry.decay, 2))
    label = "" if entry.observed.label is Label.MOYEN else f" (jugé {entry.observed.label.lower()})"
    return say(f"{what}{label} : {' × '.join(factors)} = ", Strong(decimal(entry.value, 2)))
