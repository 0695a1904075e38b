"""A copy of all that is stored about a player, as a file that a chat will take."""

import asyncio
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from core.model.people import Platform, Visitor
from core.play.world import World
from core.rating.discipline import Discipline
from core.rules.refusal import Refusal
from core.store.database import Database
from core.store.people import personal_data

# Discord takes 10 MiB, with the rest of the message.
LARGEST_PLAIN_BYTES = 8 * 2**20
_NAME = "motamot.json"

_Rows = Sequence[Mapping[str, object]]


@dataclass(frozen=True, slots=True)
class Export:
    name: str
    content: bytes = field(repr=False)


async def export_of(world: World, visitor: Visitor) -> Export | Refusal:
    history = [
        {"game": discipline, "day": point.day.isoformat(), "rating": point.rating}
        for discipline in Discipline
        for point in await world.ratings.history(visitor.id, discipline)
    ]
    return await world.worker.run(_build, world.db, visitor, history)


def _build(db: Database, visitor: Visitor, history: _Rows) -> Export:
    """Read the player's data and build the file, both here, so that memory holds one player's at a time."""
    content = BytesIO()
    content.writelines(
        map(str.encode, _json(asyncio.run(_read(db, visitor.id)) | {"rating_history": history}))
    )
    # A terminal prints the file.
    if content.tell() <= LARGEST_PLAIN_BYTES or visitor.player.account.platform is Platform.TERMINAL:
        return Export(_NAME, content.getvalue())
    archive = BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as files:
        files.writestr(_NAME, content.getbuffer())
    return Export("motamot.zip", archive.getvalue())


async def _read(db: Database, player_id: int) -> dict[str, _Rows]:
    async with db.snapshot() as sql:
        return dict(await personal_data.export(sql, player_id))


def _json(parts: Mapping[str, _Rows]) -> Iterator[str]:
    """Encode as JSON, a row a line. One call for it all would stop every other thread until done."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    for rank, (name, rows) in enumerate(parts.items()):
        yield f"{',' if rank else '{'}\n {encode(name)}: ["
        for number, row in enumerate(rows):
            yield f"{',' if number else ''}\n  {encode(row)}"
        yield "\n ]"
    yield "\n}"
