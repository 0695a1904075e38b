"""The private message that saves a streak, for those who asked for it."""

from core.model.messages import Reminder
from core.model.people import Platform
from core.play.world import World
from core.store.people import reminders


async def due(world: World, platform: Platform) -> list[Reminder]:
    return await reminders.due(world.db.long_reader, platform, world.clock)


async def set_sent(world: World, reminder: Reminder, sent: bool) -> None:
    async with world.db.transaction() as tx:
        await reminders.set_reminded(tx, reminder.player_id, reminder.day if sent else None)


async def switch_off(world: World, reminder: Reminder) -> None:
    async with world.db.transaction() as tx:
        await reminders.switch_off(tx, reminder.player_id)
