"""Which game a command's letter or word is meant for, when it names none.

Only what the boards show decides. If their words did, the reply would give them away.
"""

from enum import Enum, auto

from core.model.game import AnyGame, Game, Mode
from core.model.people import Visitor
from core.play.games import free_play
from core.play.games.modes.table import TERMS
from core.play.games.variants.table import GRIDS, PLAYS
from core.play.world import World
from core.rules import course
from core.rules.hangman import BLANK, HangmanSetup
from core.rules.letters import fold, is_word
from core.rules.refusal import Refusal
from core.rules.variants import Variant, WordSetup
from core.store.challenges import entrants
from core.store.games import games, puzzles

HangmanGame = Game[HangmanSetup]

_FORGOTTEN_SECONDS = 600
_CHEERS = frozenset(
    ("BRAVO", "MERCI", "SUPER", "COOL", "GENIAL", "JOLI", "OUAIS", "ALLEZ", "MINCE", "DOMMAGE", "CHAPEAU")
)


class Intent(Enum):
    """Of a word that the command knows too, such as STOP or FACILE."""

    GUESS = auto()
    COMMAND = auto()
    UNSURE = auto()


def intent_of(word: str, game: HangmanGame) -> Intent:
    board = game.board
    if not board.fits(word) or word in board.tries:
        return Intent.COMMAND
    return Intent.GUESS if 2 * board.pattern.count(BLANK) <= len(word) else Intent.UNSURE


async def hangmen_for(world: World, visitor: Visitor, attempt: str) -> list[HangmanGame]:
    """None, the one that is meant, or the private one and the room's if it could be either."""
    free = await free_play.running(world.db.reader, visitor, Variant.HANGMAN, visitor.room)
    own = await _own_hangman(world, visitor, attempt)
    if own is None or free is None:
        return [game for game in (own, free) if game]
    if own.outcome and attempt == own.answer:
        return [own]
    if visitor.is_overheard:
        # The private board is in another chat, so the room's is meant, unless that could spoil a word.
        may_spoil = len(attempt) > 1 and (_came_last(visitor, own, free) or own.board.fits(attempt))
        return [own if may_spoil else free]
    if _came_last(visitor, own, free):
        return [own]
    if not own.board.fits(attempt):
        return [free]
    return [own, free] if free.board.fits(attempt) else [own]


async def free_grid_for(world: World, visitor: Visitor, word: str) -> AnyGame | None:
    """The free grid that the player is in. A room's takes only a word of its length."""
    game = await games.load(world.db.reader, visitor.player.current_game_id)
    if game is None or game.outcome or game.variant not in GRIDS or game.mode not in (Mode.FREE, Mode.SHARED):
        return None
    if not TERMS[game.mode].may_move(visitor, game) or free_play.is_idle(game, visitor.clock.now()):
        return None
    return game if game.room is None or len(word) == len(game.answer) else None


async def current_game(world: World, visitor: Visitor) -> AnyGame | None:
    game = await games.load(world.db.reader, visitor.player.current_game_id)
    return game if game and game.outcome is None else None


def is_daily_in_play(game: AnyGame, variant: Variant, visitor: Visitor) -> bool:
    """Whether it is that variant's daily game, today's or one that runs past midnight."""
    is_daily = game.mode is Mode.DAILY and game.variant is variant
    return is_daily and TERMS[game.mode].is_running(game, visitor.clock)


def is_rival(game: AnyGame, variant: Variant, word: str) -> bool:
    """An archived or challenge grid, which a word sent to today's could be for."""
    is_alike = game.variant is variant and variant in GRIDS and len(word) == len(game.answer)
    return game.mode in (Mode.ARCHIVE, Mode.CHALLENGE) and is_alike and is_word(word)


def is_playable(world: World, game: AnyGame, word: str) -> bool:
    """Whether that game would take it as a move, as far as its board shows."""
    if isinstance(game.setup, WordSetup):
        return not isinstance(game.board.play(word, world.lexicon.is_valid), Refusal)
    return game.variant is Variant.COURSE and len(word) == course.WORD_LENGTH and world.lexicon.is_valid(word)


def is_like_a_move(world: World, game: AnyGame, word: str) -> bool:
    """Its refusal is then worth telling: the player meant to play it."""
    return game.variant in GRIDS and len(word) == len(game.answer) and world.lexicon.is_valid(word)


def would_be_rash(game: AnyGame, visitor: Visitor, word: str) -> bool:
    """The player may have forgotten this game, or it is a hangman that shows too little of its word."""
    if visitor.clock.now() - game.moved_at >= _FORGOTTEN_SECONDS:
        return True
    return game.variant is Variant.HANGMAN and intent_of(word, game) is Intent.UNSURE


def is_left_over(game: AnyGame, visitor: Visitor) -> bool:
    """Untouched since an earlier day, so that a word typed now is as likely to be for today's grid."""
    idle_since = min(visitor.clock.start_of(visitor.today), visitor.clock.now() - free_play.IDLE_SECONDS)
    return game.mode not in (Mode.DAILY, Mode.WEEKLY) and game.moved_at < idle_since


async def daily_grids_for(world: World, visitor: Visitor, word: str) -> list[Variant]:
    """Those of today's unfinished grids that would take the word."""
    fitting = []
    for variant in GRIDS:
        puzzle = await world.schedule.puzzle(variant, visitor.today)
        game = await games.of_puzzle(world.db.reader, puzzle.id, visitor.id)
        board = game.board if game else PLAYS[variant].setup(puzzle.word, False).board(())
        if not isinstance(board.play(word, world.lexicon.is_valid), Refusal):
            fitting.append(variant)
    return fitting


async def length_still_to_find(world: World, visitor: Visitor) -> int | None:
    """That of the day's word, unless they have finished it."""
    puzzle = await world.schedule.puzzle(Variant.WORDLE, visitor.today)
    game = await games.of_puzzle(world.db.reader, puzzle.id, visitor.id)
    return None if game and game.outcome else len(puzzle.word)


def is_cheer(text: str, game: AnyGame) -> bool:
    """Of a reply to a room's board. A grid takes any word, so there only an exclamation is one."""
    if fold(text) not in _CHEERS:
        return False
    return "!" in text if game.variant in GRIDS else intent_of(fold(text), game) is Intent.UNSURE


async def _own_hangman(world: World, visitor: Visitor, attempt: str) -> HangmanGame | None:
    """The private hangman that is under way, other than a free one."""
    reader = world.db.reader
    puzzle = await puzzles.on(reader, Variant.HANGMAN, visitor.today)
    todays = await games.of_puzzle(reader, puzzle.id, visitor.id) if puzzle else None
    dared_ids = await entrants.hangmen_in_open_challenges(reader, visitor.id) if len(attempt) > 1 else []
    dared = [game for game_id in dared_ids if (game := await games.load(reader, game_id))]
    for game in (todays, *dared):
        # They know that word, and have sent it once too often. A room's board would publish it.
        if game and game.outcome and attempt == game.answer:
            return game
    last = await games.load(reader, visitor.player.private_game_id)
    is_in_hand = last and last.id == visitor.player.current_game_id and not visitor.is_overheard
    if (
        last
        and is_in_hand
        and last.outcome
        and last.variant is Variant.HANGMAN
        and await TERMS[last.mode].is_between_words(reader, last)
    ):
        return last
    under_way = [
        game
        for game in (last, todays, *(each for each in dared if each.board.fits(attempt)))
        if game and game.variant is Variant.HANGMAN and game.mode is not Mode.FREE and _is_on(visitor, game)
    ]
    likely = [game for game in under_way if game is last or game.board.fits(attempt)]
    return next(iter(likely or under_way), None)


def _is_on(visitor: Visitor, game: HangmanGame) -> bool:
    terms = TERMS[game.mode]
    if terms.is_running(game, visitor.clock):
        # It cannot be played where all can hear, so there it only matters if its word must be kept secret.
        return not visitor.is_overheard or terms.is_secret(game, visitor.first_open_day)
    # A player whom midnight has just interrupted does not know it yet.
    return terms.ran_out_of_time(game) and visitor.clock.now() - game.moved_at < free_play.IDLE_SECONDS


def _came_last(visitor: Visitor, own: HangmanGame, free: HangmanGame) -> bool:
    if visitor.player.current_game_id in (own.id, free.id):
        return visitor.player.current_game_id == own.id
    return all(move.at <= own.moved_at for move in free.moves if move.player_id == visitor.id)
