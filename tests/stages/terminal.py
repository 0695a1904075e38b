"""The terminal, as a pipe sees it."""

import re
from collections import defaultdict
from io import StringIO

from rich.console import Console

from bot.adapters.terminal.session import Session
from bot.chat.screen import Audience, Screen
from core.model.people import Platform
from tests.stages.base import Person, Seen, Stage, plain_words


class WatchedSession(Session):
    """A terminal has no public side, so what a channel would have seen is noted apart."""

    def __init__(self, stage, name, server):
        self.output = StringIO()
        self.public = stage.public[server]
        self.last = None
        super().__init__(stage.router, name, server, Console(file=self.output, force_terminal=False))

    def _show(self, reply):
        start = self.output.tell()
        super()._show(reply)
        text = self.output.getvalue()[start:]
        is_screen = isinstance(reply, Screen)
        buttons = [button for row in reply.buttons for button in row] if is_screen else []
        labels = [button.label for button in buttons if not button.choices]
        self.last = Seen(text, labels, is_screen and reply.audience is Audience.CHANNEL)
        self.last.choices = [choice.label for button in buttons for choice in button.choices]
        if document := re.search(r"^\{.*^\}", text, re.MULTILINE | re.DOTALL):
            self.last.file = document[0].encode()
        if self.last.public:
            self.public.append(self.last)


class TerminalPerson(Person):
    def connect(self):
        self.session = WatchedSession(self.stage, self.name, self.community)

    async def _type(self, line):
        await self.session.send(line)
        return self.session.last

    async def _command(self, name, options):
        return await self._type(plain_words(name, options))

    async def _write(self, text, screen):
        return await self._type(text)

    _key = _write
    say = _type

    async def _press(self, label, screen):
        beside_label = re.search(rf"{re.escape(label)} (/.*?)(?:    |$)", screen.text, re.MULTILINE)
        alone = re.search(rf"(/\w+ {re.escape(label.lower())})(?:    |$)", screen.text, re.MULTILINE)
        return await self._type((beside_label or alone)[1])

    _choose = _press


class TerminalStage(Stage):
    platform = Platform.TERMINAL

    def __init__(self, *arguments, **settings):
        super().__init__(*arguments, **settings)
        self.people, self.public = [], defaultdict(list)

    async def connect(self):
        for person in self.people:
            person.connect()
        onlooker = WatchedSession(self, "onlooker", "Amis")
        self._process.enter_context(self.ticker.senders.connected(self.platform, onlooker))

    def person(self, name, community="Amis", admin=False, same_as=None):
        person = TerminalPerson(self, name, name, community)
        person.connect()
        self.people.append(person)
        return person

    def channel(self, community="Amis"):
        return self.public[community]
