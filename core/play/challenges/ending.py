"""Closing a challenge, on request or on time, and deleting it when it has been kept long enough."""

from collections.abc import Awaitable, Callable, Collection

from core.model.challenge import Challenge
from core.model.people import Account, Platform, Visitor
from core.play.challenges.limits import DAY, DAYS_KEPT, DRAFT_SECONDS, HOUR
from core.play.world import World
from core.store.challenges import challenges, entrants, wrong_codes
from core.store.people import players


async def may_close(visitor: Visitor, challenge: Challenge, is_admin: Callable[[], Awaitable[bool]]) -> bool:
    """Whether the visitor may close the challenge: its author, or an admin where its card is.

    The admin must ask from inside that community, since anyone can be the admin of some other.
    """
    here, home = visitor.room, challenge.room
    is_at_home = here is not None and home is not None and here.community_id == home.community_id
    return challenge.author_id == visitor.id or (is_at_home and await is_admin())


async def close(world: World, challenge_id: int) -> Challenge | None:
    async with world.db.transaction() as tx:
        await challenges.close(tx, challenge_id, world.clock.now())
        return await challenges.load(tx, challenge_id)


async def close_overdue(world: World) -> None:
    for challenge_id in await challenges.overdue_ids(world.db.reader, world.clock.now()):
        await close(world, challenge_id)


async def claim_news(world: World, connected: Collection[Platform]) -> list[tuple[Challenge, list[Account]]]:
    """The duels that have just ended, each given once, with the accounts of whoever played it first."""
    claimed, reader = [], world.db.reader
    for duel in await challenges.with_news(reader):
        first = (await entrants.finishers(reader, duel.id))[:1]
        accounts = await players.accounts_of(reader, first[0]) if first else []
        if any(account.platform in connected for account in accounts):
            async with world.db.transaction() as tx:
                claimed += [(duel, accounts)] * await challenges.claim_news(tx, duel.id)
    return claimed


async def delete_expired(world: World) -> None:
    now, reader = world.clock.now(), world.db.long_reader
    for challenge_id in await challenges.expired_ids(reader, now - DRAFT_SECONDS, now - DAYS_KEPT * DAY):
        async with world.db.transaction() as tx:
            await challenges.delete(tx, challenge_id)
    if await wrong_codes.any_before(reader, now - HOUR):
        async with world.db.transaction() as tx:
            await wrong_codes.drop_before(tx, now - HOUR)
