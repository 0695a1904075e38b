"""What a hint costs, and whether the player has agreed to it."""

from dataclasses import dataclass

from core.model.game import WordGame
from core.model.people import Visitor
from core.play.games.modes.terms import HintCost
from core.play.world import World
from core.store.games import hints
from core.store.games.hints import Quote
from core.variants.table import DAILY_RESULTS

CONSENT_SECONDS = 120
# A platform's clock may be a little behind ours, and Telegram's counts whole seconds.
_CLOCK_SLACK_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Offer:
    """What a button showed of a price. It buys that hint once, and only while the result still holds."""

    number: int
    best_result: int | None


NO_OFFER = Offer(0, None)  # for a button that shows no price, and so never pays one


@dataclass(frozen=True, slots=True)
class Price:
    """The price of a player's next hint."""

    game: WordGame
    cost: HintCost
    number: int  # of that hint, from 1

    @property
    def is_nothing(self) -> bool:
        """Whether this hint is free, because the first one already took all the XP."""
        return self.cost is HintCost.ALL_XP and self.number > 1

    @property
    def best_result(self) -> int | None:
        """What a rated game would count for, if it were then won without another miss."""
        if self.cost is not HintCost.XP_AND_RESULT:
            return None
        flawless, loss = DAILY_RESULTS[self.game.variant]
        return min(loss, flawless + len(self.game.board.misses) + self.number)

    @property
    def misses_to_a_loss(self) -> int | None:
        """How many more misses make a win count as a loss. At 0, the hint alone does."""
        best = self.best_result
        return None if best is None else DAILY_RESULTS[self.game.variant][1] - best

    @property
    def offer(self) -> Offer:
        return Offer(self.number, self.best_result)


def is_fresh(quote: Quote, visitor: Visitor, game: WordGame) -> bool:
    """Whether a request answers that quote. One that waited through an outage was sent before it was seen."""
    return (
        quote.at is not None
        and 0 <= visitor.clock.now() - quote.at <= CONSENT_SECONDS
        and visitor.sent_at >= quote.at - _CLOCK_SLACK_SECONDS
        and quote.after_move == len(game.moves)
    )


async def decline(world: World, visitor: Visitor, game: WordGame) -> None:
    """Withdraw the hint price on offer: going back to the board says no to it."""
    if visitor.id in game.hints and game.outcome is None:
        async with world.db.transaction() as tx:
            await hints.decline(tx, game.id, visitor.id)
