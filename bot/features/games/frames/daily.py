"""The day's game: its number, the forecast, and at the end the streak and XP."""

from datetime import date
from typing import Any

from bot.chat.reading.zones import city_of
from bot.chat.screen import Button, Strong, Style, Text
from bot.chat.turn import Turn
from bot.chat.typography import about, counted, delay, note, say
from bot.features import navigation
from bot.features.account.verbs import ChooseReminder
from bot.features.games.frames import free
from bot.features.games.look import Frame, Look
from bot.features.review.verbs import ShareGame
from core.model.clock import Clock
from core.model.game import Outcome
from core.play.games import daily
from core.play.games.daily import DailyReport
from core.play.games.reports import WordReport
from core.play.games.reviews import Shareable
from core.rating.prediction import Prediction
from core.rules.results import DAILY_RESULTS
from core.rules.streak import MILESTONES, Streak

_CHEERS = dict(
    zip(
        MILESTONES, ("une semaine entière", "tout un mois", "quel exploit", "une année complète"), strict=True
    )
)


async def frame(turn: Turn, report: WordReport, look: Look[Any]) -> Frame:
    game = report.game
    day = await daily.report(turn.world, turn.visitor, game, report.is_over)
    name = f"{look.daily_name} n° {day.puzzle.number}"
    forecast = [_forecast(report, look, day.prediction)] if day.prediction else []
    if not report.is_over:
        buttons = look.move_buttons(game)
        return Frame(
            name,
            forecast if game.moves else _jokers_spent(day, game.day),
            [buttons if len(buttons) > 1 else [*buttons, navigation.HELP]],
        )
    offer = [note("Veux-tu un rappel, les jours où ta série est en jeu ?")] * day.offers_reminder
    below = [*([[Button("⏰ Choisir un rappel", ChooseReminder())]] if offer else []), *look.after_daily[1:]]
    share = Button("📣 Partager", ShareGame(game.id, Shareable.GRID), Style.GOOD)
    return Frame(
        name,
        [*_rewards(report, look, day), *forecast, _next_word(turn.visitor.clock), *offer],
        [[share, *look.review_buttons(game), *look.after_daily[0]], *below],
        look.daily_tier(day.puzzle),
    )


def _forecast(report: WordReport, look: Look[Any], expected: Prediction) -> Text:
    (unit, base), (_, loss), result = look.counted_in, DAILY_RESULTS[report.game.variant], report.game.result
    high = "perdu" if expected.high >= loss else expected.high - base
    span = f" (de {expected.low - base} à {high})" if expected.low < expected.high else ""
    told = "partie très difficile" if expected.value >= loss else about(expected.exact - base, unit) + span
    if not report.is_over:
        return note(f"🔮 D’après ton niveau et ce mot, pronostic : {told}.")
    if result >= loss or result > expected.high:
        verdict = "Ce sera pour demain."
    elif result == expected.value:
        verdict = "Pile comme prévu."
    else:
        verdict = "Tu as fait mieux !" if result < expected.value else "C’est dans la fourchette."
    return note(f"🔮 Pronostic : {told}. {verdict}")


def _rewards(report: WordReport, look: Look[Any], day: DailyReport) -> list[Text]:
    game, record = report.game, day.record
    streak = f"🔥 Série : {counted(day.streak, 'jour')}" if day.streak else "Nouvelle série dès demain"
    if record.best > day.streak:
        streak += f" (record : {record.best})"
    lines = [say(Strong(f"+{report.earned.get(game.player_id, 0)} XP"), f" · {streak}")]
    if record.last_day == game.day and record.length:
        lines += _streak_news(record)
    lines += free.level_up(report)
    if (hints := game.hints_taken(game.player_id)) and game.outcome is Outcome.WON:
        lines.append(
            note(f"💡 Avec {counted(hints, 'indice')}, ton résultat classé : {look.score(game.result)}.")
        )
    return lines


def _streak_news(record: Streak) -> list[Text]:
    lines = [_saved_by(record.spent, record.jokers - record.earned)] if record.spent else []
    if record.length in MILESTONES:
        lines.append(say("🎊 ", Strong(f"{record.length} jours de série"), f" : {_CHEERS[record.length]} !"))
    if record.earned:
        lines.append(say(f"🃏 Tu gagnes un joker : il remplacera un jour manqué. Tu en as {record.jokers}."))
    return lines


def _jokers_spent(day: DailyReport, today: date) -> list[Text]:
    missed = day.record.missed(today)
    return [_saved_by(missed, day.record.jokers_on(today))] if missed and day.streak else []


def _saved_by(spent: int, left: int) -> Text:
    how = (
        "Un joker a remplacé ton jour manqué"
        if spent == 1
        else f"{spent} jokers ont remplacé tes jours manqués"
    )
    return say(f"🃏 {how} : ta série continue. " + (f"Il t’en reste {left}." if left else "Tu n’en as plus."))


def _next_word(clock: Clock) -> Text:
    # Just after a move to the west, the player's date is ahead of their zone's.
    when = "demain à minuit" if clock.latest() < clock.start_of(clock.today()) else "à minuit"
    return note(
        f"Prochain mot {when} ({city_of(clock.zone.key)}), dans {delay(clock.seconds_to_tomorrow())}."
    )
