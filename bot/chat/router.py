"""The one door into the games: a request comes in, a reply goes out, and nothing is raised."""

import asyncio
import logging
from collections.abc import Sequence
from weakref import WeakValueDictionary

from bot.chat import commands
from bot.chat.arguments import BadArgumentError, assign, is_secret, values_of
from bot.chat.commands import Verb
from bot.chat.flood import Admission, FloodGuard
from bot.chat.fr import notices
from bot.chat.request import Call, Request, Typed, action
from bot.chat.screen import Handoff, Reply
from bot.chat.sender import Senders
from bot.chat.turn import Turn
from core.model.people import Platform
from core.play.people.visitors import identify
from core.play.world import World
from core.rules.refusal import Refusal
from core.store.errors import StorageError

log = logging.getLogger(__name__)

LONGEST_INPUT = 2000
# After an outage, a group has moved on: answering its old requests in public would only be noise.
STALE_SECONDS = 600


class Router:
    def __init__(self, world: World, senders: Senders) -> None:
        self.world = world
        self.senders = senders
        self._flood = FloodGuard()
        self._queues: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    async def handle(self, request: Request) -> Reply:
        verb, given = _verb_of(request.content)
        account = request.account
        who = (account.platform, account.user_id) if account else request.address
        if not (account and account.platform is Platform.TERMINAL):
            verdict = self._flood.admit(who, verb.cost if verb else 1, self.world.clock.now())
            if verdict is not Admission.ALLOWED:
                may_spoil = verb and not request.can_whisper and given and any(map(is_secret, verb.options))
                return notices.slow_down(verdict is Admission.REFUSED_AGAIN, conceal=bool(may_spoil))
        if len("".join(given)) > LONGEST_INPUT:
            return notices.too_long(LONGEST_INPUT)
        if verb is None:
            return notices.unknown_command() if isinstance(given, str) else notices.stale_button()
        try:
            values = values_of(verb.options, assign(verb.options, given) if isinstance(given, str) else given)
        except BadArgumentError as error:
            return (
                notices.bad_argument(verb.usage, error.option) if verb.description else notices.stale_button()
            )
        # One player's requests run in the order they came; different players never wait for each other.
        async with self._queues.setdefault(who, asyncio.Lock()):
            return await self._guarded(request, verb, values)

    async def _guarded(self, request: Request, verb: Verb, values: list[object]) -> Reply:
        try:
            reply = await self._run(request, verb, values)
        except StorageError as error:
            log.error("%s", error)
            return notices.cannot_save()
        except Exception:
            log.exception("Unexpected error in %s", verb.name)
            return notices.apology()
        return notices.refusal(reply) if isinstance(reply, Refusal) else reply

    async def _run(self, request: Request, verb: Verb, values: list[object]) -> Reply | Refusal:
        visitor = await identify(self.world, request.account, request.address) if request.account else None
        if verb.for_admins:
            if request.address is None:
                return notices.not_in_private()
            if not await request.is_admin():
                return notices.admins_only()
            return await verb.run(self.world, request.address, *values)
        if not request.can_whisper:
            handoff = _handoff(verb, values) if verb.is_private(*values) else None
            if self.world.clock.now() - request.sent_at > STALE_SECONDS and not (handoff and handoff.conceal):
                return notices.too_old()
            if handoff:
                return handoff
        if visitor is None:
            return notices.anonymous()
        return await verb.run(Turn(self.world, visitor, request, self.senders.by_platform), *values)


def _verb_of(content: Call | Typed) -> tuple[Verb | None, str | Sequence[str]]:
    """With its arguments: one string if they are still to be shared out."""
    if isinstance(content, Call):
        return commands.VERBS.get(content.verb), content.arguments
    line = content.text.strip()
    if not line.startswith("/"):
        return commands.PLAIN_TEXT, (line,)
    name, *rest = line[1:].split(maxsplit=1) or [""]
    return commands.typed_command(name), "".join(rest)


def _handoff(verb: Verb, values: list[object]) -> Handoff:
    """The same request, to be made again in private, less anything that would spoil a game."""
    secrets = list(map(is_secret, verb.options))
    kept = [
        None if secret or value is False else value for secret, value in zip(secrets, values, strict=True)
    ]
    conceal = any(secret and value for secret, value in zip(secrets, values, strict=True))
    return notices.handoff(action(verb.name, *kept).rstrip(":"), conceal)
