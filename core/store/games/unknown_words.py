"""Words that players tried and the lexicon refused, with their tries and reports. No player is named."""

import hmac
from dataclasses import dataclass
from datetime import date

from core.store.database import Sql

KEPT = 5000
_REPORTS = "(SELECT count(*) FROM word_reports r WHERE r.word = u.word)"


@dataclass(frozen=True, slots=True)
class UnknownWord:
    word: str
    tries: int
    reports: int


async def count(tx: Sql, word: str, day: date) -> None:
    query = """INSERT INTO unknown_words VALUES (:word, 1, :day)
               ON CONFLICT DO UPDATE SET tries = tries + 1, tried_on = :day"""
    await tx.run(query, word=word, day=day)


async def report(tx: Sql, seed: bytes, word: str, player_id: int, day: date) -> None:
    """Record that a player reported a word as missing. A second report of theirs adds nothing."""
    await tx.run("INSERT OR IGNORE INTO unknown_words VALUES (:word, 0, :day)", word=word, day=day)
    fingerprint = hmac.digest(seed, f"report:{player_id}:{word}".encode(), "sha256")
    query = "INSERT OR IGNORE INTO word_reports VALUES (:word, :fingerprint)"
    await tx.run(query, word=word, fingerprint=fingerprint)


async def most_wanted(sql: Sql) -> list[UnknownWord]:
    query = f"""SELECT word, tries, {_REPORTS} AS reports FROM unknown_words u
                ORDER BY reports DESC, tries DESC, word"""
    return [UnknownWord(*row) for row in await sql.all(query)]


async def prune(tx: Sql) -> None:
    query = f"""DELETE FROM unknown_words WHERE word IN
                (SELECT word FROM unknown_words u
                 ORDER BY {_REPORTS} DESC, tries DESC, tried_on DESC LIMIT -1 OFFSET :kept)"""
    await tx.run(query, kept=KEPT)
