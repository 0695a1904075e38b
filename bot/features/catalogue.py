"""Every verb. A feature's folder is found by its `verbs.py`."""

from importlib import import_module
from pathlib import Path

from bot.chat.catalogue import Catalogue
from bot.chat.turn import HANDLERS
from bot.chat.verb import Verb
from bot.features import navigation
from bot.features.games.recap import recap
from bot.features.understanding.overhearing import overhear
from bot.features.understanding.screens import unknown_command
from bot.features.understanding.verbs import PlayText


def _load(pattern: str) -> None:
    for file in sorted(Path(__file__).parent.glob(pattern)):
        import_module(f"{__package__}.{file.parent.name}.{file.stem}")


def load_features() -> None:
    """Loads every handler and screen now, so that no player waits for one. The terminal does without."""
    _load("*/[a-z]*.py")


_load("*/verbs.py")
CATALOGUE = Catalogue(
    Verb.__subclasses__(),
    HANDLERS,
    navigation.COMMANDS,
    PlayText,
    unknown_command,
    overhear,
    recap,
    {button.id for row in navigation.DAILY_ROWS for button in row},
)
