"""Opening a free or shared grid, and playing the word that came with the command."""

from dataclasses import replace

from bot.chat import notices
from bot.chat.screen import Reply
from bot.chat.turn import Turn, handles
from bot.features.free_grid.verbs import FREE_LENGTH, PlayFreeGrid
from bot.features.games import handlers as games
from core.play.games import free_play
from core.play.games.dealers.grid import Easy
from core.play.meaning import which_game
from core.rules.letters import fold
from core.rules.refusal import Refusal
from core.rules.variants import Variant
from core.variants.table import DECLARATIONS


@handles
async def play_free(turn: Turn, verb: PlayFreeGrid) -> Reply | Refusal:
    if verb.shared and turn.visitor.room is None:
        return notices.not_in_private()
    variant = verb.variant or Variant.WORDLE
    lengths = DECLARATIONS[variant].lengths
    if verb.length and verb.length not in lengths:
        return notices.bad_argument(verb.usage(), replace(FREE_LENGTH, allowed=lengths))
    room, word = turn.visitor.room if verb.shared else None, fold(verb.word)
    length = verb.length
    if verb.is_easy:
        return await games.open_free(turn, variant, room, Easy(length or lengths[0]), verb.word)
    if word and length is None:
        game = await which_game.free_grid_for(turn.world, turn.visitor, word)
        if game and (game.room or not verb.shared) and verb.variant in (None, game.variant):
            return await games.attempt(turn, game, word)
        # A word sets the length of a new grid. It never replaces one that is open.
        old = await free_play.running(turn.world.db.reader, turn.visitor, variant, room)
        is_open = old is not None and not free_play.is_idle(old, turn.visitor.clock.now())
        length = len(word) if len(word) in lengths and not is_open else None
    return await games.open_free(turn, variant, room, length, verb.word)
