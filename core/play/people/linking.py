"""One player on several platforms: a code from one account, typed into the other."""

import hmac
from dataclasses import replace
from datetime import date

from core.model.game import Mode
from core.model.people import Platform, Visitor
from core.play.people import time_zones
from core.play.people.allowances import used_before_erasure
from core.play.world import World
from core.rules.letters import fold
from core.rules.refusal import Reason, Refusal
from core.rules.streak import merged
from core.rules.variants import DAILY_VARIANTS
from core.store.database import Sql
from core.store.games import games, progress, results, streaks
from core.store.people import links, personal_data, players
from core.store.people.traces import Trace

CODE_MINUTES = 10
ATTEMPTS_PER_HOUR = 5
_CODE_LENGTH = 8
# No I, L, O, 0 or 1, which are misread for each other.
_CODE_SIGNS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"


async def platforms(world: World, visitor: Visitor) -> list[Platform]:
    return [account.platform for account in await players.accounts_of(world.db.reader, visitor.id)]


async def issue_code(world: World, visitor: Visitor) -> str | Refusal:
    code = "".join(world.rng.choices(_CODE_SIGNS, k=_CODE_LENGTH))
    async with world.db.transaction() as tx:
        if not await _within_limit(world, tx, visitor):
            return Refusal(Reason.TOO_MANY_CODES)
        await links.save_code(tx, visitor.id, _digest(world, code), world.clock.now() + CODE_MINUTES * 60)
    return f"{code[:4]}-{code[4:]}"


async def redeem_code(world: World, visitor: Visitor, typed: str) -> Refusal | None:
    async with world.db.transaction() as tx:
        if not await _within_limit(world, tx, visitor):
            return Refusal(Reason.TOO_MANY_CODES)
        owner = await links.code_owner(tx, _digest(world, typed), world.clock.now())
        if owner is None:
            return Refusal(Reason.UNKNOWN_CODE)
        accounts = [*await players.accounts_of(tx, owner), *await players.accounts_of(tx, visitor.id)]
        if len({account.platform for account in accounts}) < len(accounts):
            return Refusal(Reason.SAME_PLATFORM)
        await _merge(world, tx, owner, visitor.id)
    await world.db.scrub()
    return None


async def _merge(world: World, tx: Sql, kept: int, absorbed: int) -> None:
    """Make one player of two.

    Where both played a puzzle, the earlier game counts; the later result stays, tied to no one.
    """
    most_xp = max([await progress.total_xp(tx, player) for player in (kept, absorbed)])
    clock = await time_zones.link(world, tx, kept, absorbed)
    own_streaks = {
        variant: [await streaks.load(tx, each, variant) for each in (kept, absorbed)]
        for variant in DAILY_VARIANTS
    }
    kept_later = await links.played_later_by(tx, kept, absorbed)
    absorbed_later = await links.played_later_by(tx, absorbed, kept)
    for puzzle_id in kept_later:
        await links.drop_games(tx, kept, puzzle_id)
        await links.swap_results(tx, puzzle_id, kept, absorbed)
    for puzzle_id in absorbed_later:
        await links.drop_games(tx, absorbed, puzzle_id)
    await links.absorb(tx, kept, absorbed, kept_later + absorbed_later)
    await personal_data.erase(tx, absorbed)
    await progress.recount_xp(tx, kept, at_least=most_xp)
    for game in await games.rated_unfinished(tx, kept):
        # The other account played this word, then erased its data. A game that has been started stays.
        is_unstarted = game.mode is Mode.DAILY and not game.moves
        if (
            is_unstarted
            and game.puzzle_id
            and await personal_data.is_spent(tx, world.seed, game.puzzle_id, kept)
        ):
            await links.drop_games(tx, kept, game.puzzle_id)
    for variant, both in own_streaks.items():
        days = await results.days_to_count(tx, kept, variant, date.min)
        # One account's streak may have gone past a day that the other is still playing.
        in_order = [each for each in both if days and each.last_day <= days[-1][0]]
        streak = merged(in_order, days, clock.today())
        await streaks.save(
            tx, kept, variant, replace(streak, best=max(each.best for each in (streak, *both)))
        )
    await world.ratings.merge(tx, kept, absorbed)


async def _within_limit(world: World, tx: Sql, visitor: Visitor) -> bool:
    now = world.clock.now()
    most = ATTEMPTS_PER_HOUR - len(await used_before_erasure(world, tx, visitor, Trace.LINK_ATTEMPT))
    return await links.count_attempt(tx, visitor.id, now, now - 3600, most)


def could_be_code(typed: str) -> bool:
    signs = _signs(typed)
    return len(signs) == _CODE_LENGTH and set(signs) <= set(_CODE_SIGNS)


def _digest(world: World, code: str) -> bytes:
    return hmac.digest(world.seed, f"link:{_signs(code)}".encode(), "sha256")


def _signs(code: str) -> str:
    return "".join(filter(str.isalnum, fold(code)))
