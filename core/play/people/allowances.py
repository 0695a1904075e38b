"""What counts against a player's limits from before they erased their data."""

from core.model.people import Visitor
from core.play.world import World
from core.store.database import Sql
from core.store.people import traces


async def used_before_erasure(world: World, sql: Sql, visitor: Visitor, what: str) -> set[int]:
    """One id for each thing of that kind, a `Trace`, that still counts."""
    return await traces.subjects(sql, world.seed, visitor.id, what, world.clock.now())
