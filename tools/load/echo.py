"""The least a bot can do: answer a command with its own words.

python -m tools.load.echo PLATFORM PORT TOKEN    PORT is that of the platform's loopback server
"""

import sys
from typing import Any


def on_discord(port: int, token: str) -> None:
    import discord
    import yarl
    from discord.gateway import DiscordWebSocket

    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)

    @discord.app_commands.CommandTree(client).command()
    async def wordle(interaction: discord.Interaction, mot: str) -> None:
        await interaction.response.send_message(mot, ephemeral=True)

    client.run(token, log_handler=None)


def on_telegram(port: int, token: str) -> None:
    from telegram.ext import Application, CommandHandler

    async def wordle(update: Any, _: object) -> None:
        await update.message.reply_text(update.message.text)

    builder = Application.builder().token(token).base_url(f"http://127.0.0.1:{port}/bot")
    application = builder.concurrent_updates(True).build()
    application.add_handler(CommandHandler("wordle", wordle))
    application.run_polling()


if __name__ == "__main__":
    {"discord": on_discord, "telegram": on_telegram}[sys.argv[1]](int(sys.argv[2]), sys.argv[3])
