"""An unrated game, for one player or for a room: it can be stopped, and played again."""

from dataclasses import replace
from typing import Any

from bot.chat.screen import Audience, Button, Strong, Text
from bot.chat.turn import Turn
from bot.chat.typography import note, say
from bot.features.challenge.verbs import Dare
from bot.features.games.look import Frame, Look
from bot.features.games.verbs import StopGame
from core.model.game import Outcome
from core.play.challenges.starting import can_replay
from core.play.games.reports import WordReport
from core.rules import xp


async def frame(turn: Turn, report: WordReport, look: Look[Any]) -> Frame:
    game = report.game
    if not report.is_over:
        return Frame(look.name(game), [], [[*look.move_buttons(game), Button("Arrêter", StopGame(game.id))]])
    buttons = [*look.replay_buttons(game), *look.review_buttons(game)]
    return Frame(look.name(game), rewards(report), [buttons, *dare(turn, report)])


async def shared_frame(turn: Turn, report: WordReport, look: Look[Any]) -> Frame:
    lines = [*look.credits(report), *_cap(report)] if report.game.moves else []
    return replace(await frame(turn, report, look), lines=lines, audience=Audience.CHANNEL)


def dare(turn: Turn, report: WordReport) -> list[list[Button]]:
    return [[Button("⚔️ Défier", Dare(report.game.id))]] if can_replay(turn.visitor, report.game) else []


def rewards(report: WordReport) -> list[Text]:
    earned = report.earned.get(report.game.player_id)
    lines = [say(Strong(f"+{earned} XP"))] if earned else []
    if not earned and not report.is_capped and report.game.outcome is Outcome.WON:
        lines.append(note("Les indices ont coûté tous les XP de cette partie."))
    return [*lines, *_cap(report), *level_up(report)]


def level_up(report: WordReport) -> list[Text]:
    return [say(f"⭐ Te voilà au niveau {report.level_reached} !")] if report.level_reached else []


def _cap(report: WordReport) -> list[Text]:
    limit = (
        f"Hors classement, les parties rapportent au plus {xp.FREE_DAILY_CAP} XP par jour : plafond atteint."
    )
    return [note(limit)] if report.is_capped else []
