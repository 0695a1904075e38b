"""Help on a running game, one step at a time, and on games played elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from core.model.game import Game, Hints
from core.model.people import Visitor
from core.play.games import endings, free_play
from core.play.games.moves import may_play
from core.play.world import World
from core.rules.refusal import Reason, Refusal
from core.rules.variants import BOARD_VARIANTS, Variant
from core.rules.wordle import Row
from core.solver.hangman import dictionary
from core.solver.hangman.position import Position
from core.solver.wordle.ranking import Suggestion
from core.solver.wordle.solver import GuessAdvice
from core.store.games import games
from core.store.people import communities

# What a board's button asks for: the price, until a first hint has been accepted.
AFTER_PRICE = 0


class HintStep(IntEnum):
    COUNT = 1
    LETTER = 2
    BEST_GUESS = 3


@dataclass(frozen=True, slots=True)
class Price:
    """What a first hint would cost, shown before it is taken."""

    game: Game


@dataclass(frozen=True, slots=True)
class Hint:
    game: Game
    taken: int
    remaining: int
    letter: str | None = field(default=None, repr=False)
    letter_chance: float = 0  # in hangman
    best: Suggestion | None = field(default=None, repr=False)  # in Wordle
    likeliest: str | None = field(default=None, repr=False)  # in hangman

    @property
    def step(self) -> HintStep:
        return HintStep(min(self.taken, HintStep.BEST_GUESS))


async def game_to_help(world: World, visitor: Visitor, game_id: int | None) -> Game | None:
    """That game or else the current one, or the room's, provided that it is running."""
    reader, today = world.db.reader, world.clock.today()
    own = (visitor.player.current_game_id, visitor.player.private_game_id)
    for wanted in filter(None, (game_id,) if game_id else own):
        game = await games.load(reader, wanted)
        if game and game.is_running(today) and await is_open_to(world, visitor, game):
            return game
    if game_id is None and visitor.room:
        for variant in BOARD_VARIANTS:
            if game := await free_play.running(reader, visitor, variant, visitor.room):
                return game
    return None


async def is_open_to(world: World, visitor: Visitor, game: Game) -> bool:
    """Help on a shared game is private, so it may be asked from outside its room."""
    if game.room is None:
        return game.player_id == visitor.id
    joined = await communities.memberships(world.db.reader, visitor.id)
    return any(member.community.id == game.room.community_id for member in joined)


async def take(world: World, visitor: Visitor, game: Game, wanted: int | None) -> Price | Hint | Refusal:
    """`wanted` is the hint that a button offered: pressing it twice pays once."""
    before = game.hints.get(visitor.id)
    if _owes_price(visitor, game, wanted):
        return await _record(world, visitor, game, 0) or Price(game)
    taken = _next_hint(before, len(game.moves), wanted)
    hint = await world.worker.run(_work_out, world, game, taken)
    if isinstance(hint, Refusal):
        return hint
    return await _record(world, visitor, game, taken) or hint


async def rated_game_running(world: World, visitor: Visitor) -> Refusal | None:
    """The refusal that outside help gets meanwhile."""
    reader, today, now = world.db.reader, world.clock.today(), world.clock.now()
    for game in await games.rated_unfinished(reader, visitor.id):
        if game.variant is Variant.COURSE:
            is_running = not game.run.as_of(now).over and await endings.is_rated_run(reader, game)
        else:
            is_running = bool(game.moves) and game.is_running(today)
        if is_running:
            return Refusal(Reason.RATED_GAME_RUNNING, game.variant)
    return None


async def on_outside_wordle(
    world: World, visitor: Visitor, length: int, rows: Sequence[Row]
) -> GuessAdvice | Refusal:
    if rows and (refusal := await rated_game_running(world, visitor)):
        return refusal
    return await world.worker.run(world.wordle_solvers.advise, length, rows, visitor.player.hard_mode)


async def on_outside_hangman(
    world: World, visitor: Visitor, position: Position
) -> dictionary.LetterAdvice | Refusal:
    if refusal := await rated_game_running(world, visitor):
        return refusal
    return await world.worker.run(world.hangman_words.advise, position)


def _owes_price(visitor: Visitor, game: Game, wanted: int | None) -> bool:
    """A command asked again is consent. So is one typed beside a channel's board, where little is lost."""
    if wanted is None:
        return visitor.id not in game.hints and (game.is_daily or not may_play(visitor, game))
    return wanted == AFTER_PRICE and not game.hints_taken(visitor.id) and bool(game.is_daily or game.room)


def _next_hint(before: Hints | None, moves: int, wanted: int | None) -> int:
    if before is None or before.taken == 0:
        return 1
    nothing_new = before.taken >= HintStep.BEST_GUESS or (wanted is not None and wanted <= before.taken)
    return before.taken if nothing_new and before.after_move == moves else before.taken + 1


def _work_out(world: World, game: Game, taken: int) -> Hint:
    if game.variant is Variant.HANGMAN:
        advice = world.hangman_words.advise(Position.of(game.hangman))
        likeliest = advice.words[0] if advice.words else None
        return Hint(game, taken, len(advice.words), advice.letter, advice.chance, likeliest=likeliest)
    solvers, length, rows = world.wordle_solvers, len(game.answer), game.grid.rows
    best = solvers.advise(length, rows, game.hard).best if taken >= HintStep.BEST_GUESS else ()
    remaining, letter = solvers.remaining(length, rows).count, solvers.letter_to_try(length, rows)
    return Hint(game, taken, remaining, letter, best=best[0] if best else None)


async def _record(world: World, visitor: Visitor, game: Game, taken: int) -> Refusal | None:
    """The game may have ended while the solver was thinking; a hint that comes too late is free."""
    async with world.db.transaction() as tx:
        latest = await games.load(tx, game.id)
        if latest is None or not latest.is_running(world.clock.today()):
            return Refusal(Reason.GAME_OVER)
        await games.set_hints(tx, game, visitor.id, max(taken, latest.hints_taken(visitor.id)))
    return None
