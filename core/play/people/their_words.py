"""Showing players each other's guesses.

A player sees the others' games on a word only where those others may see their own: it is over, it was begun
after their yes, and they are listed in that community or challenge.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from core.model.challenge import Challenge
from core.model.game import Mode, WordGame
from core.model.people import Community, Visitor
from core.play.challenges import joining
from core.play.people import reach
from core.play.world import World
from core.rules.refusal import Reason, Refusal
from core.store.challenges import entrants
from core.store.games import games
from core.store.people import communities, shown_words


class Barred(Enum):
    """Why a player may not see the others' words."""

    UNFINISHED = auto()
    NOT_AGREED = auto()
    NOT_COVERED = auto()  # their own game is not shown: it was begun before their yes, or never begun
    NOT_LISTED = auto()


@dataclass(frozen=True, slots=True)
class Others:
    """The games that a player may see beside their own."""

    own: WordGame
    names: Mapping[int, str]  # of their players, by game id, best first


@dataclass(frozen=True, slots=True)
class InCommunity:
    others: Others
    puzzle_number: int
    community: Community
    elsewhere: Sequence[Community]  # the player's other communities that have a game to show


@dataclass(frozen=True, slots=True)
class InChallenge:
    others: Others
    number: int  # of the word
    numbers: Sequence[int]  # of all those that the player may see


async def set_consent(world: World, visitor: Visitor, agrees: bool) -> None:
    async with world.db.transaction() as tx:
        if agrees:
            await shown_words.agree(tx, visitor.id, world.clock.now())
        else:
            await shown_words.withdraw(tx, visitor.id)


async def has_community(world: World, visitor: Visitor) -> bool:
    """Whether the player counts in some community, as far as is known without asking its platform."""
    return any(member.counts for member in await communities.memberships(world.db.reader, visitor.id))


async def of_day(
    world: World, visitor: Visitor, game_id: int, community_id: int | None
) -> InCommunity | Barred | Refusal:
    """The games on the puzzle of the player's daily game, in that community.

    Without one, it is the first that has any, starting with the one that the player is in.
    """
    own = await games.load(world.db.reader, game_id)
    if own is None or own.player_id != visitor.id or own.mode is not Mode.DAILY or own.puzzle_id is None:
        return Refusal(Reason.NOT_YOUR_GAME)
    if own.outcome is None:
        return Barred.UNFINISHED
    if not visitor.player.shows_words:
        return Barred.NOT_AGREED
    if not await shown_words.is_covered(world.db.reader, own.id):
        return Barred.NOT_COVERED
    joined = [each.community for each in await reach.memberships(world.db.reader, visitor) if each.counts]
    names = {
        each: await shown_words.of_puzzle(world.db.long_reader, own.puzzle_id, each.id) for each in joined
    }
    with_others = [each for each in joined if names[each].keys() - {own.id}]
    choices = [each for each in joined if community_id in (None, each.id)]
    if not choices:
        return Barred.NOT_LISTED
    here = visitor.community and visitor.community.id
    chosen = min(choices, key=lambda each: (each not in with_others, each.id != here))
    puzzle = await world.schedule.puzzle(own.variant, own.day)
    elsewhere = [each for each in with_others if each != chosen]
    return InCommunity(_beside(own, names[chosen]), puzzle.number, chosen, elsewhere)


async def has_finished(world: World, visitor: Visitor, challenge: Challenge) -> bool:
    """Whether the player entered the challenge, and has no word left to play in it."""
    has_entered = await entrants.latest_game_id(world.db.reader, challenge.id, visitor.id) is not None
    return has_entered and not await joining.has_words_left(world, visitor, challenge)


async def of_challenge(
    world: World, visitor: Visitor, challenge: Challenge, number: int | None
) -> InChallenge | Barred:
    """The games on that word of a challenge or, without one, on the first that the player may see.

    None is shown before the last is played, since a guess at one word may be a later one.
    """
    if not await has_finished(world, visitor, challenge):
        return Barred.UNFINISHED
    if not visitor.player.shows_words:
        return Barred.NOT_AGREED
    own_ids = await shown_words.own_in_challenge(world.db.reader, challenge.id, visitor.id)
    number = number or min(own_ids, default=1)
    if (own := await games.load(world.db.reader, own_ids.get(number))) is None:
        return Barred.NOT_COVERED
    names = await shown_words.of_challenge(world.db.long_reader, challenge.id, number)
    return InChallenge(_beside(own, names), number, list(own_ids)) if own.id in names else Barred.NOT_LISTED


async def load(world: World, others: Others, game_ids: Sequence[int]) -> list[tuple[str, WordGame]]:
    """Some of those games, each with its player's name. One that has just been erased is left out."""
    found = [(others.names[each], await games.load(world.db.reader, each)) for each in game_ids]
    return [(name, game) for name, game in found if game]


def _beside(own: WordGame, names: Mapping[int, str]) -> Others:
    return Others(own, {game_id: name for game_id, name in names.items() if game_id != own.id})
