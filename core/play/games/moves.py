"""A guess or a letter, in any variant with one secret word and in any mode."""

from core.model.game import AnyGame, Game, Mode, Move, Outcome, S_co, WordGame
from core.model.people import Visitor
from core.play.games.modes.table import TERMS
from core.play.people import time_zones
from core.play.world import World
from core.rules.letters import fold
from core.rules.refusal import Reason, Refusal
from core.rules.variants import WordSetup
from core.store.database import Sql
from core.store.games import games, unknown_words
from core.store.people import players


async def play(world: World, visitor: Visitor, game_id: int, text: str) -> WordGame | Refusal:
    """Plays one move, in a transaction of its own."""
    async with world.db.transaction(quick=True) as tx:
        game = await reach(tx, visitor, game_id, WordSetup)
        return game if isinstance(game, Refusal) else await play_in(tx, world, visitor, game, text)


async def play_in(tx: Sql, world: World, visitor: Visitor, game: WordGame, text: str) -> WordGame | Refusal:
    """Plays one move in a game that `tx` has reached. A last move is saved with all that the game earns."""
    attempt = game.board.as_move(fold(text))
    terms, now, today = TERMS[game.mode], visitor.clock.now(), visitor.today
    if terms.is_too_late(game, visitor.clock, visitor.sent_at):
        return Refusal(Reason.DAY_OVER)
    if game.outcome or (await terms.catch_up(tx, game, visitor.clock, now)).outcome:
        return Refusal(Reason.GAME_OVER)
    if barred := await terms.bar(tx, world.lexicon, visitor, game, attempt):
        return barred
    is_valid = world.lexicon.is_valid(attempt) or attempt in await terms.own_words(tx, game)
    board = game.board.play(attempt, lambda _: is_valid)
    if isinstance(board, Refusal):
        if board.reason is Reason.UNKNOWN_WORD:
            await unknown_words.count(tx, attempt, today)
        return board
    if wait := await terms.seconds_to_wait(tx, visitor, game):
        return Refusal(Reason.OTHERS_FIRST, attempt, wait)
    game = await games.add_move(tx, game, Move(visitor.id, attempt, now))
    game = await terms.after_move(tx, game, visitor.clock)
    await time_zones.note_play(tx, visitor)
    await make_current(tx, visitor, game)
    if board.over:
        game = await terms.finish(tx, game, Outcome.WON if board.won else Outcome.LOST, today)
    return game


async def reach(sql: Sql, visitor: Visitor, game_id: int, setup: type[S_co]) -> Game[S_co] | Refusal:
    """The game with that id, if this player may move in it. Ids come from buttons, and can be forged."""
    game = await games.load(sql, game_id)
    if game is None or not isinstance(game.setup, setup):
        return Refusal(Reason.NO_SUCH_GAME)
    return game if TERMS[game.mode].may_move(visitor, game) else Refusal(Reason.NOT_YOUR_GAME)


async def make_current(tx: Sql, visitor: Visitor, game: AnyGame) -> None:
    if visitor.player.current_game_id != game.id:
        await players.set_current_game(tx, visitor.id, game.id, shared=game.mode is Mode.SHARED)
