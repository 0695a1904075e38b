"""The private message that warns of a streak about to end."""

from bot.chat.screen import Audience, Button, Screen
from bot.chat.typography import counted, say
from bot.features.account.verbs import StopReminder
from bot.features.presentations import PRESENTATIONS
from core.model.messages import Reminder


def reminder(due: Reminder) -> Screen:
    lines = []
    for variant, streak in due.streaks.items():
        fate = "te coûtera un joker" if streak.jokers_on(due.day) else "s’arrête"
        which = f"{counted(streak.length, 'jour')} {PRESENTATIONS[variant].in_daily}"
        lines.append(say(f"🔥 Ta série de {which} {fate} à minuit, sauf si tu gagnes d’ici là !"))
    play = [PRESENTATIONS[variant].button for variant in due.streaks]
    return Screen(
        Audience.PLAYER,
        lines,
        [play, [Button("Ne plus me le rappeler", StopReminder())]],
    )
