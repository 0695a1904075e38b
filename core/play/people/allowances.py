"""What counts against a player's limits from before they erased their data."""

from core.model.people import Visitor
from core.play.world import World
from core.store.database import Sql
from core.store.people import traces


async def used_before_erasure(world: World, sql: Sql, visitor: Visitor, what: str) -> set[int]:
    """The ids of the things of one kind (a `Trace`) that the player used up before erasing their data."""
    return await traces.subjects(sql, world.seed, visitor.id, what, world.clock.now())
