"""`motamot chat`: playing in the terminal."""

import asyncio
import getpass
import logging
import signal
import sys
from contextlib import AsyncExitStack, suppress
from io import TextIOWrapper
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text as Line

from bot.adapters.terminal import lines
from bot.adapters.terminal.session import Session
from bot.chat import notices
from bot.chat.request import Call, clean_name
from bot.chat.router import Router
from bot.cli.logs import start_logging
from bot.cli.opening import opened
from bot.cli.settings import Settings, load_settings
from bot.features.catalogue import CATALOGUE
from bot.scheduler.tick import Ticker
from core.model.people import Platform
from core.rules.letters import fold

DEFAULT_SERVER = "local"
END_OF_REPLY = "---"

app = typer.Typer()


@app.command()
def chat(
    player: Annotated[str | None, typer.Option(help="Who plays. By default, your login name.")] = None,
    server: Annotated[
        str, typer.Option(help="Players who give the same name share games and rankings.")
    ] = DEFAULT_SERVER,
) -> None:
    """Play in this terminal."""
    play(load_settings(), player, server)


def play(settings: Settings, player: str | None = None, server: str = DEFAULT_SERVER) -> None:
    start_logging(logging.WARNING)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    # Both signals end the conversation as Ctrl-C does, closing the database on the way out.
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a script's background job starts without it
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with suppress(KeyboardInterrupt):
        asyncio.run(_converse(settings, clean_name(player or _login_name()), clean_name(server)))


async def _converse(settings: Settings, player: str, server: str) -> None:
    with suppress(NotImplementedError):  # Windows
        # Through the loop, which a signal taken by another thread would otherwise leave asleep.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, signal.raise_signal, signal.SIGINT)
    is_interactive = sys.stdin.isatty() and sys.stdout.isatty()
    async with opened(settings) as world, AsyncExitStack() as stack:
        ticker = Ticker(world, serving=False)
        router = Router(world, ticker.senders, CATALOGUE)
        session = Session(router, player, server, Console(force_terminal=is_interactive, highlight=False))
        stack.enter_context(ticker.senders.connected(Platform.TERMINAL, session))
        await session.ask(Call("start"))
        session.print(Line(notices.HOW_TO_TYPE, "dim"))
        # At a prompt, ticks run in the background: the first may be slow, with many days to close.
        await (stack.enter_async_context(ticker.running()) if is_interactive else ticker.tick())
        print("" if is_interactive else END_OF_REPLY, flush=True)
        async for line in lines.from_prompt() if is_interactive else lines.from_pipe():
            if fold(line[:20]) == fold(f"/{notices.QUIT}"):
                return
            if not is_interactive:
                # A script reads one reply for each line, so nothing may be printed in between.
                await ticker.tick()
            await session.send(line)
            print("" if is_interactive else END_OF_REPLY, flush=True)


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "joueur"
