import json
import re
import sqlite3
from contextlib import closing

import pytest

from bot.features.challenge import edits
from tests.scenarios.challenges.acts import card, erase, join, play, start
from tests.stages import DiscordStage, TelegramStage


@pytest.fixture(autouse=True)
def no_pause_between_edits(monkeypatch):
    monkeypatch.setattr(edits, "PAUSE_SECONDS", {})


def dump(stage):
    with closing(sqlite3.connect(stage.path)) as connection:
        return "\n".join(connection.iterdump())


async def test_an_export_holds_ones_own_words_and_results_and_no_drawn_word(terminal_stage):
    alice = terminal_stage.person("Alice")
    await start(alice, "volcan séisme")
    drawn = await start(alice, "2")
    await play(alice, drawn, 1)
    await alice.command("options")
    await alice.press("Mon compte")

    exported = (await alice.press("Exporter")).file.decode()

    data = json.loads(exported)
    assert [each["words"] for each in data["challenges"]] == ["VOLCAN SÉISME", None]
    assert [(each["code"], each["cost"]) for each in data["challenge_words"]] == [
        (drawn.code, 2),
        (drawn.code, None),
    ]
    assert drawn.words[1] not in exported


async def test_erasing_takes_a_name_off_the_card_and_the_others_play_on(stage):
    alice, bob = stage.person("Alicette"), stage.person("Bob")
    challenge = await start(alice)
    await play(alice, challenge, 0)
    await alice.command("defi", mots="A2BCDEFG")

    await erase(alice)

    assert "Alicette" not in await card(stage)
    assert "Alicette" not in dump(stage)
    assert await stage.world.db.reader.all("SELECT * FROM wrong_codes") == []
    assert "Ton résultat" in await play(bob, challenge, 0)


async def test_erasing_withdraws_chosen_words(telegram_stage):
    stage, teacher, bob = telegram_stage, telegram_stage.person("Prof"), telegram_stage.person("Bob")
    challenge = await start(teacher, "volcan séisme")
    await play(bob, challenge, 0)

    await erase(teacher)

    assert not re.search("VOLCAN|S.ISME|Prof", dump(stage))
    assert (await card(stage)).text == "⚔️ Défi\nCe défi a été retiré."
    assert challenge.code not in dump(stage)
    assert "Je ne trouve pas" in await join(bob, challenge)
    assert "Aujourd’hui, le mot a 5 lettres" in await bob.say("séisme")


async def test_linked_accounts_are_one_entrant_and_never_play_their_own_words(tmp_path, lexicon):
    async with TelegramStage(tmp_path / "motamot.db", lexicon) as telegram:
        discord = DiscordStage(telegram.path, lexicon)
        discord.clock = telegram.clock
        async with discord:
            here, there = discord.person("Alice"), telegram.person("Alice T")
            riddle, race = await start(there, "volcan"), await start(there, "2")
            await play(here, riddle, 0)
            await play(there, race, 3)
            await play(here, race, 0)
            assert "Alice · 1/2 · 1 essai" in await card(telegram)

            await here.command("options")
            await here.press("Mon compte")
            await there.command(
                "options", code=re.search(r"/options (\S+)", (await here.press("Lier")).text)[1]
            )

            assert "mot 2/2" in await join(here, race)
            results = await join(here, riddle)
            assert "tu ne joues pas" in results
            assert "🥇" not in results
            assert re.findall(r"Alice.* · 1/2 · \d", (await card(telegram)).text) == ["Alice T · 1/2 · 4"]
