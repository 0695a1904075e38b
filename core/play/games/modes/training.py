"""A grid whose first rows are given, for one guess: private, unrated, and worth no XP."""

from datetime import date

from core.model.clock import Clock
from core.model.game import Game
from core.play.games.modes.terms import Terms
from core.rules.wordle import GridSetup
from core.store.database import Sql


class TrainingTerms(Terms[GridSetup]):
    hint_cost = None

    async def after_move(self, tx: Sql, game: Game[GridSetup], clock: Clock) -> Game[GridSetup]:
        return game if game.board.over else await self.abandon(tx, game)

    async def settle(self, tx: Sql, game: Game[GridSetup], today: date) -> None:
        """It earns nothing."""
