"""Every variant's look, and every mode's frame."""

from collections.abc import Mapping
from typing import Any

from bot.features.games.frames import archive, challenge, daily, free, training
from bot.features.games.grid import GridLook
from bot.features.games.look import Look
from bot.features.hangman.look import HangmanLook
from bot.features.presentations import PRESENTATIONS
from core.model.game import Mode
from core.rules.variants import Variant
from core.variants.table import GRIDS

LOOKS: Mapping[Variant, Look[Any]] = {
    variant: (GridLook if variant in GRIDS else HangmanLook)(each) for variant, each in PRESENTATIONS.items()
}
FRAMES = {
    Mode.DAILY: daily.frame,
    Mode.FREE: free.frame,
    Mode.SHARED: free.shared_frame,
    Mode.ARCHIVE: archive.frame,
    Mode.CHALLENGE: challenge.frame,
    Mode.TRAINING: training.frame,
}
