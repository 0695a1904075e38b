import csv

import pytest

from core.model.people import Platform
from tests.scenarios.challenges.acts import card, join, latest, play, start


async def test_chosen_words_show_nowhere_in_public_and_their_author_does_not_play(stage, caplog):
    teacher = stage.person("Prof")
    challenge = await start(teacher, "volcan séisme")
    await play(stage.person("Bob"), challenge, 1, 6)

    assert "Bob · 1/2 · 2 essais" in await card(stage)
    told = "\n".join([*(seen.text for seen in stage.channel()), caplog.text]).upper()
    assert not any(word in told for word in ("VOLCAN", "SEISME", "SÉISME"))
    results = await join(teacher, challenge)
    assert "tu ne joues pas" in results
    assert "✅❌" in results
    by_word = await teacher.press("Par mot")
    assert "VOLCAN · trouvé par 1 sur 1 · 2,0 essais en moyenne\nSÉISME · trouvé par 0 sur 1" in by_word
    assert not by_word.public
    for verb in ("byword", "csv"):
        assert "réservé" in (await stage.person("Chloé").send(f"{verb}:{challenge.code}")).text


@pytest.mark.parametrize("line", ["/defi pendu volcan séisme 3 jours", "/defi 99 volcan 400 jours"])
async def test_words_typed_in_a_group_are_deleted_and_the_card_still_gets_there(telegram_stage, line):
    stage, teacher = telegram_stage, telegram_stage.person("Prof")

    warning = await teacher.say(line, teacher.group)
    assert not any("volcan" in message.text for message in teacher.group.messages.values())
    assert "volcan" not in warning.handle.buttons[0].data
    assert await latest(stage) is None

    assert "suivi de tes mots" in await teacher.press("en privé", on=warning)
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
        "volcan île": "ILE a 3 lettres",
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

    assert todays.text.replace("PLAGE", "TIGRE") == other.text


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
