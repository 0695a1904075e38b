"""An unrated game, for one player or for a room: it can be stopped, and played again."""

from dataclasses import replace
from typing import Any

from bot.chat.screen import Audience, Button, Name, Text
from bot.chat.turn import Turn
from bot.chat.typography import say
from bot.features import navigation, phrases
from bot.features.challenge.verbs import Dare
from bot.features.free_grid.verbs import PlayFreeGrid
from bot.features.games import contributions
from bot.features.games.look import Frame, Look, details_button
from bot.features.games.verbs import StopGame
from core.model.game import WordGame
from core.model.timetable import is_round
from core.play.challenges.starting import can_replay
from core.play.games.dealers.table import DEALERS
from core.play.games.reports import WordReport
from core.play.words import clues


async def frame(turn: Turn, report: WordReport, look: Look[Any]) -> Frame:
    game = report.game
    if not report.is_over:
        rows = [[*look.move_buttons(game), Button("Arrêter", StopGame(game.id))]]
        if DEALERS[game.variant].is_grid and not (game.moves or game.room or game.setup.clue):
            rows.append([Button("🌱 Mot facile, avec indice", PlayFreeGrid(is_easy=True).of(game.variant))])
        return Frame(look.presentation.free_title(game), clue(turn, game), rows)
    more = [*look.review_buttons(game), details_button(game)] if game.moves else []
    return Frame(
        look.presentation.free_title(game),
        [],
        [look.replay_buttons(game), more, [*await dare(turn, report), navigation.HOME]],
    )


async def shared_frame(turn: Turn, report: WordReport, look: Look[Any]) -> Frame:
    game, shown = report.game, replace(await frame(turn, report, look), audience=Audience.CHANNEL)
    if report.is_over:
        return replace(shown, lines=contributions.lines(report, contributions.ON_THE_BOARD))
    buttons = [look.move_buttons(game)] if is_round(game) and not game.moves else shown.buttons
    return replace(
        shown, lines=[*shown.lines, *([look.last_move(report)] if game.moves else [])], buttons=buttons
    )


def clue(turn: Turn, game: WordGame) -> list[Text]:
    """The line that shows a game's clue, if it has one, with the credit that a quoted definition needs."""
    if not game.setup.clue:
        return []
    is_quoted = clues.is_quoted(turn.world.lexicon, game.answer, game.setup.clue)
    return [say("📖 ", Name(game.setup.clue), phrases.CREDIT * is_quoted)]


async def dare(turn: Turn, report: WordReport) -> list[Button]:
    can_dare = await can_replay(turn.world.db.reader, turn.visitor, report.game)
    return [Button("⚔️ Défier", Dare(report.game.id))] * can_dare
