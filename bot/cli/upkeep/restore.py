"""`motamot restore`: putting a backup in the database's place."""

import time
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.settings import load_settings
from core.store.files import recovery
from core.store.files.backups import COPIES_KEPT_DAYS
from core.store.files.lock import BotLock

app = typer.Typer()


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup, which is left as it is.")]) -> None:
    """Check a backup and put it in the database's place. The bot must be stopped."""
    lock = BotLock(load_settings().motamot_db)
    restored = recovery.restore(lock, file, time.time())
    print(f"Restored {lock.database} from {file}.")
    if restored.aside:
        print(f"The database that it replaced is kept as {restored.aside}, for {COPIES_KEPT_DAYS} days.")
    if restored.knows_what_was_sent:
        print("Announcements and reminders that have gone out since the backup will not be sent again.")
    else:
        print(
            "Warning: there is no usable record of what was sent since the backup. If today's "
            "announcements or reminders have gone out, the bot may send them again when it starts."
        )
