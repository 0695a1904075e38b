"""All that the chat must know of a daily game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.chat.screen import Block, Button
from core.model.game import AnyGame


@dataclass(frozen=True, slots=True, kw_only=True)
class Presentation:
    name: str  # typed after `/archives`, `/defi`, `/libre`, `/classement` and `/aide`
    asked_as: tuple[str, ...]  # words that ask for it in a sentence; an underscore joins those of a phrase
    summary: str  # what sets it apart, in a few words
    icon: str
    title: str
    daily_title: str
    in_daily: str  # the daily title, to follow « jouer » or a streak's length
    shared_title: str  # above a result without its letters
    free_title: Callable[[AnyGame], str]  # of a free or shared game
    button: Button  # it opens today's game
    rules: Callable[[bool], Sequence[Block]]  # its page of `/aide`, given whether the palette is contrasted
