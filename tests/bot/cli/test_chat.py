"""`motamot chat` as a script sees it, through real pipes."""

import re
import signal
import time
from itertools import takewhile

import pytest

from bot.chat.flood import BURST
from tests.fakes.databases import query

ROW = "[🟩🟨⬛]{5}"


@pytest.fixture(autouse=True)
def five_letters(monkeypatch):
    monkeypatch.setenv("MOTAMOT_LENGTHS", "5")


def reply(process):
    return list(takewhile("---".__ne__, (line.removesuffix("\n") for line in process.stdout)))


def say(process, line):
    print(line, file=process.stdin, flush=True)
    return reply(process)


def has_line(lines, pattern):
    return any(re.fullmatch(pattern, line) for line in lines)


def test_the_greeting_loads_no_other_feature_and_no_picture(spawn, monkeypatch):
    monkeypatch.setenv("PYTHONVERBOSE", "1")
    _, trace = spawn("chat").communicate("")
    loaded = re.findall(r"^import '([\w.]+)'", trace, re.MULTILINE)

    assert [name for name in loaded if name.endswith(".handlers") and "bot." in name] == [
        "bot.features.help.handlers"
    ]
    assert "PIL" not in loaded


def test_a_script_plays_line_by_line_beside_a_bot(spawn, ask, database, running_bot):
    ask("calendar", "--days=1")
    with running_bot():
        chat = spawn("chat", "--player", "Léa", "--server", "Le Café")
        assert "Bienvenue" in reply(chat)[0]

        say(chat, "/wordle")
        assert has_line(say(chat, "tarie"), f"TARIE {ROW}")

        assert has_line(say(chat, "/pendu jour"), "_( _)+")
        ((word,),) = query(
            database, "SELECT json_extract(setup, '$.word') FROM games WHERE variant = 'hangman'"
        )
        so_far = " ".join(letter if letter == word[1] else "_" for letter in word)
        # A move, a repeated one, and a line that is no move at all.
        for line in (word[1].lower(), word[1], "42"):
            assert so_far in say(chat, line)
        # By command, since the day's word may happen to be small talk, which asks first.
        assert " ".join(word) in say(chat, f"/pendu jour {word}")

        say(chat, "/wordle")
        ((word,),) = query(
            database, "SELECT json_extract(setup, '$.word') FROM games WHERE variant = 'wordle'"
        )
        assert f"{word} 🟩🟩🟩🟩🟩" in say(chat, f"/wordle {word}")

        assert (*chat.communicate(), chat.returncode) == ("", "", 0)

    (row,) = ask("leaderboard", "terminal:Le Café")
    assert (row["name"], row["games"], row["streak"]) == ("Léa", 1, 1)


def test_each_line_gets_one_plain_reply_with_no_flood_limit(spawn, monkeypatch):
    for name, value in {"FORCE_COLOR": "1", "LC_ALL": "C", "PYTHONIOENCODING": "ascii"}.items():
        monkeypatch.setenv(name, value)
    lines = [
        "\ufeff/wordle\r\n".encode(),
        b"\n",
        b"\xff\x00\n",
        *[b"zzzzz\n"] * 2 * BURST,
        "\u200eassis\n".encode(),
        "épave".encode(),
    ]

    chat = spawn("chat", encoding=None)
    out, err = chat.communicate(b"".join(lines))

    _, *replies, rest = out.decode().split("\n---\n")
    assert (chat.returncode, err, rest, len(replies)) == (0, b"", "", len(lines))
    assert not re.search("[\x1b›]", out.decode())
    assert has_line(replies[-1].splitlines(), f"ASSIS {ROW}")
    assert has_line(replies[-1].splitlines(), f"EPAVE {ROW}")


def test_with_no_token_the_bare_command_explains_catches_up_and_plays(spawn, ask, database, clock):
    clock.now = time.time() - 2 * 86400
    (long_ago,) = ask("calendar", "--days=1")

    chat = spawn()
    assert "Bienvenue" in reply(chat)[0]
    chat.send_signal(signal.SIGTERM)

    assert chat.wait() == 0
    assert "set DISCORD_TOKEN or TELEGRAM_TOKEN" in chat.stderr.read()
    assert query(database, "SELECT closed_through FROM instance")[0][0] >= long_ago["date"]
