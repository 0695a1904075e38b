"""What lets each update count once and get an answer, whenever the process dies.

Telegram sends an update again until the next fetch confirms it, and that fetch cannot wait for slow replies.
So an update that changes something is written in that very transaction, at no extra commit; one that is still
unanswered is written before it is confirmed; and both are wiped once answered.
"""

import asyncio
import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from bot.adapters.repeats import Repeats
from bot.adapters.telegram.connection.polling import RawUpdate
from bot.chat.request import Delivery
from bot.features.account.verbs import EraseData
from core.play.world import World
from core.store import updates
from core.store.database import Rider, Sql
from core.store.errors import StorageError
from core.store.updates import StoredUpdate

# The next fetch waits this long for a batch to be answered or counted, and then for the rest to be written.
_GRACE_SECONDS, _WRITE_SECONDS = 0.02, 1
_WIPE_SECONDS = 2
_SAID = ("text", "caption", "entities", "caption_entities", "reply_to_message")
_QUOTED_IN = {
    "message": "reply_to_message",
    "edited_message": "reply_to_message",
    "callback_query": "message",
}
_KEPT_SECONDS = 24 * 3600  # as long as Telegram keeps an update


@dataclass(eq=False)
class Pending:
    """An update that has not been answered yet."""

    raw: RawUpdate = field(repr=False)
    received_at: float
    counted: bool = False  # before this run of the bot
    delivery: Delivery | None = None
    may_confirm: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def id(self) -> int:
        return int(self.raw["update_id"])

    @property
    def runs_for(self) -> int | None:
        """The id of the user who asked, once its handler has been called."""
        event = (
            self.raw.get("message") or self.raw.get("edited_message") or self.raw.get("callback_query") or {}
        )
        is_started = self.delivery and self.delivery.is_started and "sender_chat" not in event
        return event.get("from", {}).get("id") if is_started else None

    def stored(self, counted: bool) -> StoredUpdate:
        return StoredUpdate(self.id, self.received_at, counted, _body(self.raw))


class Journal:
    def __init__(self, world: World) -> None:
        self._world = world
        self._repeats = Repeats()
        self._pending: dict[int, Pending] = {}
        self._unconfirmed: list[int] = []
        self._is_awaited = asyncio.Event()
        self._needs_wiping = False

    async def left_unanswered(self) -> list[Pending]:
        """The updates that the last run did not answer."""
        rows = await updates.load(self._world.db.reader)
        for row in rows:
            self._repeats.is_repeat(row.id)
            if row.body and self._world.clock.now() - row.received_at < _KEPT_SECONDS:
                self._pending[row.id] = Pending(json.loads(row.body), row.received_at, row.counted)
                self._pending[row.id].may_confirm.set()
        self._unconfirmed, self._needs_wiping = [row.id for row in rows], bool(rows)
        return list(self._pending.values())

    def fetched(self, batch: list[RawUpdate]) -> list[Pending]:
        """The updates of a batch that are new. Every earlier batch is now confirmed."""
        self._unconfirmed = [raw["update_id"] for raw in batch]
        now = self._world.clock.now()
        new = [Pending(raw, now) for raw in batch if not self._repeats.is_repeat(raw["update_id"])]
        self._pending.update((update.id, update) for update in new)
        return new

    def answered(self, update: Pending) -> None:
        del self._pending[update.id]
        self._needs_wiping |= update.may_confirm.is_set()
        update.may_confirm.set()

    async def secure(self, batch: list[Pending]) -> None:
        """Waits until the batch may be confirmed. A database that cannot be written does not stop it."""
        if not await _confirmable(batch, _GRACE_SECONDS):
            self._is_awaited.set()
            await _confirmable(batch, _WRITE_SECONDS)

    async def keep_writing(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_WIPE_SECONDS):
                    await self._is_awaited.wait()
            if self._is_awaited.is_set() or self._needs_wiping:
                await self.write()

    async def write(self) -> None:
        self._is_awaited.clear()
        self._needs_wiping = False
        exposed = [update for update in self._pending.values() if not update.may_confirm.is_set()]
        try:
            async with self._world.db.transaction() as tx:
                rows = [update.stored(counted=False) for update in exposed]
                await updates.save(tx, [row for row in rows if row.body])
                await updates.tidy(tx, self._pending, self._unconfirmed)
        except StorageError:  # the requests that meet it report it
            self._needs_wiping = True
        self._written(exposed)

    def delivery_of(self, update: Pending) -> Delivery:
        """The update's delivery, whose rider records that it has counted.

        So have that user's earlier ones: a word that was in no game must not be replayed in this one.
        """

        async def write(tx: Sql) -> None:
            user = update.runs_for
            counted = [each for each in self._pending.values() if each.runs_for == user] if user else [update]
            await updates.save(tx, [each.stored(counted=True) for each in counted])
            await updates.tidy(tx, self._pending, self._unconfirmed)

        rider = Rider(write, partial(self._written, [update]))
        update.delivery = Delivery(update.received_at, update.counted, rider)
        return update.delivery

    def _written(self, written: Iterable[Pending]) -> None:
        for update in written:
            update.may_confirm.set()
            self._needs_wiping |= update.id not in self._pending


async def _confirmable(batch: list[Pending], seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            for update in batch:
                await update.may_confirm.wait()
            return True
    return False


def _body(raw: RawUpdate) -> str | None:
    """The update as stored, without what other messages say. An erasure has none: it names its player."""
    if raw.get("callback_query", {}).get("data", "").startswith(EraseData.name):
        return None
    return json.dumps(_without_quotes(raw))


def _without_quotes(raw: RawUpdate) -> RawUpdate:
    kept = dict(raw)
    for kind, other in _QUOTED_IN.items():
        if kind in raw:
            kept[kind] = {name: part for name, part in raw[kind].items() if name != "quote"}
            if other in raw[kind]:
                kept[kind][other] = _emptied(raw[kind][other])
    return kept


def _emptied(message: RawUpdate) -> RawUpdate:
    """A message with only its buttons' ids, which tell what a reply means. A copy button may hold a code."""
    kept = {name: part for name, part in message.items() if name not in _SAID}
    if rows := message.get("reply_markup", {}).get("inline_keyboard"):
        kept["reply_markup"] = {
            "inline_keyboard": [[each for each in row if "callback_data" in each] for row in rows]
        }
    return kept
