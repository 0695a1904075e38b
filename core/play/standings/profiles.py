"""A player's record, as they and their communities see it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from core.model.people import Visitor
from core.model.standings import Tally
from core.play.people import time_zones
from core.play.world import World
from core.rating.discipline import Discipline
from core.rating.progression import GAMES, Progression, progression_of
from core.rating.ranks import SKILL_FROM
from core.rating.standing import Standing
from core.rules.letters import fold
from core.rules.variants import DAILY_VARIANTS, Variant
from core.store.games import progress, results, streaks
from core.store.people import communities
from core.variants.table import VARIANTS_OF


@dataclass(frozen=True, slots=True)
class DailyStats:
    """A player's record in one daily game."""

    streak: int
    best_streak: int
    tallies: list[Tally]
    standing: Standing | None
    jokers: int

    @property
    def played(self) -> int:
        return sum(tally.count for tally in self.tallies)

    @property
    def won(self) -> int:
        return sum(tally.count for tally in self.tallies if tally.won)

    @property
    def mean_moves(self) -> float | None:
        """The mean number of moves in the games won."""
        return (
            sum(tally.moves * tally.count for tally in self.tallies if tally.won) / self.won
            if self.won
            else None
        )


@dataclass(frozen=True, slots=True)
class Profile:
    player_id: int
    name: str
    xp: int
    daily: Mapping[Variant, DailyStats]
    progression: Progression | None  # on the daily grids
    today: date  # in the player's own zone
    days: list[tuple[date, bool]]  # each daily word played, and whether it was found

    @property
    def games_to_rank(self) -> int:
        """How many more games the player needs for a rank. Those not rated yet already count."""
        standing = self.daily[Variant.WORDLE].standing
        played = sum(own.played for each, own in self.daily.items() if each in VARIANTS_OF[Discipline.WORDLE])
        return max(0, SKILL_FROM - max(played, standing.games if standing else 0))


async def search(world: World, visitor: Visitor, text: str) -> dict[int, str]:
    """Find this community's members by mention, @handle, name or start of name. Returns names by id."""
    account, wanted = visitor.player.account, fold(text.removeprefix("@"))
    if not text or text == f"<@{account.user_id}>":
        return {visitor.id: account.name}
    if visitor.community is None:
        return {visitor.id: account.name} if wanted in (fold(account.name), fold(account.handle)) else {}
    exact: dict[int, str] = {}
    close: dict[int, str] = {}
    members = await communities.member_names(world.db.long_reader, visitor.community.id)
    for player_id, name, user_id, handle in members:
        if text == f"<@{user_id}>" or (handle and text.lower() == f"@{handle.lower()}"):
            return {player_id: name}
        if wanted and (folded := fold(name.removeprefix("@"))).startswith(wanted):
            (exact if folded == wanted else close)[player_id] = name
    return exact or close


async def name_of(world: World, visitor: Visitor, player_id: int) -> str | None:
    """A player's name, or None if the visitor may not look them up: no community sees another's members."""
    if player_id == visitor.id:
        return visitor.player.account.name
    if (here := visitor.community) is None:
        return None
    member = await communities.member(world.db.reader, here.platform, here.external_id, player_id)
    return member.name if member and member.counts else None


async def profile(world: World, visitor: Visitor, player_id: int) -> Profile | None:
    if (name := await name_of(world, visitor, player_id)) is None:
        return None
    # A profile is public, and today's bonus would tell the word's tier.
    hidden = await progress.bonus_since(world.db.reader, player_id, visitor.first_open_day)
    today = (await time_zones.clock_of(world, world.db.reader, player_id)).today()
    # Closed days only, or the curve would tell how hard an open word is.
    margins = await results.margins(world.db.long_reader, player_id, await world.open_days.first(), GAMES)
    return Profile(
        player_id,
        name,
        await progress.total_xp(world.db.reader, player_id) - hidden,
        {variant: await _stats(world, player_id, variant, today) for variant in DAILY_VARIANTS},
        progression_of(margins),
        today,
        await results.days_played(world.db.reader, player_id, Variant.WORDLE),
    )


async def _stats(world: World, player_id: int, variant: Variant, today: date) -> DailyStats:
    streak = await streaks.load(world.db.reader, player_id, variant)
    tallies = await results.tallies(world.db.reader, player_id, variant)
    # A variant that counts in another's Rating has none of its own to show.
    has_own = variant.value in tuple(Discipline)
    standing = await world.ratings.standing(player_id, Discipline(variant)) if has_own else None
    return DailyStats(streak.on(today), streak.best, tallies, standing, streak.jokers_on(today))
