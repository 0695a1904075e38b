"""`/solveur`: a hint on the running game, or help with one played elsewhere."""

from bot.chat.fr import solver as fr
from bot.chat.fr import typed_grids
from bot.chat.reading.pattern import PatternProblem, looks_like_pattern, parse_pattern
from bot.chat.reading.rows import RowProblem, parse_rows
from bot.chat.screen import Reply
from bot.chat.turn import Turn
from core.model.game import Game
from core.play.games import hints
from core.play.games.hints import Price
from core.rules.letters import fold
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant
from core.solver.wordle.patterns import LENGTHS

_USUAL_LENGTH = 5


async def solve(turn: Turn, grid: str) -> Reply | Refusal:
    if not grid:
        game = await hints.game_to_help(turn.world, turn.visitor, None)
        return await _help(turn, game, None) if game else await _openers(turn, _USUAL_LENGTH)
    if (length := fold(grid).removesuffix(" LETTRES")) in map(str, LENGTHS):
        return await _openers(turn, int(length))
    return await (_outside_hangman(turn, grid) if looks_like_pattern(grid) else _outside_wordle(turn, grid))


async def hint(turn: Turn, game_id: int, wanted: int | None) -> Reply | Refusal:
    game = await hints.game_to_help(turn.world, turn.visitor, game_id)
    return await _help(turn, game, wanted) if game else Refusal(Reason.GAME_OVER)


async def _help(turn: Turn, game: Game, wanted: int | None) -> Reply | Refusal:
    if game.variant in (Variant.COURSE, Variant.DUEL):
        return fr.no_hint_in(game.variant)
    if game.variant is Variant.WORDLE and not game.moves:
        # The best openers are no secret, so they are free.
        return await _openers(turn, len(game.answer))
    if game.is_daily and not game.moves:
        return fr.play_a_letter_first(game)
    taken = await hints.take(turn.world, turn.visitor, game, wanted)
    if isinstance(taken, Refusal):
        return taken
    return fr.price(taken.game) if isinstance(taken, Price) else fr.hint(taken)


async def _openers(turn: Turn, length: int) -> Reply | Refusal:
    advice = await hints.on_outside_wordle(turn.world, turn.visitor, length, ())
    return advice if isinstance(advice, Refusal) else fr.openers(length, advice)


async def _outside_wordle(turn: Turn, grid: str) -> Reply | Refusal:
    rows = parse_rows(grid)
    if isinstance(rows, RowProblem):
        return typed_grids.row_problem(rows)
    if not rows:
        return await _openers(turn, _USUAL_LENGTH)
    advice = await hints.on_outside_wordle(turn.world, turn.visitor, len(rows[0].word), rows)
    return advice if isinstance(advice, Refusal) else fr.wordle_advice(rows, advice, turn.accessible)


async def _outside_hangman(turn: Turn, grid: str) -> Reply | Refusal:
    position = parse_pattern(grid)
    if isinstance(position, PatternProblem):
        return typed_grids.pattern_problem(position)
    advice = await hints.on_outside_hangman(turn.world, turn.visitor, position)
    return advice if isinstance(advice, Refusal) else fr.hangman_advice(position, advice)
