"""Free play: private, unrated, and worth XP up to a daily cap."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from core.model.game import Outcome, WordGame
from core.play.games.modes.terms import HintCost, Terms, award
from core.rules import xp
from core.rules.variants import Board, WordSetup
from core.store.database import Sql


class FreeTerms(Terms[WordSetup[Board]]):
    can_stop = True

    def owed(self, game: WordGame) -> Mapping[int, int]:
        owed = {}
        for player_id, earned in xp.for_free_play(game.board, game.movers).items():
            hints = game.hints_taken(player_id)
            owed[player_id] = (
                0 if hints and self.hint_cost is HintCost.ALL_XP else xp.after_hints(earned, hints)
            )
        return owed

    async def settle(self, tx: Sql, game: WordGame, today: date) -> None:
        if game.outcome is not Outcome.ABANDONED:
            for player_id, amount in self.owed(game).items():
                # In a room, the day that ends a game may be earlier for its last player than for its first.
                await award(tx, replace(game, day=max(today, game.day)), player_id, amount, capped=True)
