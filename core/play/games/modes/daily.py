"""The day's word: private, rated, and over at its deadline."""

from datetime import date

from core.model.clock import Clock
from core.model.game import Outcome, WordGame
from core.play.games.modes import deadlines
from core.play.games.modes.terms import HintCost, Terms
from core.rules import xp
from core.rules.variants import Board, WordSetup
from core.store.database import Sql
from core.store.games import games, progress, puzzles, results, streaks
from core.store.people import reminders


class DailyTerms(Terms[WordSetup[Board]]):
    hint_cost = HintCost.XP_AND_RESULT

    def is_running(self, game: WordGame, clock: Clock) -> bool:
        """Whether the game is still on: until its deadline or, before any move, for its player's day."""
        has_time = clock.latest() < game.deadline if game.deadline else game.day == clock.today()
        return game.outcome is None and has_time

    def ran_out_of_time(self, game: WordGame) -> bool:
        return game.outcome in (None, Outcome.ABANDONED)

    def is_too_late(self, game: WordGame, clock: Clock, sent_at: float) -> bool:
        """Whether the game's day has gone by, or the move was sent before midnight for the previous word."""
        is_past = game.day != clock.today() and not self.is_running(game, clock)
        return is_past or clock.day_of(sent_at) < game.day

    async def is_at_stake(self, sql: Sql, game: WordGame, clock: Clock) -> bool:
        return bool(game.moves) and self.is_running(game, clock)

    async def after_move(self, tx: Sql, game: WordGame, clock: Clock) -> WordGame:
        if not game.board.over:
            return await deadlines.keep(tx, game, game.day, clock)
        await self.lose_overdue(tx, game, clock)
        return game

    async def lose_overdue(self, tx: Sql, game: WordGame, clock: Clock) -> None:
        """Ends the player's earlier games whose time is up, so that the streak need not wait for a tick."""
        for earlier in await games.started_before(tx, game):
            await self.catch_up(tx, earlier, clock, clock.now())

    async def settle(self, tx: Sql, game: WordGame, today: date) -> None:
        """Record the result, XP and streak. An abandoned game is a loss, unless it was only opened."""
        if not game.moves:
            return
        assert game.puzzle_id is not None
        board, player_id, hints = game.board, game.player_id, game.hints_taken(game.player_id)
        tier = (await puzzles.load(tx, game.puzzle_id)).tier
        bonus = xp.TIER_BONUS[tier] if tier else 0
        earned = xp.after_hints(xp.for_daily(board.won, board.tries_left, bonus), hints)
        without_bonus = xp.after_hints(xp.for_daily(board.won, board.tries_left), hints)
        await results.record(tx, game, game.result, board.won)
        await progress.award(tx, game, player_id, earned, bonus=earned - without_bonus)
        streak = await streaks.load(tx, player_id, game.variant)
        for day, won in await results.days_to_count(tx, player_id, game.variant, streak.last_day):
            streak = streak.after(day, won)
        await streaks.save(tx, player_id, game.variant, streak)
        if game.outcome is not Outcome.ABANDONED:
            await reminders.offer_once(tx, player_id, game.id)
