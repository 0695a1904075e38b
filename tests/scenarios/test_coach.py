"""The analysis in words, the report, training, and grids played elsewhere."""

import re

import pytest

from core.model.game import Mode
from core.play.games import free_play

CARELESS = ("TARIE", "TRAIN", "POIRE", "PLATE", "PLAGE")
# After TARIE each is missed with a word that has a letter ruled out, and is otherwise right.
FORGETFUL = {"PLAGE": "ARBRE", "FOULE": "JUSTE", "SOUPE": "PORTE", "BOULE": "FILLE", "GLACE": "GRACE"}
READINGS = (("analyse", {"bilan": True}), ("analyse", {}), ("profil", {}), ("classement", {"vue": "total"}))


async def free_grid(person, *words):
    """Plays those words in a free grid, whose answer is the last."""
    await person.command("libre", longueur=len(words[-1]))
    async with person.stage.world.db.transaction() as tx:
        query = "UPDATE games SET setup = json_replace(setup, '$.word', :word) WHERE id = :game"
        await tx.run(query, word=words[-1], game=(await person.game()).id)
    for word in words:
        seen = await person.write(word)
    return seen


async def forgetful(stage):
    await stage.rig("CHIEN")
    person = stage.person("Alice")
    for answer, miss in FORGETFUL.items():
        await free_grid(person, "TARIE", miss, answer)
    return person


async def example_in_report(person):
    return re.search(r"En cherchant (\w+)", (await person.command("analyse", bilan=True)).text)[1]


async def test_a_careless_game_is_told_what_it_ignored_and_its_result_without_luck(stage):
    alice = stage.person("Alice")
    await free_grid(alice, *CARELESS)

    told = await alice.press("Analyser")

    assert re.search(r"5 essais, \d,\d sans la chance", told.text)
    assert "rejoue le T, déjà éliminé" in told
    assert "ne garde pas le" in told
    assert re.search("il restait .*PLAGE", told.text)
    assert "J’aurais joué" in await alice.press("Détails")


async def test_a_win_in_one_is_told_its_luck_and_no_better_word(terminal_stage):
    alice = terminal_stage.person("Alice")
    await free_grid(alice, "PIZZA")

    told, details = await alice.press("Analyser"), await alice.press("Détails")

    assert re.search(r"1 essai, 4,\d sans la chance", told.text)
    assert "Du premier coup" in told
    assert "faible" not in told.said + details.said


async def test_a_first_letter_grid_is_analysed_and_published_under_its_own_name(terminal_stage):
    stage, alice = terminal_stage, terminal_stage.person("Alice")
    await alice.command("initiale")
    await alice.write((await alice.game()).answer)
    stage.clock.go_to(1)

    told, published = await alice.command("analyse"), await alice.press("Publier")

    assert "Analyse de l’initiale n° 1" in told
    assert "analyse de l’initiale n° 1" in published
    assert "mot du jour" not in published.said.lower() + "".join(published.buttons).lower()


async def test_a_published_analysis_hides_a_withheld_word_that_was_played(stage):
    slur, alice = "CONNE", stage.person("Alice")
    assert slur in stage.lexicon.withheld
    await free_grid(alice, "TARIE", slur, "PLAGE")

    private = await alice.press("Analyser")
    await alice.press("Publier")

    published = stage.channel()[-1]
    assert private.said.count(slur) == 2
    assert slur not in published
    assert "•••••" in published
    assert "2e essai :" not in published


async def test_the_report_names_the_habit_and_training_replays_it(stage):
    alice = await forgetful(stage)

    report = await alice.command("analyse", bilan=True)
    await alice.press("M’entraîner")
    game = await alice.game()
    judged = await alice.write(FORGETFUL[game.answer])

    assert not report.public
    assert re.search(r"rejouer des lettres éliminées\W*, environ \d,\d essai par partie", report.text)
    assert re.search(r"En cherchant \w+, après TARIE", report.text)
    assert (game.mode, game.board.guesses) == (Mode.TRAINING, ("TARIE",))
    assert "❌" in judged
    assert "déjà éliminé" in judged
    assert "Une autre position" in " ".join(judged.buttons)


async def test_training_goes_through_their_own_positions_then_fresh_ones_and_counts_for_nothing(
    terminal_stage,
):
    alice = await forgetful(terminal_stage)
    before = [(await alice.command(name, **options)).said for name, options in READINGS]
    answers = []

    for _ in range(7):
        await alice.send("train")
        answers.append((game := await alice.game()).answer)
        assert game.moves
        assert "Trouvé" in str(await alice.send("move", str(game.id), game.answer))

    assert set(answers[:4]) == set(FORGETFUL) - {await example_in_report(alice)}
    assert [(await alice.command(name, **options)).said for name, options in READINGS] == before


async def test_training_never_uses_a_word_that_is_still_being_played(terminal_stage):
    stage = terminal_stage
    alice = await forgetful(stage)
    await alice.press("Défier")
    await stage.rig("PLAGE")
    await alice.command("wordle")
    for word in ("TARIE", "ARBRE", "PLAGE"):
        await alice.write(word)
    answers = set()

    for _ in range(6):
        await alice.send("train")
        answers.add((await alice.game()).answer)

    assert answers & set(FORGETFUL) == {"FOULE", "SOUPE", "BOULE"} - {await example_in_report(alice)}


async def test_training_shares_the_limit_of_free_games(telegram_stage, monkeypatch):
    monkeypatch.setattr(free_play, "GAMES_A_DAY", 2)
    alice = telegram_stage.person("Alice")

    replies = [await alice.send("train") for _ in range(3)]

    assert ["quel appétit" in str(reply) for reply in replies] == [False, False, True]


async def test_a_word_typed_after_the_verdict_is_played_in_no_other_game(telegram_stage):
    stage = telegram_stage
    alice = await forgetful(stage)
    await alice.command("wordle")
    await alice.write("TARIE")
    daily = await alice.game()
    await alice.command("analyse", bilan=True)
    await alice.press("M’entraîner")
    await alice.write("NUAGE")

    asked = await alice.write("USAGE")

    assert "Veux-tu jouer" in asked
    assert (
        await stage.world.db.reader.value("SELECT count(*) FROM moves WHERE game_id = :id", id=daily.id) == 1
    )


async def test_the_report_says_when_there_are_too_few_games_or_nothing_stands_out(terminal_stage):
    alice = terminal_stage.person("Alice")
    for count, answer in enumerate(FORGETFUL):
        assert f"encore {5 - count} grille" in await alice.command("analyse", bilan=True)
        await free_grid(alice, "TARIE", answer)

    report = await alice.command("analyse", bilan=True)

    assert "Rien ne ressort" in report
    assert "Tu ouvres bien : 5 grilles sur 5" in report


async def test_the_report_is_reached_by_asking_and_from_the_profile(telegram_stage):
    alice = await forgetful(telegram_stage)

    assert "Ton bilan" in await alice.write("Comment progresser ?")
    await alice.command("profil")
    assert "Ton bilan" in await alice.press("Mon bilan")


async def test_a_grid_played_elsewhere_is_analysed_once_no_rated_game_is_under_way(stage):
    await stage.rig("CHIEN")
    alice = stage.person("Alice")
    await alice.command("wordle")
    await alice.write("TARIE")
    board = alice.screen

    refused = await alice.command("analyse", mots="tarie soupe poule")
    await alice.write("CHIEN", on=board)
    told = await alice.command("analyse", mots="tarie soupe poule")

    assert "Termine d’abord ta partie classée" in refused
    assert re.search(r"3 essais, \d,\d sans la chance", told.text)
    assert not told.public


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("⬛🟨 Tarie,\n2. élève → poule !", "3 essais, "),
        ("bilan soupe poule", "BILAN"),
        ("tarie chats", "2 essais, "),
        ("tarie zorgl", "2 essais, "),
        ("tarie poule poule", "2 essais, "),
        ("boule coule foule houle moule roule poule", "Pas trouvé : cela compte 7 essais"),
        ("parties poisson", "première lettre donnée"),
        ("poule", "de 2 à 7 mots"),
        ("123", "de 2 à 7 mots"),
        ("tarie soupes poule", "SOUPES n’a pas 5 lettres"),
        ("eau feu", "de 4 à 10 lettres"),
        ("mon bilan", "pour un bilan"),
    ],
)
async def test_a_grid_from_elsewhere_is_read_as_people_type_it(terminal_stage, typed, expected):
    assert expected in await terminal_stage.person("Alice").command("analyse", mots=typed)
