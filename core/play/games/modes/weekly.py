"""The week's course: against the clock, without hints, and rated until the week ends."""

import math
from datetime import date, timedelta

from core.model.clock import Clock, monday_of
from core.model.game import Game, Move, Outcome
from core.play.games.modes import deadlines
from core.play.games.modes.terms import Terms, award
from core.rules import xp
from core.rules.course import CourseSetup
from core.store.database import Sql
from core.store.games import games, puzzles, results

CourseGame = Game[CourseSetup]


class WeeklyTerms(Terms[CourseSetup]):
    hint_cost = None

    def ran_out_of_time(self, game: CourseGame) -> bool:
        return game.run.legs[-1].abandoned

    def is_too_late(self, game: CourseGame, clock: Clock, sent_at: float) -> bool:
        """Whether the run's time is up, even if that has not been recorded yet."""
        return game.run.as_of(clock.now()).over or _is_overdue(game, clock)

    async def is_at_stake(self, sql: Sql, game: CourseGame, clock: Clock) -> bool:
        return not self.is_too_late(game, clock, clock.now()) and await _is_rated(sql, game)

    async def after_move(self, tx: Sql, game: CourseGame, clock: Clock) -> CourseGame:
        """Keep a rated run's deadline up to date. Starting the clock counts as a move."""
        sunday = monday_of(game.day) + timedelta(6)
        return await deadlines.keep(tx, game, sunday, clock) if await _is_rated(tx, game) else game

    async def settle(self, tx: Sql, game: CourseGame, today: date) -> None:
        run, rated = game.run, await _is_rated(tx, game)
        await results.record(tx, game, run.seconds, run.found == len(run.legs), rated)
        await award(tx, game, game.player_id, xp.PER_COURSE_WORD * run.found, capped=not rated)

    async def abandon(self, tx: Sql, game: CourseGame) -> CourseGame:
        return await self.run_until(tx, game, math.inf)

    async def catch_up(self, tx: Sql, game: CourseGame, clock: Clock, now: float) -> CourseGame:
        return await self.run_until(tx, game, math.inf if _is_overdue(game, clock) else now)

    async def run_until(self, tx: Sql, game: CourseGame, now: float) -> CourseGame:
        """Record the words that the clock has abandoned by `now`, and end the run after the last."""
        for text, at in game.run.as_of(now).moves[len(game.moves) :]:
            game = await games.add_move(tx, game, Move(game.player_id, text, at))
        if game.run.over:
            return await self.finish(tx, game, Outcome.WON if game.run.found else Outcome.LOST, game.day)
        return game


def _is_overdue(game: CourseGame, clock: Clock) -> bool:
    return game.deadline is not None and clock.latest() >= game.deadline


async def _is_rated(sql: Sql, game: CourseGame) -> bool:
    """Whether the run was started in its course's week. Later the words are known, so it is not rated."""
    assert game.puzzle_id is not None
    return (await puzzles.load(sql, game.puzzle_id)).day == monday_of(game.day)
