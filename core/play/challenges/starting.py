"""Starting a challenge: on drawn words, on chosen ones, on a finished game's, or as a rematch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.model.challenge import Challenge, Origin, Phase
from core.model.game import Mode, WordGame
from core.model.people import Visitor
from core.play.challenges import codes, limits, words
from core.play.games.dealers.table import DEALERS
from core.play.games.modes.challenge import cost_of
from core.play.games.modes.table import TERMS
from core.play.people.allowances import used_before_erasure
from core.play.world import World
from core.rules.hangman import HangmanSetup
from core.rules.letters import fold
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant
from core.store.challenges import challenges, entrants
from core.store.database import Sql
from core.store.games import games
from core.store.people.traces import Trace


@dataclass(frozen=True, slots=True)
class Started:
    challenge: Challenge
    is_new: bool = True  # a button that is pressed again leads to the same challenge


async def on_drawn_words(
    world: World, visitor: Visitor, variant: Variant, count: int, seconds: float, lengths: Sequence[int] = ()
) -> Started | Refusal:
    drawn = await words.draw(world, visitor, variant, count, lengths)
    if isinstance(drawn, Refusal):
        return drawn
    async with world.db.transaction() as tx:
        return await _add(world, tx, visitor, _fresh(world, visitor, Origin.DRAWN, variant, drawn, seconds))


async def on_chosen_words(
    world: World,
    visitor: Visitor,
    variant: Variant,
    typed: Sequence[str],
    seconds: float,
    is_doubtful: bool = False,
) -> Started | Refusal:
    """Start a challenge on typed words. In doubt, or with a word that the lexicon lacks, it is a draft."""
    chosen = words.check(world.lexicon, typed)
    if isinstance(chosen, Refusal):
        return chosen
    fresh = _fresh(world, visitor, Origin.CHOSEN, variant, chosen, seconds)
    if is_doubtful or words.unknown(world.lexicon, chosen):
        fresh = replace(fresh, phase=Phase.DRAFT)
    async with world.db.transaction() as tx:
        return await _add(world, tx, visitor, fresh)


async def confirm(world: World, visitor: Visitor, code: str) -> Started | Refusal:
    async with world.db.transaction() as tx:
        draft, now = await challenges.with_code(tx, code), world.clock.now()
        if draft is None or draft.author_id != visitor.id:
            return Refusal(Reason.CHALLENGE_DRAFT_GONE)
        if draft.phase is not Phase.DRAFT:
            return Started(draft, is_new=False)
        closes_at = now + round(draft.closes_at - draft.opened_at)
        return await _add(
            world, tx, visitor, replace(draft, phase=Phase.OPEN, opened_at=now, closes_at=closes_at)
        )


def can_replay(visitor: Visitor, game: WordGame) -> bool:
    """Whether the player's finished game can become a challenge: not while others still seek its word."""
    is_finished = game.outcome is not None and game.variant in DEALERS
    is_own = game.player_id == visitor.id and game.mode in (Mode.FREE, Mode.ARCHIVE, Mode.DAILY)
    return is_finished and is_own and not TERMS[game.mode].is_secret(game, visitor.first_open_day)


async def on_finished_game(world: World, visitor: Visitor, game_id: int) -> Started | Refusal:
    """Start a challenge on a finished game's word. Its player is the first entrant, with their score."""
    async with world.db.transaction() as tx:
        game = await games.load(tx, game_id)
        if game is None or not can_replay(visitor, game):
            return Refusal(Reason.CANNOT_BECOME_CHALLENGE)
        if (earlier := await challenges.of_game(tx, game.id)) and earlier[0].is_open(world.clock.now()):
            return Started(earlier[0], is_new=False)
        spellings = [words.spelling(world.lexicon, game.answer)]
        fresh = _fresh(world, visitor, Origin.REPLAYED, game.variant, spellings, limits.USUAL_SECONDS)
        if isinstance(game.setup, HangmanSetup):
            # The score to beat was made with these letters given.
            fresh = replace(fresh, setups=(HangmanSetup(game.answer, game.setup.given),))
        started = await _add(world, tx, visitor, fresh)
        if isinstance(started, Started):
            challenge_id = started.challenge.id
            await entrants.add(tx, challenge_id, visitor.id, fresh.author_name, game.opened_at)
            await entrants.add_word(tx, challenge_id, visitor.id, 1, game.id)
            await entrants.end_word(tx, challenge_id, game.id, cost_of(game), game.moved_at)
        return started


async def rematch(world: World, visitor: Visitor, closed: Challenge) -> Started | Refusal:
    """Start a rematch on new words of the same lengths. Members share one; outsiders get their own."""
    if closed.is_open(world.clock.now()):
        return Refusal(Reason.CHALLENGE_STILL_OPEN)
    lengths = sorted(map(len, closed.words))
    drawn = await words.draw(world, visitor, closed.variant, len(lengths), lengths)
    if isinstance(drawn, Refusal):
        return drawn
    fresh = _fresh(world, visitor, Origin.DRAWN, closed.variant, drawn, limits.USUAL_SECONDS)
    member = await codes.membership(world.db.reader, visitor, closed)
    async with world.db.transaction() as tx:
        if closed.room and (member is None or member.removed):
            return await _add(world, tx, visitor, fresh)
        if running := await _open_rematch(tx, closed.id, world.clock.now()):
            return Started(running, is_new=False)
        started = await _add(world, tx, visitor, fresh)
        if isinstance(started, Refusal):
            return started
        await challenges.set_rematch(tx, closed.id, started.challenge.id)
    return Started(replace(started.challenge, room=closed.room))


async def _open_rematch(sql: Sql, challenge_id: int, now: float) -> Challenge | None:
    closed = await challenges.load(sql, challenge_id)
    following = await challenges.load(sql, closed.rematch_id) if closed else None
    return following if following and following.is_open(now) else None


def _fresh(
    world: World, visitor: Visitor, origin: Origin, variant: Variant, spellings: Sequence[str], seconds: float
) -> Challenge:
    now, name = world.clock.now(), visitor.player.account.name
    setups = tuple(DEALERS[variant].setup(fold(word), hard=False) for word in spellings)
    code = codes.draw(world.rng)
    return Challenge(code, visitor.id, name, origin, setups, tuple(spellings), Phase.OPEN, now, now + seconds)


async def _add(world: World, tx: Sql, visitor: Visitor, fresh: Challenge) -> Started | Refusal:
    if not limits.HOUR <= round(fresh.closes_at - fresh.opened_at) <= limits.LONGEST_SECONDS:
        return Refusal(Reason.CHALLENGE_DURATION)
    started = await challenges.count_since(tx, visitor.id, visitor.clock.start_of(visitor.today))
    started += len(await used_before_erasure(world, tx, visitor, Trace.STARTED_CHALLENGE))
    if started >= limits.MOST_A_DAY:
        return Refusal(Reason.ENOUGH_CHALLENGES_TODAY)
    still_open = await challenges.count_open(tx, visitor.id, fresh.opened_at)
    still_open += len(await used_before_erasure(world, tx, visitor, Trace.OPEN_CHALLENGE))
    if still_open >= limits.MOST_OPEN:
        return Refusal(Reason.TOO_MANY_OPEN_CHALLENGES)
    return Started(await challenges.add(tx, fresh))
