"""Keeping text as text, in Discord's markdown."""

import re

# Markdown, mentions, emoji names and links; then what starts a list, a quote or a heading.
_SPECIAL = re.compile(r"[\\*_~|`<>@\[\]]|:(?=\S)|(?<=\w)/(?=[^\W\d])|^[-+#]")
_LIST_NUMBER = re.compile(r"^(\d+)\.")


def escape(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\.", _SPECIAL.sub(r"\\\g<0>", text))
