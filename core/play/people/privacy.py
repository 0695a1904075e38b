"""A player's right to have their data deleted."""

from core.model.people import Visitor
from core.play.games.modes.table import TERMS
from core.play.world import World
from core.store.games import games
from core.store.people import personal_data


async def delete(world: World, visitor: Visitor) -> None:
    async with world.db.transaction() as tx:
        for game in await games.rated_unfinished(tx, visitor.id):
            await TERMS[game.mode].abandon(tx, game)
        await personal_data.mark_spent(tx, world.seed, visitor.id, visitor.today)
        await personal_data.erase(tx, visitor.id)
        await world.ratings.forget(tx, visitor.id)
    await world.db.scrub()
