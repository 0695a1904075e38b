"""Opens today's first-letter grid, and plays the word if there is one."""

from bot.chat.screen import Reply
from bot.chat.turn import Turn, handles
from bot.features.first_letter.verbs import PlayFirstLetter
from bot.features.games import handlers as games
from core.rules.refusal import Refusal
from core.rules.variants import Variant


@handles
async def play(turn: Turn, verb: PlayFirstLetter) -> Reply | Refusal:
    return await games.open_daily(turn, Variant.FIRST_LETTER, verb.word)
