"""The replies that turn down a request about a challenge, and offer another way."""

from bot.chat.illustration import spaced
from bot.chat.screen import Audience, Button, Code, Notice, Screen
from bot.chat.typography import say
from bot.features import navigation
from bot.features.challenge import card
from bot.features.challenge.verbs import PickChallenge
from core.model.challenge import Challenge


def with_way_on(told: Notice) -> Screen:
    rows = [[Button("⚔️ Lancer un défi", PickChallenge()), navigation.HOME]]
    return Screen(Audience.PLAYER, [say(*told.spans)], rows)


def no_help(challenge: Challenge, pattern: str) -> Screen:
    """The refusal of a hint during a challenge. In hangman, `pattern` is the word so far."""
    lines = [say("Pas d’indice pendant un défi : termine d’abord ton mot.")]
    lines += [say(Code(spaced(pattern)))] * bool(pattern)
    return Screen(Audience.PLAYER, lines, [[card.play_button(challenge, "Revenir au défi")]])
