"""After a game: its analysis, the report on several, training, and sharing with a community."""

import logging
from dataclasses import replace

from bot.chat.screen import Notice, Reply, Screen
from bot.chat.sender import MaybeSentError, NotSentError
from bot.chat.turn import Turn, handles
from bot.features import navigation
from bot.features.games import screens as games
from bot.features.review import analysis, outside, report, sharing
from bot.features.review.remarks import Spell
from bot.features.review.verbs import Analyse, ReviewGame, ShareGame, Train
from bot.features.solver import handlers as solver
from core.model.game import AnyGame
from core.model.people import Member
from core.play.coaching import reports, training
from core.play.games import courses, daily, reviews
from core.play.games.reviews import Shareable
from core.play.people import visitors
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant

log = logging.getLogger(__name__)

_REPORT = "BILAN"


@handles
async def analyse(turn: Turn, verb: Analyse) -> Reply | Refusal:
    words = outside.words_in(verb.words)
    if verb.report and words:
        # The flag took a first guess.
        return await _outside(turn, [_REPORT, *words])
    if verb.report or words in ([_REPORT], ["MON", _REPORT]):
        coached = await reports.coaching(turn.world, turn.visitor)
        return coached if isinstance(coached, Refusal) else report.screen(coached, _spell(turn))
    return await (_outside(turn, words) if verb.words else _analysis(turn, None, details=False))


@handles
async def train(turn: Turn, verb: Train) -> Reply | Refusal:
    exercise = await training.start(turn.world, turn.visitor)
    if isinstance(exercise, Refusal):
        return exercise
    board = await games.screen(turn, exercise.game)
    return replace(board, blocks=[*board.blocks, report.introduction(exercise)])


@handles
async def review_game(turn: Turn, verb: ReviewGame) -> Reply | Refusal:
    shown = await _analysis(turn, verb.game, verb.details)
    return replace(shown, in_place=True) if verb.back and isinstance(shown, Screen) else shown


@handles
async def share(turn: Turn, verb: ShareGame) -> Reply | Refusal:
    game = await reviews.finished_game(turn.world, turn.visitor, verb.game)
    if game is None or not reviews.is_shareable(game, verb.what):
        return Refusal(Reason.NOT_YOUR_GAME)
    if verb.what is Shareable.ANALYSIS and await reviews.is_still_secret(turn.world, turn.visitor, game):
        return sharing.still_secret()
    choices = [
        member
        for member in await visitors.within_reach(turn.world, turn.visitor)
        if verb.to in (None, member.community.id) and _can_write_to(turn, member)
    ]
    if len(choices) > 1:
        grid = (
            await _grid(turn, game, turn.visitor.player.account.name) if verb.what is Shareable.GRID else None
        )
        return sharing.choose(verb, choices, turn.visitor.community, grid)
    screen = await _shareable(turn, game, verb.what, choices[0] if choices else None)
    if isinstance(screen, Refusal):
        return screen
    return await _post(turn, game, verb, choices[0], screen) if choices else sharing.nowhere(screen)


async def _analysis(turn: Turn, game_id: int | None, details: bool) -> Reply | Refusal:
    game = await reviews.finished_game(turn.world, turn.visitor, game_id)
    if game is None or not reviews.is_analysable(game):
        return analysis.nothing_to_analyse()
    community = turn.visitor.community
    if community is None and len(joined := await visitors.within_reach(turn.world, turn.visitor)) == 1:
        community = joined[0].community
    review = await reviews.review(turn.world, turn.visitor, game, community.id if community else None)
    if isinstance(review, Refusal):
        return review
    if not details:
        return analysis.screen(review, _spell(turn), turn.accessible)
    solver_game = await turn.world.worker.run(turn.world.wordle_solvers.own_game, game.board)
    return (
        solver_game
        if isinstance(solver_game, Refusal)
        else analysis.details(review, solver_game, _spell(turn))
    )


async def _outside(turn: Turn, words: list[str]) -> Reply | Refusal:
    if isinstance(grid := outside.grid_of(words), Notice):
        return grid
    if barred := await solver.barred(turn, is_for_elsewhere=True):
        return barred
    found = await reviews.analyse_elsewhere(turn.world, turn.visitor, grid)
    if isinstance(found, Refusal):
        return navigation.with_its_command(found)
    return analysis.elsewhere(grid, found, _spell(turn), turn.accessible)


def _spell(turn: Turn) -> Spell:
    return turn.world.wordle_solvers.spelling


def _is_here(turn: Turn, member: Member) -> bool:
    return turn.visitor.community is not None and turn.visitor.community.id == member.community.id


def _can_write_to(turn: Turn, member: Member) -> bool:
    """Whether a result can be posted in that member's community.

    In a group DM, or a server without the bot, it can only be posted as the answer to a press.
    """
    community = member.community
    sender = turn.senders.get(community.platform)
    return _is_here(turn, member) or bool(
        sender and sender.reaches(community) and sender.is_member_of(community)
    )


async def _shareable(turn: Turn, game: AnyGame, what: Shareable, member: Member | None) -> Screen | Refusal:
    name = member.name if member else turn.visitor.player.account.name
    if what is Shareable.GRID:
        return await _grid(turn, game, name)
    review = await reviews.review(turn.world, turn.visitor, game, member.community.id if member else None)
    if isinstance(review, Refusal):
        return review
    return analysis.published(review, name, _spell(turn), turn.world.lexicon.withheld, turn.accessible)


async def _grid(turn: Turn, game: AnyGame, name: str) -> Screen:
    if game.variant is Variant.COURSE:
        return sharing.run(game, await courses.puzzle_of(turn.world, game), name, turn.accessible)
    day = await daily.report(turn.world, turn.visitor, game, is_over=True)
    return sharing.grid(game, day, name, turn.accessible)


async def _post(turn: Turn, game: AnyGame, verb: ShareGame, member: Member, screen: Screen) -> Reply:
    community, what = member.community, verb.what
    if not await reviews.claim_share(turn.world, game, community.id, what):
        return sharing.already_shared()

    async def release_unless_posted(message_id: str | None) -> None:
        if message_id is None:
            await reviews.release_share(turn.world, game, community.id, what)

    if _is_here(turn, member):
        return replace(screen, on_posted=release_unless_posted)
    room = member.room if community.announce_room is None else community.announce_room
    try:
        await turn.senders[community.platform].post(
            community, room, screen, f"{what}{game.id}.{community.id}"
        )
    except (NotSentError, MaybeSentError) as error:
        log.warning("Could not share in %s:%s: %s", community.platform, community.external_id, error)
        # A post that may have arrived keeps its claim, or the next press would post it twice.
        if isinstance(error, MaybeSentError):
            return sharing.unsure(verb, community, screen)
        await reviews.release_share(turn.world, game, community.id, what)
        return sharing.failed(verb, community, screen)
    return sharing.done(verb, community, screen)
