"""The `/start` and `/aide` commands, and the topics of help."""

from enum import StrEnum
from typing import Annotated

from bot.chat.arguments import Choice
from bot.chat.verb import Verb
from bot.features.presentations import by_name
from core.rules.variants import Variant


class Topic(StrEnum):
    """The pages of `/aide`, besides the one that each daily game brings."""

    RULES = "règles"
    COMMANDS = "commandes"
    ROUNDS = "manches"
    CHALLENGES = "défis"
    ARCHIVES = "archives"
    COURSE = "parcours"
    HINTS = "indices"
    POINTS = "points"
    STREAKS = "séries"
    RATING = "rating"
    PRIVACY = "confidentialité"


GAME_TOPICS = by_name(daily_word=Topic.RULES)
# In the menu's order.
TOPICS = tuple(dict.fromkeys([Topic.RULES, Topic.COMMANDS, *GAME_TOPICS, *Topic]))
RULES_OF = {variant: topic for topic, variant in GAME_TOPICS.items()}
RULES_OF |= {Variant.REVERSE_HANGMAN: RULES_OF[Variant.HANGMAN], Variant.COURSE: Topic.COURSE}
_SYNONYMS = {
    "WORDLE": Topic.RULES,
    "LIBRE": Topic.RULES,
    "SOLVEUR": Topic.HINTS,
    "DEVINE": RULES_OF[Variant.HANGMAN],
}
_SYNONYMS |= {"XP": Topic.POINTS, "CLASSEMENT": Topic.RATING, "SKILL": Topic.RATING, "RANG": Topic.RATING}
_SYNONYMS |= {
    "MANCHE": Topic.ROUNDS,
    "DEFI": Topic.CHALLENGES,
    "SERIE": Topic.STREAKS,
    "JOKER": Topic.STREAKS,
    "JOKERS": Topic.STREAKS,
}


class Greet(Verb, name="start"):
    pass


class ShowHelp(Verb, name="aide", description="Les règles et les commandes"):
    topic: Annotated[str | None, Choice("sujet", "Un sujet précis", values=TOPICS, synonyms=_SYNONYMS)] = None
