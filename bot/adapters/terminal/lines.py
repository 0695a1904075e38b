"""Where a terminal's lines come from: a prompt with history and completion, or a pipe."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator
from concurrent.futures import CancelledError
from contextlib import suppress
from itertools import chain

from bot.chat import notices
from bot.chat.arguments import Choice
from bot.features.catalogue import CATALOGUE


async def from_prompt() -> AsyncIterator[str]:
    """Each line typed at a prompt. The history is kept in memory only: a file would hold the day's word."""
    # Imported here: a pipe has no use for it.
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import WordCompleter
    from prompt_toolkit.patch_stdout import patch_stdout

    completer = WordCompleter(_completions(), sentence=True, ignore_case=True)
    prompt: PromptSession[str] = PromptSession("› ", completer=completer, reserve_space_for_menu=4)
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            # An announcement may be printed while the player is typing.
            with patch_stdout(raw=True):
                line = await prompt.prompt_async()
            if line.strip():
                yield line


async def from_pipe() -> AsyncIterator[str]:
    """Each line of a UTF-8 pipe."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str] = asyncio.Queue(1)

    def read() -> None:
        # A reader of its own: Python aborts at exit if a thread still holds the lock of sys.stdin.
        with (
            open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as pipe,
            suppress(RuntimeError, CancelledError),
        ):
            for line in chain(pipe, [""]):
                asyncio.run_coroutine_threadsafe(lines.put(line), loop).result()

    # A daemon, so that waiting for a line never keeps the program from ending.
    threading.Thread(target=read, daemon=True).start()
    while line := await lines.get():
        yield line.strip()


def _completions() -> list[str]:
    lines = [f"/{notices.QUIT}"]
    for verb in CATALOGUE.commands:
        choices = (value for option in verb.options if isinstance(option, Choice) for value in option.values)
        lines += [f"/{verb.name}", *(f"/{verb.name} {value}" for value in choices)]
    return sorted(lines)
