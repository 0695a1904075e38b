"""Free play: private, unrated, and worth XP up to a daily cap."""

from dataclasses import replace
from datetime import date

from core.model.game import Outcome, WordGame
from core.play.games.modes.terms import HintCost, Terms, award
from core.rules import xp
from core.rules.variants import Board, WordSetup
from core.store.database import Sql


class FreeTerms(Terms[WordSetup[Board]]):
    can_stop = True

    async def settle(self, tx: Sql, game: WordGame, today: date) -> None:
        if game.outcome is Outcome.ABANDONED:
            return
        for player_id, earned in xp.for_free_play(game.board, game.movers).items():
            hints = game.hints_taken(player_id)
            amount = 0 if hints and self.hint_cost is HintCost.ALL_XP else xp.after_hints(earned, hints)
            await award(tx, replace(game, day=today), player_id, amount, capped=True)
