"""A line typed in private: a move if the game would take it, or else whatever it seems to ask."""

from bot.chat.screen import Button, Reply
from bot.chat.turn import HANDLERS, Turn, handles
from bot.features import navigation
from bot.features.challenge.reading import code_in
from bot.features.challenge.verbs import AskChallenge
from bot.features.course import handlers as course
from bot.features.course.verbs import GuessInRun
from bot.features.games import handlers as games
from bot.features.games.screens import no_game
from bot.features.games.verbs import OfferWord, PlayMove, PlayText
from bot.features.help.verbs import ShowHelp, Topic
from bot.features.reverse_hangman import handlers as reverse_hangman
from bot.features.understanding import screens
from bot.features.understanding.vocabulary import HINT, meant_by_text
from core.model.game import AnyGame
from core.play.games import meaning, moves
from core.rules.letters import fold, is_word
from core.rules.refusal import Refusal
from core.rules.variants import Variant

_OWN_READERS = {Variant.COURSE: course.guess_typed, Variant.REVERSE_HANGMAN: reverse_hangman.answer_typed}
_CODE_LENGTH = 8
_CALLS_FOR_HELP = (navigation.HELP, HINT)


@handles
async def play_text(turn: Turn, verb: PlayText) -> Reply | Refusal:
    world, visitor, word = turn.world, turn.visitor, fold(verb.text)
    game, meant = await moves.game_for_text(world, visitor), meant_by_text(verb.text)
    if (code := code_in(verb.text)) and len(code) == _CODE_LENGTH and code[1].isdigit():
        return screens.suggestion(Button("⚔️ Rejoindre le défi", AskChallenge(code)))
    if game is None:
        return await _follow(turn, meant, word, None) if meant else await offer_word(turn, OfferWord(word))
    is_move = meaning.is_playable(world, game, word)
    if meant and not is_move and (meant in _CALLS_FOR_HELP or not meaning.is_like_a_move(world, game, word)):
        return await _follow(turn, meant, word, game)
    if meant and is_move and (meant in _CALLS_FOR_HELP or meaning.would_be_rash(game, word)):
        move = GuessInRun if game.variant is Variant.COURSE else PlayMove
        return screens.move_or(meant, word, move(game.id, word))
    if meaning.is_left_over(game, visitor) and (grids := await meaning.daily_grids_for(world, visitor, word)):
        return screens.word_offer(word, grids, game if is_move else None)
    return await _OWN_READERS.get(game.variant, games.attempt)(turn, game, verb.text)


@handles
async def offer_word(turn: Turn, verb: OfferWord) -> Reply:
    word = fold(verb.text)
    grids = await meaning.daily_grids_for(turn.world, turn.visitor, word)
    return screens.word_offer(word, grids) if grids else no_game()


async def _follow(turn: Turn, meant: Button, word: str, game: AnyGame | None) -> Reply | Refusal:
    """What costs nothing is done at once. So is a hint asked for by itself, which shows its price first."""
    verb = ShowHelp(Topic.HINTS) if meant is HINT and game is None else meant.verb
    is_free = isinstance(verb, ShowHelp) or meant in (navigation.DAILY_WORD, navigation.HOME)
    if is_free or (meant is HINT and is_word(word)):
        return await HANDLERS[type(verb)](turn, verb)
    return screens.suggestion(meant)
