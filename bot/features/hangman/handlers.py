"""`/pendu`: opening a hangman, and finding the one that a letter or a word is for."""

from dataclasses import replace

from bot.chat import notices
from bot.chat.request import Typed
from bot.chat.screen import Notice, Reply
from bot.chat.turn import Turn, handles
from bot.chat.verb import Verb
from bot.features.challenge.verbs import AskChallenge
from bot.features.games import handlers as games
from bot.features.games.verbs import StopGame
from bot.features.hangman import screens
from bot.features.hangman.verbs import DAILY, OpenHangman, PlayHangman
from core.model.game import Mode
from core.play.challenges import joining
from core.play.games import free_play
from core.play.meaning import move_or_talk, which_hangman
from core.play.meaning.move_or_talk import Intent
from core.play.meaning.which_hangman import HangmanGame
from core.rules.letters import fold
from core.rules.refusal import Refusal
from core.rules.variants import Variant

_STOP = "STOP"


@handles
async def play(turn: Turn, verb: PlayHangman) -> Reply | Refusal:
    if verb.level and _is_typed_alone(turn, verb.level):
        reply = await _level_or_guess(turn, verb)
    elif verb.level != DAILY and fold(verb.attempt) == _STOP:
        reply = await _stop_or_guess(turn, verb)
    elif verb.attempt and verb.level is None:
        reply = await _guess(turn, verb.attempt)
    else:
        reply = await _open(turn, verb)
    # A command is never mere chatter, so its refusal is always told.
    return replace(reply, optional=False) if isinstance(reply, Notice) else reply


@handles
async def open_chosen(turn: Turn, verb: OpenHangman) -> Reply | Refusal:
    return await _open(turn, PlayHangman(verb.level))


async def _open(turn: Turn, verb: PlayHangman) -> Reply | Refusal:
    if verb.level == DAILY:
        if turn.visitor.is_overheard:
            return notices.handoff(PlayHangman(DAILY).action, conceal=bool(verb.attempt))
        return await games.open_daily(turn, Variant.HANGMAN, verb.attempt)
    if verb.attempt and (game := await _free_game(turn)):
        return await games.attempt(turn, game, verb.attempt)
    return await games.open_free(turn, Variant.HANGMAN, turn.visitor.room, verb.level, verb.attempt)


async def _guess(turn: Turn, text: str) -> Reply | Refusal:
    attempt = fold(text)
    match await which_hangman.hangmen_for(turn.world, turn.visitor, attempt):
        case [game] if turn.visitor.is_overheard and game.room is None:
            return notices.handoff((await _way_to(turn, game)).action, conceal=True)
        case [game]:
            return await games.attempt(turn, game, text)
        case [own, free]:
            return screens.which_game(attempt, own, free)
        case _:
            return screens.none_running()


async def _way_to(turn: Turn, game: HangmanGame) -> Verb:
    if game.mode is not Mode.CHALLENGE:
        return PlayHangman(DAILY)
    challenge, _ = await joining.of_game(turn.world, game)
    return AskChallenge(challenge.code)


async def _level_or_guess(turn: Turn, verb: PlayHangman) -> Reply | Refusal:
    word = fold(verb.level or "")
    for game in await which_hangman.hangmen_for(turn.world, turn.visitor, word):
        intent = move_or_talk.intent_of_option(word, game)
        if intent is Intent.MOVE:
            return await _guess(turn, word)
        # Before any move, the player is still choosing what to play.
        if intent is Intent.DOUBTFUL and game.moves and (game.room or not turn.visitor.is_overheard):
            return screens.guess_or_open(word, game, OpenHangman(verb.level))
    return await _open(turn, verb)


async def _stop_or_guess(turn: Turn, verb: PlayHangman) -> Reply | Refusal:
    if (game := await _free_game(turn)) is None:
        return await (_open(turn, verb) if verb.level else _guess(turn, _STOP))
    match move_or_talk.intent_of_option(_STOP, game):
        case Intent.MOVE:
            return await games.attempt(turn, game, _STOP)
        case Intent.TALK:
            return await games.stop(turn, StopGame(game.id))
        case Intent.DOUBTFUL:
            return screens.guess_or_stop(_STOP, game)


async def _free_game(turn: Turn) -> HangmanGame | None:
    return await free_play.running(turn.world.db.reader, turn.visitor, Variant.HANGMAN, turn.visitor.room)


def _is_typed_alone(turn: Turn, level: str) -> bool:
    """Whether the level was typed as a bare word, and so may be a guess.

    A button, a named option and `/pendu du jour` leave no doubt that it is a level.
    """
    content = turn.request.content
    return isinstance(content, Typed) and fold(content.text.split(maxsplit=1)[-1]) == fold(level)
