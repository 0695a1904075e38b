"""The announcement's line of story."""

from typing import assert_never

from bot.chat.screen import Name, Span, Text
from bot.chat.typography import counted, joined, say, whole
from core.model.story import Plot, Story

_LONGEST_NAME = 18
_MOST_NAMED = 2


def line(story: Story) -> Text:
    who, number, is_one = _who(story.names), story.number, len(story.names) == 1
    found = " a trouvé" if is_one else " ont trouvé"
    guesses = "du premier coup" if number == 1 else f"en {counted(number, 'essai')}"
    match story.plot:
        case Plot.LEAD:
            return say("🏁 Hier, ", *who, " a pris la tête de la course du mois.")
        case Plot.RECORD:
            return say("🚀 Record personnel : hier, ", *who, f"{found} {guesses}.")
        case Plot.RUN:
            return say("📅 ", *who, f"{found} le mot {counted(number, 'jour')} de suite.")
        case Plot.FIRST_WIN:
            return say("🎉 Hier, ", *who, f"{found} {'son' if is_one else 'leur'} premier mot du jour.")
        case Plot.TRAP:
            return say(f"🪤 Hier, {whole(number)} joueurs ont buté sur la même case, à une lettre du but.")
        case Plot.RESCUE:
            return say("😅 Ouf ! Hier, ", *who, f"{found} au tout dernier essai.")
        case Plot.TWINS:
            return say("👯 Hier, ", *who, " ont eu les mêmes couleurs, case pour case.")
        case Plot.ALL_FOUND:
            return say(f"🙌 Carton plein : hier, les {whole(number)} joueurs ont tous trouvé.")
        case Plot.BEST:
            return say("🎯 Hier, ", *who, f"{found} {guesses} : personne n’a fait mieux.")
        case Plot.EARLIEST:
            return say("🐓 Hier, ", *who, " a trouvé avant tout le monde.")
        case _:
            assert_never(story.plot)


def short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def _who(names: tuple[str, ...]) -> list[Span]:
    if len(names) > _MOST_NAMED:
        return [Name(short(names[0])), f" et {counted(len(names) - 1, 'autre')}"]
    return joined(([Name(short(name))] for name in names), " et ")
