"""`motamot restore`"""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.settings import load_settings
from core.store.files import recovery
from core.store.files.lock import BotLock

app = typer.Typer()


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup, which is left as it is.")]) -> None:
    """Check a backup and put it in the database's place. The bot must be stopped."""
    lock = BotLock(load_settings().motamot_db)
    aside = recovery.restore(lock, file)
    print(f"Restored {lock.database} from {file}.")
    if aside:
        print(f"The database that it replaced is kept as {aside}.")
