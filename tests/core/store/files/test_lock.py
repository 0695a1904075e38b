import subprocess
import sys

import pytest

from core.errors import OperatorError
from core.store.files import lock
from core.store.files.lock import BotLock

HOLDER = """
import sys, pathlib, core.store.files.lock
with core.store.files.lock.BotLock(pathlib.Path(sys.argv[1])).required(""):
    print(flush=True)
    input()
"""


def is_free(path):
    with BotLock(path).if_free() as held:
        return held


def test_it_is_held_until_the_outermost_block_ends(tmp_path):
    bot = BotLock(tmp_path / "a.db")
    with bot.required("to serve"):
        with bot.if_free() as held:
            assert held
        assert not is_free(tmp_path / "a.db")
        assert is_free(tmp_path / "another.db")
    assert is_free(tmp_path / "a.db")


def test_a_second_bot_is_refused_under_any_name_for_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE_SECONDS", 0)
    (tmp_path / "link.db").symlink_to("a.db")

    with (
        BotLock(tmp_path / "a.db").required("to serve"),
        pytest.raises(OperatorError, match=r"already running .* stop it first"),
        BotLock(tmp_path / "link.db").required("first"),
    ):
        pass


def test_a_killed_bot_leaves_it_free(tmp_path):
    path = tmp_path / "a.db"
    with subprocess.Popen([sys.executable, "-c", HOLDER, path], stdin=-1, stdout=-1) as bot:
        bot.stdout.readline()
        assert not is_free(path)
        bot.kill()

    assert is_free(path)
