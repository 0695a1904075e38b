import logging

import pytest

from core.rules.variants import Variant


async def test_a_game_from_first_guess_to_leaderboard(stage):
    await stage.rig("PLAGE")
    alice = stage.person("Alice")

    opened = await alice.command("wordle")
    assert "n° 1 · 5 lettres" in opened
    assert not opened.public
    assert "Encore 5 essais" in await alice.write("tarie")
    won = await alice.write(" « Plage. » ")

    assert "Trouvé en 2 essais" in won
    assert "PLAGE (nom)" in won
    assert "https://fr.wiktionary.org/wiki/plage" in won
    assert "🔥 Série : 1 jour" in won
    assert "+90 XP" in await alice.press("Détails")
    assert "Prochain mot à minuit (Paris), dans 11 h 59" in won
    assert not won.public
    leaderboard = await alice.command("classement", vue="semaine")
    assert leaderboard.public
    assert "🥇 Alice · 90 XP" in leaderboard


async def test_a_refusal_names_its_cause_and_costs_no_try(stage):
    await stage.rig("CRANE")
    alice = stage.person("Alice")
    await alice.command("wordle", mot="élève")

    assert "Il faut 5 lettres, et CHAT en a 4" in await alice.write("chat")
    assert "ZZZZZ n’est pas dans mon dictionnaire" in await alice.write("zzzzz")
    assert "ELEVE a déjà été joué" in await alice.write("ELEVE")
    assert "fait de lettres" in await alice.write("pl4ge")
    assert "Encore 4 essais" in await alice.write("cœur")


async def test_six_misses_lose_and_show_the_word(stage):
    await stage.rig("PLAGE")

    alice = stage.person("Alice")
    lost = await alice.win_today(misses=6)

    assert "Pas cette fois" in lost
    assert "PLAGE" in lost
    assert "+10 XP" in await alice.press("Détails")


async def test_hard_mode_remembers_a_double_letter(stage):
    await stage.rig("TASSE")
    alice = stage.person("Alice")
    await alice.command("wordle")
    await alice.command("options")
    await alice.press("Mode difficile")

    assert "mode difficile" in await alice.command("wordle", mot="essai")
    assert "ton mot doit contenir 2 S" in await alice.write("vaste")


async def test_hard_mode_cannot_change_once_the_game_has_started(terminal_stage):
    await terminal_stage.rig("TASSE")
    alice = terminal_stage.person("Alice")
    await alice.command("wordle", mot="essai")
    await alice.command("options")
    await alice.press("Mode difficile")

    assert "Encore 4 essais" in await alice.command("wordle", mot="vaste")


async def test_a_restart_keeps_the_board_and_its_buttons(stage):
    await stage.rig("PLAGE")
    alice = stage.person("Alice")
    await alice.command("wordle")
    for word in ("tarie", "boucs", "lions"):
        await alice.write(word)

    await stage.restart()

    assert "Trouvé en 4 essais" in await alice.write("plage")


async def test_a_win_opened_in_another_community_is_the_finished_board(stage):
    await stage.rig("PLAGE")
    alice = stage.person("Alice")
    await alice.win_today()
    elsewhere = stage.person("Alice", "Bureau", same_as=alice)

    again = await elsewhere.command("wordle", mot="plage")

    assert "déjà terminé" in again
    assert "Trouvé en 1 essai" in again
    assert "Alice · 100 XP" in await elsewhere.command("classement", vue="semaine")


async def caught_by_midnight(stage):
    await stage.rig("PLAGE")
    alice = stage.person("Alice")
    stage.clock.go_to(0, 23, 29)
    await alice.command("wordle", mot="tarie")
    stage.clock.go_to(1, 0, 1)
    await stage.rig("CRANE")
    return alice


async def test_a_guess_for_yesterdays_board_is_not_played_against_the_new_word(stage):
    alice = await caught_by_midnight(stage)

    told = await alice.write("crane")

    assert "Minuit est passé" in told
    assert "n’a pas été joué" in told
    assert "L’ancien mot était PLAGE" in told
    assert "Trouve le mot en 6 essais" in told
    assert "Trouvé en 1 essai" in await alice.write("crane")


async def test_a_guess_by_command_just_after_midnight_is_not_played_either(stage):
    alice = await caught_by_midnight(stage)

    assert "n’a pas été joué" in await alice.command("wordle", mot="lions")
    assert (await alice.game()).moves == ()


async def test_a_guess_by_command_is_played_at_once_after_a_finished_day(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.win_today()
    terminal_stage.clock.go_to(1, 0, 1)
    await terminal_stage.rig("CRANE")

    assert "Encore 5 essais" in await alice.command("wordle", mot="lions")


async def test_a_streak_counts_days_through_a_restart(stage):
    alice = stage.person("Alice")
    stage.clock.go_to(0, 0, 1)
    await alice.win_today()
    await stage.restart()
    stage.clock.go_to(1, 23, 59)

    assert "Série : 2 jours" in await alice.win_today()


async def test_a_missed_day_ends_the_streak_and_is_not_a_loss(terminal_stage):
    alice = terminal_stage.person("Alice")
    for day in (0, 1, 3):
        terminal_stage.clock.go_to(day)
        await terminal_stage.tick()
        ending = await alice.win_today()

    assert "Série : 1 jour (record : 2)" in ending
    await alice.command("profil")
    assert "3 parties, 100 % de victoires" in await alice.press("Détails")


async def test_a_game_left_at_midnight_is_a_loss_but_a_board_only_opened_is_not(terminal_stage):
    await terminal_stage.rig("PLAGE")
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await alice.command("wordle", mot="tarie")
    await bob.command("wordle")
    terminal_stage.clock.go_to(1)
    await terminal_stage.tick()

    await alice.command("profil")
    assert "1 partie, 0 % de victoires" in await alice.press("Détails")
    await bob.command("profil")
    assert "Mot du jour · aucune partie" in await bob.press("Détails")


@pytest.mark.parametrize(
    ("word", "earned"), [("SUITE", 100), ("CHAMP", 115), ("SOUFFLET", 135), ("GYMKHANA", 175)]
)
async def test_the_tier_adds_its_bonus(terminal_stage, word, earned):
    await terminal_stage.rig(word)

    alice = terminal_stage.person("Alice")
    await alice.win_today()

    details = await alice.press("Détails")
    assert f"+{earned} XP" in details
    assert "niveau 2" in details


async def test_sharing_posts_squares_once_and_no_letters(stage):
    await stage.rig("PLAGE")
    alice = stage.person("Alice")
    await alice.command("wordle", mot="tarie")
    ending = await alice.write("plage")

    await alice.press("Partager", on=ending)

    shared = stage.channel()[-1]
    assert "Alice · Motamot n° 1 · 2/6\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩" in shared
    assert "TARIE" not in shared
    assert "déjà partagé" in await alice.press("Partager", on=ending)


async def test_a_player_in_two_communities_chooses_where_to_share(chat_stage):
    alice = chat_stage.person("Alice")
    await chat_stage.person("Alice", "Bureau", same_as=alice).command("aide")
    await alice.win_today()

    await alice.press("Partager")
    assert "C’est partagé dans Bureau" in await alice.press("Bureau")

    assert "1/6" in chat_stage.channel("Bureau")[-1]
    assert not any("1/6" in message for message in chat_stage.channel())


async def test_the_accessible_palette_changes_the_squares_and_the_picture(stage):
    await stage.rig("PLAGE")
    alice = stage.person("Alice")
    usual = await alice.command("wordle", mot="tarie")
    await alice.command("options")
    await alice.press("Palette")

    accessible = await alice.command("wordle")
    await alice.write("plage")
    await alice.press("Partager")

    assert (accessible.text, accessible.picture) != (usual.text, usual.picture)
    assert "⬛🟦⬛⬛🟧" in stage.channel()[-1]


async def test_nothing_public_or_logged_holds_the_days_words(stage, caplog):
    for package in ("bot", "core"):
        caplog.set_level(logging.DEBUG, package)
    await stage.rig("HIBOU")
    await stage.rig("CITROUILLE", Variant.HANGMAN)
    alice = stage.person("Alice", admin=True)
    await alice.command("config", action="annonce")
    await stage.tick()
    await alice.command("wordle", mot="tarie")
    await alice.command("solveur")
    await alice.press("Prendre")
    await alice.command("wordle", mot="hibou")
    await alice.press("Partager")
    await alice.command("analyse")
    await alice.command("pendu", niveau="jour", essai="citrouille")
    await alice.press("Partager")
    for view in ("jour", "pendu", "semaine"):
        await alice.command("classement", vue=view)
    await alice.command("profil")
    stage.clock.advance(minutes=2)
    await stage.tick()

    everything = [
        f"{seen.text} {getattr(seen.handle, 'components', '')} {seen.handle!r}" for seen in stage.channel()
    ]
    everything += [record.getMessage() for record in caplog.records]
    assert len(everything) >= 7
    for secret in ("hibou", "citrouille", "tarie", "costaud", "facile"):
        assert not [text for text in everything if secret in text.lower()]


async def test_an_unexpected_error_is_logged_and_leaves_the_game_intact(stage, monkeypatch, caplog):
    stage.expects_errors = True
    await stage.rig("PLAGE")
    alice = stage.person("Alice")
    await alice.command("wordle", mot="tarie")

    with monkeypatch.context() as broken:
        broken.setattr("core.store.games.streaks.save", None)
        assert "Ta partie est intacte" in await alice.write("plage")

    assert "Unexpected error" in caplog.text
    assert "Trouvé en 2 essais" in await alice.write("plage")
    assert "Alice · 90 XP" in await alice.command("classement", vue="semaine")


async def test_input_over_the_limit_is_refused(stage):
    assert "2 000 caractères au plus" in await stage.person("Alice").command("wordle", mot="a" * 2001)


@pytest.mark.parametrize(("guess", "day"), [("plage", 1), ("sorti", 4)])
async def test_a_greeting_after_the_game_is_not_taken_for_a_late_guess(terminal_stage, guess, day):
    await terminal_stage.rig("PLAGE")
    alice = terminal_stage.person("Alice")
    await alice.command("wordle", mot=guess)
    terminal_stage.clock.go_to(day)

    assert "Bienvenue" in await alice.write("salut")
    assert "Tout le plaisir" in await alice.write("merci")
