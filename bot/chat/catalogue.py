"""Finding a verb from a button's id, a typed command or a link."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from bot.chat.arguments import BadArgumentError, values_of
from bot.chat.request import Call
from bot.chat.screen import Screen
from bot.chat.turn import Handler
from bot.chat.verb import Verb
from core.rules.letters import fold

_LONGEST_NAME = 40


class Catalogue:
    def __init__(
        self,
        handlers: Mapping[type[Verb], Handler],
        commands: Sequence[type[Verb]],
        plain_text: type[Verb],
        unknown_command: Callable[[str], Screen],
    ) -> None:
        self.handlers = handlers
        self.commands = commands  # in the menus' order
        self.plain_text = plain_text  # for a line that is no command
        self.unknown_command = unknown_command  # given its name
        self.verbs = {verb.name: verb for verb in handlers if verb is not plain_text}
        assert len(self.verbs) == len(handlers) - 1, "two verbs have the same name"

    def typed_command(self, name: str) -> type[Verb] | None:
        """`/start` and `/help` are what Telegram's own buttons and habits send."""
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
