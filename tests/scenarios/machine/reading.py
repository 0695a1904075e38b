"""All that can be read in a message."""

import re
from urllib.parse import unquote

from bot.chat.screen import Figure, File, Gallows, Handoff, Link, Notice, PrivateLink, Screen, Text, Tiles


def text_of(content):
    """What it says, alt text and labels included."""
    match content:
        case Notice():
            lines = [content.plain, content.pattern]
        case Handoff():
            lines = [content.text, content.label]
        case _:
            lines = [*map(_block, content.blocks), *(each.label for each in controls(content))]
            lines += [content.copy.label, content.copy.text] if content.copy else []
    return "\n".join(lines).replace("\u00a0", " ")


def prose_of(content):
    """Without the definitions, which are the dictionary's words and not the bot's."""
    return re.sub(r"« [^»]*[a-z][^»]* »", "", text_of(content))


def ids_in(content):
    """What it carries without showing it: links, and the ids of buttons."""
    if not isinstance(content, Screen):
        return [content.action] if isinstance(content, Handoff) else []
    spans = [span for block in content.blocks if isinstance(block, Text) for span in block.spans]
    return [
        *(unquote(span.url).rpartition("/")[2] for span in spans if isinstance(span, Link)),
        *(span.verb.action for span in spans if isinstance(span, PrivateLink)),
        *(each.verb.action for each in controls(content)),
    ]


def controls(content):
    """Its buttons, its menus' choices, and its keys."""
    if not isinstance(content, Screen):
        return []
    buttons = [each for row in content.buttons for button in row for each in button.choices or [button]]
    return [*buttons, *content.keys]


def field_of(content, name):
    """The game or the player that a screen is about, as its buttons name it."""
    named = (getattr(each.verb, name, None) for each in controls(content))
    return next((value for value in named if isinstance(value, int)), None)


def number_in(text, pattern):
    found = re.search(pattern, text, re.MULTILINE)
    return int(found[1].replace(" ", "")) if found else None


def _block(block):
    match block:
        case Text():
            return "".join(span if isinstance(span, str) else span.text for span in block.spans)
        case Tiles():
            return " ".join([*(row.word for row in block.rows), block.alt, block.reminder, block.refused])
        case Gallows():
            return "\n".join([f"{block.pattern} {block.alt}", *map(_block, block.instead)])
        case Figure():
            return "\n".join([block.alt, *map(_block, (*block.instead, *block.caption))])
        case File():
            return block.content.decode()
    raise TypeError(block)
