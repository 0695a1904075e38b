"""Telegram's HTML, and the entities it finds by itself in plain text."""

import re

from testbed.telegram.model import ApiError, Entity, bad_request

_STYLES = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strikethrough"),
    **dict.fromkeys(("span", "tg-spoiler"), "spoiler"),
    **{name: name for name in ("code", "pre", "blockquote")},
    "a": "text_link",
}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#(\d{1,7})|#x([0-9a-fA-F]{1,6}));?")
_TAG = re.compile(r"""<(/?)([^\s>]*)((?:"[^"]*"|'[^']*'|[^>])*)(>?)""")
_HREF = re.compile(r"""href\s*=\s*(["'])(.*?)\1""")
# Telegram knows every top-level domain; without a scheme, only common ones are recognised here.
_DETECTED = re.compile(
    r"(?P<email>(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+)"
    r"|(?P<url>\b(?:https?|tg)://[^\s<>]*[^\s<>.,;:!?)]"
    r"|(?<![\w@.-])(?:[\w-]+\.)+(?i:com|org|net|info|app|dev|xyz|fr|be|ch|ca|eu|io|me|gg|ly|co|ru|de|tv)\b"
    r"(?:/[^\s<>]*)?)"
    r"|(?P<bot_command>(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>]))"
    r"|(?P<mention>(?<!\w)@[A-Za-z0-9_]{4,32}(?!\w))"
    r"|(?P<hashtag>(?<!\w)#\d*[^\W\d]\w*)"
)

_Span = tuple[str, int, int, str | None]


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def parse(source: str, mode: str | None = None) -> tuple[str, list[Entity]]:
    """The trimmed text that people see, and its entities."""
    if mode and mode.lower() != "html":
        raise bad_request("unsupported parse_mode")
    text, spans = _parse_html(source) if mode else (source, [])
    opaque = [(start, end) for kind, start, end, _ in spans if kind in ("code", "pre", "text_link")]
    spans += [
        (str(found.lastgroup), found.start(), found.end(), None)
        for found in _DETECTED.finditer(text)
        if not any(start < found.end() and found.start() < end for start, end in opaque)
    ]
    first, last = len(text) - len(text.lstrip(" \n")), len(text.rstrip(" \n"))
    entities = [
        Entity(kind, utf16_length(text[first:start]), utf16_length(covered), covered, url)
        for kind, start, end, url in spans
        if (covered := text[max(start, first) : min(end, last)])
    ]
    return text[first:last], sorted(entities, key=lambda entity: (entity.offset, -entity.length))


def _parse_html(source: str) -> tuple[str, list[_Span]]:
    text, position = "", 0
    spans: list[_Span] = []
    opened: list[tuple[str, int, str]] = []
    for tag in _TAG.finditer(source):
        text += _unescape(source[position : tag.start()])
        position = tag.end()
        closing, name, attributes = tag[1], tag[2].lower(), tag[3]
        if not tag[4]:
            raise _unparsable(f"Unclosed {'end' if closing else 'start'} tag", tag)
        if not closing:
            if name not in _STYLES:
                raise _unparsable(f'Unsupported start tag "{name}"', tag)
            if name == "span" and "tg-spoiler" not in attributes:
                raise _unparsable('Tag "span" must have class "tg-spoiler"', tag)
            opened.append((name, len(text), attributes))
            continue
        if not opened:
            raise _unparsable("Unexpected end tag", tag)
        expected, start, attributes = opened.pop()
        if name not in (expected, ""):
            raise _unparsable("Unmatched end tag", tag, f', expected "</{expected}>", found "</{name}>"')
        link = _HREF.search(attributes)
        spans.append((_STYLES[expected], start, len(text), _unescape(link[2]) if link else None))
    if opened:
        missing = opened[-1][0]
        raise bad_request(
            f"can't parse entities: Can't find end tag corresponding to start tag \"{missing}\""
        )
    return text + _unescape(source[position:]), spans


def _unescape(source: str) -> str:
    def character(found: re.Match[str]) -> str:
        if found[1]:
            return _NAMED[found[1]]
        code = int(found[2]) if found[2] else int(found[3], 16)
        return chr(code) if 0 < code < 0x10FFFF else found[0]

    return _REFERENCE.sub(character, source)


def _unparsable(problem: str, tag: re.Match[str], detail: str = "") -> ApiError:
    offset = len(tag.string[: tag.start()].encode())
    return bad_request(f"can't parse entities: {problem} at byte offset {offset}{detail}")
