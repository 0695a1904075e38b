"""Days and games written straight to the database, where drawing and playing them would only take time."""

from datetime import timedelta

from core.rules.variants import DAILY_VARIANTS
from core.store.games import puzzles

WORD = "PLAGE"
_GHOSTS = [2, 3, 3, 3, 4, 4, 5, 5, 5, 6]


async def seed_days(world, first_day, count):
    async with world.db.transaction() as tx:
        for day in (first_day + timedelta(number) for number in range(count)):
            for variant in DAILY_VARIANTS:
                await puzzles.add(tx, variant, day, [WORD], world.lexicon.score(WORD))
        await puzzles.set_ghosts(tx, 1, _GHOSTS, 4.0)
        first = "SELECT ghosts, ghosts_typical FROM puzzles WHERE id = 1"
        await tx.run(f"UPDATE puzzles SET (ghosts, ghosts_typical) = ({first})")
