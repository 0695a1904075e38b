"""Who may read a community or post to it: from outside, only the members that its platform vouches for.

Whatever leads to a community by an id, or by the id of one of its games or challenges, asks here.
None of these may be called in a transaction: asking the platform takes time, and records a departure.
"""

import asyncio
from itertools import compress

from core.model.people import Member, Visitor
from core.store.database import Sql
from core.store.people import communities


async def memberships(sql: Sql, visitor: Visitor) -> list[Member]:
    """The visitor as a member of each community within their reach."""
    return await _within_reach(visitor, await communities.memberships(sql, visitor.id))


async def membership(sql: Sql, visitor: Visitor, community_id: int) -> Member | None:
    """The visitor as a member of that community, if it is within their reach."""
    joined = [
        each for each in await communities.memberships(sql, visitor.id) if each.community.id == community_id
    ]
    return next(iter(await _within_reach(visitor, joined)), None)


async def _within_reach(visitor: Visitor, joined: list[Member]) -> list[Member]:
    async def may_reach(member: Member) -> bool:
        if visitor.community and visitor.community.id == member.community.id:
            return True
        if member.removed:
            return False
        return visitor.is_in is None or await visitor.is_in(member.community)

    return list(compress(joined, await asyncio.gather(*map(may_reach, joined))))
