"""Writing to a room or a player who has not just asked for anything."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.chat.screen import Screen
from core.model.people import Community, Failure, Platform


class NotSentError(Exception):
    """A message surely did not arrive. With a `failure`, it never will."""

    def __init__(self, cause: str, failure: Failure | None = None) -> None:
        super().__init__(cause)
        self.failure = failure


class EditRefusedError(NotSentError):
    """The platform will not change that message, though it may accept a new one."""


class MaybeSentError(Exception):
    """The platform did not answer, and may have delivered it."""


class Sender(ABC):
    # For how long the platform drops a second post with the same key. 0 if it has no such thing.
    drops_duplicates_for = 0.0

    def reaches(self, community: Community) -> bool:
        """Whether it is worth trying to write there: not during an outage."""
        return True

    def is_member_of(self, community: Community) -> bool:
        """Whether the bot is in the community. Where players bring its commands, it can only answer."""
        return True

    def stuck_for(self) -> float:
        """The seconds for which sends have been waiting with none going through."""
        return 0.0

    def shows_as_picture(self, screen: Screen) -> bool:
        """Whether a room would get that screen as a picture, and so could have it in another's place."""
        return True

    @abstractmethod
    async def post(self, community: Community, room: str, screen: Screen, key: str) -> str:
        """Posts the screen, and returns the message's id."""

    @abstractmethod
    async def edit(self, community: Community, room: str, message_id: str, screen: Screen) -> None: ...

    async def delete(self, community: Community, room: str, message_id: str) -> None:
        raise NotSentError("this platform deletes nothing", Failure.FORBIDDEN)

    async def open_inbox(self, user_id: str) -> bool:
        """Gets ready for a whisper that nobody is waiting for. It may take a minute. False if not for now."""
        return True

    @abstractmethod
    async def whisper(self, user_id: str, screen: Screen) -> None:
        """Writes to a player in private. An error has a `failure` only if the cause is theirs."""

    async def has_member(self, community: Community, user_id: str) -> bool | None:
        """Whether that account is still in the community. None when the platform will not say."""
        return None

    @property
    def bot_id(self) -> str:
        """The id of the account that the token belongs to."""
        return ""

    async def has_bot(self, community: Community) -> bool | None:
        """Whether that account is in the community. None when the platform will not say."""
        return None

    def may_mention_role(self, community: Community, role: str) -> bool:
        return False

    def may_give_role(self, community: Community, role: str) -> bool:
        return False

    async def set_role(self, community: Community, role: str, user_id: str, held: bool) -> None:
        raise NotSentError("this platform has no roles", Failure.FORBIDDEN)


class Senders:
    """The senders of the platforms that are connected right now."""

    def __init__(self, on_connect: Callable[[], None] = lambda: None) -> None:
        self.by_platform: dict[Platform, Sender] = {}
        self._on_connect = on_connect

    @contextmanager
    def connected(self, platform: Platform, sender: Sender) -> Iterator[None]:
        self.by_platform[platform] = sender
        self._on_connect()
        try:
            yield
        finally:
            del self.by_platform[platform]
