import json
import logging
import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from threading import Timer
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from bot.cli import opening
from bot.cli.main import main
from core.play.world import open_world
from core.store.files import lock
from tests.fakes.databases import LATEST_FIXTURE, played


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def database(tmp_path, monkeypatch):
    """Where the commands look for it, beside their working folder. It does not exist yet."""
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "data" / "motamot.db"
    monkeypatch.setenv("MOTAMOT_DB", str(path))
    return path


@pytest.fixture
def clock(monkeypatch):
    """The time that commands see. It starts where the history of `played` ends, on 2 April 2026."""
    record = json.loads(LATEST_FIXTURE.with_suffix(".json").read_text(encoding="utf-8"))
    clock = SimpleNamespace(now=record["now"])
    monkeypatch.setattr(opening, "open_world", partial(open_world, now=lambda: clock.now))
    return clock


@pytest.fixture
def history(database, clock):
    database.parent.mkdir()
    return played(database)


@pytest.fixture
def running_bot(monkeypatch, database):
    """A context manager, inside which the commands find the bot's lock taken."""
    monkeypatch.setattr(lock, "PATIENCE_SECONDS", 0)
    return partial(lock.BotLock(database).required, "to serve")


@pytest.fixture
def run(monkeypatch, capsys, database):
    """The real entry point, in this process."""
    # A command installs a log handler, which would outlive the captured stream.
    monkeypatch.setattr(logging.root, "handlers", [])

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["motamot", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Outcome(stop.value.code, *capsys.readouterr())

    yield run
    logging.root.setLevel(logging.WARNING)
    for package in ("bot", "core"):
        logging.getLogger(package).setLevel(logging.NOTSET)


@pytest.fixture
def ask(run):
    """The one JSON value that a command prints."""

    def ask(*arguments):
        status, out, err = run(*arguments, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return ask


@pytest.fixture
def refusal(run):
    """The one line with which a command fails."""

    def refusal(*arguments):
        status, out, err = run(*arguments)
        assert (status, out, err.count("\n")) == (2, "", 1), err
        return err

    return refusal


@pytest.fixture
def spawn(database):
    """The installed script in a process of its own, for what needs real pipes, signals or limits."""
    started = []

    def spawn(*arguments, under=(), **options):
        script = Path(sys.executable).with_name("motamot")
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        # Output must be flushed by the program, not thanks to a developer's setting.
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
        options = {"env": environment, "encoding": "utf-8"} | pipes | options
        started.append(subprocess.Popen([*under, script, *arguments], **options))
        return started[-1]

    # Waiting for output that never comes must fail the test, not hang it.
    watchdog = Timer(60, lambda: [process.kill() for process in started])
    watchdog.start()
    yield spawn
    watchdog.cancel()
    for process in started:
        with process:
            process.kill()
