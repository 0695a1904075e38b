import csv
import re

import pytest

from core.model.people import Platform
from tests.scenarios.challenges.acts import card, join, latest, play, start

CODE = re.compile(r"/defi \w{8}")


async def test_chosen_words_show_nowhere_in_public_and_their_author_does_not_play(stage, caplog):
    teacher = stage.person("Prof")
    challenge = await start(teacher, "volcan séisme")
    await play(stage.person("Bob"), challenge, 1, 6)

    assert "Bob · 1/2 · 2 essais" in await card(stage)
    told = "\n".join([*(seen.text for seen in stage.channel()), caplog.text]).upper()
    assert not any(word in told for word in ("VOLCAN", "SEISME", "SÉISME"))
    results = await join(teacher, challenge)
    assert "tu ne joues pas" in results
    assert "Bob · ✅❌" in results
    by_word = await teacher.press("Par mot")
    assert "VOLCAN · 1 sur 1 · 2,0 essais\nSÉISME · 0 sur 1" in by_word
    assert not by_word.public
    for verb in ("byword", "csv", "reuse"):
        assert "réservé" in (await stage.person("Chloé").send(f"{verb}:{challenge.code}")).text


@pytest.mark.parametrize(
    ("line", "example"),
    [("/defi pendu volcan séisme 3 jours", "/defi pendu 3 jours "), ("/defi 99 volcan 400 jours", "/defi ")],
)
async def test_words_typed_in_a_group_are_deleted_and_the_card_still_gets_there(
    telegram_stage, line, example
):
    stage, teacher = telegram_stage, telegram_stage.person("Prof")

    warning = await teacher.say(line, teacher.group)
    assert not any("volcan" in message.text for message in teacher.group.messages.values())
    assert "volcan" not in warning.handle.buttons[0].data
    assert await latest(stage) is None

    assert example in await teacher.press("en privé", on=warning)
    offer = await teacher.say("/defi pendu 3 jours volcan séisme")
    await teacher.press("Publier dans Amis", on=offer)
    assert "déjà publiée" in await teacher.press("Publier dans Amis", on=offer)
    assert "Pendu · 2 mots de 6 lettres" in await card(stage)
    assert "jeudi 7 janvier" in await card(stage)


async def test_a_word_that_the_lexicon_lacks_is_confirmed_then_playable_in_that_challenge_only(stage):
    teacher, bob = stage.person("Prof"), stage.person("Bob")

    asked = await teacher.command("defi", mots="volcan Maëlys")
    challenge = await latest(stage)
    assert "MAËLYS n’est pas dans mon dictionnaire" in asked
    assert not asked.public
    assert "Je ne trouve pas" in await join(bob, challenge)
    assert "plus en attente" in (await bob.send(f"confirm:{challenge.code}")).text
    assert "lancé" in await teacher.press("Confirmer", on=asked)

    await join(bob, challenge)
    assert "Encore 5 essais" in await bob.write("maelys")
    await bob.write("volcan")
    await bob.press("Mot suivant")
    assert "Le mot était MAËLYS\n" in await bob.write("Maëlys")
    assert "MAELYS" in await bob.command("analyse")
    await bob.command("libre", longueur=6)
    assert "pas dans mon dictionnaire" in await bob.write("maelys")


async def test_bad_words_are_refused_by_name(terminal_stage, lexicon):
    teacher, slur = terminal_stage.person("Prof"), min(word for word in lexicon.offensive if len(word) == 6)
    refusals = {
        "volcan île": "ÎLE a 3 lettres",
        "Léa !": "LÉA a 3 lettres",
        "électroménager": "ÉLECTROMÉNAGER a 14 lettres",
        "3 lettres": "Je tire des mots de 4 à 12 lettres",
        "5 difficiles": "« difficiles » est-il un mot",
        "5 lettres volcan": "« volcan » est-il un mot",
        "extraordinaire": "EXTRAORDINAIRE a 14 lettres",
        "volcan arc-en-ciel": "« arc-en-ciel » ne convient pas",
        f"volcan {slur}": f"Je ne fais pas deviner {slur}",
        " ".join(lexicon.answers(7)[:21]): "de 1 à 20 mots",
        "21": "de 1 à 20 mots",
        "0": "de 1 à 20 mots",
        "5 volcan": "pas les deux",
        "volcan 15 jours": "deux semaines",
    }

    for typed, cause in refusals.items():
        assert cause in await teacher.command("defi", mots=typed)
    assert await latest(terminal_stage) is None


async def test_the_days_word_is_taken_like_any_other(terminal_stage):
    await terminal_stage.rig("PLAGE")
    teacher = terminal_stage.person("Prof")

    todays, other = [await teacher.command("defi", mots=word) for word in ("plage", "tigre")]

    assert CODE.sub("", todays.text.replace("PLAGE", "TIGRE")) == CODE.sub("", other.text)


async def test_a_teacher_sets_the_same_words_again_once_however_often_pressed(terminal_stage):
    stage, teacher = terminal_stage, terminal_stage.person("Prof")
    first = await start(teacher, "pendu volcan séisme")
    await teacher.press("Résultats")
    await teacher.press("Clore")
    closed = await teacher.press("Oui")
    assert "Revanche" not in str(closed.buttons)
    assert closed.label("Nouveaux mots")

    await teacher.send(f"reuse:{first.code}")
    assert "VOLCAN et SÉISME" in await teacher.press("Mêmes mots")
    await teacher.press("Confirmer")

    second = await latest(stage)
    assert (second.setups, second.is_open(stage.clock())) == (first.setups, True)
    assert await stage.world.db.reader.value("SELECT count(*) FROM challenges") == 2


async def test_the_list_recalls_chosen_words_to_their_author_alone(terminal_stage):
    teacher, bob = terminal_stage.person("Prof"), terminal_stage.person("Bob")
    await join(bob, await start(teacher, "volcan séisme"))

    assert "VOLCAN, SÉISME" in await teacher.command("defi", mots="mes défis")
    assert "Prof\nGrille · 2 mots" in await bob.command("defi", mots="mes défis")


async def test_the_spreadsheet_opens_in_a_french_excel_and_runs_no_name(stage, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    teacher = stage.person("Prof")
    challenge = await start(teacher, "volcan séisme")
    await play(stage.person("=1+1"), challenge, 0, 6)
    await play(stage.person('Zoé;"Z"'), challenge, 1)
    await join(teacher, challenge)

    seen = await teacher.press("CSV")

    if stage.platform is Platform.TERMINAL:
        content = (tmp_path / f"defi-{challenge.code}.csv").read_bytes()
        assert f"defi-{challenge.code}-2.csv" in await teacher.press("CSV", on=await join(teacher, challenge))
    else:
        content = seen.file or stage.env.backend.cdn.get(seen.handle.attachments[0].url)
    assert not seen.public
    assert content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(content.decode("utf-8-sig").splitlines(), delimiter=";")) == [
        ["Rang", "Joueur", "Mots trouvés", "Essais", "Temps (s)", "VOLCAN", "SÉISME"],
        ["1", "'=1+1", "1", "1", "40", "1", "raté"],
        ["2", 'Zoé;"Z"', "1", "2", "10", "2", ""],
    ]
