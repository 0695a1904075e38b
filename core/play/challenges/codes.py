"""A challenge's code is its key: typed or carried by a button, it is all that one needs to join."""

from random import Random

from core.model.challenge import Challenge, Phase
from core.model.people import Member, Visitor
from core.play.challenges.limits import HOUR, WRONG_CODES_AN_HOUR
from core.play.people import reach
from core.play.people.allowances import used_before_erasure
from core.play.world import World
from core.rules.refusal import Reason, Refusal
from core.store.challenges import challenges, entrants, wrong_codes
from core.store.database import Sql
from core.store.people.traces import Trace

# No I, L, O, 0 or 1, which are misread for each other.
_LETTERS, _DIGITS = "ABCDEFGHJKMNPQRSTUVWXYZ", "23456789"
_LENGTH = 8


def draw(rng: Random) -> str:
    """Draw one of 160 billion codes. A letter and a digit come first, so it is no number and no word."""
    return "".join(
        [rng.choice(_LETTERS), rng.choice(_DIGITS), *rng.choices(_LETTERS + _DIGITS, k=_LENGTH - 2)]
    )


def could_be_drawn(code: str) -> bool:
    return len(code) == _LENGTH and code[1].isdigit()


async def find(world: World, visitor: Visitor, code: str) -> Challenge | Refusal:
    """The challenge with this code, or a refusal.

    After too many wrong codes a right one is refused too, unless the player had no need to guess it.
    """
    reader, now = world.db.reader, world.clock.now()
    challenge = await challenges.with_code(reader, code)
    if challenge and challenge.phase not in (Phase.OPEN, Phase.CLOSED):
        challenge = None
    earlier = await used_before_erasure(world, reader, visitor, Trace.WRONG_CODE)
    if await wrong_codes.count_since(reader, visitor.id, now - HOUR) + len(earlier) >= WRONG_CODES_AN_HOUR:
        if challenge and await _is_known_to(reader, visitor, challenge):
            return challenge
        return Refusal(Reason.TOO_MANY_WRONG_CHALLENGE_CODES)
    if challenge is None:
        async with world.db.transaction() as tx:
            await wrong_codes.add(tx, visitor.id, now)
    return challenge or Refusal(Reason.NO_SUCH_CHALLENGE)


async def membership(sql: Sql, visitor: Visitor, challenge: Challenge) -> Member | None:
    """The player as a member of the community that has the card, if it is within their reach."""
    return await reach.membership(sql, visitor, challenge.room.community_id) if challenge.room else None


async def _is_known_to(sql: Sql, visitor: Visitor, challenge: Challenge) -> bool:
    return (
        challenge.author_id == visitor.id
        or await entrants.latest_game_id(sql, challenge.id, visitor.id) is not None
        or await membership(sql, visitor, challenge) is not None
    )
