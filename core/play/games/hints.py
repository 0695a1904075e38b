"""Help on a running game, one step at a time."""

from dataclasses import dataclass
from enum import IntEnum

from core.model.game import AnyGame, Hints, WordGame
from core.model.people import Visitor
from core.play.games import free_play
from core.play.games.modes.table import TERMS
from core.play.games.modes.terms import HintCost
from core.play.games.variants.play import Clues
from core.play.games.variants.table import PLAYS
from core.play.world import World
from core.rules.refusal import Reason, Refusal
from core.store.games import games

# The hint that a board's button asks for: the price, until a first hint has been accepted.
AFTER_PRICE = 0


class HintStep(IntEnum):
    COUNT = 1
    LETTER = 2
    BEST_GUESS = 3


@dataclass(frozen=True, slots=True)
class Price:
    """What a first hint would cost, shown before it is taken."""

    game: WordGame
    cost: HintCost


@dataclass(frozen=True, slots=True)
class Hint:
    price: Price
    taken: int
    clues: Clues

    @property
    def step(self) -> HintStep:
        return HintStep(min(self.taken, HintStep.BEST_GUESS))


async def game_to_help(world: World, visitor: Visitor, game_id: int | None) -> AnyGame | None:
    """That game or else the current one, or the room's, provided that it is running."""
    reader = world.db.reader
    for wanted in (game_id,) if game_id else (visitor.player.current_game_id, visitor.player.private_game_id):
        if game := await games.load(reader, wanted):
            terms = TERMS[game.mode]
            if terms.is_running(game, visitor.today) and await terms.may_see(reader, visitor, game):
                return game
    if game_id is None and visitor.room:
        for variant in PLAYS:
            if game := await free_play.running(reader, visitor, variant, visitor.room):
                return game
    return None


async def take(world: World, visitor: Visitor, game: AnyGame, wanted: int | None) -> Price | Hint | Refusal:
    """`wanted` is the number of the hint that a button offered, so that pressing it twice pays once."""
    cost, play = TERMS[game.mode].hint_cost, PLAYS.get(game.variant)
    if cost is None or play is None:
        return Refusal(Reason.NO_HINT, game.variant)
    # The best opening is no secret, so it is never charged to a grid or to a rated game.
    if not game.moves and (play.is_grid or cost is HintCost.XP_AND_RESULT):
        return Refusal(Reason.HINT_TOO_EARLY)
    price = Price(game, cost)
    if _must_see_price(visitor, price, wanted):
        return await _record(world, visitor, game, 0) or price
    taken = _next_hint(game.hints.get(visitor.id), len(game.moves), wanted)
    clues = await world.worker.run(play.clues, world, game, taken >= HintStep.BEST_GUESS)
    if isinstance(clues, Refusal):
        return clues
    return await _record(world, visitor, game, taken) or Hint(price, taken, clues)


def _must_see_price(visitor: Visitor, price: Price, wanted: int | None) -> bool:
    game = price.game
    if wanted is not None:
        return (
            wanted == AFTER_PRICE and not game.hints_taken(visitor.id) and price.cost is not HintCost.SOME_XP
        )
    # A player who has been shown the price accepts it with a second /solveur.
    is_dear = price.cost is HintCost.XP_AND_RESULT or not TERMS[game.mode].may_move(visitor, game)
    return is_dear and visitor.id not in game.hints


def _next_hint(before: Hints | None, moves: int, wanted: int | None) -> int:
    if before is None or before.taken == 0:
        return 1
    nothing_new = before.taken >= HintStep.BEST_GUESS or (wanted is not None and wanted <= before.taken)
    return before.taken if nothing_new and before.after_move == moves else before.taken + 1


async def _record(world: World, visitor: Visitor, game: WordGame, taken: int) -> Refusal | None:
    """The game may have ended while the solver was thinking; a hint that comes too late is free."""
    async with world.db.transaction() as tx:
        latest = await games.load(tx, game.id)
        if latest is None or not TERMS[game.mode].is_running(latest, visitor.today):
            return Refusal(Reason.GAME_OVER)
        await games.set_hints(tx, game, visitor.id, max(taken, latest.hints_taken(visitor.id)))
    return None
