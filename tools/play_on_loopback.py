"""Wins the day's Wordle on Discord and Telegram against this Python's `motamot run`, and prints its log."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from testbed.discord import DiscordServer
from testbed.harness import PATIENCE, BotProcess
from testbed.telegram import TelegramServer

WON = "Trouvé en"


async def play(bot: BotProcess, discord: DiscordServer, telegram: TelegramServer) -> None:
    alice, bob, channel = discord.user("Alice"), telegram.user("Bob"), discord.guild().channel

    async def on_both(word: str) -> list[str]:
        coming = telegram.next_write(telegram.private(bob), PATIENCE)
        telegram.say(bob, f"/wordle {word}")
        answer = await discord.slash(alice, channel, "wordle", {"mot": word} if word else {}).within(PATIENCE)
        message = await coming
        if not (answer.files and message.photo):
            sys.exit(f"A board has no picture: {answer.text!r}, {message.text!r}")
        return [answer.text, message.text]

    await on_both("")
    ((word,),) = bot.rows("SELECT DISTINCT json_extract(setup, '$.word') FROM games")
    if lost := [text for text in await on_both(word) if WON not in text]:
        sys.exit(f"The day's word did not win: {lost}")


async def main(folder: Path) -> None:
    async with DiscordServer() as discord, TelegramServer() as telegram:
        async with BotProcess(folder, discord, telegram, settings={"PYTHONWARNINGS": "default"}) as bot:
            try:
                await play(bot, discord, telegram)
                status = await bot.stop()
            finally:
                print(bot.log)
        if refused := discord.violations + telegram.violations:
            sys.exit(f"The servers refused {refused}")
        if status or " ERROR " in bot.log:
            sys.exit(f"The bot logged an error, or stopped with status {status}")


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        asyncio.run(main(Path(name)))
