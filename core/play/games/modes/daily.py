"""The day's word: private, rated, and over at midnight."""

from datetime import date

from core.model.clock import Clock
from core.model.game import Outcome, WordGame
from core.play.games.modes.terms import HintCost, Terms
from core.play.games.variants.table import PLAYS
from core.rules import xp
from core.rules.variants import Board, WordSetup
from core.store.database import Sql
from core.store.games import games, progress, puzzles, results, streaks
from core.store.people import reminders, zones


class DailyTerms(Terms[WordSetup[Board]]):
    hint_cost = HintCost.XP_AND_RESULT

    def is_running(self, game: WordGame, today: date) -> bool:
        """It ends at midnight, even if its day has not been closed yet."""
        return game.outcome is None and game.day >= today

    def ran_out_of_time(self, game: WordGame) -> bool:
        return game.outcome in (None, Outcome.ABANDONED)

    def is_too_late(self, game: WordGame, clock: Clock, sent_at: float) -> bool:
        """A move sent before midnight was meant for the previous word."""
        return game.day != clock.today() or clock.day_of(sent_at) < game.day

    async def is_at_stake(self, sql: Sql, game: WordGame, clock: Clock) -> bool:
        return bool(game.moves) and self.is_running(game, clock.today())

    async def abandon(self, tx: Sql, game: WordGame) -> WordGame:
        if await zones.archive_if_cut_short(tx, game.id):
            return await games.load(tx, game.id) or game
        return await super().abandon(tx, game)

    async def settle(self, tx: Sql, game: WordGame, today: date) -> None:
        """Abandoned after a move, a game counts as lost. Only opened, it counts for nothing."""
        if not game.moves:
            return
        assert game.puzzle_id is not None
        board, player_id, hints = game.board, game.player_id, game.hints_taken(game.player_id)
        bonus = PLAYS[game.variant].bonus(await puzzles.load(tx, game.puzzle_id))
        earned = xp.after_hints(xp.for_daily(board.won, board.tries_left, bonus), hints)
        without_bonus = xp.after_hints(xp.for_daily(board.won, board.tries_left), hints)
        await results.record(tx, game, game.result, board.won)
        await progress.award(tx, game, player_id, earned, bonus=earned - without_bonus)
        streak = await streaks.load(tx, player_id, game.variant)
        await streaks.save(tx, player_id, game.variant, streak.after(game.day, board.won))
        if game.outcome is not Outcome.ABANDONED:
            await reminders.offer_once(tx, player_id, game.id)
