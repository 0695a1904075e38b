"""How hard a puzzle's word is to find. It is only for those who know the word, or can no longer play it."""

from core.model.puzzle import Puzzle
from core.play.world import World
from core.rating.effort import Effort, effort_of
from core.store.games import puzzles, results
from core.store.receipts import dispensable
from core.variants.table import GRIDS

# The most results that are read: enough for their mean to about 0.07 guess.
_SAMPLE = 200


async def of_puzzle(world: World, puzzle: Puzzle) -> Effort | None:
    """None for a hangman, whose ghosts were never compared with people."""
    if puzzle.variant not in GRIDS:
        return None
    with dispensable():
        await world.schedule.play_ghosts(puzzle)
        ghosts = await puzzles.ghosts(world.db.reader, puzzle.id)
        return effort_of(ghosts, await results.played_out(world.db.reader, puzzle.id, _SAMPLE))
    return None
