"""Each verb calls a use case, and hands the outcome to its screen."""

from bot.chat.screen import Reply
from bot.chat.turn import Turn, handles
from bot.features.games import handlers as games
from bot.features.games.verbs import StopGame
from bot.features.hangman.look import none_running
from bot.features.hangman.verbs import PlayHangman
from core.play.games import free_play
from core.rules.letters import fold
from core.rules.refusal import Refusal
from core.rules.variants import Variant


@handles
async def play(turn: Turn, verb: PlayHangman) -> Reply | Refusal:
    if verb.level == "jour":
        return await games.open_daily(turn, Variant.HANGMAN, verb.attempt)
    room = turn.visitor.room
    if verb.attempt:
        if game := await free_play.running(turn.world.db.reader, turn.visitor, Variant.HANGMAN, room):
            # Whoever types `/pendu stop` does not mean to bet a life on that word.
            means_stop = fold(verb.attempt) == "STOP" != game.answer
            return await (
                games.stop(turn, StopGame(game.id)) if means_stop else games.attempt(turn, game, verb.attempt)
            )
        if verb.level is None:
            return none_running()
    return await games.open_free(turn, Variant.HANGMAN, room, verb.level, verb.attempt)
