"""Whether a line is a move in a given game, talk, or doubtful.

A bare word is a move. A question, an exclamation, a keyword or an answer is not, until its player says so.
"""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from string import punctuation

from core.lexicon.card import Part
from core.lexicon.lexicon import Lexicon
from core.model.game import AnyGame, Game
from core.play.games.modes.table import TERMS
from core.play.meaning import small_talk
from core.play.world import World
from core.rules.hangman import BLANK, Hangman, HangmanSetup
from core.rules.letters import fold
from core.rules.refusal import Refusal
from core.rules.variants import Board, Variant
from core.rules.wordle import Grid, mark

_ECHO_SECONDS = 10
_TONE = re.compile(r"[?!¿¡？！‼⁉]|[:;=]-?[()]|\^\^")  # a question, an exclamation or a smiley
_FACE = re.compile(r"[:;=/\\^<>\ufe0f]|^[^(]*\)|\([^)]*$|^\w['’]$")  # a lone letter in `:D`, `x)` or `j'`
_STRAY = f"{punctuation}–—°§"
_DRAWN_OUT = re.compile(r"([A-Z])\1\1+")  # as in « ouiii »


class Intent(Enum):
    MOVE = auto()  # to be played, or refused with its cause
    DOUBTFUL = auto()  # the board would take it, but only its player can say that it is a move
    TALK = auto()


@dataclass(frozen=True, slots=True)
class Reading:
    intent: Intent
    word: str = field(default="", repr=False)  # the move, folded


async def read(world: World, game: AnyGame, text: str, has_other_meaning: bool = False) -> Reading:
    """What a line is to that game. `has_other_meaning`: it is a keyword, or answers the bot's question."""
    board, word = _board_of(game), _trimmed(text)
    is_talk = _FACE.search(text) if len(word) == 1 else _is_small_talk(word, board)
    is_bare = not (has_other_meaning or is_talk or _TONE.search(text))
    if is_bare and _is_one_word(word, board):
        return Reading(Intent.MOVE, word)
    for candidate in filter(None, (word, proposed_in(text))):
        if await would_take(world, game, candidate):
            return Reading(Intent.MOVE if is_bare and candidate == word else Intent.DOUBTFUL, candidate)
    is_misspelt = word.isalpha() and len(word) == len(board.answer) and not is_small_talk(word)
    # The board would not take it, so playing it only tells why.
    return Reading(Intent.MOVE, word) if is_misspelt and not has_other_meaning else Reading(Intent.TALK)


def plain_word(text: str) -> str:
    """The word, if the text is letters alone and neither asks nor exclaims.

    In a form or after a command it is a move, even if it is small talk elsewhere.
    """
    word = _trimmed(text)
    has_tone = _TONE.search(text) or (len(word) == 1 and _FACE.search(text))
    return word if word.isalpha() and not has_tone else ""


def is_enumeration(lexicon: Lexicon, text: str) -> bool:
    """Whether the line names things, as in « chat chien lapin », with nothing that makes a sentence."""
    said = [plain_word(each) for each in text.split()]
    if len(said) < 3 or any(is_small_talk(word) or word in small_talk.AROUND_A_WORD for word in said):
        return False
    parts = [entry.part if word and (entry := lexicon.entry(word)) else None for word in said]
    are_listed = [
        part is Part.NOUN or (part is Part.VERB and word.endswith(("ER", "IR", "RE")))
        for word, part in zip(said, parts, strict=True)
    ]
    # An adjective may be an entry too, but one that leads starts a wish or a remark.
    return are_listed[0] and all(
        is_listed or part is Part.ADJECTIVE for is_listed, part in zip(are_listed, parts, strict=True)
    )


async def would_take(world: World, game: AnyGame, word: str) -> bool:
    """Whether that game's board would take the word as a move."""
    is_valid = world.lexicon.is_valid(word) or word in await TERMS[game.mode].own_words(world.db.reader, game)
    return not isinstance(_board_of(game).play(word, lambda _: is_valid), Refusal)


def proposed_in(text: str) -> str:
    """The one word or letter that a line puts forward, as in « je propose porte » or « P O R T E »."""
    said = words_in(text)
    if len(said) > 3 and all(len(word) == 1 for word in said):
        return "".join(said)
    own = {word for word in said if word not in small_talk.AROUND_A_WORD}
    if len(own) == 1 and (len(said) == 1 or own.isdisjoint(small_talk.EXCLAMATIONS)):
        return own.pop()
    return said[-1] if said and (len(said) == 1 or len(said[-1]) == 1) else ""


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


def is_yes_or_no(text: str) -> bool:
    return _phrase(text) in small_talk.ANSWERS


def is_small_talk(text: str) -> bool:
    """Whether the line is something that people say, whatever the board."""
    return _phrase(text) in small_talk.EXCLAMATIONS or _phrase(text) in small_talk.REMARKS


def is_lone_word(text: str) -> bool:
    """Whether a line of a group's talk could be a move: letters alone, and no small talk."""
    return text.rstrip(" .?\u00a0\u202f").isalpha() and not is_small_talk(text)


def is_blank(game: AnyGame) -> bool:
    """Whether nothing has been played on the game's word yet. A course has a board for each word."""
    return not (game.run.current.grid.guesses if game.variant is Variant.COURSE else game.moves)


def is_echo(game: AnyGame, word: str, sent_at: float) -> bool:
    """Whether the word has just ended a course's previous board, and so was sent twice."""
    if game.variant is not Variant.COURSE or not (game.moves and is_blank(game)):
        return False
    return word == game.moves[-1].text and sent_at - game.moved_at < _ECHO_SECONDS


def intent_of_option(word: str, game: Game[HangmanSetup]) -> Intent:
    """What a word that is also an option of `/pendu`, such as STOP or FACILE, is to that hangman."""
    board = game.board
    if not board.fits(word) or word in board.tries:
        return Intent.TALK
    return Intent.MOVE if _points_to(board, word) else Intent.DOUBTFUL


def _board_of(game: AnyGame) -> Board:
    board: Board = game.run.current.grid if game.variant is Variant.COURSE else game.board
    return board


def _trimmed(text: str) -> str:
    """The text folded, without stray signs at its ends."""
    return fold(fold(text).strip(_STRAY))


def _phrase(text: str) -> str:
    return _DRAWN_OUT.sub(r"\1", "_".join(words_in(text)))


def _is_small_talk(word: str, board: Board) -> bool:
    phrase = _phrase(word)
    return phrase in small_talk.EXCLAMATIONS or (phrase in small_talk.REMARKS and not _points_to(board, word))


def _is_one_word(word: str, board: Board) -> bool:
    """Whether it is letters alone, or has the board's length and one slip of the finger, as in `plag3`."""
    is_slip = len(word) == len(board.answer) == sum(map(str.isalpha, word)) + 1 and " " not in word
    return word.isalpha() or is_slip


def _points_to(board: Board, word: str) -> bool:
    """Whether what the board shows makes the word a natural guess."""
    if isinstance(board, Hangman):
        return board.fits(word) and 2 * board.pattern.count(BLANK) <= len(word)
    assert isinstance(board, Grid)
    return len(word) == len(board.answer) and all(mark(row.word, word) == row.marks for row in board.rows)
