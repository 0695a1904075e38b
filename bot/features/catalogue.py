"""Every verb with its handler. A feature's folder is found by its `handlers.py`."""

from importlib import import_module
from pathlib import Path

from bot.chat.catalogue import Catalogue
from bot.chat.turn import HANDLERS
from bot.features import navigation
from bot.features.games.recap import recap
from bot.features.games.verbs import PlayText
from bot.features.understanding.overhearing import overhear
from bot.features.understanding.screens import unknown_command

for _handlers in sorted(Path(__file__).parent.glob("*/handlers.py")):
    import_module(f"{__package__}.{_handlers.parent.name}.handlers")

CATALOGUE = Catalogue(
    HANDLERS,
    navigation.COMMANDS,
    PlayText,
    unknown_command,
    overhear,
    recap,
    {button.id for row in navigation.DAILY_ROWS for button in row},
)
