from core.play.games import free_play
from core.rules.variants import Variant


async def test_a_free_game_alone_is_private_and_unrated(stage):
    alice = stage.person("Alice")
    opened = await alice.command("libre", longueur=6)
    await stage.rig_game(alice, "JARDIN")

    await alice.write("maison")
    won = await alice.write("jardin")

    assert "Partie libre · 6 lettres" in opened
    assert not won.public
    assert "+8 XP" in await alice.press("Détails")
    assert "Série" not in won
    await alice.press("Retour")
    assert "Partie libre · 6 lettres" in await alice.press("Rejouer")
    assert "Personne pour l’instant" in await alice.command("classement", vue="jour")


async def test_a_channel_shares_one_grid(stage):
    alice, bob = stage.person("Alice"), stage.person("Bob")
    await alice.command("libre", salon=True)
    await stage.rig_game(alice, "PLAGE")
    await alice.write("tarie")

    assert "Encore 19 essais" in await bob.command("libre", salon=True)
    won = await bob.write("plage")

    assert won.public
    assert "Bob a trouvé, en 2 essais" in won
    assert "Alice · 3 points : a trouvé A et placé E" in won
    assert "Alice : +2 XP · Bob : +8 XP" in await bob.press("Détails", won)


async def test_a_running_game_is_resumed_rather_than_lost(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.command("libre")
    await terminal_stage.rig_game(alice, "PLAGE")
    await alice.write("tarie")

    resumed = await alice.command("libre", longueur=7)

    assert "déjà en cours" in resumed
    assert "TARIE" in resumed
    assert "Le mot était PLAGE" in await alice.press("Arrêter")
    assert "7 lettres" in await alice.command("libre", longueur=7)


async def test_free_play_never_draws_todays_words(terminal_stage, monkeypatch):
    await terminal_stage.rig("VOITURE")
    await terminal_stage.rig("FROMAGE", Variant.HANGMAN)
    few = ("FROMAGE", "MUSIQUE", "VOITURE")
    monkeypatch.setattr(terminal_stage.lexicon, "answers", lambda length: few if length == 7 else ())
    alice = terminal_stage.person("Alice")

    for _ in few:
        await alice.command("libre", longueur=7)
        assert (await alice.game()).answer == "MUSIQUE"
        await alice.write("musique")


async def test_plain_text_goes_to_the_game_last_opened_and_is_no_move_once_it_has_ended(terminal_stage):
    await terminal_stage.rig("CRANE")
    alice = terminal_stage.person("Alice")
    assert "Veux-tu jouer PLAGE" in await alice.write("plage")
    await alice.command("wordle")
    await alice.command("libre")
    await terminal_stage.rig_game(alice, "PLAGE")

    assert "Partie libre" in await alice.write("plage")
    assert "Veux-tu jouer CRANE" in await alice.write("crane")
    assert "Trouve le mot en 6 essais" in await alice.command("wordle")


async def test_a_word_given_to_a_new_grid_sets_its_length_and_is_played(stage):
    alice, bob = stage.person("Alice"), stage.person("Bob")

    shared = await alice.command("libre", salon=True, mot="maisons")
    refused = await bob.command("libre", mot="zzzzzz")

    assert (shared.public, "7 lettres" in shared, "Encore 19 essais" in shared) == (True, True, True)
    assert "ZZZZZZ n’est pas dans mon dictionnaire" in refused
    assert "Partie libre · 6 lettres" in refused


async def test_free_games_run_out_before_they_could_give_away_the_days_word(telegram_stage, monkeypatch):
    monkeypatch.setattr(free_play, "GAMES_A_DAY", 3)
    alice = telegram_stage.person("Alice")
    opened = [await alice.say(f"/libre {length}") for length in (5, 6, 5, 6)]

    assert ["Reviens demain" in seen for seen in opened] == [False, False, False, True]
    assert "Partie libre · 5 lettres" in await alice.say("/libre")
    telegram_stage.clock.go_to(1)
    assert "Partie libre · 6 lettres" in await alice.say("/libre 6")
