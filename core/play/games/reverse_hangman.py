"""The game in which the bot guesses. A move is a letter and its places, such as `A 2 5`."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from core.model.game import Game, Move, Outcome
from core.model.people import Visitor
from core.play.games.free_play import running
from core.play.games.moves import make_current, reach
from core.play.world import World
from core.rules.hangman import BLANK
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant
from core.solver.hangman.blind import BlindGuess
from core.solver.hangman.reverse import Answer, ReverseHangman
from core.store.games import games


@dataclass(frozen=True, slots=True)
class Question:
    game_id: int
    duel: ReverseHangman
    guess: BlindGuess | None  # none once the game is over


async def open_duel(world: World, visitor: Visitor, length: int | None) -> Question | None:
    """A length starts a new game. Without one, the running game if there is any."""
    async with world.db.transaction() as tx:
        game = await running(tx, visitor, Variant.DUEL, None)
        if length is not None:
            if game:
                await games.set_outcome(tx, game, Outcome.ABANDONED)
            game = Game(Variant.DUEL, visitor.id, world.clock.today(), BLANK * length, world.clock.now())
            game = await games.add(tx, game)
        if game is None:
            return None
        await make_current(tx, visitor, game)
    return await _question(world, game)


async def question(world: World, visitor: Visitor, game_id: int, turn: int | None) -> Question | Refusal:
    """`turn` is how many answers the player's screen showed, when it is known."""
    game = _at_turn(await reach(world.db.reader, visitor, game_id, Variant.DUEL), turn)
    return game if isinstance(game, Refusal) else await _question(world, game)


async def answer(
    world: World, visitor: Visitor, asked: Question, places: Sequence[int]
) -> Question | Refusal:
    assert asked.guess is not None
    game_id, duel = asked.game_id, asked.duel.answer(asked.guess.letter, places)
    if isinstance(duel, Refusal):
        return duel
    move = " ".join([asked.guess.letter, *map(str, duel.answers[-1].places)])
    async with world.db.transaction() as tx:
        game = _at_turn(await reach(tx, visitor, game_id, Variant.DUEL), len(asked.duel.answers))
        if isinstance(game, Refusal):
            return game
        game = await games.add_move(tx, game, Move(visitor.id, move, world.clock.now()))
        if duel.over:
            # The player wins when the bot loses.
            game = await games.set_outcome(tx, game, Outcome.WON if duel.lost else Outcome.LOST)
        await make_current(tx, visitor, game)
    return await _question(world, game)


async def undo(world: World, visitor: Visitor, game_id: int, turn: int | None) -> Question | Refusal:
    async with world.db.transaction() as tx:
        game = _at_turn(await reach(tx, visitor, game_id, Variant.DUEL), turn)
        if isinstance(game, Refusal):
            return game
        if isinstance(refusal := _duel(game).undo(), Refusal):
            return refusal
        game = await games.set_outcome(tx, await games.undo_move(tx, game), None)
        await make_current(tx, visitor, game)
    return await _question(world, game)


def _at_turn(game: Game | Refusal, turn: int | None) -> Game | Refusal:
    if isinstance(game, Refusal):
        return game
    if game.outcome is Outcome.ABANDONED:
        return Refusal(Reason.GAME_OVER)
    return game if turn in (None, len(game.moves)) else Refusal(Reason.STALE_BUTTON)


def _duel(game: Game) -> ReverseHangman:
    moves = (move.text.split() for move in game.moves)
    return ReverseHangman(
        len(game.answer), tuple(Answer(letter, tuple(map(int, places))) for letter, *places in moves)
    )


async def _question(world: World, game: Game) -> Question:
    duel = _duel(game)
    guess = None if duel.over else await asyncio.to_thread(world.hangman_words.guess_blind, duel.position)
    return Question(game.id, duel, guess)
