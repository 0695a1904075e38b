"""A press on a button, and where its answer goes."""

from dataclasses import replace

from telegram import CallbackQuery

from bot.adapters.telegram import comments, presses
from bot.adapters.telegram.asides import ASIDE, Aside, Asides
from bot.adapters.telegram.handoffs import HANDOFF, Handoffs
from bot.adapters.telegram.keyboard import FOLD
from bot.adapters.telegram.messages import Chats, Conversation
from bot.adapters.telegram.replies import Replies
from bot.adapters.telegram.requests import conversation, request_of
from bot.chat import notices
from bot.chat.request import Call
from bot.chat.router import Caller, Router
from bot.chat.screen import ASK, UNFOLD, Audience, Reply, Screen
from bot.chat.turn import Handler, Turn
from bot.chat.verb import Verb
from core.rules.refusal import Refusal


class Buttons:
    def __init__(
        self, chats: Chats, router: Router, replies: Replies, handoffs: Handoffs, asides: Asides
    ) -> None:
        self._chats = chats
        self._router = router
        self._world = router.world
        self._replies = replies
        self._handoffs = handoffs
        self._asides = asides

    async def on_press(self, press: CallbackQuery, call: Caller) -> None:
        data = press.data or ""
        if press.message is None or data.startswith(ASK):
            await press.answer(notices.REPLY_TO_PLAY, show_alert=True)
            return
        user, where = press.from_user, press.message.chat
        chat = origin = await conversation(self._chats, where, press.message)
        is_menu = data.startswith((UNFOLD, FOLD))
        action = self._handoffs.action_for(chat, user.id, data) if data.startswith(HANDOFF) else data
        action = action.lstrip(UNFOLD + FOLD)
        aside = self._asides.screens.get(chat.chat_id)
        if aside and aside.offers(action):
            # It was only shown in private for want of a better place: its buttons are still about the group.
            where, origin = aside.group, Conversation(self._chats, aside.group.id, aside.topic)
        request = request_of(self._world.clock, Call.of(action), user, where, origin, self._world.clock.now())

        async def call_then_place(handler: Handler, turn: Turn, verb: Verb) -> Reply | Refusal:
            """Before the router decides whether the screen has to go to the private chat."""
            reply = await call(handler, turn, verb)
            if not (isinstance(reply, Screen) and origin.is_group) or presses.is_for_the_room(reply):
                return reply
            if is_menu and reply.audience is not Audience.PLAYER:
                return replace(reply, in_place=True)
            if not chat.is_group:
                self._asides.screens[user.id] = Aside(reply, where, origin.topic)
                return reply
            pressed = presses.readable(press)
            reply = await presses.confined(self._world.db, turn.address, pressed, reply)
            if reply.in_place and pressed and presses.can_become(pressed, reply):
                return reply
            if not reply.in_place and verb.from_link() and not verb.for_admins:
                return reply
            # No link can ask for it again as the group sees it, so the screen itself waits for the player.
            self._asides.screens[user.id] = Aside(replace(reply, in_place=False), where, origin.topic)
            return notices.handoff(ASIDE, conceal=False)

        request = replace(request, is_press=True, can_whisper=not chat.is_group)
        reply = await self._router.handle(request, comments.posting_in(chat, call_then_place))
        if isinstance(reply, Screen) and is_menu:
            await self._replies.to_menu_press(chat, press, reply)
        else:
            is_posted = isinstance(reply, Screen) and presses.is_for_the_room(reply)
            await self._replies.to_press(origin if is_posted else chat, press, reply)
