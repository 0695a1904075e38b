"""The one door into the games: a request comes in, a reply goes out, and nothing is raised."""

import logging
import unicodedata
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.chat import notices
from bot.chat.arguments import BadArgumentError, assign, is_secret, values_of
from bot.chat.catalogue import Catalogue
from bot.chat.flood import Admission, FloodGuard
from bot.chat.player_line import PlayerLine
from bot.chat.presence import Presence
from bot.chat.request import Call, NoAnswerError, Request, Typed
from bot.chat.screen import Audience, Notice, Reply, Screen, Text
from bot.chat.sender import Senders
from bot.chat.turn import Handler, Turn
from bot.chat.verb import Verb
from core.model.people import Platform
from core.play.people.visitors import identify
from core.play.world import World
from core.rules.letters import fold
from core.rules.refusal import Refusal
from core.store.errors import StorageError
from core.store.receipts import Receipt

log = logging.getLogger(__name__)

LONGEST_INPUT = 2000
# After an outage, a group has moved on: answering its old requests in public would only be noise.
STALE_SECONDS = 600
_UNKNOWN_COMMAND = Notice("")  # stands for the catalogue's answer, once the flood guard has been charged

# Calls the handler of a request that has passed every check. An adapter may bring its own.
Caller = Callable[[Handler, Turn, Verb], Awaitable[Reply | Refusal]]


def _call(handler: Handler, turn: Turn, verb: Verb) -> Awaitable[Reply | Refusal]:
    return handler(turn, verb)


class Router:
    def __init__(self, world: World, senders: Senders, catalogue: Catalogue) -> None:
        self.world = world
        self.senders = senders
        self._catalogue = catalogue
        self._flood = FloodGuard()
        self._presence = Presence(world, senders)
        self._lines: WeakValueDictionary[object, PlayerLine] = WeakValueDictionary()

    async def handle(self, request: Request, call: Caller = _call) -> Reply:
        asked, given = self._look_up(request.content)
        reply = await self._reply(request, _verb(asked, given), asked.cost if asked else 1, call)
        if reply is _UNKNOWN_COMMAND and isinstance(request.content, Typed):
            return self._catalogue.unknown_command(_split(request.content.text)[0])
        if isinstance(reply, Notice) and self.must_conceal(request, reply):
            return replace(reply, conceal=True)
        return reply

    def must_conceal(self, request: Request, reply: Reply) -> bool:
        """A word that the room's game has not judged may have been meant for a private one."""
        if not isinstance(reply, Screen) and reply.conceal:
            return True
        if not _is_typed_in_public(request):
            return False
        verb = _verb(*self._look_up(request.content))
        word = "" if isinstance(verb, Notice) else fold(_secret_in(verb))
        return self.shows_a_secret(request) or (len(word) > 1 and not _judges(reply, word))

    def shows_a_secret(self, request: Request) -> bool:
        """Whether others can read what must stay private. Known at once, whatever the database is doing."""
        if not _is_typed_in_public(request):
            return False
        asked, given = self._look_up(request.content)
        verb = _verb(asked, given)
        if isinstance(verb, Notice):
            # A command that cannot be read may be a mistyped guess.
            may_take_secret = asked is None or any(map(is_secret, asked.options))
            return may_take_secret and any(map(str.isalpha, given))
        return verb.needs_privacy and bool(_secret_in(verb))

    async def _reply(self, request: Request, verb: Verb | Notice, cost: int, call: Caller) -> Reply:
        account = request.account
        who = (account.platform, account.user_id) if account else request.address
        if not (account and account.platform is Platform.TERMINAL):
            admission = self._flood.admit(who, cost, self.world.clock.now())
            if admission is not Admission.ALLOWED:
                return notices.slow_down(admission is Admission.REFUSED_AGAIN, conceal=False)
        if isinstance(verb, Notice):
            return verb
        line = self._lines.setdefault(who, PlayerLine())
        failures_before, receipt = line.storage_failures, Receipt()
        if not await line.try_acquire():
            return notices.slow_down(repeated=False, conceal=False)
        try:
            # Those that waited behind a failure would each take as long to fail.
            if line.storage_failures > failures_before:
                return notices.cannot_save()
            reply = await self._run(request, verb, call, receipt)
        except NoAnswerError as error:
            return error.notice
        except StorageError as error:
            line.storage_failures += 1
            log.error("%s", error)
            return notices.cut_short() if receipt.has_saved else notices.cannot_save()
        except Exception:
            log.exception("Unexpected error in %s", verb.name)
            return notices.cut_short() if receipt.has_saved else notices.apology()
        finally:
            line.release()
        return notices.refusal(reply) if isinstance(reply, Refusal) else reply

    def _look_up(self, content: Call | Typed) -> tuple[type[Verb] | None, str | Sequence[str]]:
        """The verb and its arguments, which are one string if they are still to be split."""
        if isinstance(content, Call):
            return self._catalogue.verbs.get(content.verb), content.arguments
        line = content.text.strip()
        if not line.startswith("/"):
            return self._catalogue.plain_text, (line,)
        name, rest = _split(line)
        return self._catalogue.typed_command(name), rest

    async def _run(self, request: Request, verb: Verb, call: Caller, receipt: Receipt) -> Reply | Refusal:
        account, is_overheard = request.account, not request.can_whisper
        visitor = (
            await identify(
                self.world, account, request.address, request.sent_at, is_overheard, self._presence.is_in
            )
            if account
            else None
        )
        if visitor:
            self._presence.note_visit(visitor)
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
        turn = Turn(self.world, request, self.senders.by_platform, visitor)
        with receipt.collecting():
            reply = await call(self._catalogue.handlers[type(verb)], turn, verb)
        if is_overheard and request.is_press and _would_be_posted_for_one(reply) and verb.from_link():
            return notices.handoff(verb.without_secrets().action, conceal=False)
        return reply


def _would_be_posted_for_one(reply: Reply | Refusal) -> bool:
    return isinstance(reply, Screen) and reply.audience is Audience.ASKER and not reply.in_place


def _split(command: str) -> tuple[str, str]:
    name, *rest = command.strip()[1:].split(maxsplit=1) or [""]
    return name, "".join(rest)


def _verb(asked: type[Verb] | None, given: str | Sequence[str]) -> Verb | Notice:
    if _is_too_long("".join(given)):
        return notices.too_long(LONGEST_INPUT)
    if asked is None:
        return _UNKNOWN_COMMAND if isinstance(given, str) else notices.stale_button()
    try:
        return asked(
            *values_of(asked.options, assign(asked.options, given) if isinstance(given, str) else given)
        )
    except BadArgumentError as error:
        return (
            notices.bad_argument(asked.usage(), error.option) if asked.description else notices.stale_button()
        )


def _is_too_long(text: str) -> bool:
    """Before and after folding, which turns some characters into eighteen. The quick checks come first."""
    return (
        len(text) > LONGEST_INPUT
        or len(unicodedata.normalize("NFKD", text)) > 2 * LONGEST_INPUT
        or len(fold(f"A{text}A")) - 2 > LONGEST_INPUT  # the letters keep its ends from being trimmed
    )


def _is_typed_in_public(request: Request) -> bool:
    """A reply to a room's board is not: it comes as a call, and is meant to be read."""
    return isinstance(request.content, Typed) and not request.can_whisper


def _judges(reply: Reply, word: str) -> bool:
    """It is the room's board, or it names the word."""
    if not isinstance(reply, Screen):
        return word in reply.text
    spans = (span for block in reply.blocks if isinstance(block, Text) for span in block.spans)
    return bool(reply.live) or any(word == fold(span.text) for span in spans if not isinstance(span, str))


def _secret_in(verb: Verb) -> str:
    values = zip(verb.options, vars(verb).values(), strict=True)
    return "".join(value for option, value in values if is_secret(option))
