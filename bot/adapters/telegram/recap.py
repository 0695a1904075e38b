"""The answer to a request that had already counted when the bot was killed. It is not played again."""

from dataclasses import replace

from bot.adapters.telegram import french
from bot.chat.screen import Reply
from bot.chat.turn import Turn
from bot.chat.verb import Verb
from bot.features.games import screens
from bot.features.solver.handlers import show_hint
from bot.features.solver.verbs import ShowHint, Solve, TakeHint
from core.play.games import hints
from core.rules.refusal import Refusal
from core.rules.variants import WordSetup
from core.store.games import games


async def recap(turn: Turn, verb: Verb, received_at: float) -> Reply | Refusal:
    """The game as it stands if it has moved since the request came, and otherwise a notice."""
    if turn.identified is None:
        return french.RESTARTED
    if isinstance(verb, Solve | ShowHint | TakeHint):
        return await _same_hint(turn, None if isinstance(verb, Solve) else verb.game)
    game = await games.load(turn.world.db.reader, turn.visitor.player.current_game_id)
    # A private game has no room, and so is never shown in a group.
    if game is None or game.room != turn.visitor.room or not isinstance(game.setup, WordSetup):
        return french.RESTARTED
    if game.moved_at < received_at:
        return french.RESTARTED
    board = await screens.screen(turn, game)
    return replace(board, blocks=[french.RESTARTED_NOTE, *board.blocks], in_place=board.live is not None)


async def _same_hint(turn: Turn, game_id: int | None) -> Reply | Refusal:
    """As the board's button, which never pays: it shows the last hint again, or else the price."""
    game = await hints.game_to_help(turn.world, turn.visitor, game_id)
    return await show_hint(turn, ShowHint(game.id)) if game else french.RESTARTED
