"""`motamot doctor` and `motamot health`"""

import asyncio
import os
import re
import sqlite3
import time
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import discord
import pytest

from bot.cli import settings
from bot.cli.upkeep import encryption
from core.store.files import backups
from testbed.discord import DiscordServer
from testbed.discord.rest import Rest
from testbed.telegram import TelegramServer
from tests.fakes.databases import corrupt, files_in, newer, query, read_only


@pytest.fixture
def doctor(run, lexicon, monkeypatch):
    """Its exit status, and its report with single spaces."""
    # Reading every list again would be most of each test's time.
    load = settings.Lexicon
    monkeypatch.setattr(settings, "Lexicon", lambda overrides: load(overrides) if overrides else lexicon)

    def doctor():
        status, out, err = run("doctor")
        assert err.count("\n") == (status == 2)
        assert "opens-nothing" not in out + err
        return status, re.sub(" +", " ", out)

    return doctor


@pytest.fixture
async def servers(monkeypatch, history):
    """Both platforms, each with the announcement switched on in one community."""
    # The command points the whole library at the loopback server.
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE)
    monkeypatch.setattr(socket := discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", socket.DEFAULT_GATEWAY)
    async with DiscordServer() as first, TelegramServer() as second:
        monkeypatch.setenv("DISCORD_API_URL", first.api_url)
        monkeypatch.setenv("DISCORD_GATEWAY_URL", first.gateway_url)
        monkeypatch.setenv("TELEGRAM_API_URL", second.url)
        monkeypatch.setenv("DISCORD_TOKEN", first.token)
        monkeypatch.setenv("TELEGRAM_TOKEN", second.token)
        guild, group = first.guild(), second.group()
        for platform, external_id, room in [
            ("discord", guild.id, guild.channel.id),
            ("telegram", group.id, ""),
        ]:
            query(
                history,
                f"""UPDATE communities SET external_id = '{external_id}', announce_room = '{room}',
                    announce_failure = NULL WHERE platform = '{platform}'""",
            )
        yield first, guild, second, group


def tick(path, seconds_ago):
    query(path, f"UPDATE instance SET ticked_at = {time.time() - seconds_ago}")


def test_before_the_first_start_it_warns_and_creates_nothing(doctor, tmp_path):
    status, report = doctor()

    assert status == 0
    assert "warning settings no DISCORD_TOKEN or TELEGRAM_TOKEN" in report
    assert "will be created on first use" in report
    assert list(tmp_path.iterdir()) == []


def test_beside_a_bot_it_reports_and_changes_nothing(doctor, history, running_bot, monkeypatch):
    monkeypatch.setenv("MOTAMOT_LENGTHS", "4")
    backups.take_daily(history, date(2026, 4, 2))
    before = files_in(history.parent)

    with running_bot():
        status, report = doctor()

    assert (status, files_in(history.parent)) == (0, before)
    assert f"ok database {history} is sound" in report
    assert "the database has other settings until the next start" in report
    assert "ok backups 1 daily" in report
    assert "warning announcements switched off in telegram:-100200 (Les Cousins)" in report
    assert "none is posted on Discord without DISCORD_TOKEN" in report


@pytest.mark.parametrize(
    ("spoil", "cause"), [(corrupt, "corrupt"), (newer, "newer"), (read_only, "read-only")]
)
def test_a_bad_database_is_a_problem_and_the_other_checks_still_run(doctor, history, spoil, cause):
    spoil(history)

    status, report = doctor()

    assert status == 2
    assert re.search(f"problem database .*{cause}(?s:.*)ok backups", report)


def test_bad_overrides_are_a_problem(doctor, monkeypatch):
    Path("mine.csv").write_text("word,rule\nmaison,forbid\n")
    monkeypatch.setenv("MOTAMOT_OVERRIDES", "mine.csv")

    assert "problem lexicon MOTAMOT_OVERRIDES: mine.csv, line 2" in doctor()[1]


def test_late_damaged_and_forgotten_backups_are_found(doctor, history):
    latest = backups.take_daily(history, date(2026, 4, 2))
    tick(history, 0)
    assert "problem backups the bot has taken no backup since" in doctor()[1]

    corrupt(latest)
    for name in ("motamot-schema-1.db", "motamot-replaced-1.db"):
        latest.with_name(name).touch()
    os.utime(latest.with_name("motamot-schema-1.db"), (0, 0))
    report = doctor()[1]

    assert f"problem backups the backup {latest} is damaged" in report
    assert re.findall(r"warning backups .*/(\S+) is old", report) == ["motamot-schema-1.db"]


def test_after_a_jump_ahead_and_back_the_backup_that_it_names_mends_everything(doctor, run, history):
    today = datetime.now(UTC).date()
    tick(history, 0)
    good = backups.take_daily(history, today - timedelta(1))
    corrupt(backups.take_daily(history, today))
    query(history, f"UPDATE instance SET closed_through = '{today + timedelta(29)}'")
    ahead = backups.take_daily(history, today + timedelta(30))

    status, report = doctor()

    assert (status, "problem calendar the clock says" in report, str(ahead) in report) == (2, True, False)
    assert re.findall(r"`motamot restore (.+)`", report) == [str(good)]
    assert run("restore", good).status == 0
    backups.daily_path(history, today).unlink()
    status, report = doctor()
    assert status == 0
    assert f"warning backups {ahead} is days ahead" in report
    assert f"the latest that can be restored is {good}" in report


def test_with_only_backups_from_the_future_it_names_none(doctor, history):
    tick(history, -30 * 86400)
    backups.take_daily(history, date(2286, 1, 1))

    assert re.search(r"problem backups none in \S+ can be restored", doctor()[1])


def test_a_clock_a_little_behind_is_a_warning(doctor, history):
    tick(history, -3630)

    assert "warning calendar the clock was set back: the date waits 60 minutes" in doctor()[1]


def test_an_old_sqlite_is_named_by_every_command(doctor, refusal, history, monkeypatch):
    assert f"ok sqlite version {sqlite3.sqlite_version}" in doctor()[1]
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 37, 1))

    assert re.search("problem sqlite .* needs 3.37.2 or later", doctor()[1])
    for command in (["calendar"], ["backup", "saved.db"], ["health"]):
        assert "needs 3.37.2 or later" in refusal(*command)


@pytest.mark.parametrize(
    ("uuids", "severity"),
    [
        ({".": "CRYPT-LUKS2-1"}, "ok"),
        ({".": "LVM-1", "slaves/dm-0": "CRYPT-LUKS2-1"}, "ok"),
        ({".": "LVM-1", "slaves/dm-0": "CRYPT-LUKS2-1", "slaves/dm-1": "LVM-2"}, "warning"),
        ({".": "CRYPT-VERITY-1"}, "warning"),
        ({}, "warning"),
    ],
)
async def test_disk_encryption_is_looked_for(
    doctor, servers, history, monkeypatch, tmp_path, uuids, severity
):
    monkeypatch.setattr(encryption, "BLOCK_DEVICES", tmp_path)
    device = history.stat().st_dev
    for name, uuid in uuids.items():
        (folder := tmp_path / f"{os.major(device)}:{os.minor(device)}" / name / "dm").mkdir(parents=True)
        (folder / "uuid").write_text(uuid)

    assert f"{severity} encryption" in (await asyncio.to_thread(doctor))[1]


async def test_tokens_and_channels_are_checked_without_posting(doctor, servers):
    first, guild, second, group = servers

    status, report = await asyncio.to_thread(doctor)
    assert status == 0
    assert "ok telegram the token is that of @motamot_bot" in report
    assert report.count("every announcement channel is within reach") == 2
    assert guild.channel.messages == group.bot_messages == first.violations == second.violations == []

    guild.channel.error = 10003
    second.remove_bot(group, second.user("Admin"))
    status, report = await asyncio.to_thread(doctor)
    assert status == 2
    assert f"cannot announce in discord:{guild.id} (Le Café): the channel is gone" in report
    assert f"cannot announce in telegram:{group.id} (Les Cousins): the bot may not write there" in report


@pytest.fixture
def servers_only(monkeypatch):
    about, installs = Rest.application, {"integration_types_config": {"0": {}}}
    monkeypatch.setattr(Rest, "application", lambda rest, call: about(rest, call) | installs)


async def test_discords_installation_tab_is_checked(doctor, servers_only, servers):
    status, report = await asyncio.to_thread(doctor)

    assert (status, "warning discord Installation tab: tick User Install" in report) == (0, True)


async def test_a_rejected_token_is_named_and_not_shown(doctor, servers, monkeypatch):
    for name in ("DISCORD_TOKEN", "TELEGRAM_TOKEN"):
        monkeypatch.setenv(name, f"{os.environ[name]}-mistyped")

    status, report = await asyncio.to_thread(doctor)

    assert status == 2
    assert "problem discord Discord rejected DISCORD_TOKEN" in report
    assert "problem telegram Telegram rejected TELEGRAM_TOKEN" in report


def test_health_succeeds_only_while_a_bot_runs_and_ticks(run, refusal, history, running_bot):
    with running_bot():
        assert "no bot has run" in refusal("health")
        tick(history, 600)
        assert "10 minutes ago" in refusal("health")
        tick(history, -600)
        assert "clock was set back" in refusal("health")
        tick(history, 60)
        assert run("health").status == 0
        query(history, "UPDATE instance SET trouble = 'Discord is not connected'")
        assert "Discord is not connected" in refusal("health")
    assert "no bot is running" in refusal("health")


def test_health_creates_no_database(refusal, tmp_path):
    assert "no bot has run" in refusal("health")
    assert list(tmp_path.iterdir()) == []
