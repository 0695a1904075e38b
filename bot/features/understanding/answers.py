"""A typed answer to the bot's last screen, and the button that it stands for."""

import asyncio

from bot.chat.reading.hours import minutes_in
from bot.chat.reading.zones import city_of, find_zone
from bot.chat.screen import Button
from bot.chat.turn import Turn
from bot.features.account.verbs import ChooseReminder, ChooseZone, ShowOptions
from bot.features.course.verbs import GuessInRun
from bot.features.games.verbs import PlayMove, PlayToday
from core.play.meaning.move_or_talk import is_yes_or_no, words_in

MOVES = (PlayMove, PlayToday, GuessInRun)
_AGAIN = frozenset(("ENCORE", "REJOUER", "REJOUE", "RECOMMENCE", "RECOMMENCER", "AUTRE"))


async def button_named(turn: Turn, text: str) -> Button | None:
    """The choice that the line names, by its label, its label's first word, or a value of its kind."""
    choices, said = turn.last_screen.choices, words_in(text)
    verbs = [button.verb for button in choices]
    if any(isinstance(verb, ChooseZone) and verb.city for verb in verbs):
        zone = await asyncio.to_thread(find_zone, text, turn.world.clock.now())
        if isinstance(zone, str):
            return Button(f"🌍 {city_of(zone)}", ChooseZone(zone))
    is_hour_asked = any(isinstance(verb, ChooseReminder) and verb.hour is not None for verb in verbs)
    if is_hour_asked and (minutes := minutes_in(text)) is not None:
        return Button("⏰ Régler le rappel", ShowOptions(f"rappel {minutes // 60}h{minutes % 60:02}"))
    if not said or (len(said[0]) == len(said) == 1 and said[0].isalpha()):
        return None
    labels = ((words_in(button.label), button) for button in choices)
    return next((button for label, button in labels if said in (label, label[:1])), None)


def asks_again(text: str) -> bool:
    return not _AGAIN.isdisjoint(words_in(text))


def replay_button(turn: Turn) -> Button | None:
    """The last screen's button for one more game of its kind."""
    return next((each for each in turn.last_screen.choices if asks_again(each.label)), None)


def is_reply(turn: Turn, text: str) -> bool:
    """Whether the line says yes or no to a question of the bot's, be it by one letter."""
    last, said = turn.last_screen, words_in(text)
    # Asked whether they meant the letter N, a player who types it again does.
    is_offered = any(isinstance(each.verb, MOVES) and [each.verb.text] == said for each in last.choices)
    return last.is_question and (is_yes_or_no(text) or (said in (["O"], ["N"]) and not is_offered))
