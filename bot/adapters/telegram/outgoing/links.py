"""Links that open the private chat and carry a request there."""

import base64

from bot.chat.request import Call

# A start parameter has 64 characters at most, which is 48 bytes in base 64.
_LONGEST_ACTION = 48


def shortened(action: str) -> str:
    """The action, without its arguments if they do not fit: the player will type them again."""
    return action if len(action.encode()) <= _LONGEST_ACTION else Call.of(action).verb


def private_chat_url(bot_username: str, action: str) -> str:
    payload = base64.urlsafe_b64encode(shortened(action).encode()).decode().rstrip("=")
    return f"https://t.me/{bot_username}?start={payload}"


def action_in(payload: str) -> str:
    try:
        return base64.urlsafe_b64decode(payload + "==").decode()
    except ValueError:
        return ""
