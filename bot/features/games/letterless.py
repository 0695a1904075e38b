"""A daily result as text, with squares in place of its letters."""

from collections.abc import Sequence
from typing import Any

from bot.chat.illustration import squares
from bot.chat.screen import Copy, Span, Strong, Text
from bot.chat.typography import say
from bot.features.alt_text import alt_of
from bot.features.games.look import Look
from core.model.game import WordGame
from core.play.games.daily import DailyReport
from core.play.games.modes.table import TERMS
from core.play.games.modes.terms import HintCost


def lines(game: WordGame, look: Look[Any], day: DailyReport, accessible: bool) -> list[Text]:
    played = game.setup.result(game.board, hints=0)
    score = look.score(played) + "*" * look.is_hard(game)
    hints = " " + "💡" * taken if (taken := game.hints_taken(game.player_id)) else ""
    # The squares show one result and the ranking another, which may even be a loss.
    if game.result != played and TERMS[game.mode].hint_cost is HintCost.XP_AND_RESULT:
        hints += f" (au classement : {look.score(game.result)})"
    streak = f" · 🔥 {day.streak}" if day.streak > 1 else ""
    summary: list[Span] = [
        f"{look.presentation.shared_title} n° {day.puzzle.number} · ",
        Strong(score),
        hints + streak,
    ]
    rows = [say(squares(marks, accessible)) for marks in game.board.letterless]
    return [say(*summary), *rows]


def copy_of(result: Sequence[Text]) -> Copy:
    return Copy("📋 Copier", alt_of(result))
