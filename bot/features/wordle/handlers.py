"""Opens the daily word, and plays the guess if there is one."""

from bot.chat.screen import Reply
from bot.chat.turn import Turn, handles
from bot.features.games import handlers as games
from bot.features.wordle.verbs import PlayDailyWord
from core.rules.refusal import Refusal
from core.rules.variants import Variant


@handles
async def play_daily(turn: Turn, verb: PlayDailyWord) -> Reply | Refusal:
    return await games.open_daily(turn, Variant.WORDLE, verb.word)
