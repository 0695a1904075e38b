"""Greeting a player, and showing a page of help."""

from bot.chat.screen import Reply
from bot.chat.turn import Turn, handles
from bot.features.help import screens
from bot.features.help.verbs import Greet, ShowHelp


@handles
async def greet(turn: Turn, verb: Greet) -> Reply:
    return screens.home(in_room=turn.visitor.room is not None)


@handles
async def show(turn: Turn, verb: ShowHelp) -> Reply:
    return screens.page(verb.topic, turn.accessible)
