"""What every screen owes its readers, whichever feature made it."""

import re

from bot.chat.screen import Audience, Screen
from bot.features.account.screens import erased
from core.model.people import Platform
from tests.scenarios.machine.reading import controls, prose_of, text_of

_ONE_READER = re.compile(r"\b[Tt](?:u|e|oi|on|a|es)\b|\b[Tt]’|👈")
_DISCORDS_WORDS = re.compile(r"\b(?:salon|serveur)s?\b")
# To share, to open or play a room's game, and to start or show a challenge.
_POSTING_VERBS = {"share", "pendu", "libre", "move", "defi", "dare", "rematch", "card"}


def check_addresses_nobody(watch, step, before, after):
    for message in _screens(step):
        if message.is_public:
            found = _ONE_READER.search(prose_of(message.content))
            assert not found, f"{found[0]!r} on a public screen:\n{text_of(message.content)}"
            watch.reach("public screen")


def check_leads_on(watch, step, before, after):
    """But for an erasure's last screen, where a press would store the player again."""
    for message in _screens(step):
        leads_on = controls(message.content) or message.content == erased()
        assert leads_on, f"a screen without a button:\n{text_of(message.content)}"


def check_press_posts_nothing(watch, step, before, after):
    screen = step.reply
    if (
        isinstance(screen, Screen)
        and step.request.is_press
        and step.request.content.verb not in _POSTING_VERBS
    ):
        is_new = step.request.address and screen.audience is Audience.CHANNEL and not screen.in_place
        assert not is_new, f"a press posts:\n{text_of(screen)}"


def check_platforms_words(watch, step, before, after):
    if step.request and step.request.account.platform is Platform.TELEGRAM:
        found = _DISCORDS_WORDS.search(prose_of(step.reply))
        assert not found, f"{found[0]!r} on Telegram:\n{text_of(step.reply)}"


def _screens(step):
    return [message for message in step.messages if isinstance(message.content, Screen)]
