"""What the answer to a press may do in a group, where everyone sees it."""

from dataclasses import replace

from telegram import CallbackQuery, Message

from bot.adapters.telegram.messages import Sent, Shape
from bot.adapters.telegram.render import is_a_photo
from bot.chat.screen import Audience, File, Screen
from bot.features import navigation
from core.model.people import Address
from core.store.database import Database
from core.store.messages import landmarks

_DAILY_GAMES = {
    each.id for each in (navigation.DAILY_WORD, navigation.FIRST_LETTER, navigation.DAILY_HANGMAN)
}


def readable(press: CallbackQuery) -> Message | None:
    """The message that was pressed, unless it has been deleted since."""
    message = press.message
    return message if isinstance(message, Message) and message.is_accessible else None


def is_for_the_room(screen: Screen) -> bool:
    """Posting it is the button's purpose: a shared game, a card or a shared result."""
    return screen.audience is Audience.CHANNEL and bool(screen.live or screen.on_posted)


async def confined(db: Database, address: Address, pressed: Message | None, screen: Screen) -> Screen:
    """It replaces the pressed message if it may, and otherwise is for the asker alone."""
    in_place = screen.audience is not Audience.PLAYER and (
        screen.in_place and pressed is not None and not await _is_landmark(db, address, pressed)
    )
    return replace(screen, audience=Audience.ASKER, in_place=in_place)


def can_become(message: Message, screen: Screen) -> bool:
    """By an edit. A picture never turns back into text, and a file is for whoever asked."""
    if message.document or any(isinstance(block, File) for block in screen.blocks):
        return False
    return not message.photo or is_a_photo(screen, in_group=True)


async def _is_landmark(db: Database, address: Address, message: Message) -> bool:
    # Only the latest announcement is stored. The earlier ones are known by their buttons.
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    if sum(button.callback_data in _DAILY_GAMES for row in rows for button in row) > 1:
        return True
    # It may have gained its picture since it was stored.
    return await landmarks.includes(db.long_reader, address, [str(Sent(message.id, each)) for each in Shape])
