"""`motamot backup`: copying the database."""

import os
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.settings import load_settings
from core.errors import OperatorError
from core.store.files import recovery

app = typer.Typer()


@app.command()
def backup(
    file: Annotated[str, typer.Argument(help="A new file, or an earlier backup to replace.")],
) -> None:
    """Copy the database, even while the bot runs."""
    # As a Path, "saves/" would lose its slash and become a file of that name.
    if file.endswith(("/", os.sep)) or Path(file).is_dir():
        raise OperatorError(f"{file} is a folder; name a file, such as {Path(file, 'motamot-backup.db')}")
    recovery.back_up(load_settings().motamot_db, Path(file))
    print(f"Backed up to {file}.")
