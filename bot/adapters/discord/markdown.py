"""Keeping text as text, in Discord's markdown."""

import re

# Markdown, mentions and emoji names; a slash that may be a link's, which any but a score's may be; then what
# starts a list, a quote or a heading.
_SPECIAL = re.compile(r"[\\*_~|`<>@\[\]]|:(?=\S)|(?<=[\w./])(?!(?<=[\dX])/\d)/|^[-+#]")
_LIST_NUMBER = re.compile(r"^(\d+)\.")


def escape(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\.", _SPECIAL.sub(r"\\\g<0>", text))
