"""discord.py against simcord."""

import re
from unittest.mock import AsyncMock, patch

import discord
import simcord

from bot.adapters.discord.client import DiscordBot
from core.model.people import Address, Platform
from tests.stages.base import Person, Seen, Stage


def components(parents):
    for component in parents:
        yield component
        yield from components(getattr(component, "children", ()))


def raw_text(message):
    displays = (
        part.content for part in components(message.components) if isinstance(part, discord.TextDisplay)
    )
    return "\n".join(filter(None, [message.content, *displays]))


def as_read(markdown):
    """Without the marks that Discord turns into style, nor the backslashes that protect the others."""
    markdown = re.sub(r"(?<!\\)<(/\w+):\d+>", r"\1", markdown)
    return re.sub(r"\\(.)|\*\*|`|^### |^-# ", lambda found: found[1] or "", markdown, flags=re.MULTILINE)


def buttons_of(message):
    return [part for part in components(message.components) if isinstance(part, discord.Button)]


def menus_of(message):
    return [part for part in components(message.components) if isinstance(part, discord.SelectMenu)]


class DiscordPerson(Person):
    def __init__(self, stage, member, community):
        super().__init__(stage, member.name, member.id, community)
        self.member, self.room = member, stage.room(community)

    async def _command(self, name, options):
        options = {key: getattr(value, "member", value) for key, value in options.items()}
        return self.seen(await self.member.slash(self.room, name, **options))

    async def _write(self, text, screen):
        asking = next(button for button in buttons_of(screen.handle) if button.custom_id.startswith("?"))
        form = await self.member.click(screen.handle, custom_id=asking.custom_id)
        return self.seen(await self.member.submit_modal(form, {"text": text}))

    async def say(self, text):
        """In the bot's DM. Returns the last thing that the bot wrote there, or None."""
        self.stage.clock.advance(seconds=self.stage.seconds_per_action)
        typed = await self.user.send_dm(text)
        answers = [seen for seen in self.inbox() if seen.handle.id > typed.id]
        return answers[-1] if answers else None

    def inbox(self):
        history = self.user.dm_channel.history()
        return [self.stage.seen_in(message) for message in history if message.author.bot]

    def _actor(self, screen):
        return self.member if screen.handle.guild else self.user

    async def _press(self, label, screen):
        return self.seen(await self._actor(screen).click(screen.handle, label=label))

    _key = _press

    async def _choose(self, label, screen):
        (menu,) = (menu for menu in menus_of(screen.handle) if menu.options)
        values = {option.label: option.value for option in menu.options}
        chosen = values[Seen("", list(values)).label(label)]
        return self.seen(await self._actor(screen).select(screen.handle, [chosen], custom_id=menu.custom_id))

    async def pick_role(self, role, label="", on=None):
        """In the menu whose label has these words. None clears it."""
        message = (on or self.screen).handle
        menu = next(menu for menu in menus_of(message) if label in menu.placeholder)
        return await self._act(self._pick([role] if role else [], menu, message))

    async def _pick(self, roles, menu, message):
        return self.seen(await self.member.select(message, roles, custom_id=menu.custom_id))

    async def leave(self):
        """With no privileged intent, the bot is not told."""
        self.stage.guilds[self.community].remove_member(self.member)
        await self.stage.env.settle()

    def seen(self, result):
        assert result.acknowledged
        return self.stage.seen_in((result.followups or [result.response])[-1].message)


class DiscordStage(Stage):
    platform = Platform.DISCORD
    env = None

    def __init__(self, *arguments, **settings):
        super().__init__(*arguments, **settings)
        self.guilds, self.rooms = {}, {}

    async def connect(self):
        # simcord's clock is virtual and the limiter's is not, so a wait for it would never end.
        with patch("bot.adapters.discord.wire.AsyncLimiter", return_value=AsyncMock()):
            self.bot = DiscordBot(self.router)
        if self.env:
            await self.env.restart_bot(self.bot)
        else:
            # Not `simcord.run`, which must end in the task that began it: a fixture has one for each.
            self.env = simcord.Env(self.bot, shard_count=1, settle_timeout=20)
            await self.env.start()
            self._far_end.callback(self.env.raise_errors)
            self._far_end.push_async_callback(self.env.shutdown)
        self._process.enter_context(self.ticker.senders.connected(self.platform, self.bot.sender))

    def room(self, community="Amis"):
        if community not in self.guilds:
            self.guilds[community] = self.env.create_guild(community)
            self.rooms[community] = self.guilds[community].create_text_channel("jeux")
        return self.rooms[community]

    def person(self, name, community="Amis", admin=False, same_as=None):
        self.room(community)
        guild = self.guilds[community]
        roles = (
            [guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))] if admin else []
        )
        user = same_as.user if same_as else self.env.create_user(name)
        person = DiscordPerson(self, guild.add_member(user, roles=roles), community)
        person.user = user
        return person

    async def role(self, name, community="Amis", **fields):
        """Below the bot's own role, unless `position=99`. `managed=True` makes it another app's."""
        self.room(community)
        role = self.guilds[community].create_role(name, **{"mentionable": True} | fields)
        await self.env.settle()
        return role

    async def let_bot(self, community="Amis", **permissions):
        """Grants or denies, in the whole server: `manage_roles=True`, `send_messages=False`."""
        self.room(community)
        guild = self.bot.get_guild(self.guilds[community].id)
        for role in guild.me.roles:
            changed = discord.Permissions(role.permissions.value)
            changed.update(**{name: held and not role.is_default() for name, held in permissions.items()})
            self.env.backend.edit_role(guild.id, role.id, {"permissions": changed.value})
        await self.env.settle()

    def address(self, community):
        room = str(self.room(community).id)
        return Address(self.platform, str(self.guilds[community].id), community, room)

    def holders(self, role, community="Amis"):
        """Their names, sorted."""
        backend = self.env.backend
        members = backend.get_guild(self.guilds[community].id).members
        return sorted(
            backend.get_user(user).name for user, each in members.items() if role.id in each.role_ids
        )

    def channel(self, community="Amis"):
        return [
            self.seen_in(message) for message in self.room(community).history() if not message.flags.ephemeral
        ]

    def seen_in(self, message):
        files = {
            each.filename.rpartition(".")[2]: self.env.backend.cdn.get(each.url)
            for each in message.attachments
        }
        labels = [button.label for button in buttons_of(message)]
        labels += [menu.placeholder for menu in menus_of(message) if not menu.options]
        is_public = bool(message.guild) and not message.flags.ephemeral
        return Seen(
            as_read(raw_text(message)),
            labels,
            is_public,
            files.get("png"),
            files.get("json"),
            message,
            choices=[option.label for menu in menus_of(message) for option in menu.options],
            silent=message.flags.suppress_notifications,
            roles=[
                str(role)
                for role in self.env.backend.get_message(message.channel.id, message.id).ping_role_ids
            ],
        )
