"""The day's game: its number and, at the end, the streak and the rank."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from bot.chat.reading.zones import city_of
from bot.chat.screen import Button, Strong, Style, Text
from bot.chat.turn import Turn
from bot.chat.typography import counted, delay, note, say
from bot.features import navigation, phrases
from bot.features.account.verbs import ChooseReminder
from bot.features.games import letterless
from bot.features.games.look import Frame, Look, details_button, in_private
from bot.features.help.verbs import RULES_OF
from bot.features.review.verbs import ShareGame
from bot.features.their_words.verbs import THEIR_WORDS, ShowTheirWords
from core.model.clock import Clock
from core.model.game import Outcome, WordGame
from core.play.games import daily
from core.play.games.daily import DailyReport
from core.play.games.reports import WordReport
from core.play.games.reviews import Shareable
from core.play.people import their_words
from core.play.puzzles import efforts
from core.rules.streak import MILESTONES, Streak

_REMINDER = Button("⏰ Un rappel", ChooseReminder())
_CHEERS = dict(
    zip(
        MILESTONES, ("une semaine entière", "tout un mois", "quel exploit", "une année complète"), strict=True
    )
)


async def frame(turn: Turn, report: WordReport, look: Look[Any]) -> Frame:
    game = report.game
    day = await daily.report(turn.world, turn.visitor, game, report.is_over)
    name = f"{look.presentation.daily_title} n° {day.puzzle.number}"
    if not report.is_over:
        if game.moves:
            return Frame(name, _time_left(game, turn.visitor.clock), [look.move_buttons(game)])
        buttons = look.move_buttons(game)
        return Frame(
            name,
            _jokers_spent(day, game.day),
            [
                buttons if len(buttons) > 1 else [*buttons, navigation.help_on(RULES_OF[game.variant])],
                *in_private(turn, game),
            ],
        )
    offer = [note("Veux-tu un rappel, les jours où ta série est en jeu ?")] * day.offers_reminder
    has_others = bool(game.moves) and await their_words.has_community(turn.world, turn.visitor)
    return Frame(
        name,
        [*_standing(game, look, day), _next_word(game, turn.visitor.clock), *offer],
        [
            [
                Button("📣 Partager", ShareGame(game.id, Shareable.GRID), Style.MAIN),
                *[Button(THEIR_WORDS, ShowTheirWords(game.id))] * has_others,
            ],
            [*look.review_buttons(game), details_button(game), *[_REMINDER] * day.offers_reminder],
            [_next_game(day), navigation.HOME],
        ],
        phrases.after_word(await efforts.of_puzzle(turn.world, day.puzzle)),
        copy=letterless.copy_of(letterless.lines(game, look, day, turn.accessible)),
    )


def _next_game(day: DailyReport) -> Button:
    button = navigation.button_of(day.unplayed[0]) if day.unplayed else navigation.LEADERBOARD
    return replace(button, style=Style.PLAIN)


def _standing(game: WordGame, look: Look[Any], day: DailyReport) -> list[Text]:
    record = day.record
    streak = f"🔥 Série : {counted(day.streak, 'jour')}" if day.streak else "Nouvelle série dès demain"
    if record.best > day.streak:
        streak += f" (record : {record.best})"
    if day.streak_waits:
        streak = "Ta série attend la fin de ta partie d’hier"
    lines = [say(Strong(streak), f" · 🏅 Rang {day.rank}" if day.rank else "")]
    if record.last_day == game.day and record.length:
        lines += _streak_news(record)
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


def _time_left(game: WordGame, clock: Clock) -> list[Text]:
    """The line that gives the game's deadline, where that is not the player's midnight."""
    if game.deadline in (None, clock.start_of(game.day + timedelta(1))) and game.day == clock.today():
        return []
    left = (game.deadline or 0) - clock.latest()
    return [note(f"⏳ Commencée, cette partie reste classée : tu as encore {delay(left)} pour la finir.")]


def _next_word(game: WordGame, clock: Clock) -> Text:
    if game.day < clock.today():
        return note("Le mot suivant est déjà là.")
    when = "demain à minuit" if clock.is_ahead() else "à minuit"
    late = "Le temps de cette partie était écoulé. " * (game.outcome is Outcome.ABANDONED)
    return note(
        f"{late}Prochain mot {when} ({city_of(clock.zone.key)}), dans {delay(clock.seconds_to_tomorrow())}."
    )
