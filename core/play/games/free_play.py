"""Unrated Wordle and hangman, for one player or for a room."""

import asyncio
import math
from dataclasses import dataclass, replace

from core.model.game import Game, Outcome
from core.model.people import Platform, Room, Visitor
from core.play.games import endings
from core.play.games.moves import make_current, reach
from core.play.world import World
from core.rules.hangman_levels import Level, PastGame, record_of
from core.rules.refusal import Reason, Refusal
from core.rules.rotation import next_words
from core.rules.variants import BOARD_VARIANTS, Variant
from core.store.database import Sql
from core.store.games import games

WORDLE_LENGTHS = range(5, 9)
IDLE_SECONDS = 30 * 60
# Free play never draws the day's words, so drawing a whole pool would find them by elimination.
GAMES_A_DAY = 200
_GAMES_TO_ADAPT_TO = 100


@dataclass(frozen=True, slots=True)
class Opened:
    game: Game
    resumed: bool
    left_idle: Game | None = None  # the shared game that this one replaces


async def running(sql: Sql, visitor: Visitor, variant: Variant, room: Room | None) -> Game | None:
    latest = await games.free_games(sql, variant, visitor.id, room, 1)
    return latest[0] if latest and latest[0].outcome is None else None


async def open_wordle(
    world: World, visitor: Visitor, room: Room | None, length: int | None
) -> Opened | Refusal:
    used = await games.free_answers(world.db.reader, Variant.WORDLE, visitor.id, room)
    pool = world.lexicon.answers(length or (len(used[-1]) if used else WORDLE_LENGTHS[0]))
    secrets = await world.schedule.secrets(world.clock.today())
    (word,) = next_words(world.rng.randbytes(16), "free", pool, used, 1, secrets)
    hard = room is None and visitor.player.hard_mode
    game = Game(
        Variant.WORDLE, visitor.id, world.clock.today(), word, world.clock.now(), room=room, hard=hard
    )
    return await _start(world, visitor, game, as_asked=length is not None)


async def open_hangman(world: World, visitor: Visitor, level: Level | None) -> Opened | Refusal:
    reader, room = world.db.reader, visitor.room
    past = await games.free_games(reader, Variant.HANGMAN, visitor.id, room, _GAMES_TO_ADAPT_TO)
    chosen = level or Level(past[-1].level if past and past[-1].level else Level.MOYEN)
    record = record_of(
        PastGame(Level(game.level), game.outcome is Outcome.WON, len(game.hangman.misses), game.toughness)
        for game in past
        if game.outcome in (Outcome.WON, Outcome.LOST) and game.level and game.toughness is not None
    )
    used = await games.free_answers(reader, Variant.HANGMAN, visitor.id, room)
    secrets = await world.schedule.secrets(world.clock.today())
    deal = await asyncio.to_thread(world.hangman_words.deal, chosen, record, used, secrets, world.rng)
    game = Game(Variant.HANGMAN, visitor.id, world.clock.today(), deal.word, world.clock.now(), room=room)
    game = replace(game, given=deal.given, lives=deal.lives, level=chosen, toughness=deal.toughness)
    return await _start(world, visitor, game, as_asked=level is not None)


async def stop(world: World, visitor: Visitor, game_id: int, as_admin: bool) -> Game | Refusal:
    async with world.db.transaction() as tx:
        game = await reach(tx, visitor, game_id, *BOARD_VARIANTS)
        if isinstance(game, Refusal):
            return game
        if game.is_daily:
            return Refusal(Reason.NO_SUCH_GAME)
        if game.outcome:
            return Refusal(Reason.GAME_OVER)
        left = IDLE_SECONDS - (world.clock.now() - game.moved_at)
        if left > 0 and not as_admin and game.player_id != visitor.id:
            return Refusal(Reason.MAY_NOT_STOP, number=math.ceil(left / 60))
        return await endings.abandon(tx, game)


async def move_board(world: World, game_id: int, message_id: str) -> str | None:
    """Remember which message shows a shared game. Returns the one that did before."""
    async with world.db.transaction() as tx:
        return await games.swap_message(tx, game_id, message_id)


async def _start(world: World, visitor: Visitor, fresh: Game, as_asked: bool) -> Opened | Refusal:
    """A running game is resumed, and the fresh one dropped, unless nobody would miss it."""
    async with world.db.transaction() as tx:
        game = await running(tx, visitor, fresh.variant, fresh.room)
        if game and not _may_replace(game, fresh, as_asked):
            opened = Opened(game, resumed=True)
        elif await _has_had_enough(tx, visitor, fresh):
            return Refusal(Reason.ENOUGH_FOR_TODAY, number=GAMES_A_DAY)
        else:
            opened = await _take_over(tx, game, fresh) if game else Opened(await games.add(tx, fresh), False)
        await make_current(tx, visitor, opened.game)
    return opened


async def _has_had_enough(sql: Sql, visitor: Visitor, fresh: Game) -> bool:
    """Whoever has the terminal has the database, so it has no limit."""
    if visitor.player.account.platform is Platform.TERMINAL:
        return False
    return await games.day_started(sql, visitor.id, fresh.variant, games_ago=GAMES_A_DAY) == fresh.day


async def _take_over(tx: Sql, old: Game, fresh: Game) -> Opened:
    """The new game inherits the old one's message, which goes when the new board is posted."""
    await endings.abandon(tx, old)
    game = await games.add(tx, fresh)
    if old.message_id:
        await games.swap_message(tx, game.id, old.message_id)
    return Opened(game, False, old if _is_idle(old, fresh.opened_at) else None)


def _is_idle(game: Game, now: float) -> bool:
    return game.room is not None and now - game.moved_at >= IDLE_SECONDS


def _may_replace(game: Game, fresh: Game, as_asked: bool) -> bool:
    if _is_idle(game, fresh.opened_at):
        return True
    differs = (
        game.level != fresh.level
        if game.variant is Variant.HANGMAN
        else len(game.answer) != len(fresh.answer)
    )
    return as_asked and differs and not game.moves and game.player_id == fresh.player_id
