"""The `.env` file. A setting that cannot be read stops the command, where python-dotenv would skip it."""

import logging
import re
from collections.abc import Collection
from difflib import get_close_matches
from io import StringIO
from os.path import exists, isdir
from pathlib import Path

from dotenv import dotenv_values

from core.errors import OperatorError
from core.lexicon.textfile import read_text

_QUOTED = re.compile(r"""["'“‘«]\s*(.*?)\s*["'”’»]""")
_TOKEN_ALONE = re.compile(r"[\w-]+[.:][\w.-]{25,}")

# python-dotenv's warning of a skipped line would come beside our own message.
logging.getLogger("dotenv").setLevel(logging.ERROR)


def read_env_file(path: Path, names: Collection[str]) -> dict[str, str]:
    """The values of those lower-case names. Errors never show a line, which may hold a token."""
    # Path.exists would fail in a folder that the bot may not enter, as under `sudo -u`.
    # A folder named .env is someone's virtual environment.
    if not exists(path) or isdir(path):  # noqa: PTH110, PTH112
        if exists(from_notepad := f"{path}.txt"):  # noqa: PTH110
            raise OperatorError(f"{from_notepad}: rename the file to {path.name}")
        return {}
    values = {}
    # Line by line, so that a quote left open cannot swallow the next setting.
    for number, line in enumerate(map(str.strip, read_text(path).split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        where, left = f"{path}, line {number}", line.partition("=")[0].strip().lower()
        name = re.split(r"\W", left)[-1]
        if (value := _value_on(line, name)) is None or unquoted(value).startswith(tuple("“‘«#")):
            if _TOKEN_ALONE.fullmatch(line) or any(known in left for known in names):
                raise OperatorError(f'{where}: write each setting on one line, as NAME=value or NAME="value"')
        elif name in names and value.strip():
            values[name] = value
        if "=" in line and name not in names:
            _refuse_misspelling(where, name, names)
    return values


def _value_on(line: str, name: str) -> str | None:
    # Backslashes are hidden from the library, which would read a line break in "C:\new".
    found = dotenv_values(stream=StringIO(line.replace("\\", "\0")), interpolate=False)
    value = next((value for key, value in found.items() if key.lower() == name), None)
    return value and value.replace("\0", "\\")


def _refuse_misspelling(where: str, name: str, names: Collection[str]) -> None:
    # DISCORD_BOT_TOKEN may be another bot's, but MOTAMOT_ can only be meant for this one.
    if close := get_close_matches(name, names, 1, 0.6 if name.startswith("motamot_") else 0.92):
        raise OperatorError(f"{where}: no such setting; did you mean {close[0].upper()}?")


def unquoted(value: str) -> str:
    quoted = _QUOTED.fullmatch(value.strip())
    return quoted[1] if quoted else value.strip()


def has_comment(value: str) -> bool:
    """Whether the same text in `.env` would end in a comment: a # after a space or a closing quote."""
    value = value.strip()
    if re.match(rf"{_QUOTED.pattern}\s*#", value):
        return True
    return not _QUOTED.fullmatch(value) and bool(re.search(r"(?:^|\s)#", value))
