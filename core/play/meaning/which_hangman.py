"""Which hangman a letter or word is for, when a player has their own and the room's."""

from core.model.game import Game, Mode
from core.model.people import Visitor
from core.play.games import free_play
from core.play.games.modes.table import TERMS
from core.play.world import World
from core.rules.hangman import HangmanSetup
from core.rules.variants import Variant
from core.store.challenges import entrants
from core.store.games import games, puzzles

HangmanGame = Game[HangmanSetup]


async def hangmen_for(world: World, visitor: Visitor, attempt: str) -> list[HangmanGame]:
    """The hangman that is meant, if any, or both the private one and the room's if it could be either."""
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
