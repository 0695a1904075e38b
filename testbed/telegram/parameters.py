"""A request's parameters, read and checked against Telegram's limits."""

import json
import re
from dataclasses import dataclass
from typing import Any

from testbed.loopback import File, Json
from testbed.telegram.model import Button, Entity, bad_request
from testbed.telegram.text import parse, utf16_length


@dataclass(frozen=True)
class Parameters:
    """Forms carry everything as text and JSON bodies do not: both read the same here."""

    fields: Json
    files: dict[str, File]

    def string(self, name: str) -> str:
        return str(self.fields.get(name, ""))

    def number(self, name: str) -> int | None:
        value = self.string(name)
        return int(value) if re.fullmatch(r"-?\d+", value) else None

    def flag(self, name: str) -> bool:
        return self.string(name).lower() in ("true", "1")

    def json(self, name: str) -> Any:
        value = self.fields.get(name)
        try:
            return json.loads(value) if isinstance(value, str) else value
        except ValueError:
            raise bad_request(f"can't parse {name} JSON object") from None

    def text(self) -> tuple[str, list[Entity]]:
        text, entities = parse(self.string("text"), self.string("parse_mode"))
        if not text.strip():
            raise bad_request("message text is empty")
        if utf16_length(text) > 4096:
            raise bad_request("message is too long")
        return text, entities

    def caption(self) -> tuple[str, list[Entity]]:
        text, entities = parse(self.string("caption"), self.string("parse_mode"))
        if utf16_length(text) > 1024:
            raise bad_request("message caption is too long")
        return text, entities

    def keyboard(self, *, editing: bool = False) -> list[list[Button]]:
        markup = self.json("reply_markup") or {}
        if editing and markup and "inline_keyboard" not in markup:
            raise bad_request("inline keyboard expected")
        rows = [[_button(button) for button in row] for row in markup.get("inline_keyboard", []) if row]
        # Telegram may cut such a keyboard short instead; either way the player loses buttons.
        if any(len(row) > 8 for row in rows) or sum(map(len, rows)) > 100:
            raise bad_request("reply markup is too long")
        return rows

    def commands(self) -> dict[str, str]:
        commands = self.json("commands") or []
        if len(commands) > 100:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            if not re.fullmatch(r"[a-z0-9_]{1,32}", command.get("command", "")):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 1 <= len(command.get("description", "").strip()) <= 256:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        return {command["command"]: command["description"] for command in commands}


def _button(button: Json) -> Button:
    label, data, url = button.get("text"), button.get("callback_data"), button.get("url")
    if not label:
        raise bad_request('can\'t parse inline keyboard button: Field "text" must be non-empty')
    if not any(value or name.startswith("switch_") for name, value in button.items() if name not in _LOOKS):
        raise bad_request("text buttons are unallowed in the inline keyboard")
    if data is not None and len(data.encode()) > 64:
        raise bad_request("BUTTON_DATA_INVALID")
    if url is not None and not re.fullmatch(r"(https?|tg)://\S+", url):
        raise bad_request("BUTTON_URL_INVALID")
    style, copied = button.get("style"), button.get("copy_text", {}).get("text")
    if style not in (None, "primary", "success", "danger"):
        raise bad_request("can't parse inline keyboard button: invalid button style specified")
    if "copy_text" in button and not 1 <= len(copied or "") <= 256:
        raise bad_request("BUTTON_COPY_TEXT_INVALID")
    return Button(label, data, url, style, copied)


_LOOKS = ("text", "style", "icon_custom_emoji_id")
