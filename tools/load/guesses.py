"""What simulated players type."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from bot.features.understanding.vocabulary import meant_by_text
from core.lexicon.lexicon import Lexicon
from core.play.meaning.move_or_talk import is_small_talk

PER_GAME = 4


def stored(database: Path, query: str, *parameters: object) -> Any:
    """One value, read beside the running bot."""
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute(query, parameters).fetchone()[0]


class Guesses:
    """It reads the answers in the bot's database, so that every game ends in a win."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._lexicon = Lexicon()
        self._answers = cache(self._plain_answers)
        self._rng = Random(0)

    def _plain_answers(self, length: int) -> list[str]:
        """The answers that are played as soon as they are typed, with no question."""
        words = self._lexicon.answers(length)
        return [word for word in words if not (meant_by_text(word) or is_small_talk(word))]

    def latest_answer(self, kind: str = "wordle") -> str:
        query = "SELECT word FROM puzzles WHERE variant = ? ORDER BY day DESC LIMIT 1"
        return str(stored(self._database, query, kind))

    def game(self, answer: str) -> list[str]:
        """Wrong words, then the right one."""
        drawn = self._rng.sample(self._answers(len(answer)), PER_GAME)
        return [*[word for word in drawn if word != answer][: PER_GAME - 1], answer]
