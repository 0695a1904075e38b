"""The verbs of this feature."""

from typing import Annotated, Literal

from bot.chat.arguments import Choice, Number
from bot.chat.verb import Verb

_ACTION = Choice(
    "action",
    "Activer l’annonce dans ce salon, ou l’arrêter",
    values=("annonce", "stop"),
    synonyms={"ON": "annonce", "OFF": "stop", "ARRETER": "stop"},
)
_HOUR = Number(
    "heure", "L’heure de l’annonce (minuit par défaut)", allowed=range(25), named={"MINUIT": 0, "MIDI": 12}
)


class Configure(Verb, name="config", description="Admins : régler l’annonce quotidienne"):
    for_admins = True
    setting: Annotated[Literal["annonce", "stop"] | None, _ACTION] = None
    hour: Annotated[int | None, _HOUR] = None


class RemoveMember(Verb, name="remove"):
    for_admins = True
    player: int
    on: bool = False
