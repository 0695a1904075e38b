"""The questions that a mode answers. The defaults are those of a private game with nothing at stake."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import date
from enum import Enum, auto
from typing import Generic

from core.lexicon.lexicon import Lexicon
from core.model.clock import Clock
from core.model.game import AnyGame, Game, Outcome, S_co
from core.model.people import Visitor
from core.rules import xp
from core.rules.refusal import Refusal
from core.store.database import Sql
from core.store.games import games, progress


class HintCost(Enum):
    SOME_XP = auto()
    ALL_XP = auto()
    XP_AND_RESULT = auto()


class Terms(ABC, Generic[S_co]):
    can_stop = False
    hint_cost: HintCost | None = HintCost.SOME_XP  # none where there are no hints

    def may_move(self, visitor: Visitor, game: Game[S_co]) -> bool:
        return game.player_id == visitor.id and not visitor.is_overheard

    async def may_see(self, sql: Sql, visitor: Visitor, game: Game[S_co]) -> bool:
        """Whether the visitor may have the game's hints and analysis, which are always given in private."""
        return game.player_id == visitor.id

    async def own_words(self, sql: Sql, game: Game[S_co]) -> list[str]:
        """The words that may be played in this game even if the lexicon lacks them."""
        return []

    def is_running(self, game: Game[S_co], clock: Clock) -> bool:
        return game.outcome is None

    def ran_out_of_time(self, game: Game[S_co]) -> bool:
        """Whether the clock ended this game, rather than a move. Ask only of one that is not running."""
        return False

    async def is_between_words(self, sql: Sql, game: Game[S_co]) -> bool:
        """Whether this finished game has a next word yet to be opened, so a late move is still for it."""
        return False

    def is_too_late(self, game: Game[S_co], clock: Clock, sent_at: float) -> bool:
        return False

    async def bar(
        self, sql: Sql, lexicon: Lexicon, visitor: Visitor, game: Game[S_co], attempt: str
    ) -> Refusal | None:
        """Why the attempt is refused before the rules even read it, if it is."""
        return None

    async def seconds_to_wait(self, sql: Sql, visitor: Visitor, game: Game[S_co]) -> int:
        return 0

    def is_secret(self, game: Game[S_co], first_open_day: date) -> bool:
        """Whether others can still play its word."""
        return game.puzzle_day is not None and game.puzzle_day >= first_open_day

    async def is_at_stake(self, sql: Sql, game: Game[S_co], clock: Clock) -> bool:
        """Whether outside help would now change a rated result."""
        return False

    def owed(self, game: Game[S_co]) -> Mapping[int, int]:
        """The XP that a finished game would give each player, but for the daily cap."""
        return {}

    async def after_move(self, tx: Sql, game: Game[S_co], clock: Clock) -> Game[S_co]:
        """Record what a move that has just been saved changes, before the game is finished."""
        return game

    @abstractmethod
    async def settle(self, tx: Sql, game: Game[S_co], today: date) -> None:
        """Record what a game that has just ended earns: its result, XP and streak."""

    async def finish(self, tx: Sql, game: Game[S_co], outcome: Outcome, today: date) -> Game[S_co]:
        game = await games.set_outcome(tx, game, outcome)
        await self.settle(tx, game, today)
        return game

    async def abandon(self, tx: Sql, game: Game[S_co]) -> Game[S_co]:
        return await self.finish(tx, game, Outcome.ABANDONED, game.day)

    async def catch_up(self, tx: Sql, game: Game[S_co], clock: Clock, now: float) -> Game[S_co]:
        """Apply to an unfinished game what the passing of time has done to it."""
        return game if self.is_running(game, clock) else await self.abandon(tx, game)


async def award(tx: Sql, game: AnyGame, player_id: int, amount: int, capped: bool) -> None:
    if capped:
        amount = min(amount, xp.FREE_DAILY_CAP - await progress.capped_xp(tx, player_id, game.day))
    if amount > 0:
        await progress.award(tx, game, player_id, amount, capped)
