"""A solver plays whole games. It is shown the position, never the word."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from core.rules.hangman import Hangman
from core.rules.refusal import Refusal
from core.solver.hangman.position import Position

Chooser = Callable[[Position], str]


def play_out(game: Hangman, choose: Chooser) -> Hangman:
    while not game.over:
        played = game.play(choose(Position.of(game)))
        if isinstance(played, Refusal):
            raise ValueError(f"the solver's move was refused: {played.reason.name}")
        game = played
    return game


def play_words(words: Iterable[str], choose: Chooser) -> Iterator[Hangman]:
    """Play a game on each word.

    `choose` must be deterministic: it is cached, since games share their first and slowest moves.
    """
    remembered = lru_cache(maxsize=50_000)(choose)
    return (play_out(Hangman(word), remembered) for word in words)
