"""The one door into the games: a request comes in, a reply goes out, and nothing is raised."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from bot.chat import notices
from bot.chat.arguments import BadArgumentError, assign, is_secret, values_of
from bot.chat.catalogue import Catalogue
from bot.chat.flood import Admission, FloodGuard
from bot.chat.presence import Presence
from bot.chat.request import Call, Request, Typed
from bot.chat.screen import Reply
from bot.chat.sender import Senders
from bot.chat.turn import Turn
from bot.chat.verb import Verb
from core.model.people import Platform
from core.play.people.visitors import identify
from core.play.world import World
from core.rules.refusal import Refusal
from core.store.errors import StorageError
from core.store.receipts import Receipt

log = logging.getLogger(__name__)

LONGEST_INPUT = 2000
# After an outage, a group has moved on: answering its old requests in public would only be noise.
STALE_SECONDS = 600


class Router:
    def __init__(self, world: World, senders: Senders, catalogue: Catalogue) -> None:
        self.world = world
        self.senders = senders
        self._catalogue = catalogue
        self._flood = FloodGuard()
        self._presence = Presence(world, senders)
        self._queues: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    async def handle(self, request: Request) -> Reply:
        asked, given = self._look_up(request.content)
        account = request.account
        who = (account.platform, account.user_id) if account else request.address
        if not (account and account.platform is Platform.TERMINAL):
            admission = self._flood.admit(who, asked.cost if asked else 1, self.world.clock.now())
            if admission is not Admission.ALLOWED:
                may_spoil = asked and not request.can_whisper and given and any(map(is_secret, asked.options))
                return notices.slow_down(admission is Admission.REFUSED_AGAIN, conceal=bool(may_spoil))
        if len("".join(given)) > LONGEST_INPUT:
            return notices.too_long(LONGEST_INPUT)
        if asked is None:
            return notices.unknown_command() if isinstance(given, str) else notices.stale_button()
        try:
            verb = asked(
                *values_of(asked.options, assign(asked.options, given) if isinstance(given, str) else given)
            )
        except BadArgumentError as error:
            return (
                notices.bad_argument(asked.usage(), error.option)
                if asked.description
                else notices.stale_button()
            )
        # One player's requests run in the order they came; different players never wait for each other.
        async with self._queues.setdefault(who, asyncio.Lock()):
            return await self._guarded(request, verb)

    def _look_up(self, content: Call | Typed) -> tuple[type[Verb] | None, str | Sequence[str]]:
        """The verb and its arguments, which are one string if they are still to be split."""
        if isinstance(content, Call):
            return self._catalogue.verbs.get(content.verb), content.arguments
        line = content.text.strip()
        if not line.startswith("/"):
            return self._catalogue.plain_text, (line,)
        name, *rest = line[1:].split(maxsplit=1) or [""]
        return self._catalogue.typed_command(name), "".join(rest)

    async def _guarded(self, request: Request, verb: Verb) -> Reply:
        receipt = Receipt()
        try:
            reply = await self._run(request, verb, receipt)
        except StorageError as error:
            log.error("%s", error)
            return notices.cut_short() if receipt.has_saved else notices.cannot_save()
        except Exception:
            log.exception("Unexpected error in %s", verb.name)
            return notices.cut_short() if receipt.has_saved else notices.apology()
        return notices.refusal(reply) if isinstance(reply, Refusal) else reply

    async def _run(self, request: Request, verb: Verb, receipt: Receipt) -> Reply | Refusal:
        account, is_overheard = request.account, not request.can_whisper
        visitor = (
            await identify(self.world, account, request.address, request.sent_at, is_overheard)
            if account
            else None
        )
        if visitor:
            visitor = replace(visitor, is_in=partial(self._presence.is_in, visitor.id))
        if verb.for_admins and request.address is None:
            return notices.not_in_private()
        if verb.for_admins and not await request.is_admin():
            return notices.admins_only()
        if is_overheard and not verb.for_admins:
            harmless = verb.without_secrets()
            must_conceal = verb.needs_privacy and harmless != verb
            if self.world.clock.now() - request.sent_at > STALE_SECONDS and not must_conceal:
                return notices.too_old()
            if verb.needs_privacy:
                return notices.handoff(harmless.action, must_conceal)
        if visitor is None and not verb.for_admins:
            return notices.anonymous()
        with receipt.collecting():
            return await self._catalogue.handlers[type(verb)](
                Turn(self.world, request, self.senders.by_platform, visitor), verb
            )
