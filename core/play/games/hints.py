"""Help on a running game, one step at a time, and never before its price."""

from dataclasses import dataclass, field, replace
from enum import IntEnum

from core.model.game import AnyGame, WordGame
from core.model.people import Visitor
from core.play.games import free_play, prices
from core.play.games.dealers.dealer import Clues
from core.play.games.dealers.table import DEALERS
from core.play.games.modes.table import TERMS
from core.play.games.modes.terms import HintCost
from core.play.games.prices import Offer, Price
from core.play.games.reports import entry_of
from core.play.world import World
from core.rules.refusal import Reason, Refusal
from core.store.games import games, hints


class HintStep(IntEnum):
    LETTER = 1  # with the number of words left
    DEFINITION = 2
    BEST_GUESS = 3


@dataclass(frozen=True, slots=True)
class Hint:
    taken: int
    step: HintStep
    clues: Clues
    definition: str | None = field(repr=False)  # once its step is reached
    next_price: Price
    is_quoted: bool  # the definition is the Wiktionnaire's


async def game_to_help(world: World, visitor: Visitor, game_id: int | None) -> AnyGame | None:
    """The running game that a hint is for: the one given, or else the player's current one, or the room's."""
    reader = world.db.reader
    for wanted in (game_id,) if game_id else (visitor.player.current_game_id, visitor.player.private_game_id):
        game = await games.load(reader, wanted)
        if game and _is_open(visitor, game) and await TERMS[game.mode].may_see(reader, visitor, game):
            return game
    if game_id is None and visitor.room:
        for variant in DEALERS:
            if game := await free_play.running(reader, visitor, variant, visitor.room):
                return game
    return None


async def take(world: World, visitor: Visitor, game: AnyGame, offer: Offer | None) -> Price | Hint | Refusal:
    """The next hint if its price is accepted, or else that price. A typed command comes with no `offer`."""
    cost, dealer = TERMS[game.mode].hint_cost, DEALERS.get(game.variant)
    if cost is None or dealer is None:
        return Refusal(Reason.NO_HINT, game.variant)
    # The best opening is no secret, so it is never charged to a grid or to a rated game.
    if not game.moves and (dealer.is_grid or cost is HintCost.XP_AND_RESULT):
        return Refusal(Reason.HINT_TOO_EARLY)
    entry = entry_of(world, game.answer)
    taken = game.hints_taken(visitor.id)
    definition = None if game.setup.clue else entry.definition  # a clue is on the board already
    price = Price(game, cost, taken + 1)
    if not _repeats_last_hint(visitor, game, offer, _step(taken, definition)):
        if not await _is_accepted(world, visitor, price, offer):
            return await _record(world, visitor, price, taken) or price
        taken += 1
    step = _step(taken, definition)
    clues = await world.worker.run(dealer.clues, world, game, step is HintStep.BEST_GUESS)
    if isinstance(clues, Refusal):
        return clues
    shown = definition if step >= HintStep.DEFINITION else None
    hint = Hint(taken, step, clues, shown, replace(price, number=taken + 1), entry.is_quoted)
    return await _record(world, visitor, price, taken) or hint


def _is_open(visitor: Visitor, game: AnyGame) -> bool:
    terms = TERMS[game.mode]
    return terms.is_running(game, visitor.clock) and not terms.is_too_late(
        game, visitor.clock, visitor.sent_at
    )


def _step(taken: int, definition: str | None) -> HintStep:
    """The step reached after that many hints. A word with no definition to sell skips that step."""
    if taken <= HintStep.LETTER:
        return HintStep.LETTER
    return HintStep.DEFINITION if taken == HintStep.DEFINITION and definition else HintStep.BEST_GUESS


def _repeats_last_hint(visitor: Visitor, game: WordGame, offer: Offer | None, reached: HintStep) -> bool:
    """Whether the request is for a hint already paid for, which is shown again free until the next move."""
    last = game.hints.get(visitor.id)
    if last is None or last.taken == 0 or last.after_move != len(game.moves):
        return False
    return reached is HintStep.BEST_GUESS or (offer is not None and offer.number <= last.taken)


async def _is_accepted(world: World, visitor: Visitor, price: Price, offer: Offer | None) -> bool:
    """Whether the player has accepted the price: by a second /solveur, or a button that still holds."""
    if price.is_nothing:
        return True
    if (quote := await hints.last_quote(world.db.reader, price.game.id, visitor.id)) is None:
        return False
    return prices.is_fresh(quote, visitor, price.game) if offer is None else offer == price.offer


async def _record(world: World, visitor: Visitor, price: Price, taken: int) -> Refusal | None:
    """Save the hints taken, or refuse if the game ended or its price changed while the solver thought."""
    async with world.db.transaction() as tx:
        latest = await games.load(tx, price.game.id)
        if latest is None or not _is_open(visitor, latest):
            return Refusal(Reason.GAME_OVER)
        if replace(price, game=latest).best_result != price.best_result:
            return Refusal(Reason.STALE_BUTTON)
        await hints.save(tx, price.game, visitor.id, taken, visitor.clock.now())
    return None
