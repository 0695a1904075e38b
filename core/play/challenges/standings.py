"""Who is ahead in a challenge, and between two players over all of theirs."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean

from core.model.challenge import Challenge, Entrant
from core.play.world import World
from core.store.challenges import entrants


@dataclass(frozen=True, slots=True)
class ChallengeTable:
    challenge: Challenge
    is_open: bool
    ranked: Sequence[tuple[int, Entrant]]  # with their ranks, which those who tie share
    joined: int  # with those who have yet to finish a word, and are not named

    @property
    def winners(self) -> list[Entrant]:
        return [entrant for rank, entrant in self.ranked if rank == 1 and entrant.found]

    @property
    def mastered(self) -> list[int]:
        """The numbers of the words that nobody missed, or in a class that missed each, of the least missed.

        None if that would be all of them.
        """
        misses = [self.costs_of(number).count(None) for number in range(1, len(self.challenge.words) + 1)]
        usual = mean(misses) if all(misses) else 1
        return [number for number, count in enumerate(misses, 1) if count < usual] if any(misses) else []

    def line_of(self, player_id: int | None) -> tuple[int, Entrant] | None:
        return next((line for line in self.ranked if line[1].player_id == player_id), None)

    def costs_of(self, number: int) -> list[int | None]:
        """What that word cost each of those who began it: None if they have not found it."""
        return [each.costs.get(number) for _, each in self.ranked if number in {*each.costs, *each.unfound}]


@dataclass(frozen=True, slots=True)
class HeadToHead:
    wins: int
    draws: int
    losses: int


async def table_of(world: World, challenge: Challenge, with_everyone: bool = False) -> ChallengeTable:
    """The standings. Only whoever chose the words is shown everyone, even those who have finished none."""
    everyone = await entrants.of_challenge(world.db.long_reader, challenge.id)
    ordered = sorted(
        (each for each in everyone if each.costs or with_everyone),
        key=lambda each: (not each.has_played, each.merit),
    )
    ranks: dict[object, int] = {}
    ranked = [(ranks.setdefault(each.merit, rank), each) for rank, each in enumerate(ordered, 1)]
    return ChallengeTable(challenge, challenge.is_open(world.clock.now()), ranked, len(everyone))


async def own_rank(world: World, challenge: Challenge, player_id: int) -> tuple[Entrant, int, int] | None:
    """The player's entry, their rank and how many are ranked. None until they have finished a word."""
    own = await entrants.one(world.db.reader, challenge.id, player_id)
    return (
        (own, *await entrants.rank_of(world.db.long_reader, challenge.id, own)) if own and own.costs else None
    )


async def head_to_head(world: World, player_id: int, rival_id: int) -> HeadToHead | None:
    """The player's wins, draws and losses against a rival, if they met. Finding no word beats nobody."""
    if player_id == rival_id:
        return None
    wins = draws = losses = 0
    for pair in await entrants.meetings(world.db.long_reader, player_id, rival_id):
        own, other = pair if pair[0].player_id == player_id else pair[::-1]
        if not (own.costs and other.costs):
            continue
        if own.merit == other.merit or not (own.found or other.found):
            draws += 1
        elif own.merit < other.merit:
            wins += 1
        else:
            losses += 1
    return HeadToHead(wins, draws, losses) if wins or draws or losses else None
