"""Works out the ghosts' typical results for the shipped lists: `python -m tools.typical`.

Run it whenever the lists or the ghosts change.
"""

import json
from pathlib import Path

from core.lexicon.lexicon import ANSWER_LENGTHS, Lexicon
from core.play.puzzles.ghosts import Ghosts
from core.rules import first_letter
from core.rules.variants import Variant
from core.solver.wordle.patterns import LENGTHS

TARGET = Path(__file__).parent.parent / "core" / "lexicon" / "data" / "typical.json"
SIZES = {Variant.WORDLE: LENGTHS, Variant.FIRST_LETTER: first_letter.LENGTHS, Variant.HANGMAN: ANSWER_LENGTHS}


def main() -> None:
    ghosts = Ghosts(Lexicon())
    shipped = {
        variant: {size: round(ghosts.mean_result(variant, size), 4) for size in sizes}
        for variant, sizes in SIZES.items()
    }
    TARGET.write_text(json.dumps(shipped, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
