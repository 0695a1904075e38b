"""Telegram's updates, turned into requests."""

import re
import unicodedata
from dataclasses import replace

from telegram import Chat, Message, Update, User
from telegram.error import ChatMigrated

from bot.adapters.telegram import comments, french, links, stray_words
from bot.adapters.telegram.asides import ASIDE, Asides
from bot.adapters.telegram.buttons import Buttons
from bot.adapters.telegram.groups import Groups, address_of
from bot.adapters.telegram.handoffs import Handoffs
from bot.adapters.telegram.messages import Chats, Conversation
from bot.adapters.telegram.once import Once
from bot.adapters.telegram.replies import Replies
from bot.adapters.telegram.requests import account_of, conversation, request_of
from bot.adapters.telegram.throttle import Throttle
from bot.chat.request import Call, Typed
from bot.chat.router import Caller, Router
from bot.chat.screen import ASK, Handoff, Notice, Reply
from bot.chat.verb import Verb
from bot.features.admin.screens import welcome
from bot.features.catalogue import CATALOGUE
from bot.features.games.verbs import OfferWord
from bot.features.help.verbs import Greet, ShowHelp, Topic
from bot.features.understanding.vocabulary import is_surely_ours
from bot.features.wordle.verbs import PlayDailyWord
from core.model.game import AnyGame
from core.rules.letters import fold, is_word

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(.*)", re.DOTALL)
_START = Call(Greet.name)
_LONGEST_MOVE = 100  # a longer reply to a board is talk, and not worth folding


class Updates:
    def __init__(self, chats: Chats, router: Router, throttle: Throttle, handoffs: Handoffs) -> None:
        self._chats, self._bot = chats, chats.bot
        self._router = router
        self._world = router.world
        self._handoffs = handoffs
        self._asides = Asides(router.world.clock)
        self._replies = Replies(router.world, throttle, handoffs)
        self._buttons = Buttons(chats, router, self._replies, handoffs, self._asides)
        self._groups = Groups(chats, router.world, throttle.pace)

    async def handle(self, update: Update, once: Once) -> None:
        if update.message:
            self._chats.note_message(update.message.chat_id, update.message.id)
        try:
            if change := self._groups.change_in(update):
                await once.apply(change)
            elif update.message:
                await self._on_message(update.message, once.call)
            elif update.callback_query:
                await self._buttons.on_press(update.callback_query, once.call)
        except ChatMigrated as moved:
            assert update.effective_chat is not None
            await self._groups.on_upgrade(update.effective_chat.id, moved.new_chat_id)

    async def _on_message(self, message: Message, call: Caller) -> None:
        if (content := self._content(message)) == Call(ASIDE):
            await self._on_aside(message, call)
        elif content:
            await self._on_request(message, content, call)
        elif self._is_ours(message.reply_to_message) and message.from_user and not message.sender_chat:
            await self._on_stray_reply(message, message.from_user, call)

    async def _on_stray_reply(self, message: Message, user: User, call: Caller) -> None:
        text = unicodedata.normalize("NFC", (message.text or "").strip())
        if len(text) > _LONGEST_MOVE:
            return
        if wanted := stray_words.help_asked(text):
            await self._offer_help(message, user, wanted, call)
        elif boards := await self._boards_behind(message):
            if move := stray_words.move_on(boards, text):
                await self._on_request(message, Call.of(move.action), call)
        elif await stray_words.is_guess(self._world, account_of(user), text):
            await self._set_aside(message, user, text, call)

    async def _boards_behind(self, message: Message) -> list[AnyGame]:
        """The room's running games, if that replies to a notice: only a notice has no button."""
        answered = message.reply_to_message
        address = address_of(message.chat, (await self._where(message)).topic)
        if address is None or answered is None or answered.reply_markup:
            return []
        return await stray_words.shared_games(self._world, address)

    async def _offer_help(self, message: Message, user: User, wanted: Verb, call: Caller) -> None:
        # As an empty offer, so that the router's limits hold and nothing is run.
        chat, offer = await self._where(message), Call(OfferWord.name)
        request = request_of(self._world.clock, offer, user, message.chat, chat, message.date.timestamp())
        if isinstance(reply := await self._router.handle(request, call), Handoff):
            reply = replace(reply, text=french.HELP_IN_PRIVATE, action=wanted.action)
        await self._replies.to_message(chat, message, reply)

    async def _set_aside(self, message: Message, user: User, text: str, call: Caller) -> None:
        """A guess is hidden, and waits for its player in the private chat."""
        chat, offer = await self._where(message), Call(OfferWord.name, (text,))
        self._asides.words[user.id] = text
        is_gone = await chat.delete(message.id)
        reply = await self._router.handle(
            request_of(self._world.clock, offer, user, message.chat, chat, message.date.timestamp()), call
        )
        if isinstance(reply, Handoff):
            reply = replace(reply, text=french.WORD_SET_ASIDE, label=french.PLAY_IN_PRIVATE)
        elif isinstance(reply, Notice):  # it would otherwise quote the word
            reply = replace(reply, conceal=True)
        await self._replies.to_message(chat, message, reply if is_gone else _with_warning(reply))

    async def _on_aside(self, message: Message, call: Caller) -> None:
        if aside := self._asides.screens.get(message.chat_id):
            await self._replies.to_message(await self._where(message), message, aside.screen)
        else:
            await self._on_request(message, _START, call)

    async def _on_request(self, message: Message, content: Call | Typed, call: Caller) -> None:
        chat = await self._where(message)
        # Anyone may post as their own channel. Only the group itself, or its linked one, is an admin.
        speaks_for_group = message.is_automatic_forward or message.sender_chat == message.chat
        user = None if message.sender_chat else message.from_user
        request = request_of(
            self._world.clock, content, user, message.chat, chat, message.date.timestamp(), speaks_for_group
        )
        # First of all, since the reply may wait for the database.
        is_secret = self._router.shows_a_secret(request)
        is_exposed = is_secret and not await chat.delete(message.id)
        reply = await self._router.handle(request, comments.posting_in(chat, call))
        if not is_secret and self._router.must_conceal(request, reply):
            is_exposed = not await chat.delete(message.id)
        if content == _START and isinstance(reply, Handoff):
            # Telegram sends it for whoever adds the bot through a link.
            self._groups.skip_welcome(chat.chat_id)
            reply = welcome()
        await self._replies.to_message(chat, message, _with_warning(reply) if is_exposed else reply)

    async def _where(self, message: Message) -> Conversation:
        return await conversation(self._chats, message.chat, message)

    def _content(self, message: Message) -> Call | Typed | None:
        """None for whatever is not meant for this bot."""
        text, is_private = (message.text or "").strip(), message.chat.type == Chat.PRIVATE
        if command := _COMMAND.fullmatch(unicodedata.normalize("NFC", text) if text[:1] == "/" else ""):
            name, addressee, rest = command.groups()
            if addressee and addressee.lower() != self._bot.username.lower():
                return None
            if name.lower() == "start":
                if is_private:
                    return self._linked(message.chat_id, rest.strip())
                return _START if addressee else None
            if name.lower() == "privacy":  # Telegram's terms have every bot answer it
                return Call.of(ShowHelp(Topic.PRIVACY).action)
            is_ours = is_private or addressee or CATALOGUE.typed_command(name) or is_surely_ours(name)
            return Typed(f"/{name}{rest}") if is_ours else None
        if is_private:
            return Typed(text) if text else None
        asked = self._asked_by(message.reply_to_message)
        return Call.of(asked, text) if asked and len(text) <= _LONGEST_MOVE and is_word(fold(text)) else None

    def _linked(self, user_id: int, payload: str) -> Call:
        action = links.action_in(payload)
        if action == OfferWord.name:
            # The word itself is in no link. Whoever has none waiting gets the day's grid.
            word = self._asides.words.get(user_id)
            return Call(action, (word,)) if word else Call(PlayDailyWord.name)
        return Call(ASIDE) if action == ASIDE else links.call_in(payload)

    def _is_ours(self, message: Message | None) -> bool:
        return bool(message and message.from_user and message.from_user.id == self._bot.id)

    def _asked_by(self, message: Message | None) -> str | None:
        """The action of a board that waits for a word. In a group, a reply to it is how one types."""
        if not (message and message.reply_markup and self._is_ours(message)):
            return None
        ids = (str(button.callback_data) for row in message.reply_markup.inline_keyboard for button in row)
        return next((each.removeprefix(ASK) for each in ids if each.startswith(ASK)), None)


def _with_warning(reply: Reply) -> Reply:
    """For a secret that could not be deleted."""
    if isinstance(reply, Handoff):
        return replace(reply, text=f"{french.STILL_VISIBLE} {french.PLAYED_IN_PRIVATE}")
    return replace(reply, text=f"{reply.text} {french.STILL_VISIBLE}") if isinstance(reply, Notice) else reply
