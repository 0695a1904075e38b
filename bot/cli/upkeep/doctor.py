"""`motamot doctor`: printing the checks of an installation."""

import asyncio
import logging

import typer

from bot.cli.logs import redacted, start_logging
from bot.cli.services import services
from bot.cli.settings import load_settings
from bot.cli.upkeep.checkup import Checkup, Severity
from core.errors import OperatorError

app = typer.Typer()


@app.command()
def doctor() -> None:
    """Check the installation, and change nothing.

    It looks at settings, lexicon, database, disk, clock, backups, tokens and announcement channels.
    """
    problems = asyncio.run(_report())
    if problems:
        raise OperatorError(problems[0] + f" (and {len(problems) - 1} more)" * (len(problems) > 1))


async def _report() -> list[str]:
    settings = load_settings()
    platforms = services(settings)
    tokens = [service.token for service in platforms.values()]
    start_logging(logging.ERROR, tokens)  # logged warnings would only repeat the report
    problems = []
    async for subject, level, text in Checkup(settings, platforms).findings():
        line = redacted(text, tokens)
        print(f"{level:<9}{subject:<15}{line}", flush=True)
        if level is Severity.PROBLEM:
            problems.append(line)
    return problems
