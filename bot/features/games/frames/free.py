"""An unrated game, for one player or for a room: it can be stopped, and played again."""

from dataclasses import replace
from typing import Any

from bot.chat.screen import Audience, Button
from bot.chat.turn import Turn
from bot.features import navigation
from bot.features.challenge.verbs import Dare
from bot.features.games import contributions
from bot.features.games.look import Frame, Look, details_button
from bot.features.games.verbs import StopGame
from core.model.timetable import is_round
from core.play.challenges.starting import can_replay
from core.play.games.reports import WordReport


async def frame(turn: Turn, report: WordReport, look: Look[Any]) -> Frame:
    game = report.game
    if not report.is_over:
        return Frame(
            look.presentation.free_title(game),
            [],
            [[*look.move_buttons(game), Button("Arrêter", StopGame(game.id))]],
        )
    more = [*look.review_buttons(game), details_button(game)] if game.moves else []
    return Frame(
        look.presentation.free_title(game),
        [],
        [look.replay_buttons(game), more, [*dare(turn, report), navigation.HOME]],
    )


async def shared_frame(turn: Turn, report: WordReport, look: Look[Any]) -> Frame:
    game, shown = report.game, replace(await frame(turn, report, look), audience=Audience.CHANNEL)
    if report.is_over:
        return replace(shown, lines=contributions.lines(report, contributions.ON_THE_BOARD))
    buttons = [look.move_buttons(game)] if is_round(game) and not game.moves else shown.buttons
    return replace(shown, lines=[look.last_move(report)] if game.moves else [], buttons=buttons)


def dare(turn: Turn, report: WordReport) -> list[Button]:
    return [Button("⚔️ Défier", Dare(report.game.id))] if can_replay(turn.visitor, report.game) else []
