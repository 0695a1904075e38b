"""Showing a word's card, listing the hardest words, and taking a report."""

from dataclasses import replace

from bot.chat import notices
from bot.chat.audience import of_open_screen
from bot.chat.screen import Reply, Screen
from bot.chat.turn import Turn, handles
from bot.features.words import reporting, screens
from bot.features.words.verbs import ListHardest, ReportWord, ShowWord, ShowWordSide
from core.lexicon.overrides import MAX_WORD_LENGTH
from core.play.games import elsewhere
from core.play.words.reporting import report_word
from core.rules.letters import fold, is_word
from core.rules.refusal import Reason, Refusal

_USUAL_LENGTH = 7


@handles
async def card(turn: Turn, verb: ShowWord) -> Reply | Refusal:
    return await _card(turn, verb.word, details=False)


@handles
async def turn_card(turn: Turn, verb: ShowWordSide) -> Reply | Refusal:
    shown = await _card(turn, verb.word, verb.details)
    return replace(shown, in_place=True) if isinstance(shown, Screen) else shown


@handles
async def report(turn: Turn, verb: ReportWord) -> Reply | Refusal:
    word = fold(verb.word)
    if not word or len(word) > MAX_WORD_LENGTH:
        return reporting.which_word(MAX_WORD_LENGTH)
    if not is_word(word):
        return Refusal(Reason.NOT_LETTERS)
    is_reported = await report_word(turn.world, turn.visitor, word)
    return reporting.thanks(word) if is_reported else reporting.already_playable(word)


@handles
async def hardest(turn: Turn, verb: ListHardest) -> Reply | Refusal:
    length = verb.length or _USUAL_LENGTH
    words = await turn.world.worker.run(turn.world.hangman_words.hardest, length, verb.with_wk)
    if isinstance(words, Refusal):
        return words
    return screens.hardest(
        length, verb.with_wk, words, turn.world.wordle_solvers.spelling, of_open_screen(turn.request)
    )


async def _card(turn: Turn, typed: str, details: bool) -> Reply | Refusal:
    word = fold(typed)
    if not word:
        return screens.which_word()
    if len(word) > MAX_WORD_LENGTH:
        return screens.which_word(f"Un mot a {MAX_WORD_LENGTH} lettres au plus.")
    if not is_word(word):
        return screens.which_word(*notices.refusal(Refusal(Reason.NOT_LETTERS)).spans)
    discreet = await elsewhere.rated_game_running(turn.world, turn.visitor) is not None
    return (screens.details if details else screens.card)(turn.world.lexicon.card(word), discreet)
