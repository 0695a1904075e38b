"""Choosing an hour, a time zone or one of a list, for a player or a community."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime

from bot.chat.arguments import Words
from bot.chat.reading.hours import minutes_in
from bot.chat.reading.zones import USUAL_ZONES, city_of
from bot.chat.screen import Audience, Button, Code, Key, Notice, Screen, Style, in_rows
from bot.chat.typography import counted, note, notice, say
from bot.chat.verb import Verb
from bot.features.paging import CHOICES_SHOWN
from core.model.clock import Clock
from core.play.people.time_zones import ZoneLocked

_MOST_ROWS = 3
HOUR = Words(
    "heure",
    "L’heure de l’annonce ou d’une manche, par exemple 8 h",
    recognises=lambda text: minutes_in(text) is not None,
    expected="Je ne lis pas cette heure. Par exemple : 8 h, 20 h ou midi.",
)


def rows_or_menu(menu: Button, choices: Sequence[Button]) -> list[list[Button]]:
    """A row for each choice, or one menu if there are many. It suits long labels, such as names."""
    if len(choices) <= _MOST_ROWS:
        return [[choice] for choice in choices]
    return [[replace(menu, choices=choices[:CHOICES_SHOWN])]]


def hour_name(hour: int) -> str:
    return {0: "minuit", 12: "midi"}.get(hour, f"{hour} h")


def hour_keys(current: int | None, choose: Callable[[int], Verb]) -> list[Key]:
    return [
        Key(f"{hour} h", choose(hour), Style.GOOD if hour == current else Style.PLAIN) for hour in range(24)
    ]


def nearest_hours(minutes: int, choose: Callable[[int], Verb]) -> Screen:
    """The hours on either side of a time that is not on the hour."""
    hours = (minutes // 60, (minutes // 60 + 1) % 24)
    buttons = [Button(hour_name(hour).capitalize(), choose(hour)) for hour in hours]
    return Screen(Audience.ASKER, [say("🕗 Il me faut une heure pile. Laquelle ?")], [buttons])


def zone_name(clock: Clock) -> str:
    now = datetime.fromtimestamp(clock.now(), clock.zone)
    return f"{city_of(clock.zone.key)} (il y est {now.hour} h {now.minute:02})"


def zone_picker(
    unknown: bool, likeliest: Sequence[str], command: str, choose: Callable[[str], Verb], back: Button
) -> Screen:
    question = "Je ne connais pas ce lieu. Est-ce l’un de ceux-ci ?" if unknown else "Quel fuseau horaire ?"
    if likeliest:
        question = "Est-ce l’un de ces fuseaux ?"
    buttons = [Button(city_of(zone), choose(zone)) for zone in likeliest or USUAL_ZONES]
    lines = [say(question), note("Pour une autre ville : ", Code(f"{command} fuseau Bruxelles"))]
    return Screen(Audience.ASKER, lines, [*in_rows(buttons, 3), [back]], in_place=True)


def zone_locked(locked: ZoneLocked) -> Notice:
    return notice(
        f"Le fuseau a changé récemment. Prochain changement possible dans {counted(locked.days, 'jour')}."
    )
