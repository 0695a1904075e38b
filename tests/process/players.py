"""Someone who sends commands to the real process, and reads its answers."""

from testbed.discord import Permission
from testbed.harness import PATIENCE


class DiscordPlayer:
    def __init__(self, server, name, guild=None):
        self.server, self.user = server, server.user(name)
        self.guild = guild or server.guild()

    async def guess(self, word):
        return await self.command("wordle", mot=word)

    async def announce_here(self):
        return await self.command("config", action="annonce")

    async def command(self, name, **options):
        sent = self.server.slash(
            self.user, self.guild.channel, name, options, permissions=Permission.ADMINISTRATOR
        )
        return _read(await sent.within(PATIENCE))

    def announcements(self):
        return announcements_in(self.guild.channel.messages)


class TelegramPlayer:
    def __init__(self, server, name):
        self.server, self.user = server, server.user(name)
        self.group = server.group(admins=[self.user])

    async def guess(self, word):
        return await self.command("wordle", mot=word)

    async def announce_here(self):
        return await self.command("config", self.group, action="annonce")

    async def command(self, name, chat=None, **options):
        answer = self.server.next_write(chat or self.server.private(self.user), PATIENCE)
        self.server.say(self.user, " ".join([f"/{name}", *options.values()]), chat)
        return _read(await answer)

    def announcements(self):
        return announcements_in(self.group.bot_messages)


def announcements_in(messages):
    return [text for text in map(_read, messages) if "Aujourd’hui, le mot" in text]


def _read(message):
    return message.text.replace("\u00a0", " ")
