"""Announcements, their edits, rounds, reminders, and the upkeep of members, on one platform."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from cachetools import TTLCache

from bot.chat.screen import Screen
from bot.chat.sender import EditRefusedError, MaybeSentError, NotSentError, Sender
from bot.features.announcement import reminding
from bot.scheduler import members, rounds
from bot.scheduler.chores import logged
from core.model.messages import Posted, Reminder
from core.model.people import Community, Platform
from core.play.announcing import bulletins, posts, reminders
from core.play.games.rounds import due as rounds_due
from core.play.world import World

Send = Callable[[], Awaitable[None]]
log = logging.getLogger(__name__)

# Enough to keep the platform's rate limit full, and few enough that a reply never queues for long.
AT_ONCE = 10
# A send that takes longer goes on by itself, and gives its place to the next.
PATIENCE_SECONDS = 2
# A new message marks its channel as unread, so it stands in for an edit only this often.
_REPLACE_EVERY_SECONDS = 3600


class Outreach:
    def __init__(self, world: World, platform: Platform) -> None:
        self._world = world
        self._platform = platform
        self._busy = asyncio.Lock()
        self._under_way: set[Hashable] = set()  # the communities and players being written to
        self._just_replaced = TTLCache[int, None](math.inf, _REPLACE_EVERY_SECONDS, world.clock.now)
        self._stopping = False

    def stop(self) -> None:
        """Lets the sends under way finish. The others wait for the next start."""
        self._stopping = True

    async def run(self, sender: Sender) -> None:
        """Sends what is due, unless an earlier tick is still starting its own sends."""
        if not self._busy.locked():
            async with asyncio.TaskGroup() as tasks, self._busy:
                await logged(self._start_all(tasks, sender))

    async def _start_all(self, tasks: asyncio.TaskGroup, sender: Sender) -> None:
        world, platform, still_waiting = self._world, self._platform, self._under_way.copy()

        def is_open(community: Community) -> bool:
            return community.id not in still_waiting and sender.reaches(community)

        due = await posts.due(world, platform, sender.drops_duplicates_for)
        await self._start(
            tasks, {each.id: partial(self._announce, sender, day, each) for each, day in due if is_open(each)}
        )
        playing = await rounds_due(world, platform, sender.drops_duplicates_for)
        await self._start(
            tasks,
            {
                ("round", each.id): partial(rounds.post, world, sender, each)
                for each in playing
                if ("round", each.id) not in still_waiting and sender.reaches(each)
            },
        )
        outdated = [post for post in await posts.outdated(world, platform) if is_open(post.community)]
        await self._start(tasks, {post.community.id: partial(self._edit, sender, post) for post in outdated})
        players = [each for each in await reminders.due(world, platform) if each.user_id not in still_waiting]
        await self._start(tasks, {each.user_id: partial(self._remind, sender, each) for each in players})
        if "members" not in still_waiting:
            await self._start(tasks, {"members": partial(members.keep_up, world, platform, sender)})

    async def _announce(self, sender: Sender, day: date, community: Community) -> None:
        if not posts.is_current(self._world, community, day):
            return
        # The post is written first, so that as little as possible can go wrong between claim and send.
        news = await bulletins.bulletin(self._world, community, day)
        screen = _announcement(news, community)
        claim = await posts.claim(self._world, community, day, sender.drops_duplicates_for)
        if claim is None:
            return
        try:
            message_id = await sender.post(community, claim.room, screen, f"{day}.{community.id}")
        except NotSentError as error:
            outcome = "is switched off" if error.failure else "will be tried again"
            log.warning("The announcement in %s failed and %s: %s", _label(community), outcome, error)
            await posts.release(self._world, claim, error.failure)
        except MaybeSentError as error:
            log.warning("The announcement in %s got no answer: %s", _label(community), error)
        else:
            await posts.written(self._world, community, day, message_id, news.freshness, news.story)

    async def _edit(self, sender: Sender, post: Posted) -> None:
        news = await bulletins.bulletin(self._world, post.community, post.day)
        screen = _announcement(news, post.community)
        try:
            if news.differs_from(post.shown):
                await sender.edit(post.community, post.room, post.message_id, screen)
        except (NotSentError, MaybeSentError) as error:
            log.warning("Could not update the announcement in %s: %s", _label(post.community), error)
            if isinstance(error, EditRefusedError):
                await self._replace(sender, post, screen, news)
            elif isinstance(error, NotSentError) and error.failure:
                await posts.stop_editing(self._world, post.community)
        else:
            await posts.written(
                self._world, post.community, post.day, post.message_id, news.freshness, news.story
            )

    async def _replace(self, sender: Sender, old: Posted, screen: Screen, news: bulletins.Bulletin) -> None:
        """Posts, silently, what the platform refused to edit in, and deletes the outdated message."""
        world, community = self._world, old.community
        if community.id in self._just_replaced:
            return
        self._just_replaced[community.id] = None
        # Recorded first, so that a crash or a lost answer cannot lead to a second copy.
        await posts.stop_editing(world, community)
        quiet = replace(screen, silent=True, role=None)
        try:
            message_id = await sender.post(community, old.room, quiet, f"after.{old.message_id}")
        except (NotSentError, MaybeSentError) as error:
            log.warning("Could not replace the announcement in %s: %s", _label(community), error)
            if isinstance(error, NotSentError):
                await posts.written(world, community, old.day, old.message_id, old.shown)
        else:
            await posts.written(world, community, old.day, message_id, news.freshness, news.story)
            with suppress(NotSentError, MaybeSentError):
                await sender.delete(community, old.room, old.message_id)

    async def _remind(self, sender: Sender, reminder: Reminder) -> None:
        try:
            if await sender.open_inbox(reminder.user_id) and await reminders.claim(self._world, reminder):
                await sender.whisper(reminder.user_id, reminding.reminder(reminder))
        except NotSentError as error:
            log.info("A reminder on %s was not delivered: %s", self._platform, error)
            if error.failure:
                await reminders.switch_off(self._world, reminder)
            else:
                await reminders.release(self._world, reminder)
        except MaybeSentError as error:
            log.info("A reminder on %s got no answer: %s", self._platform, error)

    async def _start(self, tasks: asyncio.TaskGroup, sends: Mapping[Hashable, Send]) -> None:
        """Starts a send in its own task, so that one that fails or hangs delays no other."""
        pending = iter(sends.items())

        async def lane() -> None:
            for recipient, send in pending:
                if self._stopping:
                    return
                self._under_way.add(recipient)
                await asyncio.wait([tasks.create_task(self._send(recipient, send))], timeout=PATIENCE_SECONDS)

        await asyncio.gather(*(lane() for _ in range(min(AT_ONCE, len(sends)))))

    async def _send(self, recipient: Hashable, send: Send) -> None:
        try:
            await logged(send())
        finally:
            self._under_way.discard(recipient)


def _announcement(news: bulletins.Bulletin, community: Community) -> Screen:
    from bot.features.announcement import screens  # it loads Pillow, and a terminal seldom has one to post

    return screens.screen(news, community)


def _label(community: Community) -> str:
    return f"{community.platform}:{community.external_id}"
