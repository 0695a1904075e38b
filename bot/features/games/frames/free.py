"""An unrated game, for one player or for a room: it can be stopped, and played again."""

from dataclasses import replace
from typing import Any

from bot.chat.screen import Audience, Button, Strong, Text
from bot.chat.turn import Turn
from bot.chat.typography import say
from bot.features.games.look import Frame, Look
from bot.features.games.verbs import StopGame
from core.play.games.reports import WordReport


async def frame(turn: Turn, report: WordReport, look: Look[Any]) -> Frame:
    game = report.game
    if not report.is_over:
        return Frame(look.name(game), [], [[*look.move_buttons(game), Button("Arrêter", StopGame(game.id))]])
    return Frame(look.name(game), rewards(report), [[*look.replay_buttons(game), *look.review_buttons(game)]])


async def shared_frame(turn: Turn, report: WordReport, look: Look[Any]) -> Frame:
    lines = look.credits(report) if report.game.moves else []
    return replace(await frame(turn, report, look), lines=lines, audience=Audience.CHANNEL)


def rewards(report: WordReport) -> list[Text]:
    earned = report.earned.get(report.game.player_id)
    return [say(Strong(f"+{earned} XP"))] if earned else []
