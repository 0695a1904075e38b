"""Another player's game as rows of tiles, without its withheld words."""

from collections.abc import Container, Sequence
from itertools import combinations, groupby

from bot.chat.screen import in_rows
from bot.features.games.table import LOOKS
from bot.pictures.grids import NamedGrid
from core.model.game import WordGame
from core.rules.wordle import Row
from core.variants.table import GRIDS

HIDDEN = "•"
_LETTERS_A_ROW = 7  # of a hangman, unless its word is longer


def width_of(game: WordGame) -> int:
    return len(game.answer) if game.variant in GRIDS else max(len(game.answer), _LETTERS_A_ROW)


def grid_of(name: str, game: WordGame, withheld: Container[str]) -> NamedGrid:
    """A row for each word played. A hangman's letters follow each other, in the order played."""
    moves, marks = masked([move.text for move in game.moves], withheld), game.board.letterless
    if game.variant in GRIDS:
        rows = list(map(Row, moves, marks))
    else:
        rows = []
        for is_letter, run in groupby(zip(moves, marks[0], strict=True), lambda move: len(move[0]) == 1):
            for line in in_rows(list(run), width_of(game) if is_letter else 1):
                tiles = tuple(mark for text, mark in line for _ in text)
                rows.append(Row("".join(text for text, _ in line), tiles))
    score = LOOKS[game.variant].score(game.setup.result(game.board, hints=0))
    return NamedGrid(name, score, rows, bool(game.hints_taken(game.player_id)))


def masked(moves: Sequence[str], withheld: Container[str]) -> list[str]:
    """The moves with each withheld word hidden, even one that is spelt a letter at a time.

    >>> masked(["E", "Z", "U", "T", "ZUT", "BUT"], {"ZUT"})
    ['E', '•', '•', '•', '•••', 'BUT']
    """
    shown = list(moves)
    for start, end in combinations(range(len(moves) + 1), 2):
        if "".join(moves[start:end]) in withheld:
            shown[start:end] = [HIDDEN * len(move) for move in moves[start:end]]
    return shown
