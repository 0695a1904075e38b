"""python-telegram-bot against the strict loopback server."""

import asyncio
from datetime import UTC, datetime
from unittest.mock import patch

from bot.adapters.telegram.connection.throttle import Pace
from bot.adapters.telegram.incoming.dispatcher import Dispatcher
from bot.adapters.telegram.outgoing import keyboard
from bot.adapters.telegram.service import TelegramService
from bot.features.catalogue import CATALOGUE
from core.model.people import Address, Platform
from testbed.telegram import TelegramServer
from tests.stages.base import Person, Seen, Stage, plain_words

UNPACED = Pace(10_000, 1000, 0.001, 0.001, 0.001, 0.05)
_CHOICES = {}  # of each menu that was sent: a message does not hold them until it is unfolded


def seen_in(message):
    document = message.document.data if message.document else None
    labels = [button.label for button in message.buttons]
    links = "".join(f"\n{entity.url}" for entity in message.entities if entity.url)
    return Seen(
        message.text + links,
        labels,
        message.chat.type != "private",
        message.photo,
        document,
        message,
        message.silent,
        choices=[
            label for button in message.buttons for label in _CHOICES.get((button.label, button.data), ())
        ],
    )


def _noting_choices(screen, in_group):
    for data, menu in keyboard._menus(screen).items():
        _CHOICES[f"{menu.label} ▾", data] = [choice.label for choice in menu.choices]
    return keyboard.keyboard(screen, in_group)


class TelegramPerson(Person):
    def __init__(self, stage, user, community):
        super().__init__(stage, user.name, user.id, community)
        self.user, self.server = user, stage.server
        self.private = self.server.private(user)

    @property
    def group(self):
        return self.stage.group(self.community)

    async def say(self, text, chat=None, **how):
        """Returns the last thing that the bot wrote in that chat, or None."""
        chat = chat or self.private
        before = len(chat.writes)
        await self.stage.handled(self.server.say(self.user, text, chat, **how).update)
        return seen_in(chat.writes[-1]) if len(chat.writes) > before else None

    async def tap(self, message, **which):
        chat, before = message.chat, len(message.chat.writes)
        press = self.server.press(self.user, message, **which)
        await self.stage.handled(press.update)
        toast = await press
        if toast.url:
            await self.stage.handled(self.server.follow(self.user, toast.url).update)
            return seen_in(self.private.writes[-1])
        return seen_in(chat.writes[-1]) if len(chat.writes) > before else Seen(toast.text)

    async def leave(self, **how):
        """Leaves their group."""
        for update in self.server.leave(self.user, self.group, **how):
            await self.stage.handled(update)

    async def _command(self, name, options):
        """In the group, then through its button if that leads to the private chat. Secrets go there."""
        line = plain_words(name, options)
        is_shared = (name == "pendu" and options.get("niveau") != "jour") or options.get("salon")
        secrets = {
            option.name for option in CATALOGUE.verbs[name].options if getattr(option, "is_secret", False)
        }
        if secrets & options.keys() and not is_shared:
            if self.user.id not in self.group.members:
                await self.say("/aide", self.group)
            return await self.say(line)
        seen = await self.say(line, self.group)
        return (
            await self.tap(seen.handle, label="en privé") if seen.buttons == ["Continuer en privé"] else seen
        )

    async def _write(self, text, screen):
        if screen and screen.public:
            return await self.say(text, self.group, reply_to=screen.handle)
        return await self.say(text)

    async def _press(self, label, screen):
        if copied := screen.handle.button(label).copies:
            return Seen(copied)  # the app copies it, and the bot hears nothing
        return await self.tap(screen.handle, label=label)

    async def _choose(self, label, screen):
        unfolded = await self.tap(screen.handle, label=screen.label("▾"))
        return await self.tap(unfolded.handle, label=unfolded.label(label))

    async def _key(self, label, screen):
        (button,) = (button for button in screen.handle.buttons if button.label.lstrip("✓✗") == label)
        return await self.tap(screen.handle, data=button.data)


class TelegramStage(Stage):
    platform = Platform.TELEGRAM

    def __init__(self, *arguments, pace=UNPACED, limits=None, **settings):
        super().__init__(*arguments, **settings)
        self.pace = pace
        self.server = TelegramServer(now=lambda: datetime.fromtimestamp(self.clock(), UTC), limits=limits)
        self.groups, self.done = {}, []

    async def __aenter__(self):
        await self._far_end.enter_async_context(self.server)
        answer = Dispatcher._answer

        async def answer_then_tell(dispatcher, update):
            await answer(dispatcher, update)
            self.done.append(update.id)
            self.server.changed()

        self._far_end.enter_context(patch.object(Dispatcher, "_answer", answer_then_tell))
        self._far_end.enter_context(patch("bot.adapters.telegram.outgoing.render.keyboard", _noting_choices))
        return await super().__aenter__()

    async def __aexit__(self, *failure):
        await self._process.aclose()
        await self._far_end.aclose()
        assert failure[0] or self.server.violations == [], self.server.violations

    async def connect(self):
        stopping = asyncio.Event()
        service = TelegramService(self.server.token, self.server.url, self.pace)
        serving = asyncio.create_task(service.serve(self.router, stopping))
        self._process.push_async_callback(asyncio.wait_for, serving, 10)
        self._process.callback(stopping.set)
        await self.server.wait_for(lambda: self.server.polling and self.ticker.senders.by_platform)

    async def stop(self):
        await self._process.aclose()

    async def handled(self, update):
        if update:
            await self.server.wait_for(lambda: update["update_id"] in self.done, 20)

    def group(self, community="Amis"):
        if community not in self.groups:
            self.groups[community] = self.server.group(community, bot="administrator")
        return self.groups[community]

    def address(self, community):
        return Address(self.platform, str(self.group(community).id), community)

    def person(self, name, community="Amis", admin=False, same_as=None):
        user = same_as.user if same_as else self.server.user(name)
        if admin:
            self.group(community).admins.add(user.id)
        return TelegramPerson(self, user, community)

    def channel(self, community="Amis"):
        return [seen_in(message) for message in self.group(community).bot_messages]
