"""The private message that saves a streak, for those who asked for it."""

from core.model.messages import Reminder
from core.model.people import Platform
from core.play.world import World
from core.store.people import reminders


async def due(world: World, platform: Platform) -> list[Reminder]:
    return await reminders.due(world.db.long_reader, platform, await world.open_days.local_times())


async def claim(world: World, reminder: Reminder) -> bool:
    """Mark a reminder as sent, and say whether to send it. Marking first means a crash cannot double it."""
    async with world.db.transaction() as tx:
        return await reminders.claim(tx, reminder)


async def release(world: World, reminder: Reminder) -> None:
    """Unmark a reminder that was not delivered, so that a later tick tries again."""
    async with world.db.transaction() as tx:
        await reminders.release(tx, reminder)


async def switch_off(world: World, reminder: Reminder) -> None:
    async with world.db.transaction() as tx:
        await reminders.switch_off(tx, reminder.player_id)
