"""The answer to a request that had already counted when the bot was killed. It is not played again."""

from dataclasses import replace

from bot.chat.screen import Reply
from bot.chat.turn import HANDLERS, Turn
from bot.chat.typography import note, notice
from bot.chat.verb import Verb
from bot.features.games import screens
from bot.features.solver.verbs import ShowHint, Solve, TakeHint
from core.play.games import hints
from core.play.meaning import which_game
from core.rules.refusal import Refusal

RESTARTED = notice(
    "J’ai redémarré pendant cette demande. Pour ne pas la compter deux fois, je ne la rejoue pas."
)
_RESTARTED_NOTE = note("J’ai redémarré entre-temps : voici où en est la partie.")


async def recap(turn: Turn, verb: Verb) -> Reply | Refusal:
    """The game as it stands if it has moved since the request came, and otherwise a notice."""
    if turn.identified is None or (delivery := turn.request.delivery) is None:
        return RESTARTED
    if isinstance(verb, Solve | ShowHint | TakeHint):
        return await _same_hint(turn, None if isinstance(verb, Solve) else verb.game)
    if (game := await which_game.moved_in_since(turn.world, turn.visitor, delivery.received_at)) is None:
        return RESTARTED
    board = await screens.screen(turn, game)
    return replace(board, blocks=[_RESTARTED_NOTE, *board.blocks], in_place=board.live is not None)


async def _same_hint(turn: Turn, game_id: int | None) -> Reply | Refusal:
    """The last hint again, or else its price, as the board's button shows them. It never pays."""
    game = await hints.game_to_help(turn.world, turn.visitor, game_id)
    return await HANDLERS[ShowHint](turn, ShowHint(game.id)) if game else RESTARTED
