"""A position to train on: one guess, and at once the coach's verdict."""

from typing import Any

from bot.chat.screen import Button, Style, Text
from bot.chat.turn import Turn
from bot.chat.typography import say
from bot.features import navigation
from bot.features.games.look import Frame, Look
from bot.features.games.verbs import ShowGame
from bot.features.review import remarks
from bot.features.review.verbs import Train
from core.play.coaching import training
from core.play.games.reports import WordReport
from core.rules.refusal import Refusal
from core.solver.coach.analysis import JudgedGuess

_NAME = "Entraînement"


async def frame(turn: Turn, report: WordReport, look: Look[Any]) -> Frame:
    game = report.game
    if not report.is_over:
        goal = say("Que joues-tu ici ? Un seul coup, que je juge aussitôt.")
        return Frame(_NAME, [], [[look.move_buttons(game)[0], navigation.HOME]], state=goal)
    verdict = await training.judge_guess(turn.world, game)
    if isinstance(verdict, Refusal):
        busy = say("Ton coup est noté, mais j’ai trop de calculs à faire pour le juger tout de suite.")
        return Frame(_NAME, [], [[Button("Juger mon coup", ShowGame(game.id), Style.MAIN)]], state=busy)
    spell = turn.world.wordle_solvers.spelling
    left = remarks.few_words(verdict.words_left, spell) * (len(verdict.words_left) > 1)
    buttons = [[Button("🏋️ Une autre position", Train(), Style.MAIN)], [navigation.REPORT, navigation.HOME]]
    return Frame(
        _NAME,
        [say(f"🔎 Il restait {left}.")] * bool(left),
        buttons,
        state=_told(verdict, spell, game.board.won),
    )


def _told(verdict: JudgedGuess, spell: remarks.Spell, won: bool) -> Text:
    icon = "❌" if verdict.fault else "👍" if verdict.better else "✅"
    if won:
        icon = "🍀 Trouvé, avec de la chance :" if verdict.better else "✅ Trouvé !"
    return say(f"{icon} ", *remarks.on_guess(verdict, spell), *remarks.instead(verdict, spell))
