"""What an operator must be told about the days that the overrides set."""

from collections.abc import Iterator
from datetime import date

from core.lexicon.lexicon import Lexicon
from core.model.clock import monday_of
from core.rules.variants import Variant
from core.store.database import Sql
from core.store.games import puzzles


async def set_day_warnings(sql: Sql, lexicon: Lexicon, today: date) -> list[str]:
    """Warnings about the days that the overrides set.

    They never name a word. They are not errors: a file that was right yesterday must not stop the bot today.
    """
    if not lexicon.day_rows:
        return []
    stored = {puzzle.day: puzzle.word for puzzle in await puzzles.history(sql, Variant.WORDLE)}
    courses = {puzzle.day: puzzle.word.split() for puzzle in await puzzles.history(sql, Variant.COURSE)}
    first_day = min(stored, default=today)

    def causes(day: date, word: str, is_inferred: bool) -> Iterator[str]:
        if day in stored:
            if stored[day] != word:
                yield f"{day} is already stored with another word, which stays"
        elif day < first_day:
            yield f"{day} is past, so this row sets no day"
        elif day not in lexicon.set_days:
            yield f"the word for {day} is banned or offensive, so that day is drawn as usual"
        else:
            if is_inferred:
                yield f"this date is ambiguous, and is read as {day}, in the order of the file's other dates"
            if not lexicon.is_vouched_for(word):
                yield f"the word for {day} is not in the dictionary; if it is right, add an `answer` row"
            if word in courses.get(monday_of(day), ()):
                yield f"the word for {day} is already in that week's course"

    return [
        f"MOTAMOT_OVERRIDES, line {row.line}: {cause}"
        for day, row in lexicon.day_rows.items()
        for cause in causes(day, row.word, row.is_inferred)
    ]
