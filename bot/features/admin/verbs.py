"""The admins' requests: `/config`, its panel's buttons, and removing a member."""

from dataclasses import replace
from enum import StrEnum
from typing import Annotated

from bot.chat.arguments import Choice, Number, Words
from bot.chat.reading.hours import minutes_in
from bot.chat.verb import Verb
from bot.features.admin.hour_lists import hours_in
from bot.features.admin.settings import TYPED, Setting
from bot.features.pickers import HOUR
from core.rules.letters import fold

_ACTION = Choice(
    "action",
    "Sans action, le panneau de tous les réglages",
    values=tuple(TYPED),
    synonyms={word: setting for setting, words in TYPED.items() for word in words},
)
# Rounds take several.
_HOURS = replace(HOUR, recognises=lambda text: minutes_in(text) is not None or bool(hours_in(fold(text))))


class Configure(
    Verb, name="config", description="Admins : annonce quotidienne, manches, fuseau horaire, rôles"
):
    for_admins = True
    setting: Annotated[Setting | None, _ACTION] = None
    hour: Annotated[str, _HOURS] = ""
    city: Annotated[str, Words("ville", "Pour le fuseau horaire, par exemple Montréal")] = ""

    def from_link(self) -> None:
        """Refuses every link, since a private chat has no such settings."""


class ChangeSetting(Verb, name="panel"):
    """A press on one of the panel's settings. It edits the panel in place."""

    for_admins = True
    setting: Setting | None = None
    hour: Annotated[int | None, Number("heure", allowed=range(24))] = None
    value: str = ""  # a zone, or a role's id


class RemoveMember(Verb, name="remove"):
    for_admins = True
    player: int
    on: bool = False


class RoundsAction(StrEnum):
    REMOVE = "retirer"  # that hour, or else all of them
    HERE = "ici"
    SOUND = "son"
    SILENCE = "silence"


class ChangeRounds(Verb, name="rounds"):
    """A press on the panel's screen of rounds. An hour alone is added."""

    for_admins = True
    change: RoundsAction | None = None
    hour: Annotated[int | None, Number("heure", allowed=range(24))] = None
