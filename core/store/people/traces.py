"""What an erased account had used up, kept under a keyed hash so that erasing resets no limit."""

import hmac
from datetime import date
from enum import StrEnum, auto

from core.model.people import Account
from core.store.database import Sql
from core.store.people import players

_REMOVAL_SECONDS = 365 * 86400


class Trace(StrEnum):
    ENTERED_CHALLENGE = auto()
    OPEN_CHALLENGE = auto()  # one that goes on without its author
    STARTED_CHALLENGE = auto()
    WRONG_CODE = auto()
    LINK_ATTEMPT = auto()
    FREE_GAME = auto()  # stored with its variant
    REMOVAL = auto()  # from a community, by one of its admins


# What the player has used up, as rows of a trace's `what`, its subject, and when it stops counting.
_USED_UP = f"""
    SELECT '{Trace.ENTERED_CHALLENGE}' AS what, id AS subject, closes_at AS expires_at
    FROM entrants JOIN challenges ON id = challenge_id WHERE player_id = :player AND phase = 'open'
    UNION ALL SELECT '{Trace.OPEN_CHALLENGE}', id, closes_at
    FROM challenges WHERE author_id = :player AND phase = 'open' AND origin != 'chosen'
    UNION ALL SELECT '{Trace.STARTED_CHALLENGE}', id, :day_end
    FROM challenges WHERE author_id = :player AND phase != 'draft' AND opened_at >= :day_start
    UNION ALL SELECT '{Trace.WRONG_CODE}', random(), tried_at + 3600
    FROM wrong_codes WHERE player_id = :player
    UNION ALL SELECT '{Trace.LINK_ATTEMPT}', random(), made_at + 3600
    FROM link_attempts WHERE player_id = :player
    UNION ALL SELECT '{Trace.FREE_GAME}' || variant, id, :day_end
    FROM games WHERE player_id = :player AND mode IN ('free', 'shared', 'training') AND day = :today"""


async def fingerprints(sql: Sql, seed: bytes, player_id: int) -> list[bytes]:
    """A keyed hash of each of the player's accounts, which recognises it after its data is erased."""
    return [_fingerprint(seed, account) for account in await players.accounts_of(sql, player_id)]


def _fingerprint(seed: bytes, account: Account) -> bytes:
    return hmac.digest(seed, f"account:{account.platform}:{account.user_id}".encode(), "sha256")


async def leave(tx: Sql, seed: bytes, player_id: int, today: date, day_start: float, day_end: float) -> None:
    """Records what the player has used up, against each of their accounts. To be called before erasing."""
    own = await fingerprints(tx, seed, player_id)
    used = await tx.all(_USED_UP, player=player_id, today=today, day_start=day_start, day_end=day_end)
    # One account may have erased its data before it was linked, and the link is about to be forgotten.
    query = "SELECT what, subject, expires_at FROM traces WHERE fingerprint = :fingerprint"
    for fingerprint in own:
        used += await tx.all(query, fingerprint=fingerprint)
    await tx.run_many(
        "INSERT OR IGNORE INTO traces VALUES (:fingerprint, :what, :subject, :expires_at)",
        [dict(row, fingerprint=fingerprint) for row in used for fingerprint in own],
    )


async def leave_removals(tx: Sql, seed: bytes, player_id: int, now: float) -> None:
    """Records the communities whose admins removed the player. To be called after `leave`."""
    query = f"""INSERT OR REPLACE INTO traces SELECT :fingerprint, '{Trace.REMOVAL}', id, :end
                FROM members JOIN communities ON id = community_id
                WHERE player_id = :player AND removed AND platform = :platform"""
    for account in await players.accounts_of(tx, player_id):
        fingerprint, end = _fingerprint(seed, account), now + _REMOVAL_SECONDS
        await tx.run(query, fingerprint=fingerprint, end=end, player=player_id, platform=account.platform)


async def take_removals(tx: Sql, seed: bytes, account: Account) -> list[int]:
    """Deletes the account's traces of removals, and returns the ids of their communities."""
    query = f"""DELETE FROM traces WHERE fingerprint = :fingerprint AND what = '{Trace.REMOVAL}'
                RETURNING subject"""
    return [subject for (subject,) in await tx.all(query, fingerprint=_fingerprint(seed, account))]


async def drop_removals_from(tx: Sql, community_id: int) -> None:
    await tx.run(f"DELETE FROM traces WHERE what = '{Trace.REMOVAL}' AND subject = :id", id=community_id)


async def subjects(sql: Sql, seed: bytes, player_id: int, what: str, now: float) -> set[int]:
    """The subjects of the traces of this kind that still count against any of the player's accounts."""
    query = (
        "SELECT subject FROM traces WHERE fingerprint = :fingerprint AND what = :what AND expires_at > :now"
    )
    return {
        subject
        for fingerprint in await fingerprints(sql, seed, player_id)
        for (subject,) in await sql.all(query, fingerprint=fingerprint, what=what, now=now)
    }


async def drop_of_closed(tx: Sql, challenge_id: int) -> None:
    query = f"""DELETE FROM traces WHERE subject = :id
                AND what IN ('{Trace.ENTERED_CHALLENGE}', '{Trace.OPEN_CHALLENGE}')"""
    await tx.run(query, id=challenge_id)


async def any_expired(sql: Sql, now: float) -> bool:
    return await sql.one("SELECT 1 FROM traces WHERE expires_at <= :now LIMIT 1", now=now) is not None


async def drop_expired(tx: Sql, now: float) -> None:
    await tx.run("DELETE FROM traces WHERE expires_at <= :now", now=now)
