import csv
import re

import pytest

from core.model.challenge import Phase
from core.model.people import Platform
from core.store.people import personal_data
from tests.scenarios.challenges.acts import card, erase, join, latest, play, solve, start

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
    assert "plus en attente" in (await bob.send(f"confirm:{challenge.code}:wordle:86400")).text
    assert "lancé" in await teacher.press("Confirmer", on=asked)

    await join(bob, challenge)
    assert "Encore 5 essais" in await bob.write("maelys")
    await bob.write("volcan")
    await bob.press("Mot suivant")
    assert "Le mot était MAËLYS\n" in await bob.write("Maëlys")
    assert "MAELYS" in await bob.command("analyse")
    await bob.command("libre", longueur=6)
    assert "pas dans mon dictionnaire" in await bob.write("maelys")


async def test_nothing_starts_on_a_bad_request_or_a_doubtful_list(terminal_stage, lexicon):
    teacher = terminal_stage.person("Prof")
    answers = {
        "3 lettres": "Je tire des mots de 4 à 12 lettres",
        "21": "de 1 à 20 mots",
        "0": "de 1 à 20 mots",
        "volcan 15 jours": "deux semaines",
        "extraordinaire": "aucun mot à faire deviner",
        "5 difficiles": "Pas seulement des lettres : 5",
        "volcan arc-en-ciel": "pendu : arc-en-ciel",
        "volcan salope": "injurieux : salope",
        "mort, tuer, esclave": "Peut heurter : MORT, TUER et ESCLAVE",
        "côte, côté, colline": "ne comptent pas : côté",
        "le volcan, l'école, se déguiser": "VOLCAN, ÉCOLE et DÉGUISER",
        " ".join(lexicon.answers(7)[:21]): f"autre défi : {lexicon.answers(7)[20]}",
    }

    for typed, told in answers.items():
        assert told in await teacher.command("defi", mots=typed)
    assert (await latest(terminal_stage)).phase is Phase.DRAFT
    assert await terminal_stage.world.db.reader.value("SELECT count(*) FROM challenges") == 1
    await teacher.press("Confirmer")
    assert (await latest(terminal_stage)).words == list(lexicon.answers(7)[:20])


@pytest.mark.parametrize(
    ("typed", "button", "words", "variant", "hours"),
    [
        ("grille, portail, jardin", "Confirmer", "GRILLE PORTAIL JARDIN", "wordle", 24),
        ("pendu, portail, jardin", "est le jeu", "PORTAIL JARDIN", "hangman", 24),
        ("thème cuisine", "est le titre", "CUISINE", "wordle", 24),
        ("douze heures minute seconde", "Confirmer", "DOUZE HEURES MINUTE SECONDE", "wordle", 24),
        ("douze heures minute seconde", "est la durée", "MINUTE SECONDE", "wordle", 12),
    ],
)
async def test_a_word_that_may_be_a_setting_is_settled_in_one_tap(
    telegram_stage, typed, button, words, variant, hours
):
    teacher = telegram_stage.person("Prof")

    await teacher.press(button, on=await teacher.say(f"/defi {typed}"))

    started = await latest(telegram_stage)
    assert (started.phase, started.words, started.variant) == (Phase.OPEN, words.split(), variant)
    assert round(started.closes_at - started.opened_at) == hours * 3600


async def test_a_hangman_shows_hyphens_and_spaces_and_takes_the_entry_typed_either_way(stage):
    teacher, bob = stage.person("Prof"), stage.person("Bob")
    challenge = await start(teacher, "pendu porte-clés, pomme de terre, feu")
    assert challenge.spellings == ("PORTE-CLÉS", "POMME DE TERRE", "FEU")

    for typed, shown in (("porteclés", "_____-____"), ("Pomme de terre", "_____ __ _____"), ("feu", "___")):
        await join(bob, challenge)
        assert (await bob.game()).board.shown == shown
        await bob.key("E")
        assert "Gagné" in await bob.write(typed)

    assert "Bob · 3/3 · 0 erreur" in await card(stage)


async def test_three_letters_make_a_grid_and_a_rematch(terminal_stage):
    bob = terminal_stage.person("Bob")
    challenge = await start(terminal_stage.person("Prof"), "feu")
    await join(bob, challenge)

    assert "Encore 5 essais" in await bob.write("mer")
    assert "Trouvé en 2 essais" in await bob.write("feu")
    assert "FEU" not in await bob.command("analyse")
    terminal_stage.clock.advance(days=1)
    await bob.send(f"rematch:{challenge.code}")
    assert list(map(len, (await latest(terminal_stage)).words)) == [4]


async def test_clues_are_the_authors_or_the_definitions_and_stay_text(stage):
    teacher, bob = stage.person("Prof"), stage.person("Bob")
    asked = await teacher.command(
        "defi", mots="définitions magma : @everyone *fondu*, du magma ; crayons ; feu"
    )
    assert "Sans définition, sauf si tu écris « mot : ton indice » : FEU" in asked
    await teacher.press("Confirmer")
    challenge = await latest(stage)

    board = await join(bob, challenge)
    assert "everyone" in board
    assert "MAGMA" not in board.text.upper()
    await bob.write("magma")
    assert stage.lexicon.definition("CRAYON") in await bob.press("Mot suivant")


@pytest.mark.parametrize("command", ["defi", "libre"])
async def test_easy_words_are_learned_early_and_shown_with_their_definition(terminal_stage, lexicon, command):
    bob = terminal_stage.person("Bob")
    if command == "defi":
        board = await join(bob, await start(bob, "5 facile"))
    else:
        await bob.command("libre")
        await bob.press("Mot facile")
        await solve(bob)
        board = await bob.press("Rejouer")

    word = (await bob.game()).answer
    assert word in lexicon.learned_early(len(word))
    assert lexicon.definition(word).replace("\u00a0", " ") in board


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
        ["1", "'=1+1", "1", "7", "40", "1", "raté"],
        ["2", 'Zoé;"Z"', "1", "2", "10", "2", ""],
    ]


async def test_a_teacher_sees_every_pupil_and_trying_ranks_above_giving_up(
    terminal_stage, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    stage, teacher = terminal_stage, terminal_stage.person("Prof")
    challenge = await start(teacher, "volcan")
    idle, quitter, stuck = map(stage.person, ("Absent", "Pressé", "Bloqué"))
    for pupil in (idle, quitter, stuck):
        await join(pupil, challenge)
    assert "Mot passé" in await quitter.press("Abandonner")
    for word in stage.wrong_words("VOLCAN", 2):
        await stuck.write(word)
    await play(stage.person("Tenace"), challenge, 6)

    results = await join(teacher, challenge)
    await teacher.press("CSV")

    assert "Bloqué · en cours · 2 essais" in results
    assert "Absent · pas commencé" in results
    assert "Absent" not in await card(stage)
    rows = csv.reader((tmp_path / f"defi-{challenge.code}.csv").read_text().splitlines()[1:], delimiter=";")
    assert [(rank, name, tries, cell) for rank, name, _, tries, _, cell in rows] == [
        ("1", "Tenace", "6", "raté"),
        ("2", "Bloqué", "2", "en cours (2)"),
        ("3", "Pressé", "0", "inachevé (0)"),
        ("", "Absent", "0", ""),
    ]


async def test_missed_words_come_back_in_another_game_with_their_clues(terminal_stage):
    stage, teacher, bob = terminal_stage, terminal_stage.person("Prof"), terminal_stage.person("Bob")
    await teacher.command("defi", mots="volcan : il fume\nMaëlys : une élève")
    await teacher.press("Confirmer")
    first = await latest(stage)
    assert "hors dictionnaire" in await join(bob, first)
    await play(bob, first, 0, 6)
    stage.clock.advance(days=1)
    await join(teacher, first)

    for label in ("Mêmes mots", "mots ratés", "En pendu", "Confirmer"):
        await teacher.press(label)

    second = await latest(stage)
    assert (second.spellings, second.variant) == (("MAËLYS",), "hangman")
    assert "une élève" in await join(bob, second)
    exported = await personal_data.export(stage.world.db.reader, second.author_id)
    assert [each["clues"] for each in exported["challenges"]] == ["il fume\nune élève", "une élève"]
    await erase(teacher)
    assert (
        await stage.world.db.reader.all(
            "SELECT setup FROM games UNION SELECT nullif(setups, '[]') AS s FROM challenges WHERE s NOTNULL"
        )
        == []
    )
