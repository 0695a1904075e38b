"""Entering a challenge, or coming back to it."""

from dataclasses import dataclass

from core.model.challenge import Challenge
from core.model.game import WordGame
from core.model.people import Visitor
from core.play.challenges import codes
from core.play.challenges.limits import MOST_ENTRANTS
from core.play.games.modes.challenge import challenge_and_number, open_word
from core.play.games.moves import make_current
from core.play.people.allowances import used_before_erasure
from core.play.world import World
from core.rules.refusal import Reason, Refusal
from core.store.challenges import challenges, entrants
from core.store.database import Sql
from core.store.games import games
from core.store.people.traces import Trace


@dataclass(frozen=True, slots=True)
class Joined:
    game: WordGame
    outsider_name: str | None = None  # of a newcomer who may not know where it will be shown


async def join(world: World, visitor: Visitor, seen: Challenge) -> Joined | Refusal | None:
    """Join or resume a challenge. None if it is closed, or the player finished it or chose its words."""
    is_new = await entrants.latest_game_id(world.db.reader, seen.id, visitor.id) is None
    member = await codes.membership(world.db.reader, visitor, seen) if is_new else None
    if member and member.removed:
        return Refusal(Reason.REMOVED)
    async with world.db.transaction() as tx:
        challenge, now = await challenges.load(tx, seen.id), world.clock.now()
        if challenge is None or not challenge.is_open(now) or challenge.is_set_by(visitor.id):
            return None
        if (game_id := await entrants.latest_game_id(tx, challenge.id, visitor.id)) is not None:
            game = await games.load(tx, game_id)
            if game is None or game.outcome:
                return None
            await make_current(tx, visitor, game)
            return Joined(game)
        if await _entered_before_erasure(world, tx, visitor, challenge):
            return Refusal(Reason.PUZZLE_SPENT)
        if await entrants.count(tx, challenge.id) >= MOST_ENTRANTS:
            return Refusal(Reason.CHALLENGE_FULL)
        name = member.name if member else visitor.player.account.name
        await entrants.add(tx, challenge.id, visitor.id, name, now)
        game = await open_word(tx, challenge, 1, visitor.id, visitor.today, now)
        await make_current(tx, visitor, game)
    # Whoever is in a private chat may have come from the card, through its button.
    is_at_home = member and member.counts and visitor.community in (None, member.community)
    return Joined(game, None if is_at_home or challenge.author_id == visitor.id else name)


async def has_words_left(world: World, visitor: Visitor, challenge: Challenge) -> bool:
    if not challenge.is_open(world.clock.now()) or challenge.is_set_by(visitor.id):
        return False
    game_id = await entrants.latest_game_id(world.db.reader, challenge.id, visitor.id)
    if game_id is None:
        return not await _entered_before_erasure(world, world.db.reader, visitor, challenge)
    game = await games.load(world.db.reader, game_id)
    return game is not None and game.outcome is None


async def barring_help(world: World, visitor: Visitor, is_for_elsewhere: bool) -> Challenge | None:
    """The challenge, if any, whose unfinished game bars the player from the solver's help.

    A grid said to come from elsewhere could be any word that they have begun, not just the current one.
    """
    current = visitor.player.current_game_id
    for game_id, is_begun in await entrants.running_games(world.db.reader, visitor.id):
        if game_id == current or (is_for_elsewhere and is_begun):
            found = await challenges.of_game(world.db.reader, game_id)
            return found[0] if found else None
    return None


async def of_game(world: World, game: WordGame) -> tuple[Challenge, int]:
    return await challenge_and_number(world.db.reader, game)


async def recent(world: World, visitor: Visitor, most: int) -> list[Challenge]:
    return await challenges.of_player(world.db.reader, visitor.id, visitor.room, most)


async def _entered_before_erasure(world: World, sql: Sql, visitor: Visitor, challenge: Challenge) -> bool:
    return challenge.id in await used_before_erasure(world, sql, visitor, Trace.ENTERED_CHALLENGE)
