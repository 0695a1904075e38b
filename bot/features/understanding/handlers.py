"""A line typed in private: a move if the game would take it, or else whatever it seems to ask."""

import re

from bot.chat.screen import Button, Reply
from bot.chat.turn import HANDLERS, Turn, handles
from bot.chat.verb import Verb
from bot.features import navigation
from bot.features.challenge.reading import code_in
from bot.features.challenge.verbs import AskChallenge
from bot.features.course import handlers as course
from bot.features.course.verbs import GuessInRun
from bot.features.games import handlers as games
from bot.features.games.screens import no_game
from bot.features.games.verbs import OfferWord, PlayMove, PlayText, ResumeGame, StopGame
from bot.features.help.verbs import RULES_OF, ShowHelp, Topic
from bot.features.reverse_hangman import handlers as reverse_hangman
from bot.features.understanding import screens, vocabulary
from bot.features.understanding.vocabulary import GIVE_UP, HINT, THANKS
from core.model.game import AnyGame
from core.play.challenges import codes
from core.play.challenges.limits import MOST_WORDS
from core.play.games.modes.table import TERMS
from core.play.meaning import move_or_talk, which_game
from core.play.world import World
from core.rules.letters import fold, is_word
from core.rules.refusal import Refusal
from core.rules.variants import Variant, WordSetup

_OWN_READERS = {Variant.COURSE: course.guess_typed, Variant.REVERSE_HANGMAN: reverse_hangman.answer_typed}
# The verbs that only show something, and so are run without asking first.
_HARMLESS = (
    navigation.DAILY_WORD,
    navigation.HOME,
    navigation.LEADERBOARD,
    navigation.PROFILE,
    navigation.REPORT,
    navigation.OPTIONS,
    navigation.ARCHIVES,
)


@handles
async def play_text(turn: Turn, verb: PlayText) -> Reply | Refusal:
    world, text, word = turn.world, verb.text, fold(verb.text)
    if code := _code_in(text):
        return screens.suggestion(Button("⚔️ Rejoindre le défi", AskChallenge(code)))
    game, meant = await which_game.game_for_text(world, turn.visitor), vocabulary.meant_by_text(text)
    if game and _is_for(turn, game, word, meant):
        return await _move(turn, game, text, meant)
    if (listed := _words_listed(world, text)) and not meant:
        return screens.challenge_offer(listed)
    if meant in (None, navigation.DAILY_WORD) and world.lexicon.is_valid(
        proposed := vocabulary.proposed_in(text)
    ):
        if game and move_or_talk.is_playable(world, game, proposed):
            return screens.move_or(proposed, _move_in(game, proposed), navigation.HELP)
        if not game and (grids := await which_game.daily_grids_for(world, turn.visitor, proposed)):
            return screens.word_offer(proposed, grids)
    if meant:
        return await _follow(turn, meant, word, game)
    if vocabulary.is_an_answer(text):
        return screens.use_the_buttons()
    return await _move(turn, game, text, None) if game else await offer_word(turn, OfferWord(word))


@handles
async def offer_word(turn: Turn, verb: OfferWord) -> Reply:
    world, word = turn.world, fold(verb.text)
    if grids := await which_game.daily_grids_for(world, turn.visitor, word):
        return screens.word_offer(word, grids)
    length = (
        await which_game.length_still_to_find(world, turn.visitor) if world.lexicon.is_valid(word) else None
    )
    return screens.other_length(word, length) if length and length != len(word) else no_game()


def _is_for(turn: Turn, game: AnyGame, word: str, meant: Button | None) -> bool:
    if game.variant is Variant.REVERSE_HANGMAN:
        return meant is None
    return move_or_talk.is_playable(turn.world, game, word) or (
        not _calls_for_help(meant) and move_or_talk.is_like_a_move(turn.world, game, word)
    )


async def _move(turn: Turn, game: AnyGame, text: str, meant: Button | None) -> Reply | Refusal:
    """Plays the text, or asks first: a try is never spent on what may be a question or a greeting."""
    world, visitor, word = turn.world, turn.visitor, fold(text)
    is_playable = move_or_talk.is_playable(world, game, word)
    is_talk = _calls_for_help(meant) or meant in (navigation.HOME, THANKS)
    # Nobody makes small talk against the clock, and the question would cost them seconds.
    may_ask = is_playable and game.variant is not Variant.COURSE
    if meant and may_ask and (is_talk or move_or_talk.would_be_rash(game, visitor, word)):
        return screens.move_or(
            word, _move_in(game, word), meant if _calls_for_help(meant) else _way_back(game)
        )
    if which_game.is_left_over(game, visitor) and (
        grids := await which_game.daily_grids_for(world, visitor, word)
    ):
        return screens.word_offer(word, grids, game if is_playable else None)
    return await _OWN_READERS.get(game.variant, games.attempt)(turn, game, text)


async def _follow(turn: Turn, meant: Button, word: str, game: AnyGame | None) -> Reply | Refusal:
    if meant is THANKS:
        return screens.welcome_back(_way_back(game) if game else navigation.DAILY_WORD)
    if meant is GIVE_UP:
        can_stop = game and isinstance(game.setup, WordSetup) and TERMS[game.mode].can_stop
        meant = Button("Arrêter la partie", StopGame(game.id)) if game and can_stop else navigation.HOME
    elif meant is HINT and game is None:
        meant = navigation.help_on(Topic.HINTS)
    elif meant is navigation.HELP and game:
        meant = navigation.help_on(RULES_OF[game.variant])
    # A hint asked for by itself shows its price first.
    if isinstance(meant.verb, ShowHelp) or meant in _HARMLESS or (meant is HINT and is_word(word)):
        return await HANDLERS[type(meant.verb)](turn, meant.verb)
    return screens.suggestion(meant)


def _calls_for_help(meant: Button | None) -> bool:
    return meant is not None and (meant is HINT or isinstance(meant.verb, ShowHelp))


def _move_in(game: AnyGame, word: str) -> Verb:
    return GuessInRun(game.id, word) if game.variant is Variant.COURSE else PlayMove(game.id, word)


def _way_back(game: AnyGame) -> Button:
    return (
        Button("Voir ma partie", ResumeGame(game.id))
        if isinstance(game.setup, WordSetup)
        else navigation.HOME
    )


def _code_in(text: str) -> str | None:
    found = filter(None, map(code_in, [text, *text.split()]))
    return next(filter(codes.could_be_drawn, found), None)


def _words_listed(world: World, text: str) -> list[str]:
    """The words of a list, as a teacher types it: « volcan, séisme, magma »."""
    words = [word.strip() for word in re.split(r"[,;\n]", text) if word.strip()]
    are_words = all(len(word) > 3 and word.isalpha() and world.lexicon.is_valid(fold(word)) for word in words)
    return words if 1 < len(words) <= MOST_WORDS and are_words else []
