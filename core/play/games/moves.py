"""A guess or a letter, in any Wordle or hangman: daily or free, alone or shared."""

import math

from core.model.game import Game, Move, Outcome
from core.model.people import Visitor
from core.play.games import endings
from core.play.world import World
from core.rules.letters import fold
from core.rules.refusal import Reason, Refusal
from core.rules.variants import BOARD_VARIANTS, Variant
from core.store.database import Sql
from core.store.games import games, unknown_words
from core.store.people import players

WAIT_AFTER_MISS_SECONDS = 4
# Someone who moved this recently is still playing.
COMPANY_SECONDS = 60


async def play(world: World, visitor: Visitor, game_id: int, text: str, sent_at: float) -> Game | Refusal:
    """The last move and all that the game earns are saved together or not at all."""
    attempt = fold(text)
    async with world.db.transaction() as tx:
        game = await reach(tx, visitor, game_id, *BOARD_VARIANTS)
        if isinstance(game, Refusal):
            return game
        now, today = world.clock.now(), world.clock.today()
        if game.is_daily and (game.day != today or world.clock.day_of(sent_at) < game.day):
            return Refusal(Reason.DAY_OVER)
        if game.outcome:
            return Refusal(Reason.GAME_OVER)
        board = game.board.play(attempt, world.lexicon.is_valid)
        if isinstance(board, Refusal):
            if board.reason is Reason.UNKNOWN_WORD:
                await unknown_words.count(tx, attempt, today)
            return board
        if wait := _seconds_to_wait(game, visitor.id, now):
            return Refusal(Reason.WAIT_AFTER_MISS, number=wait)
        game = await games.add_move(tx, game, Move(visitor.id, attempt, now))
        if visitor.player.played_on != today:
            await players.mark_played(tx, visitor.id, today)
        await make_current(tx, visitor, game)
        if board.over:
            game = await endings.finish(tx, game, Outcome.WON if board.won else Outcome.LOST, today)
    return game


async def reach(sql: Sql, visitor: Visitor, game_id: int, *variants: Variant) -> Game | Refusal:
    """A game's id comes from a button, which anyone can forge: this is where it is checked."""
    game = await games.load(sql, game_id)
    if game is None or game.variant not in variants:
        return Refusal(Reason.NO_SUCH_GAME)
    return game if may_play(visitor, game) else Refusal(Reason.NOT_YOUR_GAME)


def may_play(visitor: Visitor, game: Game) -> bool:
    return game.room == visitor.room if game.room else game.player_id == visitor.id


async def make_current(tx: Sql, visitor: Visitor, game: Game) -> None:
    if visitor.player.current_game_id != game.id:
        await players.set_current_game(tx, visitor.id, game.id, shared=game.room is not None)


async def game_for_text(world: World, visitor: Visitor) -> Game | None:
    """The current game. But a word typed in private must never land on a channel's board."""
    for game_id in (visitor.player.current_game_id, visitor.player.private_game_id):
        game = await games.load(world.db.reader, game_id) if game_id else None
        if game and may_play(visitor, game):
            return game
    return None


def _seconds_to_wait(game: Game, player_id: int, now: float) -> int:
    """One hasty player must not burn a whole channel's lives."""
    own = next((move for move in reversed(game.moves) if move.player_id == player_id), None)
    if game.variant is not Variant.HANGMAN or own is None or game.hangman.is_hit(own.text):
        return 0
    if not any(move.player_id != player_id and now - move.at < COMPANY_SECONDS for move in game.moves):
        return 0
    return max(0, math.ceil(own.at + WAIT_AFTER_MISS_SECONDS - now))
