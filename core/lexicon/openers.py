"""The best first guesses, worked out ahead of time by `python -m tools.openers`."""

import json
from importlib.resources import files

from core.solver.wordle.ranking import Suggestion
from core.solver.wordle.solver import WordLists

MODES = {"normal": False, "hard": True}


def shipped_openers(lists: WordLists) -> dict[bool, list[Suggestion]]:
    """The best first guesses, keyed by hard mode. Empty unless worked out for exactly these lists."""
    shipped = json.loads(files("core.lexicon").joinpath("data", "openers.json").read_text(encoding="utf-8"))
    by_mode = shipped.get(lists.fingerprint(), {})
    return {MODES[mode]: [Suggestion(**opener) for opener in openers] for mode, openers in by_mode.items()}
