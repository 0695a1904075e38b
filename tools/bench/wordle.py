"""The Wordle solver beside doddle: `python -m tools.bench.wordle [PART...] [--length N]`.

docs/wordle-solver.md explains each part. Linux only.
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from resource import RUSAGE_CHILDREN, RUSAGE_SELF, getrusage
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, sleep
from typing import TYPE_CHECKING

import numpy as np

from core.lexicon.lexicon import Lexicon
from core.play.coaching.pools import Pools
from core.play.words.solvers import WordleSolvers
from core.rules.wordle import MAX_GUESSES, Grid, hard_mode_breach
from core.solver.coach.analysis import analyse
from core.solver.wordle.autoplay import play_all
from core.solver.wordle.entropy import measure, most_informative
from core.solver.wordle.patterns import LENGTHS, Indices, WordTable
from core.solver.wordle.solver import Solver, WordLists

if TYPE_CHECKING:
    from tools.bench.wordle_peer import Doddle

ENGLISH = Path(__file__).parents[2] / "tests" / "fixtures" / "english"
DAILY_LENGTHS = (5, 6, 7, 8)
GAMES_PER_LENGTH = 60
WARM_ROUNDS = 5


def english() -> None:
    answers, guesses = _english("answers.txt"), _english("guesses.txt")
    for hard in (False, True):
        games = play_all(Solver(WordLists(answers, guesses)), hard, "SALET")
        print(f"english, from SALET, hard={hard}:", _score([len(rows) for _, rows in games]))
    peer = _peer(answers, guesses)
    print("english, doddle from SALET:", _score(peer.games(peer.answers, "SALET")))
    print("english, doddle from its own opener:", _score(peer.games(peer.answers)))


def french(length: int) -> None:
    solver = WordleSolvers(Lexicon()).solver(length)
    peer = _peer(solver.lists.answers, solver.lists.guesses)
    print(f"french {length}: {len(solver.lists.answers)} answers, {len(solver.lists.guesses)} guesses")
    for hard in (False, True):
        games = [len(rows) for _, rows in play_all(solver, hard)]
        print(f"  from {solver.best((), hard)[0].word}, hard={hard}:", _score(games))
    adviser = solver.for_people()
    advised = [rows for _, rows in play_all(adviser)]
    rare = sum(row.word not in solver.lists.familiar for rows in advised for row in rows)
    print(
        f"  the chat's advice, from {adviser.best(())[0].word}:",
        _score(list(map(len, advised))),
        f"{rare} rare",
    )
    opener = peer.best_guess(peer.answers)
    print(f"  doddle from {opener}:", _score(peer.games(peer.answers, opener)))


def warm(length: int) -> None:
    lists = WordleSolvers(Lexicon()).solver(length).lists
    table, answers = Solver(WordLists(lists.answers, lists.guesses)).table, lists.answers
    peer = _peer(answers, lists.guesses)
    for size in (len(answers), 200, 20):
        chosen = np.array(sorted(Random(size).sample(range(len(answers)), size)))
        series = peer.among_answers({answers[index] for index in chosen})
        if abs(_best_entropy(table, chosen) - peer.highest_entropy(series)) > 1e-6:
            sys.exit("the two solvers disagree on the highest entropy")
        calls = (
            partial(peer.best_guess, series),
            partial(_best_entropy, table, chosen),
            partial(_every_entropy, table, chosen),
        )
        rounds = [[_timed(call)[1] for call in calls] for _ in range(WARM_ROUNDS)]
        theirs, best, every = map(median, zip(*rounds, strict=True))
        print(
            f"warm {length}, {size} candidates: doddle {theirs:.0f} ms, best guess {best:.1f} ms "
            f"({theirs / best:.0f}x), every guess {every:.1f} ms ({theirs / every:.1f}x)"
        )


def cold(length: int) -> None:
    # French alone has too few words of five letters.
    known = {*Lexicon().valid(length), *_english("guesses.txt")}
    valid, random = sorted(word for word in known if len(word) == length), Random(length)
    guesses = random.sample(valid, min(len(valid), 16_500))
    with TemporaryDirectory() as folder:
        answers_file, guesses_file = _write(folder, random.sample(guesses, 2000), guesses)
        script = Path(sys.executable).with_name("motamot")
        command = (script, "solve", "--answers", answers_file, "--guesses", guesses_file)
        *ours, _ = sorted(_run(*command) for _ in range(5))[2]
        *theirs, output = _run(sys.executable, "-m", "tools.bench.wordle_peer", answers_file, guesses_file)
    print(f"cold {length}, {len(guesses)} guesses: doddle's peak memory {output.split()[-1]} MB")
    for name, peer, own in zip(("clock", "processor"), theirs, ours, strict=True):
        print(f"  {name}: doddle {peer:.1f} s, ours {own:.2f} s ({peer / own:.0f}x)")


def latency(length: int) -> None:
    solvers = WordleSolvers(Lexicon())
    load, _ = _timed(partial(solvers.advise, length, ()))
    grids = list(played_grids(solvers, length, Random(length)))
    hints = [
        partial(solvers.advise, length, grid.rows[:played], grid.hard)
        for grid in grids
        for played in range(1, len(grid.guesses))
    ]
    # Later hints have few candidates, and would hide the slow ones.
    first_hints = [partial(solvers.advise, length, grid.rows[:1], grid.hard) for grid in grids]
    pool = Pools(Lexicon()).of_length(length)
    analyses = [partial(analyse, pool, grid) for grid in grids]
    print(f"latency {length}: first use {load:.0f} ms")
    for name, calls in (("hints", hints), ("hints after one row", first_hints), ("analyses", analyses)):
        with ThreadPoolExecutor(1) as worker:
            timings, stall = [worker.submit(_timed, call) for call in calls], 0.0
            while not timings[-1].done():
                stall = max(stall, _timed(partial(sleep, 0.01))[0] - 10)
        wall, processor = zip(*(timing.result() for timing in timings), strict=True)
        print(f"  {len(calls)} {name}: {_spread(wall)}; processor {_spread(processor)}; stall {stall:.0f} ms")


def memory() -> None:
    """Our peak, with the four daily lengths. Later rounds show whether memory stays flat."""
    lexicon = Lexicon()
    solvers, pools, random = WordleSolvers(lexicon), Pools(lexicon), Random(0)
    for round_number in (1, 2, 3):
        for length in DAILY_LENGTHS:
            for grid in played_grids(solvers, length, random):
                solvers.advise(length, grid.rows[:1], grid.hard)
                solvers.advise_elsewhere(length, grid.rows[:1], grid.hard)
                analyse(pools.of_length(length), grid)
        peak = getrusage(RUSAGE_SELF).ru_maxrss * 1024 / 1e6
        print(f"memory, ours with lengths 5 to 8, round {round_number}: {peak:.0f} MB")


def played_grids(solvers: WordleSolvers, length: int, random: Random) -> Iterator[Grid]:
    """Players try answers that fit, any valid word, or words that tell little: the solver's worst case."""
    lists = solvers.solver(length).lists
    poorest = sorted(lists.guesses, key=lambda word: len(set(word)))[:100]
    for number in range(GAMES_PER_LENGTH):
        grid = Grid(random.choice(lists.answers), hard=number % 2 == 1)
        while len(grid.guesses) < MAX_GUESSES and not grid.won:
            fitting = solvers.remaining(length, grid.rows).candidates
            liked = (fitting, lists.guesses, poorest)[number % 3]
            rows = grid.rows if grid.hard else ()
            guess = next(
                word
                for word in (*random.sample(liked, len(liked)), *fitting)
                if word not in grid.guesses and not hard_mode_breach(rows, word)
            )
            grid = Grid(grid.answer, (*grid.guesses, guess), grid.hard)
        yield grid


def _english(name: str) -> tuple[str, ...]:
    return tuple((ENGLISH / name).read_text(encoding="utf-8").split())


def _peer(answers: Sequence[str], guesses: Sequence[str]) -> "Doddle":
    # Imported here: numba would weigh on the measure of our memory.
    from tools.bench.wordle_peer import Doddle

    peer = Doddle(answers, guesses)
    peer.warm_up()
    return peer


def _best_entropy(table: WordTable, candidates: Indices) -> float:
    return float(
        most_informative(table, table.against(candidates), np.arange(len(table.words)), 1).bits.max()
    )


def _every_entropy(table: WordTable, candidates: Indices) -> None:
    measure(table, table.against(candidates), np.arange(len(table.words)))


def _timed(call: Callable[[], object]) -> tuple[float, float]:
    """Milliseconds, on the clock and of the processor."""
    wall, processor = perf_counter(), process_time()
    call()
    return 1000 * (perf_counter() - wall), 1000 * (process_time() - processor)


def _run(*command: str | Path) -> tuple[float, float, str]:
    """Seconds on the clock and of the processor, and the output."""
    start, before = perf_counter(), getrusage(RUSAGE_CHILDREN)
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    after = getrusage(RUSAGE_CHILDREN)
    return perf_counter() - start, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def _write(folder: str, answers: Sequence[str], guesses: Sequence[str]) -> tuple[Path, Path]:
    paths = Path(folder, "answers.txt"), Path(folder, "guesses.txt")
    for path, words in zip(paths, (answers, guesses), strict=True):
        path.write_text("\n".join(words), encoding="utf-8")
    return paths


def _score(games: Sequence[int]) -> str:
    return (
        f"total {sum(games)}, mean {fmean(games):.3f}, worst {max(games)} ({games.count(max(games))} games)"
    )


def _spread(times: Sequence[float]) -> str:
    return f"median {median(times):.0f}, p95 {quantiles(times, n=20)[-1]:.0f}, worst {max(times):.0f} ms"


def main() -> None:
    # In this order, so that doddle is not yet loaded when our memory and latency are measured.
    once = {"memory": memory, "english": english}
    by_length = {"latency": latency, "cold": cold, "warm": warm, "french": french}
    parts = ("memory", *by_length, "english")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"default: {' '.join(parts)}")
    parser.add_argument("--length", type=int, action="append", choices=LENGTHS, help="default: 5 to 8")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no part is named {min(unknown)}; choose from {', '.join(parts)}")
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    for name in filter((options.parts or parts).__contains__, parts):
        if name in once:
            once[name]()
        else:
            for length in options.length or DAILY_LENGTHS:
                by_length[name](length)
    print(f"load {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
