"""Every variant's look, and every mode's frame."""

from collections.abc import Mapping
from typing import Any

from bot.features.first_letter.look import FirstLetterLook
from bot.features.games.frames import archive, challenge, daily, free
from bot.features.games.look import Look
from bot.features.hangman.look import HangmanLook
from bot.features.wordle.look import WordleLook
from core.model.game import Mode
from core.rules.variants import Variant

LOOKS: Mapping[Variant, Look[Any]] = {
    Variant.WORDLE: WordleLook(),
    Variant.FIRST_LETTER: FirstLetterLook(),
    Variant.HANGMAN: HangmanLook(),
}
FRAMES = {
    Mode.DAILY: daily.frame,
    Mode.FREE: free.frame,
    Mode.SHARED: free.shared_frame,
    Mode.ARCHIVE: archive.frame,
    Mode.CHALLENGE: challenge.frame,
}
