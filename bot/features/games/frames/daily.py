"""The day's game: its number, the forecast, and at the end the streak and XP."""

from typing import Any

from bot.chat.screen import Button, Strong, Style, Text
from bot.chat.turn import Turn
from bot.chat.typography import about, counted, delay, note, say
from bot.features import navigation
from bot.features.games.look import Frame, Look
from bot.features.review.verbs import ShareGame
from core.model.game import Outcome
from core.play.games import daily
from core.play.games.daily import DailyReport
from core.play.games.reports import WordReport
from core.play.games.reviews import Shareable
from core.rating.prediction import Prediction
from core.rules import xp
from core.rules.results import DAILY_RESULTS


async def frame(turn: Turn, report: WordReport, look: Look[Any]) -> Frame:
    game = report.game
    day = await daily.report(turn.world, turn.visitor, game, report.is_over)
    name = f"{look.daily_name} n° {day.puzzle.number}"
    forecast = [_forecast(report, look, day.prediction)] if day.prediction else []
    if not report.is_over:
        buttons = look.move_buttons(game)
        return Frame(name, forecast, [buttons if len(buttons) > 1 else [*buttons, navigation.HELP]])
    next_word = note(f"Prochain mot dans {delay(turn.visitor.clock.seconds_to_tomorrow())}.")
    share = Button("📣 Partager", ShareGame(game.id, Shareable.GRID), Style.GOOD)
    beside, *below = look.after_daily
    return Frame(
        name,
        [*_rewards(report, look, day), *forecast, next_word],
        [[share, *look.review_buttons(game), *beside], *below],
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
    game = report.game
    earned = report.earned.get(game.player_id, 0)
    streak = f"🔥 Série : {counted(day.streak, 'jour')}" if day.streak else "Nouvelle série dès demain"
    if day.best_streak > day.streak:
        streak += f" (record : {day.best_streak})"
    lines = [say(Strong(f"+{earned} XP"), f" · {streak}")]
    if (level := xp.level_of(day.total_xp)) > xp.level_of(max(0, day.total_xp - earned)):
        lines.append(say(f"⭐ Te voilà au niveau {level} !"))
    if (hints := game.hints_taken(game.player_id)) and game.outcome is Outcome.WON:
        lines.append(
            note(f"💡 Avec {counted(hints, 'indice')}, ton résultat classé : {look.score(game.result)}.")
        )
    return lines
