"""Each verb calls a use case, and hands the outcome to its screen."""

from dataclasses import replace

from bot.chat import notices
from bot.chat.screen import Reply
from bot.chat.turn import Turn, handles
from bot.features.games import handlers as games
from bot.features.wordle.verbs import FREE_LENGTH, PlayDailyWord, PlayFreeGrid
from core.play.games.variants.first_letter import FirstLetterPlay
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
    play = FirstLetterPlay if verb.first_letter else WordlePlay
    if verb.length and verb.length not in play.lengths:
        return notices.bad_argument(verb.usage(), replace(FREE_LENGTH, allowed=play.lengths))
    typed = len(fold(verb.word))
    length = verb.length or (typed if typed in play.lengths else None)
    room = turn.visitor.room if verb.shared else None
    return await games.open_free(turn, play.setup_type.variant, room, length, verb.word)
