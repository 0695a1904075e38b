"""The lines that say why a date, and so a word, is not the one that its reader may expect."""

from datetime import date, timedelta

from bot.chat.reading.zones import city_of
from bot.chat.screen import Name, Text
from bot.chat.typography import delay, long_date, note
from core.model.clock import Clock
from core.model.people import Community, Player


def ahead_of_the_calendar(clock: Clock) -> list[Text]:
    if not clock.is_ahead():
        return []
    return [
        note(
            f"🌍 Le jeu en est déjà au {long_date(clock.today())}, car un jour passé ne se rouvre pas. "
            f"Le mot suivant viendra dans {delay(clock.seconds_to_tomorrow())}."
        )
    ]


def not_the_communitys(clock: Clock, community: Community, its_day: date) -> Text:
    return note(
        f"🌍 Ton fuseau ({city_of(clock.zone.key)}) en est au {long_date(clock.today())}, et ",
        Name(community.name),
        f" au {long_date(its_day)} : à chacun son minuit. Le tien se règle dans /options.",
    )


def moved_by_home(player: Player, clock: Clock) -> list[Text]:
    """The note that a player's word follows their home's new zone, shown that day and the next."""
    is_recent = clock.today() - timedelta(1) <= player.zone.not_before
    if player.has_own_zone or not (player.zone.name and player.played_on and is_recent):
        return []
    return [note(f"🌍 Ta communauté a choisi son fuseau ({city_of(clock.zone.key)}) : ton mot le suit.")]
