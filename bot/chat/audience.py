"""Who may see a reply, and who may go on seeing the request. Adapters only carry it out.

A screen says whom it is for. Where a reply can be shown to one player alone, that settles it. In a room
where every reply is public, what is not for the room becomes an invitation to the private chat.
"""

from collections.abc import Collection
from dataclasses import replace

from bot.chat import notices
from bot.chat.arguments import is_secret
from bot.chat.parsing import Parsed
from bot.chat.request import Implied, Request, Typed
from bot.chat.screen import Audience, File, Handoff, Notice, Reply, Screen, Text
from bot.chat.turn import Turn
from bot.chat.verb import Verb
from core.rules.letters import fold
from core.store.messages import landmarks

# After an outage, a group has moved on: answering its old requests in public would only be noise.
STALE_SECONDS = 600

# Before the handler


def refusal_in_public(request: Request, verb: Verb, now: float) -> Notice | Handoff | None:
    """The answer to a request that must not be run where every reply is public."""
    if request.can_whisper:
        return None
    handoff = None
    if isinstance(request.content, Implied):
        handoff = request.content.invitation
    elif verb.needs_privacy:
        harmless = verb.without_secrets()
        handoff = notices.handoff(harmless.action, conceal=harmless != verb)
    is_stale = now - request.sent_at > STALE_SECONDS
    return notices.too_old() if is_stale and not (handoff and handoff.conceal) else handoff


# In a handler


def of_open_screen(request: Request) -> Audience:
    """The audience of what is no secret: the room for a command, but not for a button, which many press."""
    return Audience.ASKER if request.is_press else Audience.CHANNEL


def is_sole_reader(request: Request, audience: Audience) -> bool:
    """Whether only the asker will read it. Only then may a screen say « tu », or point at their own line."""
    return request.can_whisper and (audience is not Audience.CHANNEL or request.is_private_chat)


# The reply


def is_for_the_room(screen: Screen) -> bool:
    """Whether even a press may post it: it is a shared game, a card or a shared result."""
    return screen.audience is Audience.CHANNEL and bool(screen.live or screen.on_posted)


def is_hidden(screen: Screen, is_private_chat: bool) -> bool:
    """Whether to show it to its asker alone, on a platform that can."""
    return screen.audience is not Audience.CHANNEL and not is_private_chat


def for_asker_alone(screen: Screen) -> Screen:
    """A room's screen, for when the platform shows it to nobody but its asker."""
    blocks = [block.if_unseen or block if isinstance(block, Text) else block for block in screen.blocks]
    return replace(screen, audience=Audience.ASKER, blocks=blocks, live=None, on_posted=None)


async def directed(
    turn: Turn, verb: Verb, screen: Screen, daily_buttons: Collection[str]
) -> Screen | Handoff:
    """The screen as the room may have it, or else an invitation to see it in private.

    Where every reply is public, a press posts nothing but what is for the room. Its screen may only replace
    the pressed message.
    """
    request, is_private = turn.request, screen.audience is Audience.PLAYER
    if request.can_whisper or is_for_the_room(screen) or not (request.is_press or is_private):
        return screen
    if not request.is_press:
        raise RuntimeError("a private screen was about to be shown in a group")
    pressed = request.pressed
    if pressed.is_menu and not is_private:
        return replace(screen, in_place=True)
    may_replace = not (is_private or pressed.is_deleted) and screen.in_place
    may_replace = may_replace and not await _is_landmark(turn, daily_buttons)
    screen = replace(screen, audience=Audience.ASKER, in_place=may_replace)
    if may_replace and _can_replace(turn, screen):
        return screen
    if not may_replace and verb.from_link() and not verb.for_admins:
        return notices.handoff(verb.without_secrets().action, conceal=False)
    # No link can ask for it again as the room sees it, so the screen itself waits for the player.
    return replace(notices.handoff("start", conceal=False), kept=replace(screen, in_place=False))


async def _is_landmark(turn: Turn, daily_buttons: Collection[str]) -> bool:
    """Whether the pressed message is one that the room keeps: an announcement, a card or a shared board."""
    pressed = turn.request.pressed
    # Only the latest announcement is stored. The earlier ones are known by their buttons.
    if sum(each in daily_buttons for each in pressed.button_ids) > 1:
        return True
    return await landmarks.includes(turn.world.db.long_reader, turn.address, list(pressed.ids))


def _can_replace(turn: Turn, screen: Screen) -> bool:
    """Whether an edit can show it. A picture never turns back into text, and a file is for whoever asked."""
    pressed, sender = turn.request.pressed, turn.senders.get(turn.address.platform)
    if pressed.has_file or any(isinstance(block, File) for block in screen.blocks):
        return False
    return not pressed.has_picture or bool(sender and sender.shows_as_picture(screen))


# The request's own message


def shows_a_secret(request: Request, parsed: Parsed) -> bool:
    """Whether others can read what must stay private. Known at once, whatever the database is doing."""
    if isinstance(request.content, Implied):
        return request.content.invitation.conceal
    if not _is_typed_in_public(request):
        return False
    if isinstance(parsed.verb, Notice):
        # A command that cannot be read may be a mistyped guess.
        may_take_secret = parsed.asked is None or any(map(is_secret, parsed.asked.options))
        return may_take_secret and any(map(str.isalpha, parsed.given))
    return parsed.verb.needs_privacy and bool(_secret_in(parsed.verb))


def must_conceal(request: Request, parsed: Parsed, reply: Reply) -> bool:
    """Whether to take it down. A word that the room's game has not judged may be meant for a private one."""
    if (not isinstance(reply, Screen) and reply.conceal) or shows_a_secret(request, parsed):
        return True
    if not _is_typed_in_public(request) or isinstance(parsed.verb, Notice):
        return False
    word = fold(_secret_in(parsed.verb))
    return len(word) > 1 and not _judges(reply, word)


def _is_typed_in_public(request: Request) -> bool:
    """Whether the room saw it typed. A reply to its board comes as a call, and is meant to be read."""
    return isinstance(request.content, Typed) and not request.can_whisper


def _judges(reply: Reply, word: str) -> bool:
    """Whether the reply judges that word: it is the room's board, or it names the word."""
    if not isinstance(reply, Screen):
        return word in reply.text
    spans = (span for block in reply.blocks if isinstance(block, Text) for span in block.spans)
    return bool(reply.live) or any(word == fold(span.text) for span in spans if not isinstance(span, str))


def _secret_in(verb: Verb) -> str:
    values = zip(verb.options, vars(verb).values(), strict=True)
    return "".join(value for option, value in values if is_secret(option))
