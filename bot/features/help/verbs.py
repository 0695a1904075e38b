"""The verbs of this feature."""

from enum import StrEnum
from typing import Annotated

from bot.chat.arguments import Choice
from bot.chat.verb import Verb
from core.rules.variants import Variant


class Topic(StrEnum):
    RULES = "règles"
    COMMANDS = "commandes"
    FIRST_LETTER = "initiale"
    HANGMAN = "pendu"
    CHALLENGES = "défis"
    ARCHIVES = "archives"
    COURSE = "parcours"
    HINTS = "indices"
    POINTS = "points"
    STREAKS = "séries"
    RATING = "rating"
    PRIVACY = "confidentialité"


RULES_OF = {
    Variant.WORDLE: Topic.RULES,
    Variant.FIRST_LETTER: Topic.FIRST_LETTER,
    Variant.HANGMAN: Topic.HANGMAN,
    Variant.REVERSE_HANGMAN: Topic.HANGMAN,
    Variant.COURSE: Topic.COURSE,
}
_SYNONYMS = {"WORDLE": Topic.RULES, "LIBRE": Topic.RULES, "DEVINE": Topic.HANGMAN, "SOLVEUR": Topic.HINTS}
_SYNONYMS |= {"XP": Topic.POINTS, "CLASSEMENT": Topic.RATING, "SKILL": Topic.RATING, "RANG": Topic.RATING}
_SYNONYMS |= {
    "DEFI": Topic.CHALLENGES,
    "SERIE": Topic.STREAKS,
    "JOKER": Topic.STREAKS,
    "JOKERS": Topic.STREAKS,
}


class Greet(Verb, name="start"):
    pass


class ShowHelp(Verb, name="aide", description="Les règles et les commandes"):
    topic: Annotated[
        Topic | None, Choice("sujet", "Un sujet précis", values=tuple(Topic), synonyms=_SYNONYMS)
    ] = None
