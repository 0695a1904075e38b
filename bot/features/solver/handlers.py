"""Each verb calls a use case, and hands the outcome to its screen."""

from bot.chat.reading.pattern import PatternProblem, looks_like_pattern, parse_pattern
from bot.chat.reading.rows import RowProblem, parse_rows
from bot.chat.screen import Reply
from bot.chat.turn import Turn, handles
from bot.features.challenge import refusals
from bot.features.games.table import LOOKS
from bot.features.solver import advice, problems, screens
from bot.features.solver.verbs import Solve, TakeHint
from core.model.game import AnyGame
from core.play.challenges import joining
from core.play.games import elsewhere, hints
from core.play.games.hints import Price
from core.play.games.variants.table import GRIDS
from core.rules.letters import fold
from core.rules.refusal import Reason, Refusal
from core.solver.wordle.patterns import LENGTHS

_USUAL_LENGTH = 5


@handles
async def solve(turn: Turn, verb: Solve) -> Reply | Refusal:
    grid = verb.grid
    if challenge := await joining.barring_help(turn.world, turn.visitor, is_for_elsewhere=bool(grid)):
        return refusals.no_help(challenge.code)
    if not grid:
        game = await hints.game_to_help(turn.world, turn.visitor, None)
        return await _help(turn, game, None) if game else await _openers(turn, _USUAL_LENGTH)
    if (length := fold(grid).removesuffix(" LETTRES")) in map(str, LENGTHS):
        return await _openers(turn, int(length))
    return await (_outside_hangman(turn, grid) if looks_like_pattern(grid) else _outside_grid(turn, grid))


@handles
async def take_hint(turn: Turn, verb: TakeHint) -> Reply | Refusal:
    game = await hints.game_to_help(turn.world, turn.visitor, verb.game)
    return await _help(turn, game, verb.hint) if game else Refusal(Reason.GAME_OVER)


async def _help(turn: Turn, game: AnyGame, wanted: int | None) -> Reply | Refusal:
    taken = await hints.take(turn.world, turn.visitor, game, wanted)
    if not isinstance(taken, Refusal):
        return screens.price(taken) if isinstance(taken, Price) else screens.hint(taken)
    if taken.reason is not Reason.HINT_TOO_EARLY:
        return taken
    # Once the first letter is known, so few words may be left that an opener would be the answer.
    return (
        await _openers(turn, len(game.answer))
        if game.variant in GRIDS and not game.board.first
        else LOOKS[game.variant].refusal(game, taken)
    )


async def _openers(turn: Turn, length: int) -> Reply | Refusal:
    found = await elsewhere.advise_grid(turn.world, turn.visitor, length, ())
    return found if isinstance(found, Refusal) else advice.openers(length, found)


async def _outside_grid(turn: Turn, grid: str) -> Reply | Refusal:
    typed = parse_rows(grid)
    if isinstance(typed, RowProblem):
        return problems.row_problem(typed)
    if not (rows := typed.rows):
        return await _openers(turn, _USUAL_LENGTH)
    found = await elsewhere.advise_grid(turn.world, turn.visitor, len(rows[0].word), rows, typed.first)
    return found if isinstance(found, Refusal) else advice.wordle_advice(typed, found, turn.accessible)


async def _outside_hangman(turn: Turn, grid: str) -> Reply | Refusal:
    position = parse_pattern(grid)
    if isinstance(position, PatternProblem):
        return problems.pattern_problem(position)
    found = await elsewhere.advise_hangman(turn.world, turn.visitor, position)
    return found if isinstance(found, Refusal) else advice.hangman_advice(position, found)
