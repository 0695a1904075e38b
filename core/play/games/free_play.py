"""Starting and stopping unrated games, for one player or for a room."""

import math
from collections.abc import Awaitable, Callable

from core.model.game import AnyGame, Game, Mode, WordGame
from core.model.people import Platform, Room, Visitor
from core.model.timetable import is_round
from core.play.games import moves, playing, prices
from core.play.games.dealers.dealer import Seat
from core.play.games.dealers.table import DEALERS
from core.play.games.modes.shared import is_removed
from core.play.games.modes.table import TERMS
from core.play.games.shown import Event, Response, Shown
from core.play.people.allowances import used_before_erasure
from core.play.world import World
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant, WordSetup
from core.store.database import Sql
from core.store.games import games
from core.store.people.traces import Trace

IDLE_SECONDS = 30 * 60
# For a round, which members come to in their own time, and for a game that a round would replace.
FORGOTTEN_SECONDS = 3 * 3600
# Free play never draws the day's words, so drawing a whole pool would find them by elimination.
GAMES_A_DAY = 200


async def running(sql: Sql, visitor: Visitor, variant: Variant, room: Room | None) -> AnyGame | None:
    latest = await games.free_games(sql, variant, visitor.id, room, 1)
    return latest[0] if latest and latest[0].outcome is None else None


def is_idle(game: AnyGame, now: float) -> bool:
    """Whether a room has left its game for so long that anyone may replace it."""
    patience = FORGOTTEN_SECONDS if is_round(game) else IDLE_SECONDS
    return game.room is not None and now - game.moved_at >= patience


async def open_game(
    world: World, visitor: Visitor, variant: Variant, room: Room | None, wish: object, text: str
) -> Response:
    """Resumes the running game or starts one, and plays the text if there is any."""
    if room and await is_removed(world.db.reader, visitor):
        return Refusal(Reason.REMOVED)
    dealer = DEALERS[variant]
    setup = await dealer.deal(world, Seat(visitor.id, room, visitor.today, visitor.player.hard_mode), wish)
    fresh = Game(
        setup, Mode.SHARED if room else Mode.FREE, visitor.id, visitor.today, visitor.clock.now(), room=room
    )
    async with world.db.transaction() as tx:
        old = await running(tx, visitor, variant, room)
        differs = old is not None and wish not in (None, dealer.wish_of(old))
        was_idle = old is not None and is_idle(old, fresh.opened_at)
        # A player may change their mind about a game of their own that nobody has moved in.
        if old and not was_idle and not (differs and not old.moves and old.player_id == visitor.id):
            game = old
        elif await has_had_enough(world, tx, visitor, fresh):
            return Refusal(Reason.ENOUGH_FOR_TODAY, number=GAMES_A_DAY)
        else:
            game = await _take_over(tx, old, fresh)
        await moves.make_current(tx, visitor, game)
    if game is old and text:
        return await playing.attempt(world, visitor, game.id, text)
    if game is old:
        await prices.decline(world, visitor, game)
        return Shown(game, Event.OTHER_GAME_RUNNING if differs else None)
    # A new board is shown whatever becomes of its first move.
    played = await moves.play(world, visitor, game.id, text) if text else game
    if isinstance(played, Refusal):
        return Shown(game, played)
    return Shown(played, Event.IDLE_GAME_REPLACED, old) if was_idle else Shown(played)


async def stop(
    world: World, visitor: Visitor, game_id: int, is_admin: Callable[[], Awaitable[bool]]
) -> WordGame | Refusal:
    seen = await moves.reach(world.db.reader, visitor, game_id, WordSetup)
    if isinstance(seen, Refusal):
        return seen
    # Asked before the transaction, since it may take a call to the platform.
    is_barred = seen.room is not None and await is_removed(world.db.reader, visitor)
    as_admin = (is_barred or not _is_theirs_alone(seen, visitor)) and await is_admin()
    if is_barred and not as_admin:
        return Refusal(Reason.REMOVED)
    async with world.db.transaction() as tx:
        game = await games.load(tx, game_id)
        if game is None or not TERMS[game.mode].can_stop:
            return Refusal(Reason.NO_SUCH_GAME)
        if game.outcome:
            return Refusal(Reason.GAME_OVER)
        left = IDLE_SECONDS - (visitor.clock.now() - game.moved_at)
        if left > 0 and not (as_admin or _is_theirs_alone(game, visitor)):
            return Refusal(Reason.MAY_NOT_STOP, number=math.ceil(left / 60))
        return await TERMS[game.mode].abandon(tx, game)


async def move_board(world: World, game_id: int, message_id: str) -> str | None:
    """Remember which message shows a shared game. Returns the one that did before."""
    async with world.db.transaction() as tx:
        return await games.swap_message(tx, game_id, message_id)


async def has_had_enough(world: World, sql: Sql, visitor: Visitor, fresh: WordGame) -> bool:
    """Whether the player has reached the day's limit of free games.

    The terminal has no limit: its user could read the words in the database anyway.
    """
    if visitor.player.account.platform is Platform.TERMINAL:
        return False
    most = GAMES_A_DAY - len(await used_before_erasure(world, sql, visitor, Trace.FREE_GAME + fresh.variant))
    return most <= 0 or await games.day_started(sql, visitor.id, fresh.variant, games_ago=most) == fresh.day


def _is_theirs_alone(game: AnyGame, visitor: Visitor) -> bool:
    """Whether they started it and nobody else has moved, so that stopping it takes nothing from anyone."""
    return {game.player_id, *game.movers} == {visitor.id}


async def _take_over(tx: Sql, old: WordGame | None, fresh: WordGame) -> WordGame:
    """Replace a game with a new one, which inherits its message so that posting the board deletes it."""
    game = await games.add(tx, fresh)
    if old:
        await TERMS[old.mode].abandon(tx, old)
        if old.message_id:
            await games.swap_message(tx, game.id, old.message_id)
    return game
