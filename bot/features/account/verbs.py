"""The requests about a player's options, linked accounts and data."""

from enum import StrEnum, auto
from typing import Annotated

from bot.chat.arguments import Number, Words
from bot.chat.verb import HEAVY, Verb
from bot.features.paging import PageNumber


class Switch(StrEnum):
    PALETTE = auto()
    HARD = auto()


class ShowOptions(
    Verb, name="options", description="Rappel, fuseau horaire, palette, mode difficile, comptes et données"
):
    form = ("Lier un compte", "Le code reçu sur ton autre compte")
    code: Annotated[
        str, Words("code", "Le code reçu sur ton autre compte, pour les lier", is_secret=True)
    ] = ""
    city: Annotated[str, Words("fuseau", "Ta ville, par exemple Montréal")] = ""


class ShowAccount(Verb, name="account"):
    pass


class ChooseZone(Verb, name="zone"):
    city: str = ""


class ChooseReminder(Verb, name="remind"):
    hour: Annotated[int | None, Number("heure", allowed=range(24))] = None
    from_options: bool = False  # a finished board offers it too, and must stay


class StopReminder(Verb, name="quiet"):
    pass


class SetOption(Verb, name="set"):
    option: Switch
    on: bool = False


class SetListed(Verb, name="listed"):
    community: int | None = None
    on: bool = False
    page: PageNumber = None


class LinkAccount(Verb, name="link"):
    pass


class ExportData(Verb, name="export"):
    cost = HEAVY


class EraseData(Verb, name="erase"):
    confirmed: int | None = None  # the player's id, so that an old button cannot erase a new account
