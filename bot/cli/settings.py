"""Settings, from the environment or a `.env` file."""

import os
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from platformdirs import user_data_path

from bot.cli.env_file import has_comment, read_env_file, unquoted
from core.errors import OperatorError
from core.lexicon.lexicon import Lexicon
from core.lexicon.overrides import unknown_word_warnings
from core.lexicon.textfile import read_text
from core.rules.rotation import DAILY_LENGTHS

_WARNINGS_SHOWN = 5


def _path(text: str) -> Path:
    try:
        os.fsencode(text)
        return Path(os.path.expandvars(text)).expanduser()
    except UnicodeEncodeError:
        raise OperatorError("this system's locale cannot spell that path; set LANG=C.UTF-8") from None
    except RuntimeError:
        raise OperatorError("no such home folder; write ~/ or a full path") from None


def _database_path(text: str) -> Path:
    path = _path(text)
    with suppress(OSError):  # opening the database gives a better message for those
        if path.is_dir():
            raise OperatorError("that is a folder; name a file in it, such as motamot.db")
        if any(parent.is_file() for parent in path.parents):
            raise OperatorError("that path leads through a file, where a folder should be")
    return path


def _zone(name: str) -> str:
    zones = {zone.lower(): zone for zone in available_timezones()}
    if name.lower() in zones:
        return zones[name.lower()]
    example = next(iter(get_close_matches(name.lower(), zones, 1, 0.8)), "europe/paris")
    raise OperatorError(f"not a time zone; use a name such as {zones[example]}")


def _week_of_lengths(text: str) -> tuple[int, ...]:
    parts = re.findall(r"[^\s,;\[\]]+", text)
    if len(parts) not in (1, 7) or not set(parts) <= set(map(str, DAILY_LENGTHS)):
        raise OperatorError(
            f"give one length, or seven from Monday to Sunday, each from {DAILY_LENGTHS[0]} to "
            f"{DAILY_LENGTHS[-1]}, such as 5,6,7,5,6,7,8"
        )
    return tuple(map(int, parts)) * (7 // len(parts))


def _address(scheme: str, url: str) -> str:
    with suppress(ValueError):  # its message would quote the address
        parts = urlsplit(url)
        if parts.scheme in (scheme, f"{scheme}s") and parts.hostname and parts.port != 0:
            return url.rstrip("/")
    raise OperatorError(f"must be an address such as {scheme}://HOST:PORT or {scheme}s://HOST")


@dataclass(frozen=True, slots=True)
class Settings:
    """Each setting, with the function that reads its text.

    No message shows a value: it may be a token pasted on the wrong line.
    """

    discord_token: Annotated[str | None, str] = field(default=None, repr=False)
    discord_token_file: Annotated[Path | None, _path] = None
    discord_api_url: Annotated[str | None, partial(_address, "http")] = None
    discord_gateway_url: Annotated[str | None, partial(_address, "ws")] = None
    telegram_token: Annotated[str | None, str] = field(default=None, repr=False)
    telegram_token_file: Annotated[Path | None, _path] = None
    telegram_api_url: Annotated[str | None, partial(_address, "http")] = None
    motamot_db: Annotated[Path, _database_path] = field(
        default_factory=lambda: user_data_path("motamot", False) / "motamot.db"
    )
    # None means "as the database remembers".
    motamot_timezone: Annotated[str | None, _zone] = None
    motamot_lengths: Annotated[tuple[int, ...] | None, _week_of_lengths] = None
    motamot_overrides: Annotated[Path | None, _path] = None

    def lexicon(self) -> Lexicon:
        """Warns on stderr of the overrides that have no effect."""
        lexicon, warnings = self.lexicon_and_warnings()
        warn(warnings)
        return lexicon

    def lexicon_and_warnings(self) -> tuple[Lexicon, list[str]]:
        try:
            lexicon = Lexicon(path := self.motamot_overrides)
            return lexicon, unknown_word_warnings(path, lexicon.is_valid) if path else []
        except OperatorError as error:
            raise OperatorError(f"MOTAMOT_OVERRIDES: {error}") from None


READERS: Mapping[str, Callable[[str], Any]] = MappingProxyType(
    {name: annotation.__metadata__[0] for name, annotation in Settings.__annotations__.items()}
)


def load_settings() -> Settings:
    texts = read_env_file(Path(".env"), READERS) | _environment()
    # `docker run --env-file` hands over quotes and carriage returns as part of a value.
    settings = Settings(
        **{name: _read(name, bare) for name, text in texts.items() if (bare := unquoted(text))}
    )
    if (settings.discord_api_url is None) != (settings.discord_gateway_url is None):
        raise OperatorError("DISCORD_API_URL and DISCORD_GATEWAY_URL go together: set both or neither")
    return replace(
        settings,
        discord_token=_token("DISCORD_TOKEN", settings.discord_token, settings.discord_token_file),
        telegram_token=_token("TELEGRAM_TOKEN", settings.telegram_token, settings.telegram_token_file),
    )


def _read(name: str, text: str) -> Any:
    try:
        return READERS[name](text)
    except OperatorError as error:
        raise OperatorError(f"{name.upper()}: {error}") from None


def _token(name: str, text: str | None, file: Path | None) -> str | None:
    if text and file:
        raise OperatorError(f"{name} and {name}_FILE are both set: keep one")
    if file:
        name = f"{name}_FILE"
        try:
            text = read_text(file)
        except OperatorError as error:
            # The path is not shown: a token pasted into the wrong setting would be printed.
            raise OperatorError(name + str(error).removeprefix(str(file))) from None
    if text is None:
        return None
    token = unquoted(text).removeprefix("Bot ")
    if not re.fullmatch(r"[\w.:-]+", token, re.ASCII):
        raise OperatorError(f"{name} is not a token: it is empty, or holds spaces or stray characters")
    return token


def _environment() -> dict[str, str]:
    """The settings that the environment gives a value, by their lower-case names."""
    texts = {name.lower(): text for name, text in os.environ.items() if name.lower() in READERS and text}
    for name, text in texts.items():
        # `docker run --env-file` and systemd's EnvironmentFile hand over a comment as part of the value.
        if has_comment(text) and not _is_real_path(text):
            raise OperatorError(
                f"{name.upper()}: its value holds a # comment, which `docker run --env-file` keeps; "
                "put the comment on a line of its own, or the value in quotes if the # is part of it"
            )
    return texts


def _is_real_path(value: str) -> bool:
    """Whether it exists, as far as the name that holds its last #."""
    before, _, after = value.strip().rpartition("#")
    return os.path.exists(os.path.expanduser(f"{before}#{after.partition(os.sep)[0]}"))  # noqa: PTH110, PTH111


def warn(warnings: list[str]) -> None:
    if hidden := len(warnings[_WARNINGS_SHOWN:]):
        warnings = [*warnings[:_WARNINGS_SHOWN], f"and {hidden} more, which `motamot doctor` lists"]
    sys.stderr.writelines(f"motamot: warning: {warning}\n" for warning in warnings)
