"""What the end of a game leaves behind: its result, XP and streak, in the caller's transaction."""

from dataclasses import replace
from datetime import date

from core.model.clock import monday_of
from core.model.game import Game, Move, Outcome
from core.rules import xp
from core.rules.difficulty import tier_of
from core.rules.results import daily_result
from core.rules.variants import Variant
from core.rules.wordle import Grid
from core.store.database import Sql
from core.store.games import games, progress, puzzles, results


async def finish(tx: Sql, game: Game, outcome: Outcome, today: date) -> Game:
    game = await games.set_outcome(tx, game, outcome)
    if game.variant is Variant.COURSE:
        await _settle_run(tx, game)
    elif game.moves and game.is_daily:
        await _settle_daily(tx, game)
    elif outcome is not Outcome.ABANDONED:
        await _settle_free_play(tx, game, today)
    return game


async def catch_up_run(tx: Sql, game: Game, now: float) -> Game:
    """Record the words that a course's clock has abandoned by `now`, and end the run after the last."""
    for text, at in game.run.as_of(now).moves[len(game.moves) :]:
        game = await games.add_move(tx, game, Move(game.player_id, text, at))
    if game.run.over:
        return await finish(tx, game, Outcome.WON if game.run.found else Outcome.LOST, game.day)
    return game


async def abandon(tx: Sql, game: Game) -> Game:
    """Starting commits: a rated game that was begun counts as lost."""
    if game.variant is Variant.COURSE:
        return await catch_up_run(tx, game, float("inf"))
    return await finish(tx, game, Outcome.ABANDONED, game.day)


async def is_rated_run(sql: Sql, run: Game) -> bool:
    """The words of a past week's course are known."""
    assert run.puzzle_id is not None
    return (await puzzles.load(sql, run.puzzle_id)).day == monday_of(run.day)


async def _settle_daily(tx: Sql, game: Game) -> None:
    assert game.puzzle_id is not None
    board, player_id = game.board, game.player_id
    hints = game.hints_taken(player_id)
    if isinstance(board, Grid):
        tier = tier_of((await puzzles.load(tx, game.puzzle_id)).score)
        spare, bonus = board.tries_left, xp.TIER_BONUS[tier]
    else:
        spare, bonus = board.lives_left, 0
    earned = xp.after_hints(xp.for_daily(board.won, spare, bonus), hints)
    without_bonus = xp.after_hints(xp.for_daily(board.won, spare), hints)
    await results.record(tx, game, daily_result(board, hints), board.won)
    await progress.award(tx, game, player_id, earned, bonus=earned - without_bonus)
    streak = await progress.streak(tx, player_id, game.variant)
    await progress.save_streak(tx, player_id, game.variant, streak.after(game.day, board.won))


async def _settle_run(tx: Sql, game: Game) -> None:
    run, rated = game.run, await is_rated_run(tx, game)
    await results.record(tx, game, run.seconds, run.found == len(run.legs), rated)
    await _award(tx, game, game.player_id, xp.PER_COURSE_WORD * run.found, capped=not rated)


async def _settle_free_play(tx: Sql, game: Game, today: date) -> None:
    for player_id, earned in xp.for_free_play(game.board, game.movers).items():
        hints = game.hints_taken(player_id)
        amount = 0 if game.room and hints else xp.after_hints(earned, hints)
        await _award(tx, replace(game, day=today), player_id, amount, capped=True)


async def _award(tx: Sql, game: Game, player_id: int, amount: int, capped: bool) -> None:
    if capped:
        amount = min(amount, xp.FREE_DAILY_CAP - await progress.capped_xp(tx, player_id, game.day))
    if amount > 0:
        await progress.award(tx, game, player_id, amount, capped)
