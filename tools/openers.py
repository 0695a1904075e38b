"""Works out the best first guesses for the shipped lists: `python -m tools.openers`.

Run it whenever the lists, the shipped overrides or the search change.
"""

import json
from dataclasses import asdict, replace
from pathlib import Path

from core.lexicon.lexicon import Lexicon
from core.lexicon.openers import MODES
from core.play.words.solvers import word_lists
from core.solver.wordle.patterns import LENGTHS
from core.solver.wordle.ranking import GuessRanking, Suggestion
from core.solver.wordle.search import Search
from core.solver.wordle.solver import BUDGET, Solver

TARGET = Path(__file__).parent.parent / "core" / "lexicon" / "data" / "openers.json"
OPENER_BUDGET = 200 * BUDGET


def best_openers(solver: Solver, hard: bool) -> list[Suggestion]:
    search = Search(solver.table, solver.position((), hard), OPENER_BUDGET)
    best = GuessRanking(search, solver.lists.familiar, thorough=True).best
    return [
        replace(
            opener,
            bits=round(opener.bits, 6),
            expected_guesses=round(opener.expected_guesses, 6),
            risk=round(opener.risk, 6),
        )
        for opener in best
    ]


def main() -> None:
    shipped: dict[str, dict[str, list[dict[str, object]]]] = {}
    for length in LENGTHS:
        lists = word_lists(Lexicon(), length)
        by_mode = shipped[lists.fingerprint()] = {}
        for mode, hard in MODES.items():
            openers = best_openers(Solver(lists), hard)
            by_mode[mode] = [asdict(opener) for opener in openers]
            print(
                length,
                mode,
                *(f"{opener.word} {opener.expected_guesses:.3f}" for opener in openers),
                flush=True,
            )
    TARGET.write_text(json.dumps(shipped, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
