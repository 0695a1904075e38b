"""Each verb calls a use case, and hands the outcome to its screen."""

from bot.chat.screen import Reply
from bot.chat.turn import Turn, handles
from bot.features.words import reporting, screens
from bot.features.words.verbs import ListHardest, ReportWord, ShowWord
from core.lexicon.overrides import MAX_WORD_LENGTH
from core.play.games import elsewhere
from core.play.words.reporting import report_word
from core.rules.letters import fold, is_word
from core.rules.refusal import Reason, Refusal

LONGEST_WORD = 40
_USUAL_LENGTH = 7


@handles
async def card(turn: Turn, verb: ShowWord) -> Reply | Refusal:
    word = fold(verb.word)
    if not word or len(word) > LONGEST_WORD:
        return screens.which_word(LONGEST_WORD)
    if not is_word(word):
        return Refusal(Reason.NOT_LETTERS)
    discreet = await elsewhere.rated_game_running(turn.world, turn.visitor) is not None
    return screens.card(turn.world.lexicon.card(word), discreet)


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
    return words if isinstance(words, Refusal) else screens.hardest(length, verb.with_wk, words)
