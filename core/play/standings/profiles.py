"""A player's record, as they and their communities see it."""

from dataclasses import dataclass

from core.model.people import Visitor
from core.model.standings import Tally
from core.play.world import World
from core.rating.discipline import Discipline
from core.rating.standing import Point, Standing
from core.rules.letters import fold
from core.rules.variants import Variant
from core.store.games import progress, results
from core.store.people import communities


@dataclass(frozen=True, slots=True)
class Person:
    player_id: int
    name: str


@dataclass(frozen=True, slots=True)
class DailyStats:
    """In one of the two daily games."""

    streak: int
    best_streak: int
    tallies: list[Tally]
    standing: Standing | None

    @property
    def played(self) -> int:
        return sum(tally.count for tally in self.tallies)

    @property
    def won(self) -> int:
        return sum(tally.count for tally in self.tallies if tally.won)


@dataclass(frozen=True, slots=True)
class Profile:
    person: Person
    xp: int
    wordle: DailyStats
    hangman: DailyStats
    ratings: list[Point]  # at Wordle, oldest first


async def search(world: World, visitor: Visitor, text: str) -> list[Person]:
    """Members of this community only, by mention (`<@id>`), @handle, name or start of name."""
    own = Person(visitor.id, visitor.player.account.name)
    wanted = fold(text.removeprefix("@"))
    if not text or text == f"<@{visitor.player.account.user_id}>":
        return [own]
    if visitor.community is None:
        return [own] if wanted in (fold(own.name), fold(visitor.player.account.handle)) else []
    exact: list[Person] = []
    close: list[Person] = []
    for player_id, name, user_id, handle in await communities.member_names(
        world.db.reader, visitor.community.id
    ):
        if text == f"<@{user_id}>" or (handle and text.lower() == f"@{handle.lower()}"):
            return [Person(player_id, name)]
        if wanted and (folded := fold(name.removeprefix("@"))).startswith(wanted):
            (exact if folded == wanted else close).append(Person(player_id, name))
    return exact or close


async def person(world: World, visitor: Visitor, player_id: int) -> Person | None:
    """One community never sees another's members."""
    if player_id == visitor.id:
        return Person(player_id, visitor.player.account.name)
    if (here := visitor.community) is None:
        return None
    member = await communities.member(world.db.reader, here.platform, here.external_id, player_id)
    return Person(player_id, member.name) if member and not member.has_left and not member.removed else None


async def profile(world: World, who: Person) -> Profile:
    # A profile is public, and today's bonus would tell the word's tier.
    hidden = await progress.bonus_on(world.db.reader, who.player_id, world.clock.today())
    return Profile(
        who,
        await progress.total_xp(world.db.reader, who.player_id) - hidden,
        await _record(world, who.player_id, Variant.WORDLE),
        await _record(world, who.player_id, Variant.HANGMAN),
        await world.ratings.history(who.player_id, Discipline.WORDLE),
    )


async def _record(world: World, player_id: int, variant: Variant) -> DailyStats:
    streak = await progress.streak(world.db.reader, player_id, variant)
    tallies = await results.tallies(world.db.reader, player_id, variant)
    standing = await world.ratings.standing(player_id, Discipline(variant))
    return DailyStats(streak.on(world.clock.today()), streak.best, tallies, standing)
