"""On a full disk, what the bot says of a move agrees with the database."""

import pytest

from core.play.games import daily
from core.store.errors import DiskError


@pytest.fixture
async def stage(terminal_stage):
    terminal_stage.expects_errors = True
    await terminal_stage.rig("PLAGE")
    return terminal_stage


async def fill_disk_at(stage, write):
    """That write, and no other, needs more room than is left."""
    async with stage.world.db.transaction() as tx:
        await tx.run(f"PRAGMA max_page_count = {await tx.value('PRAGMA page_count') + 50}")
        filler = "INSERT INTO unknown_words VALUES (hex(zeroblob(1000000)), 1, '')"
        await tx.run(f"CREATE TEMP TRIGGER fill BEFORE {write} BEGIN {filler}; END")


@pytest.mark.parametrize("write", ["INSERT ON predictions", "UPDATE ON puzzles"])
async def test_a_games_details_are_shown_without_the_forecast_that_could_not_be(stage, write, caplog):
    alice = stage.person("Alice")
    await fill_disk_at(stage, write)
    await alice.win_today()

    seen = await alice.press("Détails")

    assert ("XP" in seen, "Pronostic" in seen) == (True, False)
    assert "disk is full" in caplog.text


async def test_a_course_is_finished_without_its_forecast(stage, caplog):
    alice = stage.person("Alice")
    await fill_disk_at(stage, "INSERT ON predictions")
    await alice.command("parcours")
    await alice.press("Lancer le chrono")

    for word in (await alice.game()).setup.words:
        assert "Pardon" not in await alice.write(word)

    assert (await alice.game()).outcome
    assert "disk is full" in caplog.text


async def test_a_guess_that_was_not_saved_is_said_not_to_be(stage):
    alice = stage.person("Alice")
    await fill_disk_at(stage, "INSERT ON moves")

    assert "pas pu aller jusqu’au bout" in await alice.command("wordle", mot="tarie")  # the board was saved
    assert "rien enregistrer" in await alice.write("tarie")
    assert not (await alice.game()).moves


@pytest.mark.parametrize("error", [DiskError("a.db"), KeyError()])
async def test_any_other_failure_after_a_saved_guess_does_not_deny_it(stage, monkeypatch, error):
    async def fail(*_):
        raise error

    alice = stage.person("Alice")
    await alice.command("wordle")
    monkeypatch.setattr(daily, "report", fail)

    assert "pas pu aller jusqu’au bout" in await alice.write("plage")
    assert (await alice.game()).outcome
