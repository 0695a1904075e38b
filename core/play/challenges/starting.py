"""Starting a challenge: on drawn words, on chosen ones, on a finished game's, or as a rematch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.model.challenge import Challenge, Origin, Phase
from core.model.game import Mode, WordGame
from core.model.people import Visitor
from core.play.challenges import codes, limits, words
from core.play.challenges.words import ListedWord
from core.play.games.dealers.table import DEALERS
from core.play.games.modes.challenge import cost_of
from core.play.games.modes.shared import is_removed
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


async def on_words(
    world: World,
    visitor: Visitor,
    origin: Origin,
    variant: Variant,
    listed: Sequence[ListedWord],
    seconds: float,
) -> Started | Refusal:
    """Start a challenge on words that were drawn or sorted."""
    fresh = _fresh(world, visitor, origin, variant, listed, seconds)
    async with world.db.transaction() as tx:
        return await _add(world, tx, visitor, fresh)


async def save_draft(
    world: World, visitor: Visitor, listed: Sequence[ListedWord], seconds: float
) -> Started | Refusal:
    """Save a list for its author to check. Its game is chosen when it is confirmed."""
    fresh = _fresh(world, visitor, Origin.CHOSEN, words.DRAFT_VARIANT, listed, seconds)
    async with world.db.transaction() as tx:
        return await _add(world, tx, visitor, replace(fresh, phase=Phase.DRAFT))


async def words_of_draft(world: World, visitor: Visitor, code: str) -> list[ListedWord] | Refusal:
    draft = await challenges.with_code(world.db.reader, code)
    if draft is None or draft.author_id != visitor.id:
        return Refusal(Reason.CHALLENGE_DRAFT_GONE)
    return words.of(draft) if draft.phase is Phase.DRAFT else Refusal(Reason.STALE_BUTTON)


async def confirm(
    world: World, visitor: Visitor, code: str, variant: Variant, seconds: int, without: int
) -> Started | Refusal:
    """Open a draft as that game, less the words whose bits are set in `without`."""
    async with world.db.transaction() as tx:
        draft = await challenges.with_code(tx, code)
        if draft is None or draft.author_id != visitor.id:
            return Refusal(Reason.CHALLENGE_DRAFT_GONE)
        if draft.phase is not Phase.DRAFT:
            return Started(draft, is_new=False)
        listed = words.without(words.of(draft), without)
        if variant not in DEALERS or not (kept := words.sort(world.lexicon, variant, listed).kept):
            return Refusal(Reason.STALE_BUTTON)
        fresh = _fresh(world, visitor, Origin.CHOSEN, variant, kept, seconds)
        return await _add(world, tx, visitor, replace(fresh, code=code))


async def can_replay(sql: Sql, visitor: Visitor, game: WordGame) -> bool:
    """Whether the player's finished game can become a challenge.

    Not while others still seek its word, nor once a room has just read it: in an announcement, an analysis
    or a closed card.
    """
    is_finished = game.outcome is not None and bool(game.moves) and game.variant in DEALERS
    is_own = game.player_id == visitor.id and game.mode in (Mode.FREE, Mode.ARCHIVE, Mode.DAILY)
    if not (is_finished and is_own) or TERMS[game.mode].is_secret(game, visitor.first_open_day):
        return False
    is_announced = game.puzzle_day is not None and (visitor.first_open_day - game.puzzle_day).days <= 1
    return not (is_announced or await challenges.is_word_published(sql, game.id))


async def on_finished_game(world: World, visitor: Visitor, game_id: int) -> Started | Refusal:
    """Start a challenge on a finished game's word. Its player is the first entrant, with their score."""
    async with world.db.transaction() as tx:
        game = await games.load(tx, game_id)
        if game is None or not await can_replay(tx, visitor, game):
            return Refusal(Reason.CANNOT_BECOME_CHALLENGE)
        if (earlier := await challenges.of_game(tx, game.id)) and earlier[0].is_open(world.clock.now()):
            return Started(earlier[0], is_new=False)
        listed = [ListedWord(words.spelling(world.lexicon, game.answer), game.setup.clue)]
        fresh = _fresh(world, visitor, Origin.REPLAYED, game.variant, listed, limits.USUAL_SECONDS)
        fresh = replace(fresh, is_duel=True)
        if isinstance(game.setup, HangmanSetup):
            # The score to beat was made with these letters given.
            fresh = replace(fresh, setups=(HangmanSetup(game.answer, game.setup.given),))
        started = await _add(world, tx, visitor, fresh)
        if isinstance(started, Started):
            challenge_id = started.challenge.id
            await entrants.add(tx, challenge_id, visitor.id, fresh.author_name, game.moves[0].at)
            await entrants.add_word(tx, challenge_id, visitor.id, 1, game.id)
            await entrants.end_word(tx, challenge_id, game.id, cost_of(game), game.moved_at)
        return started


async def rematch(world: World, visitor: Visitor, closed: Challenge) -> Started | Refusal:
    """Start a rematch on new words of the same lengths. Members share one; outsiders get their own."""
    if closed.is_open(world.clock.now()):
        return Refusal(Reason.CHALLENGE_STILL_OPEN)
    shortest, *_, longest = limits.DRAWN_LENGTHS
    lengths = sorted(min(max(len(word), shortest), longest) for word in closed.words)
    has_clues = any(setup.clue for setup in closed.setups)
    is_easy = has_clues and all(
        word in DEALERS[closed.variant].pool(world, len(word), is_easy=True) for word in closed.words
    )
    drawn = await words.draw(world, visitor, closed.variant, len(lengths), lengths, is_easy, has_clues)
    if isinstance(drawn, Refusal):
        return drawn
    fresh = _fresh(world, visitor, Origin.DRAWN, closed.variant, drawn, limits.USUAL_SECONDS)
    fresh = replace(fresh, is_duel=closed.is_duel)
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
    world: World,
    visitor: Visitor,
    origin: Origin,
    variant: Variant,
    listed: Sequence[ListedWord],
    seconds: float,
) -> Challenge:
    now, name = world.clock.now(), visitor.player.account.name
    setups = tuple(
        replace(DEALERS[variant].setup(fold(each.text), hard=False), clue=each.clue) for each in listed
    )
    spellings = tuple(each.text for each in listed)
    code = codes.draw(world.rng)
    return Challenge(code, visitor.id, name, origin, setups, spellings, Phase.OPEN, now, now + seconds)


async def _add(world: World, tx: Sql, visitor: Visitor, fresh: Challenge) -> Started | Refusal:
    if await is_removed(tx, visitor):
        return Refusal(Reason.REMOVED)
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
