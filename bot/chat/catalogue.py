"""Finding a verb from a button's id, a typed command or a link."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.chat.arguments import BadArgumentError, values_of
from bot.chat.request import Call, Overheard
from bot.chat.screen import Screen
from bot.chat.turn import Handler
from bot.chat.verb import Verb
from core.play.world import World
from core.rules.letters import fold

_LONGEST_NAME = 40


@dataclass
class Catalogue:
    """All that the router knows of the features."""

    declared: Collection[type[Verb]]
    handlers: Mapping[type[Verb], Handler]
    commands: Sequence[type[Verb]]  # in the menus' order
    plain_text: type[Verb]  # for a line that is no command
    unknown_command: Callable[[str], Screen]  # given its name
    overhear: Callable[[World, Overheard], Awaitable[Call | None]]
    recap: Handler  # answers a request that counted before a crash, in its handler's place
    daily_buttons: Collection[str]  # the ids of those that open the day's games

    def __post_init__(self) -> None:
        self.verbs = {verb.name: verb for verb in self.declared if verb is not self.plain_text}
        assert len(self.verbs) == len(self.declared) - 1, "two verbs have the same name"

    def typed_command(self, name: str) -> type[Verb] | None:
        """The command of that name. `/start` and `/help` are what Telegram's buttons and habits send."""
        name = fold(name[:_LONGEST_NAME]).lower()
        verb = self.verbs.get("aide" if name == "help" else name)
        return verb if verb and (verb.description or name == "start") else None

    def linked_call(self, action: str) -> Call:
        call = Call.of(action)
        with suppress(BadArgumentError):
            verb = self.verbs.get(call.verb)
            if verb and (allowed := verb(*values_of(verb.options, call.arguments)).from_link()):
                return Call.of(allowed.action)
        return Call("start")
