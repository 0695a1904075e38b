"""A token is only ever loaded here: no command that would connect with it is run."""

import json
import re
from pathlib import Path

import pytest

from bot.cli.settings import READERS, load_settings
from core.errors import OperatorError

SECRET = "7000000001:not-a-real-token-and-never-printed"
URLS = {"DISCORD_API_URL": "http://127.0.0.1:1/api/v10", "DISCORD_GATEWAY_URL": "ws://127.0.0.1:1"}
URLS |= {"TELEGRAM_API_URL": "http://127.0.0.1:1"}
TOKENS = ("DISCORD_TOKEN", "TELEGRAM_TOKEN")

pytestmark = pytest.mark.usefixtures("database")


@pytest.fixture
def setenv(monkeypatch):
    def setenv(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(name, value)

    setenv(**URLS)
    return setenv


def token(name):
    return getattr(load_settings(), name.lower())


def lengths(ask):
    """Of the week that starts on Thursday."""
    return [day["length"] for day in ask("calendar")]


def test_by_default_the_database_is_created_in_the_users_data_folder(ask, clock, monkeypatch, tmp_path):
    monkeypatch.delenv("MOTAMOT_DB")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))

    assert lengths(ask) == [5, 6, 7, 8, 5, 6, 7]
    assert [path.parent.name for path in (tmp_path / "home").rglob("motamot.db")] == ["motamot"]


def test_a_path_may_start_at_home(setenv, tmp_path):
    setenv(HOME=str(tmp_path), MOTAMOT_DB="~/a.db", MOTAMOT_OVERRIDES="$HOME/b.csv")

    settings = load_settings()

    assert (settings.motamot_db, settings.motamot_overrides) == (tmp_path / "a.db", tmp_path / "b.csv")


@pytest.mark.parametrize(
    ("given", "expected"), [("4", [4] * 7), ("[4, 4, 4, 5, 4, 4, 10]", [5, 4, 4, 10, 4, 4, 4])]
)
def test_the_lengths_are_used_and_remembered(ask, clock, monkeypatch, given, expected):
    monkeypatch.setenv("MOTAMOT_LENGTHS", given)
    assert lengths(ask) == expected

    monkeypatch.delenv("MOTAMOT_LENGTHS")
    assert lengths(ask) == expected


def test_the_day_changes_in_paris_unless_another_zone_is_set_or_remembered(ask, clock, monkeypatch):
    def today():
        return ask("calendar", "--days=1")[0]["date"]

    clock.now += 12.5 * 3600  # past midnight in Paris, not yet in UTC
    assert today() == "2026-04-03"

    monkeypatch.setenv("MOTAMOT_DB", "other.db")
    monkeypatch.setenv("MOTAMOT_TIMEZONE", "america/montreal")
    assert today() == "2026-04-02"
    monkeypatch.delenv("MOTAMOT_TIMEZONE")
    assert today() == "2026-04-02"


def test_beside_a_bot_a_command_may_agree_with_it_but_change_nothing(run, history, running_bot, setenv):
    with running_bot():
        setenv(MOTAMOT_TIMEZONE="Europe/Paris")
        assert run("unknown").status == 0
        setenv(MOTAMOT_TIMEZONE="Asia/Tokyo")
        assert "stop it to change MOTAMOT_TIMEZONE" in run("unknown").err


def test_addresses_lose_their_last_slash(setenv):
    setenv(**{name: f"{url}/" for name, url in URLS.items()})

    assert {name: getattr(load_settings(), name.lower()) for name in URLS} == URLS


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("MOTAMOT_TIMEZONE", "Amerika/Montreal", "America/Montreal"),
        ("MOTAMOT_TIMEZONE", SECRET, "not a time zone"),
        ("MOTAMOT_LENGTHS", "5,6", "or seven"),
        ("MOTAMOT_LENGTHS", "3", "from 4 to 10"),
        ("MOTAMOT_LENGTHS", SECRET, "give one length"),
        ("MOTAMOT_DB", ".", "is a folder"),
        ("MOTAMOT_DB", "empty/motamot.db", "through a file"),
        ("MOTAMOT_DB", "~nobody-at-all/motamot.db", "no such home"),
        ("MOTAMOT_OVERRIDES", "missing.csv", "cannot read"),
        ("TELEGRAM_API_URL", "127.0.0.1:8081", "http://HOST:PORT"),
        ("TELEGRAM_API_URL", f"http://127.0.0.1:{SECRET}", "must be an address"),
        ("DISCORD_API_URL", "ws://127.0.0.1:1", "http://HOST:PORT"),
        ("DISCORD_GATEWAY_URL", "http://127.0.0.1:1", "ws://HOST:PORT"),
        ("DISCORD_API_URL", "", "both or neither"),
        ("DISCORD_GATEWAY_URL", "", "both or neither"),
        ("DISCORD_TOKEN", f"token is {SECRET}", "not a token"),
        ("TELEGRAM_TOKEN", f"<{SECRET}>", "not a token"),
        ("DISCORD_TOKEN_FILE", SECRET, "cannot read"),
        ("TELEGRAM_TOKEN_FILE", "empty", "is empty"),
    ],
)
def test_a_wrong_value_stops_the_command_names_its_setting_and_is_not_echoed(
    refusal, setenv, database, name, value, advice
):
    Path("empty").touch()
    setenv(**{name: value})

    line = refusal("calendar")

    assert name in line
    assert advice in line
    assert "never-printed" not in line
    assert not database.exists()


@pytest.mark.parametrize("name", TOKENS)
def test_a_token_comes_from_its_setting_or_a_file_but_not_both(setenv, refusal, name):
    Path("token").write_text(f"{SECRET}\r\n", encoding="utf-16")

    setenv(**{name: f'"{SECRET}"\r'})
    assert token(name) == SECRET
    assert SECRET not in repr(load_settings())

    setenv(**{f"{name}_FILE": "token"})
    assert "both set" in refusal("calendar")

    setenv(**{name: ""})
    assert token(name) == SECRET


@pytest.mark.parametrize("name", [name.upper() for name in READERS])
def test_a_comment_that_docker_hands_over_is_refused_in_every_setting(refusal, setenv, tmp_path, name):
    for value in ("b.db # la base", "b.db\t#x\r", "# plus tard", '"b.db" # la "base"', f"{SECRET} # a/b"):
        setenv(**{name: value})

        line = refusal("calendar")

        assert re.match(f"motamot: {name}: .*# comment.*--env-file", line)
        assert "never-printed" not in line
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("value", ["b#1.db", '"b #1.db"', "'#1.db'", "bot #2/b.db", "old #1.db"])
def test_a_path_may_hold_a_real_number_sign(setenv, value):
    Path("bot #2").mkdir()
    Path("old #1.db").touch()
    setenv(MOTAMOT_DB=value)

    assert str(load_settings().motamot_db) == value.strip("'\"")


def test_the_environment_wins_over_the_file_unless_it_is_empty(setenv):
    Path(".env").write_text("OTHER='s line\nMOTAMOT_LENGTHS=4\nMOTAMOT_TIMEZONE=Asia/Tokyo\nMORE='\n")
    setenv(MOTAMOT_LENGTHS="9", MOTAMOT_TIMEZONE="")

    settings = load_settings()

    assert (settings.motamot_lengths, settings.motamot_timezone) == ((9,) * 7, "Asia/Tokyo")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "line",
    [
        r"MOTAMOT_OVERRIDES=C:\new\été#1.csv  # mine",
        r'export MOTAMOT_OVERRIDES="C:\new\été#1.csv"',
        r"  motamot_overrides = “C:\new\été#1.csv”",
        r"MOTAMOT_OVERRIDES='C:\new\été#1.csv' # mine",
    ],
)
def test_the_file_reads_the_same_however_it_was_saved(line, encoding):
    Path(".env").write_text(f"# Réglages\r\n\r\n{line}\r\n", encoding=encoding)

    assert str(load_settings().motamot_overrides) == r"C:\new\été#1.csv"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (f"TELEGRAM_TOKEN: {SECRET}", "line 1: write each setting on one line"),
        (f"TELEGRAM_TOKEN=\n{SECRET}", "line 2: write each setting on one line"),
        (f'TELEGRAM_TOKEN="{SECRET}', 'line 1: .*NAME="value"'),
        (f"\n\nset TELEGRAM_TOKEN={SECRET}", "line 3: write each"),
        (f"$env:TELEGRAM_TOKEN='{SECRET}'", "line 1: write each"),
        ("MOTAMOT_DB=“mes #1.db”", "line 1: write each"),
        ("MOTAMOT_DB=#later", "line 1: write each"),
        (f'TELEGRAM_TOKN="{SECRET}', "did you mean TELEGRAM_TOKEN"),
        (f"TELEGRAM_TOKN={SECRET}", "did you mean TELEGRAM_TOKEN"),
        ("MOTAMOT_TIME_ZONE=UTC", "did you mean MOTAMOT_TIMEZONE"),
    ],
)
def test_a_line_that_would_be_lost_is_pointed_at(refusal, setenv, text, advice):
    Path(".env").write_text(text)

    line = refusal("calendar")

    assert re.search(advice, line)
    assert "never-printed" not in line


def test_a_rule_on_an_unknown_word_is_warned_of_with_its_line(run, setenv):
    rules = "word,rule\nplage,ban\nplaje,ban\nthieb,allow\nthieb,expert\nritme,expert\n"
    Path("mine.csv").write_text(rules + "zzz,ban\n" * 5)
    setenv(MOTAMOT_OVERRIDES="mine.csv")

    status, out, err = run("answers", "5", "--json")
    report = run("doctor")

    assert (status, "PLAGE" in out, "TASSE" in json.loads(out)) == (0, False, True)
    assert re.findall(r"line (\d+): '(\w+)'", err)[:2] == [("3", "plaje"), ("6", "ritme")]
    assert "and 2 more" in err
    assert (report.status, report.err) == (0, "")
    assert re.findall(r"warning +lexicon +mine.csv, line (\d+)", report.out) == ["3", *map(str, range(6, 12))]


def test_a_file_that_notepad_renamed_is_noticed():
    Path(".env.txt").touch()

    with pytest.raises(OperatorError, match=r"rename the file to \.env"):
        load_settings()


def test_the_example_file_sets_nothing_and_shows_every_setting(request):
    example = (request.config.rootpath / ".env.example").read_text(encoding="utf-8")
    before = load_settings()
    Path(".env").write_text(example, encoding="utf-8")

    assert load_settings() == before
    assert set(re.findall(r"^#?(\w+)=", example.lower(), re.MULTILINE)) == set(READERS)
