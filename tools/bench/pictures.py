"""How long each kind of picture takes to draw and encode, at its largest."""

import gc
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial
from random import Random
from statistics import median
from time import process_time

import typer

from bot.features.announcement import results
from bot.pictures.analysis import AnalysedRow, draw_analysis
from bot.pictures.board import draw_board
from bot.pictures.gallows import draw_gallows
from bot.pictures.podium import Winner, draw_podium
from bot.pictures.profile import ProfileCard, draw_profile
from bot.pictures.wall import draw_empty_wall
from core.lexicon.lexicon import Lexicon
from core.play.announcing.bulletins import Bulletin
from core.play.words.solvers import WordleSolvers
from core.rating.progression import Margin
from core.rules.hangman import BLANK
from core.rules.wordle import MAX_GUESSES, Row, mark
from tools.load.bulletins import made_up
from tools.load.table import Tables

SLOWEST_MS = 40
TIMES, LENGTH, DAYS = 50, 8, 365
WALLS = ((3, 0, 0), (30, 30, 30), (60, 0, 0), (300, 0, 0), (300, 300, 300))  # players in each daily game


def _wall(news: Bulletin) -> bytes:
    """With its layout and its alt text."""
    return results.figure(news, "Amis", 3).draw()


def _pictures(
    lexicon: Lexicon, solvers: WordleSolvers, rng: Random
) -> Iterator[tuple[str, Callable[[], bytes]]]:
    words = rng.sample(lexicon.answers(LENGTH), MAX_GUESSES)
    answer = words[-1]
    rows = [Row(word, mark(word, answer)) for word in words]
    yield "A full board", partial(draw_board, rows, LENGTH, MAX_GUESSES, False, True)
    yield "A gallows", partial(draw_gallows, answer[:-1] + BLANK, "JKWXYZ", rng.randrange(6))
    yield "A won hangman", partial(draw_gallows, answer, "JKWXY", 1)
    names = [" ".join(rng.sample(words, rng.randint(1, 3))).title() + str(number) for number in range(300)]
    for kind, ranks in (("A podium", (1, 2, 3)), ("A podium of 30 who tie", (1,) * 30)):
        winners = [Winner(rank, name, "1 000 XP") for rank, name in zip(ranks, names, strict=False)]
        yield kind, partial(draw_podium, winners, "Mot du jour", "Amis")
    yield "An empty wall, not cached", partial(draw_empty_wall.__wrapped__, "À vous de jouer", "", LENGTH)
    for players in WALLS:
        yield (
            f"A wall of {' + '.join(map(str, players))}",
            partial(_wall, made_up(names, players, rng, LENGTH)),
        )
    analysed = [AnalysedRow(Row(word, mark(word, answer)), "moyen", "+0,4", 12) for word in words]
    yield (
        "An analysis",
        partial(draw_analysis, analysed, False, ("Coup", "Chance", "Reste"), "Analyse", "Mot n° 12"),
    )
    curve = [Margin(date(2027, 1, 1) + timedelta(day), rng.gauss(0, 0.2)) for day in range(DAYS)]
    histogram = {label: rng.randrange(100) for label in "123456X"}
    days = {point.day: rng.random() < 0.9 for point in curve}
    figures = (("365", "jours de série"), ("2", "jokers"), ("3,9", "essais en moyenne"))
    card = ProfileCard(
        "Renarde", "Rang : Or", True, figures, "Essais", histogram, curve[-1].day, days, curve, "stable"
    )
    yield f"A profile of {DAYS} days", partial(draw_profile, card, False)


def main() -> None:
    lexicon, rng, tables = Lexicon(), Random(0), Tables()
    solvers, times, sizes = WordleSolvers(lexicon), dict[str, list[float]](), dict[str, int]()
    gc.freeze()  # as the bot does once it has loaded its modules
    for _ in range(TIMES):
        for name, draw in _pictures(lexicon, solvers, rng):
            start = process_time()
            sizes[name] = len(draw())
            times.setdefault(name, []).append(1000 * (process_time() - start))
    tables.start("Processor time, ms", "First", "Median", "Slowest", "Size, kB")
    for name, taken in times.items():
        figures = taken[0], median(taken), max(taken), round(sizes[name] / 1000)
        tables.row(name, *figures, target=f"slowest under {SLOWEST_MS}", met=max(taken) < SLOWEST_MS)
    tables.finish()


if __name__ == "__main__":
    typer.run(main)
