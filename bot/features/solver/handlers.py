"""Giving a hint on a game played here, or advice on one played elsewhere."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

from bot.chat import notices
from bot.chat.reading.pattern import PatternProblem, looks_like_pattern, parse_pattern
from bot.chat.reading.rows import RowProblem, parse_rows
from bot.chat.screen import Reply, Screen
from bot.chat.turn import Turn, handles
from bot.chat.verb import Verb
from bot.features import navigation
from bot.features.challenge import refusals
from bot.features.course.verbs import ShowCourse
from bot.features.games.table import LOOKS
from bot.features.games.verbs import ResumeGame
from bot.features.reverse_hangman.verbs import PlayReverse
from bot.features.solver import advice, packing, problems, screens
from bot.features.solver.verbs import ShowAdvice, ShowHint, Solve, TakeHint
from core.model.game import AnyGame, Mode
from core.play.challenges import joining
from core.play.games import courses, elsewhere, hints
from core.play.games.prices import NO_OFFER, Offer, Price
from core.play.meaning import which_game
from core.rules.letters import fold
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant
from core.rules.wordle import Row
from core.solver.wordle.patterns import LENGTHS
from core.variants.table import GRIDS

_USUAL_LENGTH = 5


@handles
async def solve(turn: Turn, verb: Solve) -> Reply | Refusal:
    grid = verb.grid
    if refusal := await barred(turn, is_for_elsewhere=bool(grid)):
        return refusal
    if not grid:
        game = await hints.game_to_help(turn.world, turn.visitor, None)
        offer = NO_OFFER if turn.request.is_press else None  # only the command, sent again, accepts a price
        return await _help(turn, game, offer) if game else await _openers(turn, _USUAL_LENGTH)
    if (length := fold(grid).removesuffix(" LETTRES")) in map(str, LENGTHS):
        return await _openers(turn, int(length))
    return await (_outside_hangman(turn, grid) if looks_like_pattern(grid) else _outside_grid(turn, grid))


@handles
async def show_hint(turn: Turn, verb: ShowHint) -> Reply | Refusal:
    return await _help_with(turn, verb.game, NO_OFFER)


@handles
async def take_hint(turn: Turn, verb: TakeHint) -> Reply | Refusal:
    return await _help_with(turn, verb.game, Offer(verb.number, verb.best_result))


@handles
async def show_advice(turn: Turn, verb: ShowAdvice) -> Reply | Refusal:
    rows = packing.unpack(verb.rows, verb.length)
    if rows is None or verb.first not in ("", *ascii_uppercase):
        return notices.stale_button()
    if refusal := await barred(turn, is_for_elsewhere=bool(rows)):
        return refusal
    shown = await (
        _advice(turn, rows, verb.first, verb.bits) if rows else _openers(turn, verb.length, verb.bits)
    )
    return replace(shown, in_place=True) if isinstance(shown, Screen) else shown


def offer_for(grid: str) -> Screen:
    """The offer to solve another game's grid, pasted without the command."""
    typed = parse_rows(grid)
    if isinstance(typed, RowProblem):
        return screens.offer(problems.row_problem(typed))
    packed = packing.pack(typed.rows)
    if len(packed) > packing.MOST_TILES:
        return screens.offer(problems.needs_the_command())
    return screens.offer(ShowAdvice(len(typed.rows[0].word), packed, typed.first))


async def barred(turn: Turn, is_for_elsewhere: bool) -> Screen | None:
    """The screen that refuses help, if a challenge under way bars it."""
    if (challenge := await joining.barring_help(turn.world, turn.visitor, is_for_elsewhere)) is None:
        return None
    game = await which_game.game_for_text(turn.world, turn.visitor)
    pattern = LOOKS[game.variant].pattern(game) if game and game.mode is Mode.CHALLENGE else ""
    return refusals.no_help(challenge, pattern)


async def _help_with(turn: Turn, game_id: int, offer: Offer) -> Reply | Refusal:
    game = await hints.game_to_help(turn.world, turn.visitor, game_id)
    return await _help(turn, game, offer) if game else Refusal(Reason.GAME_OVER)


async def _help(turn: Turn, game: AnyGame, offer: Offer | None) -> Reply | Refusal:
    taken = await hints.take(turn.world, turn.visitor, game, offer)
    if not isinstance(taken, Refusal):
        return screens.price(taken) if isinstance(taken, Price) else screens.hint(taken)
    if taken.reason is Reason.NO_HINT:
        return screens.no_hint(taken, await way_back(turn, game))
    if taken.reason is not Reason.HINT_TOO_EARLY:
        return taken
    # Once the first letter is known, so few words may be left that an opener would be the answer.
    if game.variant not in GRIDS or game.board.first:
        return LOOKS[game.variant].refusal(game, taken)
    found = await elsewhere.advise_grid(turn.world, turn.visitor, len(game.answer), ())
    return found if isinstance(found, Refusal) else screens.opener(game, found.best[0].word)


async def way_back(turn: Turn, game: AnyGame) -> Verb:
    """The request that shows a running game again."""
    if game.variant is Variant.COURSE:
        return ShowCourse((await courses.puzzle_of(turn.world, game)).number)
    return PlayReverse() if game.variant is Variant.REVERSE_HANGMAN else ResumeGame(game.id)


async def _openers(turn: Turn, length: int, with_bits: bool = False) -> Reply | Refusal:
    found = await elsewhere.advise_grid(turn.world, turn.visitor, length, ())
    return found if isinstance(found, Refusal) else advice.openers(length, found, with_bits)


async def _outside_grid(turn: Turn, grid: str) -> Reply | Refusal:
    typed = parse_rows(grid)
    if isinstance(typed, RowProblem):
        return problems.row_problem(typed)
    return await (_advice(turn, typed.rows, typed.first) if typed.rows else _openers(turn, _USUAL_LENGTH))


async def _advice(turn: Turn, rows: Sequence[Row], first: str, with_bits: bool = False) -> Reply | Refusal:
    found = await elsewhere.advise_grid(turn.world, turn.visitor, len(rows[0].word), rows, first)
    if isinstance(found, Refusal):
        return navigation.with_its_command(found)
    return advice.wordle_advice(rows, first, found, turn.accessible, with_bits)


async def _outside_hangman(turn: Turn, grid: str) -> Reply | Refusal:
    position = parse_pattern(grid)
    if isinstance(position, PatternProblem):
        return problems.pattern_problem(position)
    found = await elsewhere.advise_hangman(turn.world, turn.visitor, position)
    if isinstance(found, Refusal):
        return navigation.with_its_command(found)
    return advice.hangman_advice(position, found)
