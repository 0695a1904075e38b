"""A player's right to their data: a copy of it, or its deletion."""

import json

from core.model.people import Visitor
from core.play.games.modes.table import TERMS
from core.play.world import World
from core.rating.discipline import Discipline
from core.store.games import games
from core.store.people import personal_data


async def export(world: World, visitor: Visitor) -> bytes:
    async with world.db.snapshot() as sql:
        data = await personal_data.export(sql, visitor.id)
    data["rating_history"] = [
        {"game": discipline, "day": point.day.isoformat(), "rating": point.rating}
        for discipline in Discipline
        for point in await world.ratings.history(visitor.id, discipline)
    ]
    return json.dumps(data, ensure_ascii=False, indent=1).encode()


async def delete(world: World, visitor: Visitor) -> None:
    async with world.db.transaction() as tx:
        for game in await games.rated_unfinished(tx, visitor.id):
            await TERMS[game.mode].abandon(tx, game)
        await personal_data.mark_spent(tx, world.seed, visitor.id, visitor.today)
        await personal_data.erase(tx, visitor.id)
        await world.ratings.forget(tx, visitor.id)
    await world.db.scrub()
