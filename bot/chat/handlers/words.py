"""A word's card, and the hardest hangman words."""

import asyncio

from bot.chat.fr import words as fr
from bot.chat.screen import Reply
from bot.chat.turn import Turn
from core.play.games import hints
from core.rules.letters import fold, is_word
from core.rules.refusal import Reason, Refusal

LONGEST_WORD = 40
_USUAL_LENGTH = 7


async def card(turn: Turn, text: str) -> Reply | Refusal:
    word = fold(text)
    if not word or len(word) > LONGEST_WORD:
        return fr.which_word(LONGEST_WORD)
    if not is_word(word):
        return Refusal(Reason.NOT_LETTERS)
    discreet = await hints.rated_game_running(turn.world, turn.visitor) is not None
    return fr.card(turn.world.lexicon.card(word), discreet)


async def hardest(turn: Turn, length: int | None, with_wk: bool) -> Reply:
    length = length or _USUAL_LENGTH
    return fr.hardest(
        length, with_wk, await asyncio.to_thread(turn.world.hangman_words.hardest, length, with_wk)
    )
