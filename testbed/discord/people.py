"""What people do in Discord, turned into the events a bot would get."""

from collections.abc import Mapping
from datetime import timedelta

from testbed.discord.model import (
    BUTTON,
    LABEL,
    LARGEST_FILE,
    ROLE_SELECT,
    ROW,
    TEXT_INPUT,
    Answer,
    Channel,
    Guild,
    Interaction,
    Message,
    Permission,
    Role,
    User,
    member,
    walk,
)
from testbed.discord.rest import COMMAND, COMPONENT, MODAL_SUBMIT, remove
from testbed.discord.server import DiscordApi
from testbed.loopback import Json

OptionValue = str | int | bool | User
_OPTION_TYPES = {str: 3, int: 4, bool: 5, User: 6}


class DiscordServer(DiscordApi):
    def user(self, name: str) -> User:
        user = User(self._rest.snowflake(), name)
        dm = Channel(self._rest.snowflake(), recipient=user)
        self._rest.channels[dm.id] = self._rest.dms[user.id] = dm
        return user

    def dm(self, user: User) -> Channel:
        return self._rest.dms[user.id]

    def dm_between(self, *people: User) -> Channel:
        """Two people's DM, or a group DM. The bot is not in it."""
        channel = Channel(self._rest.snowflake(), people=list(people), error=50001)
        self._rest.channels[channel.id] = channel
        return channel

    def thread(self, parent: Channel, *, locked: bool = False) -> Channel:
        thread = Channel(self._rest.snowflake(), parent.guild, parent=parent, locked=locked)
        self._rest.channels[thread.id] = thread
        self.gateway.dispatch(parent.guild, "THREAD_CREATE", thread.wire())
        return thread

    def role(self, guild: Guild, name: str, *, position: int = 1, managed: bool = False) -> Role:
        role = Role(self._rest.snowflake(), name, position, managed=managed)
        guild.roles[role.id] = role
        self.gateway.dispatch(guild, "GUILD_ROLE_CREATE", {"guild_id": str(guild.id), "role": role.wire()})
        return role

    def let_bot(self, guild: Guild, permissions: int, *, position: int = 2) -> None:
        """Give it a role. A bot hears of changes to its own member with no privileged intent."""
        role = self.role(guild, self.bot.name, position=position, managed=True)
        role.permissions, role.holders = permissions, {self.bot.id}
        in_guild = {"guild_id": str(guild.id)}
        self.gateway.dispatch(guild, "GUILD_ROLE_UPDATE", in_guild | {"role": role.wire()})
        self.gateway.dispatch(guild, "GUILD_MEMBER_UPDATE", in_guild | guild.member(self.bot))

    def leave(self, guild: Guild, user: User) -> None:
        """The event would take a privileged intent, so there is none."""
        del guild.members[user.id]
        for role in guild.roles_of(user):
            role.holders.remove(user.id)

    def guild_without_bot(self, name: str = "Serveur") -> Guild:
        """It installed the commands alone."""
        guild = Guild(self._rest.snowflake(), name)
        guild.channels = [Channel(self._rest.snowflake(), guild, error=50001)]
        self._rest.channels[guild.channel.id] = guild.channel
        return guild

    def guild(self, name: str = "Serveur", *, channels: int = 1, unavailable: bool = False) -> Guild:
        """A server that has the bot. A bot that is already connected sees it as a join."""
        # The shard comes from the id's millisecond, so each server gets its own.
        created = self.now() - timedelta(milliseconds=len(self.guilds))
        guild = Guild(self._rest.snowflake(created), name, unavailable)
        guild.channels = [Channel(self._rest.snowflake(), guild) for _ in range(channels)]
        self.add_bot(guild)
        return guild

    def add_bot(self, guild: Guild) -> None:
        self.guilds[guild.id] = guild
        for channel in guild.channels:
            channel.error = None
            self._rest.channels[channel.id] = channel
        self.gateway.dispatch(guild, "GUILD_CREATE", guild.wire(self.bot))

    def remove_bot(self, guild: Guild) -> None:
        del self.guilds[guild.id]
        for channel in guild.channels:
            channel.error = 50001
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id)})

    def set_available(self, guild: Guild, available: bool) -> None:
        """Start or end an outage."""
        guild.unavailable = not available
        event = "GUILD_CREATE" if available else "GUILD_DELETE"
        self.gateway.dispatch(guild, event, {"unavailable": False} | guild.wire(self.bot))

    def delete(self, message: Message) -> None:
        remove(message)

    def slash(
        self,
        user: User,
        channel: Channel,
        command: str,
        options: Mapping[str, OptionValue] | None = None,
        *,
        permissions: int = Permission.USUAL,
        anywhere: bool = False,
    ) -> Interaction:
        """Run "wordle", or a subcommand as "config stop". Once commands are synced, only those exist.

        `anywhere` ignores their contexts, like an app that still shows an earlier list.
        """
        name, *subcommands = command.split()
        values = options or {}
        given: list[Json] = [
            {"name": key, "type": _OPTION_TYPES[type(v)], "value": str(v.id) if isinstance(v, User) else v}
            for key, v in values.items()
        ]
        if self.commands:
            self._check_typable([name, *subcommands], given)
            if not anywhere and channel.context not in (self.commands[name].get("contexts") or range(3)):
                raise ValueError(f"Discord would not offer {name!r} there")
        for depth, subcommand in enumerate(reversed(subcommands), start=1):
            given = [{"name": subcommand, "type": depth, "options": given}]
        data: Json = {
            "id": self.commands.get(name, {}).get("id", "1"),
            "name": name,
            "type": 1,
            "options": given,
        }
        if named := [value for value in values.values() if isinstance(value, User)]:
            data["resolved"] = {"users": {str(person.id): person.wire() for person in named}}
            if channel.guild:
                data["resolved"]["members"] = {str(person.id): member(person) for person in named}
        return self._interact(COMMAND, data, user, channel, None, permissions)

    def press(
        self,
        user: User,
        message: Message | None,
        custom_id: str | None,
        *,
        permissions: int = Permission.USUAL,
    ) -> Interaction:
        """The id need not be on the message, which is how a stale or forged button is sent."""
        if message is None or custom_id is None:
            raise ValueError("a press needs a message, and a button that is not a link")
        data = {"custom_id": custom_id, "component_type": BUTTON}
        return self._interact(COMPONENT, data, user, message.channel, message, permissions)

    def pick(
        self, user: User, message: Message, role: Role | None, *, permissions: int = Permission.USUAL
    ) -> Interaction:
        """In the message's role menu. None clears it."""
        (menu,) = (part for part in walk(message.components) if part["type"] == ROLE_SELECT)
        if role is None and menu.get("min_values", 1):
            raise ValueError("Discord would not let a player clear this menu")
        data = {
            "custom_id": menu["custom_id"],
            "component_type": ROLE_SELECT,
            "values": [str(role.id)] if role else [],
        }
        return self._interact(COMPONENT, data, user, message.channel, message, permissions)

    def submit(self, opened: Answer, *values: str, permissions: int = Permission.USUAL) -> Interaction:
        """Fill a modal's text inputs, in order, as the player it was shown to."""
        if opened.modal is None:
            raise ValueError(f"the bot answered with a {opened.kind}, not a modal")
        holders = [top for top in opened.modal["components"] if top["type"] in (ROW, LABEL)]
        components = []
        for holder, value in zip(holders, values, strict=True):
            (field,) = (part for part in walk([holder]) if part["type"] == TEXT_INPUT)
            if not (field.get("min_length") or 0) <= len(value) <= (field.get("max_length") or 4000):
                raise ValueError(f"Discord would not let a player submit {len(value)} characters here")
            filled = {"type": TEXT_INPUT, "custom_id": field["custom_id"], "value": value}
            inside: Json = {"components": [filled]} if holder["type"] == ROW else {"component": filled}
            components.append({"type": holder["type"], **inside})
        data = {"custom_id": opened.modal["custom_id"], "components": components}
        origin = opened.interaction
        return self._interact(MODAL_SUBMIT, data, origin.user, origin.channel, origin.source, permissions)

    def write(self, user: User, text: str) -> Json:
        """In the bot's own DM, whose content needs no privileged intent."""
        typed = Message(self._rest.snowflake(), self.dm(user), self.now(), 0, text).wire(user)
        self.gateway.dispatch(None, "MESSAGE_CREATE", typed)
        return typed

    def deliver_again(self, interaction: Interaction) -> None:
        self.gateway.dispatch(interaction.channel.guild, "INTERACTION_CREATE", interaction.payload)

    def _check_typable(self, path: list[str], given: list[Json]) -> None:
        declared = self.commands
        for name in path:
            if name not in declared:
                raise ValueError(f"{name!r} is not among the synced {sorted(declared)}")
            declared = {option["name"]: option for option in declared[name].get("options", [])}
        for option in given:
            expected = declared.get(option["name"], {})
            choices = [choice["value"] for choice in expected.get("choices", [])]
            if expected.get("type") != option["type"] or (choices and option["value"] not in choices):
                raise ValueError(f"Discord would not let a player send {option}: the bot declared {expected}")
        if missing := {name for name, o in declared.items() if o.get("required")} - {
            o["name"] for o in given
        }:
            raise ValueError(f"Discord would ask for {sorted(missing)}")

    def _interact(
        self, kind: int, data: Json, user: User, channel: Channel, source: Message | None, permissions: int
    ) -> Interaction:
        number = self._rest.snowflake()
        payload: Json = {
            "id": str(number),
            "application_id": str(self.bot.id),
            "type": kind,
            "token": f"interaction-{number}",
            "version": 1,
            "data": data,
            "channel": channel.wire(),
            "channel_id": str(channel.id),
            "locale": "fr",
            "context": channel.context,
            "app_permissions": str(int(channel.app_permissions)),
            "attachment_size_limit": LARGEST_FILE,
        }
        if channel.guild:
            # Discord sends computed permissions, and an administrator has them all.
            computed = (1 << 53) - 1 if permissions & Permission.ADMINISTRATOR else int(permissions)
            payload["guild_id"] = str(channel.guild.id)
            channel.guild.members[user.id] = user
            payload["member"] = channel.guild.member(user) | {"permissions": str(computed)}
        else:
            payload["user"] = user.wire()
        if source:
            payload["message"] = source.wire(self.bot)
        interaction = Interaction(payload, user, channel, source, self.violations)
        if (guild := channel.guild) and guild.id not in self.guilds:
            interaction.is_forced_private = user.id in guild.external_apps_denied
        self._rest.expect(interaction)
        self.gateway.dispatch(channel.guild, "INTERACTION_CREATE", payload)
        return interaction
