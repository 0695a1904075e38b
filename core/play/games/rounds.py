"""Rounds: the shared games that the bot starts by itself, on a room's timetable.

Each is claimed before it is sent, so a crash cannot double it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta

from core.model.clock import Clock, monday_of
from core.model.game import Game, Mode, WordGame
from core.model.people import Community, Platform, Room
from core.model.timetable import NOBODY, Pause, Timetable, is_round
from core.play.games import free_play
from core.play.games.dealers.dealer import Seat
from core.play.games.dealers.table import DEALERS
from core.play.games.modes.table import TERMS
from core.play.world import World
from core.rules.variants import Variant
from core.store.database import Sql
from core.store.games import games, rooms, timetables

MOST_A_DAY = 4
IGNORED_BEFORE_A_PAUSE = 4


@dataclass(frozen=True, slots=True)
class Round:
    """A round that is claimed, and must now be posted."""

    game: WordGame
    timetable: Timetable
    replaces: tuple[WordGame, ...] = ()  # forgotten games, whose boards are to be taken down
    is_resent: bool = False


async def timetable_of(world: World, room: Room) -> Timetable:
    """The timetable of that room's community, wherever it plays. Without one, an empty one for that room."""
    return await timetables.load(world.db.reader, room.community_id) or Timetable(room)


async def change(world: World, room: Room, changed: Callable[[Timetable], Timetable]) -> bool:
    """Change the timetable of that room's community. False if it would have too many rounds a day."""
    async with world.db.transaction() as tx:
        timetable = changed(await timetables.load(tx, room.community_id) or Timetable(room))
        if is_allowed := len(timetable.hours) <= MOST_A_DAY:
            await timetables.save(tx, timetable)
    return is_allowed


def resumed_in(room: Room, timetable: Timetable) -> Timetable:
    return replace(timetable, room=room, pause=None, ignored=0)


def next_start(timetable: Timetable, clock: Clock) -> tuple[date, int]:
    """The day and hour of the next round. It is the current hour if that one has yet to be posted."""
    today = clock.today()
    later = (hour for hour in timetable.hours if hour >= clock.hour() and _slot(today, hour) > timetable.slot)
    return next(((today, hour) for hour in later), (today + timedelta(1), timetable.hours[0]))


async def players_by_week(world: World, community: Community) -> tuple[int, int]:
    """How many members have played this week, and the week before."""
    clock = world.clock.in_zone(*community.zone)
    monday, reader = monday_of(clock.today()), world.db.long_reader
    return (
        await rooms.players_in_week(reader, community.id, monday, clock),
        await rooms.players_in_week(reader, community.id, monday - timedelta(7), clock),
    )


async def due(world: World, platform: Platform, resend_within: float) -> list[Community]:
    """The communities that may have a round to post. `claim` has the last word."""
    return [
        community
        for community, timetable in await timetables.running(world.db.long_reader, platform)
        if _slot_due(timetable, world.clock.in_zone(*community.zone), resend_within)
    ]


async def claim(world: World, community: Community, resend_within: float) -> Round | None:
    """Start the round that is due, if the room is free. One that is held up waits until its hour ends.

    A post that got no answer is sent again only while the platform would drop a duplicate.
    """
    clock, reader = world.clock.in_zone(*community.zone), world.db.reader
    seen = await timetables.load(reader, community.id)
    if seen is None or (slot := _slot_due(seen, clock, resend_within)) is None:
        return None
    if slot == seen.slot:
        return await _claim_again(world, seen)
    if await _forgotten_games(reader, seen.room, clock.now()) is None:
        return None
    last = await games.load(reader, seen.game_id)
    variant = Variant.HANGMAN if last and last.variant is Variant.WORDLE else Variant.WORDLE
    setup = await DEALERS[variant].deal(world, Seat(NOBODY, seen.room, clock.today()), None)
    async with world.db.transaction() as tx:
        forgotten = await _forgotten_games(tx, seen.room, clock.now())
        if forgotten is None or await timetables.load(tx, community.id) != seen:
            return None
        if (ignored := await _ignored_in_a_row(tx, seen)) >= IGNORED_BEFORE_A_PAUSE:
            await timetables.save(tx, replace(seen, pause=Pause.IGNORED, game_id=None))
            return None
        replaces = tuple(old for old in forgotten if old.variant is variant or is_round(old))
        for old in replaces:
            await TERMS[old.mode].abandon(tx, old)
        await timetables.add_nobody(tx)
        game = await games.add(
            tx, Game(setup, Mode.SHARED, NOBODY, clock.today(), clock.now(), room=seen.room)
        )
        claimed = replace(seen, ignored=ignored, slot=slot, game_id=game.id, claimed_at=int(clock.now()))
        await timetables.save(tx, claimed)
    return Round(game, claimed, replaces)


async def release(world: World, unsent: Round, is_for_good: bool) -> None:
    """Give up a claim that was not posted. The next tick tries again, unless the room is lost.

    A resend keeps its claim: the send before it may have been posted.
    """
    async with world.db.transaction() as tx:
        timetable = await timetables.load(tx, unsent.timetable.room.community_id)
        if timetable and timetable.game_id == unsent.game.id:
            is_lost = is_for_good and timetable.room == unsent.game.room
            pause = Pause.CANNOT_POST if is_lost else timetable.pause
            claimed_at = timetable.claimed_at if unsent.is_resent else None
            await timetables.save(tx, replace(timetable, pause=pause, claimed_at=claimed_at))


async def _claim_again(world: World, seen: Timetable) -> Round | None:
    """Claim the latest round once more, if nobody has seen it and nothing else has begun since."""
    game = await games.load(world.db.reader, seen.game_id)
    if game is None or game.room != seen.room or game.message_id or game.moves or game.outcome:
        return None
    async with world.db.transaction() as tx:
        now = world.clock.now()
        if await timetables.load(tx, seen.room.community_id) != seen:
            return None
        if await _forgotten_games(tx, seen.room, now) is None:
            return None
        if seen.claimed_at:
            return Round(game, seen, is_resent=True)
        claimed = replace(seen, claimed_at=int(now))
        await timetables.save(tx, claimed)
        return Round(await rooms.reopen(tx, game, now), claimed)


def _slot_due(timetable: Timetable, clock: Clock, resend_within: float) -> str | None:
    if timetable.pause or clock.hour() not in timetable.hours:
        return None
    slot, claimed_at = _slot(clock.today(), clock.hour()), timetable.claimed_at
    may_send_again = claimed_at is None or (
        not clock.seconds_behind() and clock.now() - claimed_at < resend_within
    )
    return slot if slot > timetable.slot or (slot == timetable.slot and may_send_again) else None


def _slot(day: date, hour: int) -> str:
    return f"{day} {hour:02}"


async def _forgotten_games(sql: Sql, room: Room, now: float) -> list[WordGame] | None:
    """The room's unfinished games, or None if one of them is still under way."""
    latest = [game for variant in DEALERS for game in await games.free_games(sql, variant, NOBODY, room, 1)]
    unfinished = [game for game in latest if game.outcome is None]
    return None if any(_is_under_way(game, now) for game in unfinished) else unfinished


def _is_under_way(game: WordGame, now: float) -> bool:
    if game.moves:
        return now - game.moved_at < free_play.FORGOTTEN_SECONDS
    return not (is_round(game) or free_play.is_idle(game, now))


async def _ignored_in_a_row(sql: Sql, timetable: Timetable) -> int:
    """The count with the latest round. One that may never have been posted was not ignored."""
    last = await games.load(sql, timetable.game_id)
    return 0 if last and last.moves else timetable.ignored + bool(last and last.message_id)
