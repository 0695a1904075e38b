"""The game in which the player thinks of a word, and the bot guesses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.model.game import Game, Mode, Move, Outcome
from core.model.people import Visitor
from core.play.games.free_play import running
from core.play.games.moves import make_current, reach
from core.play.world import World
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant
from core.solver.hangman.blind import BlindGuess
from core.solver.hangman.reverse import ReverseHangman, ReverseSetup
from core.store.games import games, ticks


@dataclass(frozen=True, slots=True)
class Question:
    game_id: int
    state: ReverseHangman
    guess: BlindGuess | None  # none once the game is over
    ticked: int = 0  # one bit for each place chosen so far

    @property
    def ticked_places(self) -> list[int]:
        return [place for place in self.state.free_places if self.ticked >> place & 1]


async def open_game(world: World, visitor: Visitor, length: int | None) -> Question | Refusal | None:
    """Start a game with that length or, without one, resume the running game if there is any."""
    async with world.db.transaction() as tx:
        game = await running(tx, visitor, Variant.REVERSE_HANGMAN, None)
        if length is not None:
            if game:
                await games.set_outcome(tx, game, Outcome.ABANDONED)
            game = Game(ReverseSetup(length), Mode.FREE, visitor.id, visitor.today, world.clock.now())
            game = await games.add(tx, game)
        if game is None:
            return None
        await make_current(tx, visitor, game)
    return await _question(world, game)


async def question(world: World, visitor: Visitor, game_id: int, answered: int | None) -> Question | Refusal:
    """The bot's current question. `answered` is how many answers the player's screen showed, if known."""
    game = _unless_stale(await reach(world.db.reader, visitor, game_id, ReverseSetup), answered)
    return game if isinstance(game, Refusal) else await _question(world, game)


async def tick(
    world: World, visitor: Visitor, asked: Question, place: int, is_ticked: bool
) -> Question | Refusal:
    """Ticks or unticks one place. The others stay as stored: the screen may lag behind the last press."""
    bit = (place in asked.state.free_places) << place
    async with world.db.transaction() as tx:
        game = _unless_stale(await reach(tx, visitor, asked.game_id, ReverseSetup), len(asked.state.answers))
        if isinstance(game, Refusal):
            return game
        ticked = await ticks.load(tx, game.id) & ~bit | bit * is_ticked
        await ticks.save(tx, game.id, ticked)
    return replace(asked, ticked=ticked)


async def answer(
    world: World, visitor: Visitor, asked: Question, places: Sequence[int]
) -> Question | Refusal:
    assert asked.guess is not None
    following = await _ask(world, asked.game_id, asked.state.answer(asked.guess.letter, places))
    if isinstance(following, Refusal):
        return following
    state = following.state
    move = " ".join([asked.guess.letter, *map(str, state.answers[-1].places)])
    async with world.db.transaction() as tx:
        game = _unless_stale(await reach(tx, visitor, asked.game_id, ReverseSetup), len(asked.state.answers))
        if isinstance(game, Refusal):
            return game
        game = await games.add_move(tx, game, Move(visitor.id, move, world.clock.now()))
        if state.over:
            # The player wins when the bot loses.
            game = await games.set_outcome(tx, game, Outcome.WON if state.lost else Outcome.LOST)
        await ticks.save(tx, game.id, 0)
        await make_current(tx, visitor, game)
    return following


async def undo(world: World, visitor: Visitor, game_id: int, answered: int | None) -> Question | Refusal:
    seen = _unless_stale(await reach(world.db.reader, visitor, game_id, ReverseSetup), answered)
    if isinstance(seen, Refusal):
        return seen
    previous = await _ask(world, game_id, _replayed(seen).undo())
    if isinstance(previous, Refusal):
        return previous
    async with world.db.transaction() as tx:
        game = _unless_stale(await reach(tx, visitor, game_id, ReverseSetup), len(seen.moves))
        if isinstance(game, Refusal):
            return game
        game = await games.set_outcome(tx, await games.undo_move(tx, game), None)
        await ticks.save(tx, game.id, 0)
        await make_current(tx, visitor, game)
    return previous


def _unless_stale(game: Game[ReverseSetup] | Refusal, answered: int | None) -> Game[ReverseSetup] | Refusal:
    if isinstance(game, Refusal):
        return game
    if game.outcome is Outcome.ABANDONED:
        return Refusal(Reason.GAME_OVER)
    return game if answered in (None, len(game.moves)) else Refusal(Reason.STALE_BUTTON)


async def _question(world: World, game: Game[ReverseSetup]) -> Question | Refusal:
    return await _ask(world, game.id, _replayed(game), await ticks.load(world.db.reader, game.id))


async def _ask(
    world: World, game_id: int, state: ReverseHangman | Refusal, ticked: int = 0
) -> Question | Refusal:
    """Work out the bot's next question. The worker may refuse, so save a move only after this."""
    if isinstance(state, Refusal):
        return state
    guess = None if state.over else await world.worker.run(world.hangman_words.guess_blind, state.position)
    return guess if isinstance(guess, Refusal) else Question(game_id, state, guess, ticked)


def _replayed(game: Game[ReverseSetup]) -> ReverseHangman:
    return game.setup.replay(move.text for move in game.moves)
