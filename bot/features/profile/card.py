"""A profile's picture, and the same in words."""

from collections.abc import Mapping
from datetime import timedelta
from functools import partial

from bot.chat.illustration import squares
from bot.chat.screen import Code, Figure, Name, Strong, Text, in_rows
from bot.chat.typography import about, counted, decimal, note, say, short_date, title, whole
from bot.features.alt_text import alt_of
from bot.features.legend import owner
from bot.features.presentations import PRESENTATIONS
from bot.pictures.profile import ProfileCard, draw_profile, first_day_shown
from core.play.standings.profiles import DailyStats, Profile
from core.rating.progression import Trend
from core.rating.ranks import RANKS
from core.rules.variants import Variant
from core.rules.wordle import MAX_GUESSES, Mark

_BAR_LENGTH = 12
_TRENDS = {Trend.RISING: "en hausse", Trend.STEADY: "stable", Trend.FALLING: "en baisse"}


def figure(profile: Profile, accessible: bool) -> Figure:
    card, record = _card(profile), profile.daily[Variant.WORDLE]
    draw, caption = partial(draw_profile, card, accessible), owner(profile.name)
    game, best = _best_streak(profile)
    head = [
        title("👤 ", Name(profile.name)),
        say(
            Strong(f"🔥 Série : {counted(best.streak, 'jour')} {game}".strip()),
            f" · 🃏 {counted(best.jokers, 'joker')}",
        ),
        say("🏅 ", Strong(card.rank), f" (palier {card.step} sur {len(RANKS)})")
        if card.step
        else say("🏅 ", card.rank),
    ]
    if not record.played:
        lines = (*head, say("Pas encore de mot du jour à son actif."))
        return Figure(draw, alt_of(lines), lines, caption)
    mean = f", {about(record.mean_moves, 'essai')} en moyenne" if record.mean_moves else ""
    head.append(say(f"{counted(record.played, 'partie')}{mean}"))
    counts = ", ".join(f"{label} : {count}" for label, count in card.histogram.items())
    told = [*head, say(f"Parties par nombre d’essais. {counts}"), _days_in_words(card), *_trend(card)]
    drawn = (*head, *_bars(card.histogram), *_calendar(card, accessible), *_trend(card))
    return Figure(draw, alt_of(told), drawn, caption)


def _card(profile: Profile) -> ProfileCard:
    record, first = profile.daily[Variant.WORDLE], first_day_shown(profile.today)
    rank = record.standing and record.standing.rank
    mean, progression = record.mean_moves, profile.progression
    game, best = _best_streak(profile)
    figures = (
        (whole(best.streak), f"série {game}" if game else f"jour{'s' * (best.streak > 1)} de série"),
        (whole(best.jokers), f"joker{'s' * (best.jokers > 1)}"),
        (decimal(mean) if mean else "–", f"{about(mean or 2, 'essai').split()[-1]} en moyenne"),
    )
    return ProfileCard(
        profile.name,
        f"Rang : {rank}" if rank else _rank_to_come(profile.games_to_rank),
        RANKS.index(rank) + 1 if rank else 0,
        figures,
        f"Essais, sur {counted(record.played, 'partie')}" if record.played else "Pas encore de mot du jour",
        _histogram(record),
        profile.today,
        {day: won for day, won in profile.days if first <= day <= profile.today},
        progression.curve if progression else (),
        f"{_TRENDS[progression.trend]} depuis le {progression.since:%d/%m/%Y}" if progression else "",
    )


def _best_streak(profile: Profile) -> tuple[str, DailyStats]:
    """The longest running streak, and its game's name unless that is the daily word, which wins a tie."""
    variant = max(profile.daily, key=lambda each: profile.daily[each].streak)
    game = "" if variant is Variant.WORDLE else PRESENTATIONS[variant].in_daily.removesuffix(" du jour")
    return game, profile.daily[variant]


def _rank_to_come(games: int) -> str:
    return f"Rang attribué dans {counted(games, 'partie')}" if games else "Rang attribué d’ici demain"


def _histogram(record: DailyStats) -> dict[str, int]:
    wins = {tally.moves: tally.count for tally in record.tallies if tally.won}
    found = {str(guesses): wins.get(guesses, 0) for guesses in range(1, MAX_GUESSES + 1)}
    return found | {"X": record.played - record.won}


def _bars(histogram: Mapping[str, int]) -> list[Text]:
    most = max(histogram.values())
    return [
        say(Code(f"{label} {'█' * -(-_BAR_LENGTH * count // most)} {count}"))
        for label, count in histogram.items()
    ]


def _calendar(card: ProfileCard, accessible: bool) -> list[Text]:
    """The calendar as text, from the first week in which the player played."""
    if not card.days:
        return [_days_in_words(card)]
    first = min(card.days) - timedelta(min(card.days).weekday())
    signs = {True: squares([Mark.PLACED], accessible), False: "❌", None: "⬛"}
    days = [signs[card.days.get(first + timedelta(each))] for each in range((card.today - first).days + 1)]
    return [
        note(f"Depuis le lundi {short_date(first)} :"),
        *(say("".join(week)) for week in in_rows(days, 7)),
    ]


def _days_in_words(card: ProfileCard) -> Text:
    since = first_day_shown(card.today)
    won = sum(card.days.values())
    found, lost = counted(won, "mot trouvé", "mots trouvés"), counted(len(card.days) - won, "manqué")
    return say(f"Depuis le {short_date(since)} : {found}, {lost}.")


def _trend(card: ProfileCard) -> list[Text]:
    return [say(f"📈 Progression : {card.trend}.")] if card.curve else []
