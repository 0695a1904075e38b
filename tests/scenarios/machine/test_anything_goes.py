"""Several people in several communities do anything, and every promise is checked after every step.

For a longer search: `MACHINE_SEEDS=100-140 MACHINE_ACTS=800 pytest tests/scenarios/machine -k other`.
"""

import os
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.features.challenge import edits
from tests.scenarios.machine.crowd import Crowd
from tests.scenarios.machine.town import Town
from tests.scenarios.machine.watch import Watch

SEARCH = os.environ.get("MACHINE_SEEDS")
ACTS = int(os.environ.get("MACHINE_ACTS", 200))

MORE_ROUNDS = 20  # of each act once, while a state has yet to be reached
# A run that never gets to these proves nothing about them.
STATES = {
    *("public reply", "public post", "public edit", "public analysis", "word made public once it is over"),
    *("yesterday's word announced", "yesterday's word held back", "yesterday's word told in private"),
    *("move after midnight", "move after a change of zone", "erasure or link in mid-game"),
    *("rated result", "erasure", "accounts linked", "link of accounts that played the same word"),
    *("players on different dates", "clock set back across a midnight", "move that came too late"),
    *("tries left", "lives left", "XP", "streak of several days", "profile", "not played", "hint charged"),
    *("share said done", "share refused as done", "share that failed", "public screen"),
}


@pytest.fixture
def run(tmp_path, lexicon, caplog, monkeypatch):
    monkeypatch.setattr(edits, "PAUSE_SECONDS", {})

    async def run(seed, wanted=()):
        path = tmp_path / f"{seed}.db"
        async with Town(path, lexicon, Random(seed)) as town:
            with closing(sqlite3.connect(path)) as connection:
                watch = Watch(town, connection, caplog)
                crowd = Crowd(town, watch)
                await crowd.settle_in()
                await crowd.act(ACTS)
                for _ in range(MORE_ROUNDS):
                    if not all(watch.reached[state] for state in wanted):
                        await crowd.act(len(crowd.acts))
        return watch

    return run


async def test_every_promise_holds_whatever_people_do(run):
    watch = await run(seed=1, wanted=STATES)

    assert {state for state in STATES if not watch.reached[state]} == set()


if SEARCH:

    @pytest.mark.parametrize("seed", range(*map(int, SEARCH.split("-"))))
    async def test_other_seeds(run, seed):
        await run(seed)
