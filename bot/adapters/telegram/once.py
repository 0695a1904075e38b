"""The rule for every kind of update: once it has changed something, it is never run again."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.adapters.telegram.journal import Journal, Pending
from bot.adapters.telegram.recap import recap
from bot.chat.screen import Reply
from bot.chat.turn import Handler, Turn
from bot.chat.verb import Verb
from core.rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Once:
    """Runs what one update asks for, unless an earlier run of the bot did, even in part."""

    journal: Journal
    update: Pending

    async def call(self, handler: Handler, turn: Turn, verb: Verb) -> Reply | Refusal:
        """A player's request. Recording who they are comes before, and does not count."""
        if self.update.counted:
            return await recap(turn, verb, self.update.received_at)
        account = turn.request.account
        self.update.run_for = account.user_id if account else None
        with self.journal.counting(self.update):
            return await handler(turn, verb)

    async def apply(self, change: Callable[[], Awaitable[None]]) -> None:
        """News of a group, such as a departure, which nobody waits to see answered."""
        if not self.update.counted:
            with self.journal.counting(self.update):
                await change()
