"""Each verb calls a use case, and hands the outcome to its screen."""

from bot.chat import notices
from bot.chat.screen import Reply
from bot.chat.turn import Turn, handles
from bot.features.games import handlers as games
from bot.features.wordle.verbs import PlayDailyWord, PlayFreeGrid
from core.play.games.variants.wordle import WordlePlay
from core.rules.letters import fold
from core.rules.refusal import Refusal
from core.rules.variants import Variant


@handles
async def play_daily(turn: Turn, verb: PlayDailyWord) -> Reply | Refusal:
    return await games.open_daily(turn, Variant.WORDLE, verb.word)


@handles
async def play_free(turn: Turn, verb: PlayFreeGrid) -> Reply | Refusal:
    if verb.shared and turn.visitor.room is None:
        return notices.not_in_private()
    typed = len(fold(verb.word))
    length = verb.length or (typed if typed in WordlePlay.lengths else None)
    return await games.open_free(
        turn, Variant.WORDLE, turn.visitor.room if verb.shared else None, length, verb.word
    )
