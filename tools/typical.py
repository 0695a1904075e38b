"""Works out the ghosts' typical results for the shipped lists: `python -m tools.typical`.

Run it whenever the lists or the ghosts change.
"""

import json
from pathlib import Path

from core.lexicon.lexicon import Lexicon
from core.play.puzzles.ghosts import Ghosts
from core.variants.table import DECLARATIONS

TARGET = Path(__file__).parent.parent / "core" / "lexicon" / "data" / "typical.json"


def main() -> None:
    ghosts = Ghosts(Lexicon())
    shipped = {
        variant: {size: round(ghosts.mean_result(variant, size), 4) for size in declared.daily_lengths}
        for variant, declared in DECLARATIONS.items()
    }
    TARGET.write_text(json.dumps(shipped, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
