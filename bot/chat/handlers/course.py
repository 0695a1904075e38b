"""The weekly course."""

from dataclasses import replace

from bot.chat.fr import course as fr
from bot.chat.screen import Reply
from bot.chat.turn import Turn
from core.play.games import courses
from core.rules.refusal import Refusal


async def overview(turn: Turn, number: int | None) -> Reply | Refusal:
    found = await courses.overview(turn.world, turn.visitor, number)
    return found if isinstance(found, Refusal) else fr.screen(found, turn.accessible)


async def start(turn: Turn, number: int) -> Reply | Refusal:
    run = await courses.start(turn.world, turn.visitor, number, turn.request.sent_at)
    if isinstance(run, Refusal):
        return run
    return fr.screen(await courses.overview_of(turn.world, turn.visitor, run), turn.accessible)


async def guess(turn: Turn, game_id: int, text: str) -> Reply | Refusal:
    played = await courses.play(turn.world, turn.visitor, game_id, text, turn.request.sent_at)
    if isinstance(played, Refusal):
        return played
    found = await courses.overview_of(turn.world, turn.visitor, played.game)
    return replace(fr.screen(found, turn.accessible, played.too_late), in_place=True)
