"""The real router, ticker and database, with people on two platforms. It notes all that they are sent."""

import asyncio
from collections import defaultdict, deque
from dataclasses import dataclass, field
from datetime import datetime
from random import Random

from bot.chat.request import Request, Typed
from bot.chat.screen import Audience, Screen
from bot.chat.sender import MaybeSentError, NotSentError, Sender
from bot.features.challenge import edits
from core.model.people import Account, Address, Platform
from core.play.games import free_play
from tests.scenarios.machine.reading import controls, text_of
from tests.stages.base import PARIS, Stage

NAMES = ("Aline", "Bruno", "Chloé", "Didier", "Élise")
ADDRESSES = (
    Address(Platform.DISCORD, "10", "Zénon", "101"),
    Address(Platform.DISCORD, "20", "Yvetot", "201"),
    Address(Platform.TELEGRAM, "-30", "Xanadu"),
    Address(Platform.TELEGRAM, "-40", "Wallis"),
)
_FAILED_SENDS = 0.25


@dataclass
class Message:
    content: object  # a screen, a notice or a handoff
    external_id: str | None  # of the community that it is in
    is_public: bool
    how: str  # reply, post, edit or whisper
    key: str = ""  # of a post


@dataclass
class Step:
    """One request or one tick, and every message that came of it."""

    told: str
    request: Request | None = None
    reply: object = None
    is_concealed: bool = False  # what was typed is deleted from the group
    messages: list[Message] = field(default_factory=list)


class FlakySender(Sender):
    def __init__(self, town):
        self.town = town

    async def post(self, community, room, screen, key):
        # A tick's posts go out in any order, so they must not share the run's dice.
        luck = Random(f"{key} {self.town.clock()}").random() / _FAILED_SENDS
        if luck < 0.7:
            raise NotSentError("refused")
        self.town.deliver(Message(screen, community.external_id, True, "post", key))
        if luck < 1:
            raise MaybeSentError("no answer")
        return self.town.message_id()

    async def edit(self, community, room, message_id, screen):
        self.town.deliver(Message(screen, community.external_id, True, "edit"))

    async def whisper(self, user_id, screen):
        self.town.deliver(Message(screen, None, False, "whisper"))

    async def has_member(self, community, user_id):
        return (community.external_id, user_id) not in self.town.departed


class Town(Stage):
    def __init__(self, path, lexicon, dice):
        super().__init__(path, lexicon)
        self._rng.seed(dice.random())
        self.dice = dice
        self.accounts = [
            Account(platform, f"{number}{side}", name)
            for number, name in enumerate(NAMES, 1)
            for side, platform in enumerate((Platform.DISCORD, Platform.TELEGRAM))
        ]
        self.departed = set()  # (a community's external id, a user's id)
        self.screens = defaultdict(lambda: deque(maxlen=40))  # by account, and for everyone under None
        self.announcements = {}  # the latest of each community, as it now reads
        self.step = Step("start")
        self._messages_sent = 0

    @property
    def now(self):
        return datetime.fromtimestamp(self.clock(), PARIS)

    async def connect(self):
        for platform in (Platform.DISCORD, Platform.TELEGRAM):
            self._process.enter_context(self.ticker.senders.connected(platform, FlakySender(self)))

    def message_id(self):
        self._messages_sent += 1
        return str(self._messages_sent)

    def deliver(self, message):
        self.step.messages.append(message)
        if message.how != "reply" and text_of(message.content).startswith("Motamot · "):
            self.announcements = dict(
                sorted((self.announcements | {message.external_id: message.content}).items())
            )

    async def ask(self, account, address, content, is_admin=False, delay=0, is_press=False):
        """As an adapter would. Only a Telegram group reads what is typed, and every reply to it."""

        async def admin():
            return is_admin

        can_whisper = address is None or address.platform is Platform.DISCORD
        where = address and address.external_id
        self.departed.discard((where, account.user_id))
        request = Request(
            content,
            account,
            address,
            self.clock() - delay,
            admin,
            can_whisper,
            is_press=is_press,
            is_private_chat=address is None,
        )
        said = content.text if isinstance(content, Typed) else (content.verb, *content.arguments)
        self.step = step = Step(f"{account.name} on {account.platform} in {where}: {said}", request)
        step.reply = reply = await self.router.handle(request)
        step.is_concealed = self.router.must_conceal(request, reply)
        is_screen = isinstance(reply, Screen)
        is_public = bool(address) and (not can_whisper or (is_screen and reply.audience is Audience.CHANNEL))
        message = Message(reply, where, is_public, "reply")
        if is_screen and reply.on_posted:
            has_failed = self.dice.random() < _FAILED_SENDS
            await reply.on_posted(None if has_failed else self.message_id())
            if has_failed:
                return await self._settled()
        if is_screen and reply.live and not reply.in_place:
            await free_play.move_board(self.world, reply.live.game_id, self.message_id())
        self.deliver(message)
        if is_screen and reply.buttons:
            self.screens[account].append(message)
        return await self._settled()

    async def happen(self, told, event):
        self.step = Step(told)
        await event
        return await self._settled()

    async def _settled(self):
        """Cards are edited in the background."""
        await asyncio.gather(*edits._EDITING.get(self.world, edits._Editing()).tasks)
        with_buttons = (each for each in self.step.messages if controls(each.content))
        self.screens[None].extend(sorted(with_buttons, key=lambda each: text_of(each.content)))
        return self.step
