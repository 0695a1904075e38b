"""Whether a word is a move in a given game, or only talk."""

from enum import Enum, auto

from core.model.game import AnyGame, Game
from core.model.people import Visitor
from core.play.meaning import small_talk
from core.play.world import World
from core.rules import course
from core.rules.hangman import BLANK, HangmanSetup
from core.rules.letters import fold
from core.rules.refusal import Refusal
from core.rules.variants import Variant, WordSetup
from core.variants.table import GRIDS

_FORGOTTEN_SECONDS = 600


class Intent(Enum):
    """What a player means by a word that is also a command's option, such as STOP or FACILE."""

    GUESS = auto()
    COMMAND = auto()
    UNSURE = auto()


def intent_of(word: str, game: Game[HangmanSetup]) -> Intent:
    board = game.board
    if not board.fits(word) or word in board.tries:
        return Intent.COMMAND
    return Intent.GUESS if 2 * board.pattern.count(BLANK) <= len(word) else Intent.UNSURE


def is_playable(world: World, game: AnyGame, word: str) -> bool:
    """Whether that game would take it as a move, as far as its board shows."""
    if isinstance(game.setup, WordSetup):
        return not isinstance(game.board.play(word, world.lexicon.is_valid), Refusal)
    return game.variant is Variant.COURSE and len(word) == course.WORD_LENGTH and world.lexicon.is_valid(word)


def is_like_a_move(world: World, game: AnyGame, word: str) -> bool:
    """Whether the word looks like a guess in this game, so that a refusal should be shown."""
    return game.variant in GRIDS and len(word) == len(game.answer) and world.lexicon.is_valid(word)


def would_be_rash(game: AnyGame, visitor: Visitor, word: str) -> bool:
    """Whether to ask first: the game may be forgotten, or is a hangman that shows too little of its word."""
    if visitor.clock.now() - game.moved_at >= _FORGOTTEN_SECONDS:
        return True
    return game.variant is Variant.HANGMAN and intent_of(word, game) is Intent.UNSURE


def is_cheer(text: str, game: AnyGame) -> bool:
    """Whether a reply to a room's game only cheers it on. A grid takes any word, so there it needs a "!"."""
    if fold(text) not in small_talk.CHEERS:
        return False
    return "!" in text if game.variant in GRIDS else intent_of(fold(text), game) is Intent.UNSURE


def is_lone_word(text: str) -> bool:
    """Whether a line of a group's talk could be a move: letters alone, and no small talk."""
    return text.rstrip(" .?\u00a0\u202f").isalpha() and fold(text) not in small_talk.EVERY_WORD
