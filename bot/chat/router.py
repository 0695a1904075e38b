"""The one door into the games: a request comes in, a reply goes out, and nothing is raised.

Its stages, in order: parse, admit, wait in line, identify, vet, run, direct, conceal.
"""

import logging
from dataclasses import replace
from weakref import WeakValueDictionary

from cachetools import TTLCache

from bot.chat import audience, notices
from bot.chat.catalogue import Catalogue
from bot.chat.flood import Admission, FloodGuard
from bot.chat.last_screen import LastScreen
from bot.chat.parsing import UNKNOWN_COMMAND, parse, split_command, with_way_on
from bot.chat.player_line import PlayerLine
from bot.chat.presence import Presence
from bot.chat.request import Call, NoAnswerError, Overheard, Request, Typed
from bot.chat.screen import Handoff, Notice, Reply, Screen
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

_SCREENS_REMEMBERED, _SCREEN_SECONDS = 10_000, 3600
_NO_SCREEN = LastScreen()


class Router:
    def __init__(self, world: World, senders: Senders, catalogue: Catalogue) -> None:
        self.world = world
        self.senders = senders
        self._catalogue = catalogue
        self._flood = FloodGuard()
        self._presence = Presence(world, senders)
        self._lines: WeakValueDictionary[object, PlayerLine] = WeakValueDictionary()
        self._last_screens: TTLCache[object, LastScreen] = TTLCache(
            _SCREENS_REMEMBERED, _SCREEN_SECONDS, world.clock.now
        )

    async def handle(self, request: Request) -> Reply:
        parsed = parse(self._catalogue, request.content)
        verb = self._admit(request, parsed.cost) or parsed.verb
        if verb is UNKNOWN_COMMAND and isinstance(request.content, Typed):
            return self._catalogue.unknown_command(split_command(request.content.text)[0])
        reply = verb if isinstance(verb, Notice) else await self._wait_in_line(request, verb)
        if isinstance(reply, Notice) and audience.must_conceal(request, parsed, reply):
            return replace(reply, conceal=True)
        if isinstance(reply, Notice) and request.can_whisper and not request.is_press:
            return with_way_on(self._catalogue, parsed, reply)
        return reply

    async def overhear(self, heard: Overheard) -> Call | None:
        """What a line of a group's talk asks for, if anything. Talk costs nothing, and gets no answer."""
        return await self._catalogue.overhear(self.world, heard)

    def shows_a_secret(self, request: Request) -> bool:
        """Whether the request's own message is to be taken down at once, before it is handled."""
        return audience.shows_a_secret(request, parse(self._catalogue, request.content))

    def must_conceal(self, request: Request, reply: Reply) -> bool:
        """Whether the request's own message is to be taken down, now that its reply is known."""
        return audience.must_conceal(request, parse(self._catalogue, request.content), reply)

    def _admit(self, request: Request, cost: int) -> Notice | None:
        """Charges the flood guard, and returns its refusal if there is one."""
        if request.account and request.account.platform is Platform.TERMINAL:
            return None
        admission = self._flood.admit(_asker(request), cost, self.world.clock.now())
        if admission is Admission.ALLOWED:
            return None
        return notices.slow_down(admission is Admission.REFUSED_AGAIN, conceal=False)

    async def _wait_in_line(self, request: Request, verb: Verb) -> Reply:
        """Answers after the player's earlier requests, and turns any failure into a notice."""
        line = self._lines.setdefault(_asker(request), PlayerLine())
        failures_before, receipt = line.storage_failures, Receipt()
        seen = self._last_screen(request)
        if not await line.try_acquire():
            return notices.slow_down(repeated=False, conceal=False)
        try:
            # Those that waited behind a failure would each take as long to fail.
            if line.storage_failures > failures_before:
                return notices.cannot_save()
            reply = await self._answer(request, verb, receipt, seen)
            if isinstance(reply, Screen) and request.can_whisper:
                has_word = verb != verb.without_secrets()
                self._last_screens[_asker(request)] = self._last_screen(request).then(reply, has_word)
            return reply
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

    def _last_screen(self, request: Request) -> LastScreen:
        return self._last_screens.get(_asker(request), _NO_SCREEN)

    async def _answer(self, request: Request, verb: Verb, receipt: Receipt, seen: LastScreen) -> Reply:
        turn = await self._identify(request, seen)
        if refusal := await self._vet(turn, verb):
            return refusal
        with receipt.collecting():
            reply = await self._run(turn, verb)
        if isinstance(reply, Screen):
            return await audience.directed(turn, verb, reply, self._catalogue.daily_buttons)
        return notices.refusal(reply) if isinstance(reply, Refusal) else reply

    async def _identify(self, request: Request, seen: LastScreen) -> Turn:
        """Finds the player, and records them if they are new here."""
        senders, visitor = self.senders.by_platform, None
        if request.sender and request.address:
            senders = {**senders, request.address.platform: request.sender}
        if account := request.account:
            is_overheard = not request.can_whisper
            visitor = await identify(
                self.world, account, request.address, request.sent_at, is_overheard, self._presence.is_in
            )
            self._presence.note_visit(visitor)
        last = self._last_screen(request)
        return Turn(
            self.world, request, senders, visitor, last, last.board_after_word != seen.board_after_word
        )

    async def _vet(self, turn: Turn, verb: Verb) -> Notice | Handoff | None:
        """The refusal of a verb that this person may not ask, or not here."""
        request = turn.request
        if not verb.for_admins:
            refusal = audience.refusal_in_public(request, verb, self.world.clock.now())
            return refusal or (None if turn.identified else notices.anonymous())
        if request.address is None:
            return notices.not_in_private()
        return None if await request.is_admin() else notices.admins_only()

    async def _run(self, turn: Turn, verb: Verb) -> Reply | Refusal:
        """Calls the verb's handler, unless the request has counted already."""
        handler = self._catalogue.handlers[type(verb)]
        if (delivery := turn.request.delivery) is None:
            return await handler(turn, verb)
        if delivery.has_counted:
            return await self._catalogue.recap(turn, verb)
        delivery.is_started = True
        with self.world.db.carrying(delivery.rider):
            return await handler(turn, verb)


def _asker(request: Request) -> object:
    """The key of a request's flood debt and line. Anonymous admins share their room's."""
    account = request.account
    return (account.platform, account.user_id) if account else request.address
