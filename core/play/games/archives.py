"""Any past day of a daily game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from core.model.game import Game, Mode, WordGame
from core.model.people import Community, Visitor
from core.model.puzzle import Puzzle
from core.play.games import moves, prices, reports
from core.play.games.dealers.table import DEALERS
from core.play.games.modes.daily import DailyTerms
from core.play.people import visitors
from core.play.world import World
from core.rules.refusal import Reason, Refusal
from core.rules.variants import DAILY_VARIANTS, Variant
from core.store.database import Sql
from core.store.games import games, missed, puzzles, results
from core.store.people import zones

MISSED_SHOWN = 3
# The day's own game is attempt 1, even if it was only opened.
_LATE_ATTEMPT = 2
_TERMS = DailyTerms()


@dataclass(frozen=True, slots=True)
class PastDay:
    puzzle: Puzzle
    community: Community | None  # whose results these are; without one, everyone's
    spread: Mapping[int, int]  # how many players got each result


async def missed_days(world: World, visitor: Visitor) -> dict[Variant, list[int]]:
    return {
        variant: await missed.numbers(world.db.reader, visitor.id, variant, visitor.today, MISSED_SHOWN)
        for variant in DAILY_VARIANTS
    }


async def open_day(world: World, visitor: Visitor, variant: Variant, number: int) -> WordGame | Refusal:
    """The game that the player had that day if they made a move in it, or else their archived one."""
    todays = await world.schedule.puzzle(variant, visitor.today)
    if number >= todays.number:
        return Refusal(Reason.NOT_PAST_YET, number=todays.number - 1)
    puzzle = await puzzles.numbered(world.db.reader, variant, number)
    assert puzzle is not None
    async with world.db.transaction() as tx:
        game = await games.of_puzzle(tx, puzzle.id, visitor.id)
        was_started = game and game.mode is Mode.DAILY and game.moves
        if game and was_started and not _TERMS.is_running(game, visitor.clock):
            return game
        if game is None or (game.mode is Mode.DAILY and not was_started):
            await _leave_behind(tx, visitor)
            setup = DEALERS[variant].setup(puzzle.word, visitor.player.hard_mode)
            game = Game(setup, Mode.ARCHIVE, visitor.id, visitor.today, visitor.clock.now())
            game = await games.add(
                tx, replace(game, puzzle_id=puzzle.id, puzzle_day=puzzle.day, attempt=_LATE_ATTEMPT)
            )
        await moves.make_current(tx, visitor, game)
    await prices.decline(world, visitor, game)
    return game


async def past_day(world: World, visitor: Visitor, game: WordGame, is_over: bool) -> PastDay:
    puzzle = await reports.puzzle_of(world, game)
    if not is_over:
        return PastDay(puzzle, None, {})
    community = await visitors.own_community(world, visitor)
    return PastDay(
        puzzle,
        community,
        await results.spread(world.db.long_reader, puzzle.id, community.id if community else None),
    )


async def word_of(world: World, visitor: Visitor, number: int) -> Puzzle | Refusal:
    """A daily word, for someone who may already know it: they have finished it, or can no longer play it."""
    todays = await world.schedule.puzzle(Variant.WORDLE, visitor.today)
    puzzle = await puzzles.numbered(world.db.reader, Variant.WORDLE, min(number, todays.number))
    assert puzzle is not None
    async with world.db.transaction() as tx:
        game = await games.of_puzzle(tx, puzzle.id, visitor.id)
        under_way = await games.rated_unfinished(tx, visitor.id)
        if number > todays.number or (number == todays.number and not (game and game.outcome)):
            return Refusal(Reason.WORD_STILL_TO_FIND, number=number)
        if any(each.puzzle_id == puzzle.id and _TERMS.is_running(each, visitor.clock) for each in under_way):
            return Refusal(Reason.WORD_STILL_TO_FIND, number=number)
        await _leave_behind(tx, visitor)
    return puzzle


async def _leave_behind(tx: Sql, visitor: Visitor) -> None:
    """Keeps their date from going back to a day whose word they are about to see."""
    await zones.hold_date(tx, zones.ONE_PLAYER, visitor.id, visitor.today)
