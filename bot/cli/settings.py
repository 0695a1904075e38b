"""Settings, from the environment or a `.env` file."""

import os
import re
import sys
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict

from bot.cli.env_file import has_comment, read_env_file, unquoted
from core.errors import OperatorError
from core.lexicon.lexicon import Lexicon
from core.lexicon.overrides import unknown_word_warnings
from core.lexicon.textfile import read_text
from core.rules.rotation import DAILY_LENGTHS

_WARNINGS_SHOWN = 5


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore")

    discord_token: SecretStr | None = None
    discord_token_file: Path | None = None
    discord_api_url: str | None = None
    discord_gateway_url: str | None = None
    telegram_token: SecretStr | None = None
    telegram_token_file: Path | None = None
    telegram_api_url: str | None = None
    motamot_db: Path = Field(default_factory=lambda: user_data_path("motamot", False) / "motamot.db")
    # None means "as the database remembers".
    motamot_timezone: str | None = None
    motamot_lengths: Annotated[tuple[int, ...] | None, NoDecode] = None
    motamot_overrides: Path | None = None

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

    @classmethod
    def settings_customise_sources(cls, *_: Any, **sources: Any) -> tuple[PydanticBaseSettingsSource, ...]:
        """The environment wins over the arguments, which are what `.env` holds."""
        return sources["env_settings"], sources["init_settings"]

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: dict[str, Any]) -> dict[str, Any]:
        """`docker run --env-file` hands over quotes and carriage returns as part of a value."""
        tidied = {name: unquoted(value) if isinstance(value, str) else value for name, value in given.items()}
        return {name: value for name, value in tidied.items() if value != ""}

    @field_validator("motamot_db", "motamot_overrides", "discord_token_file", "telegram_token_file")
    @classmethod
    def _usable_path(cls, path: Path | None) -> Path | None:
        try:
            os.fsencode(path or "")
            return path and Path(os.path.expandvars(path)).expanduser()
        except UnicodeEncodeError:
            raise ValueError("this system's locale cannot spell that path; set LANG=C.UTF-8") from None
        except RuntimeError:
            raise ValueError("no such home folder; write ~/ or a full path") from None

    @field_validator("motamot_db")
    @classmethod
    def _may_be_a_file(cls, path: Path) -> Path:
        with suppress(OSError):  # opening the database gives a better message for those
            if path.is_dir():
                raise ValueError("that is a folder; name a file in it, such as motamot.db")
            if any(parent.is_file() for parent in path.parents):
                raise ValueError("that path leads through a file, where a folder should be")
        return path

    @field_validator("motamot_timezone")
    @classmethod
    def _known_zone(cls, name: str | None) -> str | None:
        if name is None:
            return None
        zones = {zone.lower(): zone for zone in available_timezones()}
        if name.lower() in zones:
            return zones[name.lower()]
        # The value is not shown: it may be a token pasted on the wrong line.
        example = next(iter(get_close_matches(name.lower(), zones, 1, 0.8)), "europe/paris")
        raise ValueError(f"not a time zone; use a name such as {zones[example]}")

    @field_validator("motamot_lengths", mode="before")
    @classmethod
    def _week_of_lengths(cls, text: str | None) -> tuple[int, ...] | None:
        if text is None:
            return None
        parts = re.findall(r"[^\s,;\[\]]+", text)
        if len(parts) not in (1, 7) or not set(parts) <= set(map(str, DAILY_LENGTHS)):
            raise ValueError(
                f"give one length, or seven from Monday to Sunday, each from {DAILY_LENGTHS[0]} to "
                f"{DAILY_LENGTHS[-1]}, such as 5,6,7,5,6,7,8"
            )
        return tuple(map(int, parts)) * (7 // len(parts))

    @field_validator("discord_api_url", "discord_gateway_url", "telegram_api_url")
    @classmethod
    def _web_address(cls, url: str | None, info: ValidationInfo) -> str | None:
        if url is None:
            return None
        scheme = "ws" if info.field_name == "discord_gateway_url" else "http"
        with suppress(ValueError):  # its message would quote the address
            parts = urlsplit(url)
            if parts.scheme in (scheme, f"{scheme}s") and parts.hostname and parts.port != 0:
                return url.rstrip("/")
        raise ValueError(f"must be an address such as {scheme}://HOST:PORT or {scheme}s://HOST")

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if (self.discord_api_url is None) != (self.discord_gateway_url is None):
            raise ValueError("DISCORD_API_URL and DISCORD_GATEWAY_URL go together: set both or neither")
        self.discord_token = _token("DISCORD_TOKEN", self.discord_token, self.discord_token_file)
        self.telegram_token = _token("TELEGRAM_TOKEN", self.telegram_token, self.telegram_token_file)
        return self


def _token(name: str, value: SecretStr | None, file: Path | None) -> SecretStr | None:
    if value and file:
        raise ValueError(f"{name} and {name}_FILE are both set: keep one")
    if file:
        name = f"{name}_FILE"
        try:
            value = SecretStr(read_text(file))
        except OperatorError as error:
            # The path is not shown: a token pasted into the wrong setting would be printed.
            raise ValueError(name + str(error).removeprefix(str(file))) from None
    if value is None:
        return None
    token = unquoted(value.get_secret_value()).removeprefix("Bot ")
    if not re.fullmatch(r"[\w.:-]+", token, re.ASCII):
        raise ValueError(f"{name} is not a token: it is empty, or holds spaces or stray characters")
    return SecretStr(token)


def _refuse_comments() -> None:
    """`docker run --env-file` and systemd's EnvironmentFile hand over a comment as part of the value."""
    for name, value in os.environ.items():
        if name.lower() in Settings.model_fields and has_comment(value) and not _is_real_path(value):
            raise OperatorError(
                f"{name.upper()}: its value holds a # comment, which `docker run --env-file` keeps; "
                "put the comment on a line of its own, or the value in quotes if the # is part of it"
            )


def _is_real_path(value: str) -> bool:
    """Whether it exists, as far as the name that holds its last #."""
    before, _, after = value.strip().rpartition("#")
    return os.path.exists(os.path.expanduser(f"{before}#{after.partition(os.sep)[0]}"))  # noqa: PTH110, PTH111


def warn(warnings: list[str]) -> None:
    if hidden := len(warnings[_WARNINGS_SHOWN:]):
        warnings = [*warnings[:_WARNINGS_SHOWN], f"and {hidden} more, which `motamot doctor` lists"]
    sys.stderr.writelines(f"motamot: warning: {warning}\n" for warning in warnings)


def load_settings() -> Settings:
    _refuse_comments()
    saved: dict[str, Any] = read_env_file(Path(".env"), Settings.model_fields)
    try:
        return Settings(**saved)
    except ValidationError as error:
        # Not str(error): it quotes the input, tokens included.
        problem = error.errors()[0]
        setting = "".join(f"{part}: ".upper() for part in problem["loc"][:1])
        raise OperatorError(setting + problem["msg"].removeprefix("Value error, ")) from None
