"""The entry point. Each subcommand is the Typer `app` of the module of the same name."""

import gc
import os
import sys
import traceback
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from types import ModuleType
from typing import Annotated, NoReturn

import typer

from core.errors import OperatorError

_FOLDERS = {
    "serving": ("run", "chat"),
    "words": ("word", "answers", "calendar", "unknown", "hardest"),
    "solving": ("solve", "hangman", "autoplay"),
    "standings": ("leaderboard", "rerate"),
    "upkeep": ("backup", "restore", "doctor", "health", "rehearse"),
}
SUBCOMMANDS = {name: f"bot.cli.{folder}.{name}" for folder, names in _FOLDERS.items() for name in names}


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a player's name may not fit the locale's encoding
    arguments = sys.argv[1:] or ["run"]
    if arguments[0] == "help":
        arguments = [*arguments[1:], "--help"]
    asked = arguments[:1] if arguments[0] in SUBCOMMANDS else []
    try:
        status = _app(asked)(arguments, prog_name="motamot", standalone_mode=False)
        sys.stdout.flush()
    except OperatorError as error:
        _fail(str(error))
    except typer.TyperException as error:
        mistake = " ".join(error.format_message().split())
        _fail(f"{mistake.replace('Value error, ', '')} (see `{' '.join(['motamot', *asked])} --help`)")
    except BrokenPipeError:
        _discard_output()  # the reader closed the pipe, as `head` does
    except OSError as error:
        _discard_output()
        _fail(": ".join(map(str, filter(None, [error.filename, error.strerror or error]))))
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:  # noqa: BLE001
        # The error's text may quote a token or the day's word. Status 1 lets a supervisor try again.
        frame = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(*Path(frame.filename).parts[-3:])}:{frame.lineno}"
        _fail(f"unexpected {type(error).__name__} at {where}; please report it", status=1)
    else:
        sys.exit(status or 0)


def _app(asked: list[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    # Loading only the subcommand asked for keeps the quick ones quick.
    for name in asked or SUBCOMMANDS:
        app.add_typer(_imported(name).app)
    return app


def _imported(subcommand: str) -> ModuleType:
    """Imports a subcommand's module, with the garbage collector paused, since it slows imports."""
    # NumPy's threads take long to start, and its work here is too small to share out.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()
    try:
        return import_module(SUBCOMMANDS[subcommand])
    finally:
        gc.freeze()
        gc.enable()


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version  # slow to import

        print(f"motamot {version('motamot')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """A French word-game bot for Discord, Telegram and the terminal."""


def _fail(message: str, status: int = 2) -> NoReturn:
    print(f"motamot: {message}", file=sys.stderr)
    sys.exit(status)


def _discard_output() -> None:
    """Sends stdout nowhere, or Python's flush at exit would fail and print a second error."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
