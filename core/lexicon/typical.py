"""The ghosts' mean result over all the answers of a size, worked out by `python -m tools.typical`."""

import json
from importlib.resources import files

from core.rules.variants import Variant


def shipped_result(variant: Variant, size: int) -> float | None:
    """An operator's overrides change too few words to move it."""
    shipped = json.loads(files("core.lexicon").joinpath("data", "typical.json").read_text(encoding="utf-8"))
    result: float | None = shipped.get(variant, {}).get(str(size))
    return result
