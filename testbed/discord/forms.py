"""Discord's limits on messages, modals and commands."""

import re

from testbed.discord.model import (
    BUTTON,
    COMPONENTS_V2,
    CONTAINER,
    LABEL,
    LARGEST_FILE,
    ROLE_SELECT,
    ROW,
    SECTION,
    TEXT_DISPLAY,
    TEXT_INPUT,
    ApiError,
    Message,
    walk,
)
from testbed.loopback import Json

_LINK_STYLE = 5


def require(condition: object, problem: str) -> None:
    if not condition:
        raise ApiError(50035, problem)


def _sized(owner: Json, key: str, least: int, most: int) -> None:
    require(least <= len(owner.get(key) or "") <= most, f"{key} must be between {least} and {most} in length")


def check_message(message: Message) -> None:
    parts = list(walk(message.components))
    if not (message.content.strip() or parts or message.embeds or message.attachments):
        raise ApiError(50006)
    if any(len(file.data) > LARGEST_FILE for file in message.files):
        raise ApiError(40005)
    require(len(message.attachments) <= 10, "more than 10 attachments")
    if message.flags & COMPONENTS_V2:
        require(not message.content and not message.embeds, "content or embeds with IS_COMPONENTS_V2")
        require(len(parts) <= 40, "more than 40 components")
        require(sum(len(part.get("content", "")) for part in parts) <= 4000, "more than 4000 characters")
        require(all(part["type"] != BUTTON for part in message.components), "a button outside a row")
    else:
        require(len(message.content) <= 2000, "content must be 2000 or fewer in length")
        require(len(message.components) <= 5, "more than 5 rows")
        require(all(part["type"] == ROW for part in message.components), "layout without IS_COMPONENTS_V2")
    _check_components(parts, {f"attachment://{file.name}" for file in message.files})


def check_modal(modal: Json) -> None:
    _sized(modal, "title", 1, 45)
    _sized(modal, "custom_id", 1, 100)
    _sized(modal, "components", 1, 5)
    _check_components(list(walk(modal["components"])), set())


def _check_components(parts: list[Json], uploads: set[str]) -> None:
    custom_ids = [part["custom_id"] for part in parts if "custom_id" in part]
    require(len(custom_ids) == len(set(custom_ids)), "component custom id cannot be duplicated")
    for part in parts:
        kind = part["type"]
        if "custom_id" in part:
            _sized(part, "custom_id", 1, 100)
        if kind == BUTTON:
            _sized(part, "label", 0 if part.get("emoji") else 1, 80)
            _sized(part, *(("url", 1, 512) if part.get("style") == _LINK_STYLE else ("custom_id", 1, 100)))
        elif kind in (ROW, SECTION, CONTAINER):
            _sized(part, "components", 1, {ROW: 5, SECTION: 3, CONTAINER: 40}[kind])
            inside = [each["type"] for each in part["components"]]
            require(ROLE_SELECT not in inside or (kind, len(inside)) == (ROW, 1), "a menu takes a whole row")
        elif kind == TEXT_DISPLAY:
            _sized(part, "content", 1, 4000)
        elif kind in (TEXT_INPUT, LABEL):
            _sized(part, "label", 0, 45)
            _sized(part, "placeholder", 0, 100)
        elif "options" in part:
            _sized(part, "options", 1, 25)
        for item in part.get("items", [part]):
            _sized(item, "description", 0, 1024)
            url = (item.get("media") or item.get("file") or {}).get("url", "")
            require(url in uploads or not url.startswith("attachment://"), f"{url} was not uploaded")


def check_commands(commands: list[Json], most: int = 100) -> None:
    """Options follow the rules of commands."""
    require(len(commands) <= most, f"more than {most} commands or options")
    require(len({command["name"] for command in commands}) == len(commands), "a name is used twice")
    required = [bool(command.get("required")) for command in commands]
    require(required == sorted(required, reverse=True), "required options must come first")
    for command in commands:
        name = command["name"]
        require(re.fullmatch(r"[-\w']{1,32}", name) and name == name.lower(), f"{name!r} is not a valid name")
        _sized(command, "description", 1, 100)
        _sized(command, "choices", 0, 25)
        check_commands(command.get("options", []), 25)
