"""The verbs of this feature."""

from enum import StrEnum
from typing import Annotated

from bot.chat.arguments import Choice, Number, Words
from bot.chat.verb import Verb


class Setting(StrEnum):
    ANNOUNCE = "annonce"
    STOP = "stop"
    ZONE = "fuseau"
    SOUND = "son"
    SILENCE = "silence"
    HOUR = "heure"
    # These are only reached from the panel.
    MENTION = "mention"
    CHAMPION = "champion"


_ACTION = Choice(
    "action",
    "Sans action, le panneau de tous les réglages",
    values=tuple(Setting)[:6],
    synonyms={"ON": Setting.ANNOUNCE, "OFF": Setting.STOP, "ARRETER": Setting.STOP, "ZONE": Setting.ZONE},
)
HOUR = Number(
    "heure", "L’heure de l’annonce (minuit par défaut)", allowed=range(25), named={"MINUIT": 0, "MIDI": 12}
)


class Configure(Verb, name="config", description="Admins : annonce quotidienne, fuseau horaire, rôles"):
    for_admins = True
    setting: Annotated[Setting | None, _ACTION] = None
    hour: Annotated[int | None, HOUR] = None
    city: Annotated[str, Words("ville", "Pour le fuseau horaire, par exemple Montréal")] = ""

    def from_link(self) -> None:
        """A private chat has no such settings."""


class ChangeSetting(Verb, name="panel"):
    """From the panel, which it edits in place."""

    for_admins = True
    setting: Setting | None = None
    hour: Annotated[int | None, HOUR] = None
    value: str = ""  # a zone, or a role's id


class RemoveMember(Verb, name="remove"):
    for_admins = True
    player: int
    on: bool = False
