"""What people type when they do not know the commands."""

import pytest

from bot.chat.request import Request, Typed
from core.model.people import Account
from core.rules.variants import Variant


@pytest.fixture
async def alice(terminal_stage):
    await terminal_stage.rig("PLAGE")
    await terminal_stage.rig("BANANE", Variant.FIRST_LETTER)
    return terminal_stage.person("Alice")


async def test_plain_words_lead_somewhere_on_every_platform(stage):
    await stage.rig("PLAGE")
    alice = stage.person("Alice")

    assert "Comment jouer" in await alice.say("je ne comprends pas")
    assert "Mot du jour n° 1" in await alice.say("Jouer")
    assert "Encore 5 essais" in await alice.say("tarie")
    assert "Un indice ?" in await alice.say("indice")
    assert "Trouvé en 2 essais" in await alice.say("plage")


async def test_each_way_to_ask_has_its_screen(alice):
    expected = {
        "Comment jouer": (
            "aide",
            "Aide !",
            "?",
            "aidez-moi",
            "c’est quoi ?",
            "règles",
        ),
        "Bienvenue": ("bonjour", "Salut !", "menu"),
        "Indices et solveur": ("indice", "je suis bloquée"),
        "Amis": (
            "classement",
            "montre le podium",
            "comment voir le classement ?",
            "qui a gagné ?",
            "qui mène ?",
        ),
        "Six vies": ("Comment jouer au pendu ?",),
        "Séries et jokers": ("c’est quoi un joker",),
        "Tes options": ("je veux arrêter les rappels", "rappelle-moi à 20h", "supprimer mon compte"),
        "Le mot d’hier": ("c’est quoi le mot d’hier ?",),
        "/pendu jour": ("pendu du jour",),
        "Tout le plaisir": ("merci", "à demain !"),
        "appuie sur un bouton": ("oui",),
        "VOLCAN, SÉISME et MAGMA": ("volcan, séisme, magma", "Mots du jour :\nle volcan\nun séisme\nmagma"),
        "Veux-tu jouer PORTE": ("je propose porte", "Est-ce que c’est porte ?"),
        "le mot a 5 lettres, et MAISON en a 6": ("maison",),
        "/pendu": ("pendu", "je veux jouer au pendu"),
        "Série": ("mes stats", "c’est quoi mon score ?"),
        "Que veux-tu faire ?": ("il pleut", "👍", "zzzzz"),
        "Mot du jour n° 1": ("JOUER", "on joue ?", "le mot du jour", "c’est quand le prochain mot"),
    }

    for screen, lines in expected.items():
        for line in lines:
            assert screen in await alice.say(line), line


async def test_asking_for_help_during_a_game_costs_no_try(alice):
    await alice.say("/wordle tarie")

    assert "Comment jouer" in await alice.say("je ne comprends pas")
    assert "Amis" in await alice.say("classement")
    assert "Un indice ?" in await alice.say("indice")
    assert "pas compté ton message" in await alice.say("non, pas d’indice")

    game = await alice.game()
    assert (len(game.moves), game.hints_taken(game.player_id)) == (1, 0)


async def test_a_word_that_the_grid_takes_is_a_guess_unless_it_is_a_keyword(alice):
    await alice.say("/wordle")
    assert "Encore 5 essais" in await alice.say("jaune")
    assert "déjà été joué" in await alice.say("jaune")

    await alice.command("libre", longueur=6)
    asked = await alice.say("indice")
    assert "proposer le mot INDICE" in asked
    assert (await alice.game()).moves == ()
    await alice.press("Proposer INDICE", asked)
    assert [move.text for move in (await alice.game()).moves] == ["INDICE"]


async def test_politeness_costs_no_try_and_nor_does_jouer_after_a_pause(alice, terminal_stage):
    await alice.say("/wordle tarie")

    for word in ("merci", "salut", "Bravo !"):
        assert "Veux-tu proposer le mot" in await alice.say(word)
    terminal_stage.clock.advance(hours=1)
    asked = await alice.say("jouer")

    assert len((await alice.game()).moves) == 1
    assert "Encore 5 essais" in await alice.press("Voir ma partie", asked)


async def test_help_is_about_the_game_under_way_and_a_free_one_can_be_left(alice):
    await alice.command("pendu")

    assert "Six vies" in await alice.say("je ne comprends rien")
    assert "Partie arrêtée" in await alice.press("Arrêter", await alice.say("j’abandonne"))


async def test_a_word_never_tried_is_not_given_away_the_next_morning(alice, terminal_stage):
    await alice.say("/wordle")
    terminal_stage.clock.go_to(1, 8)

    assert "PLAGE" not in await alice.say("sucre")


async def test_a_greeting_costs_no_life(alice, terminal_stage):
    await alice.command("pendu")
    await terminal_stage.rig_game(alice, "PLAGE")

    assert "proposer le mot SALUT" in await alice.say("salut")
    assert (await alice.game()).moves == ()


async def test_a_guess_typed_the_next_morning_is_offered_and_not_played(stage):
    alice = stage.person("Alice")
    await alice.win_today()
    stage.clock.go_to(1, 8)
    await stage.tick()
    await stage.rig("PLAGE")

    offer = await alice.say("tarie")
    assert "Veux-tu jouer TARIE au mot du jour ?" in offer
    assert (await alice.game()).outcome

    assert "Encore 5 essais" in await alice.press("Jouer TARIE", offer)


async def test_a_guess_that_midnight_overtook_is_one_press_away(alice, terminal_stage):
    await alice.say("/wordle tarie")
    terminal_stage.clock.go_to(1, 8)
    await terminal_stage.rig("ROUGE")

    new_day = await alice.say("sucre")
    assert (await alice.game()).moves == ()
    await alice.press("Jouer SUCRE", new_day)

    assert [move.text for move in (await alice.game()).moves] == ["SUCRE"]


async def test_only_a_word_that_an_unfinished_grid_would_take_is_offered(alice):
    assert "Veux-tu jouer BATEAU à l’initiale ?" in await alice.say("bateau")
    assert "Veux-tu jouer" not in await alice.say("gateau")
    await alice.say("/wordle plage")
    assert "Veux-tu jouer" not in await alice.say("tarie")


@pytest.mark.parametrize("opening", ["/libre 5", "/devine 5"])
async def test_a_game_left_yesterday_does_not_swallow_this_mornings_guess(alice, terminal_stage, opening):
    await alice.say(opening)
    terminal_stage.clock.go_to(1, 8)
    await terminal_stage.rig("ROUGE")

    offer = await alice.say("tarie")

    assert "jouer TARIE" in offer
    assert ("Ma partie en cours" in offer.buttons) == (opening == "/libre 5")
    assert (await alice.game()).moves == ()


async def test_a_challenges_code_alone_offers_to_join_it(alice, terminal_stage):
    await terminal_stage.person("Bob").command("defi")
    code = await terminal_stage.world.db.reader.value("SELECT code FROM challenges")

    offer = await alice.say(f"le code c’est {code.lower()}")

    assert "Défi" in await alice.press("Rejoindre", offer)


async def test_a_wrong_command_gets_the_right_one_as_a_button(alice, terminal_stage):
    expected = {
        "profil": ("stats", "statistiques", "Profile"),
        "aide": ("regles", "règles", "aid"),
        "solveur": ("indice", "indices", "solveure"),
        "archives:hier": ("hier",),
        "initiale": ("sutom", "motus", "initial"),
        "wordle": ("wordel", "worlde", "wordl plage", "jouer"),
        "classement": ("clasement", "top"),
        "pendu": ("pandu", "pendus"),
        "config": ("confg",),
    }

    for action, names in expected.items():
        for name in names:
            account = Account(terminal_stage.platform, "Alice", "Alice")
            asked = Request(Typed(f"/{name}"), account, None, terminal_stage.clock(), is_admin=None)
            reply = await terminal_stage.router.handle(asked)
            assert [button.id for row in reply.buttons for button in row] == [action], name
    assert (await alice.say("/xyzzy")).buttons == ["❔ Aide", "🏠 Accueil"]


async def test_yesterdays_word_opens_from_its_button(stage):
    alice = stage.person("Alice")
    await stage.tick()
    assert "commencent le 4 janvier 2027" in await alice.press("hier", await alice.say("/hier"))
    stage.clock.go_to(2)
    await stage.tick()

    assert "Archives · Mot du jour n° 2" in await alice.press("hier", await alice.say("/hier"))


async def test_a_sentence_or_a_letter_after_a_game_is_not_measured_against_the_days_word(alice):
    for line in ("je sais pas", "pas de chance", "z", "le i"):
        assert "Que veux-tu faire ?" in await alice.say(line), line


async def test_asking_for_another_offers_the_game_just_played(alice):
    await alice.press("Pendu facile", await alice.say("un pendu facile"))
    await alice.guess((await alice.game()).answer)
    await alice.say("z")
    assert "Pendu facile" in await alice.press("Rejouer", await alice.say("encore !"))

    await alice.press("Mot facile", await alice.say("un plus facile"))
    await alice.guess((await alice.game()).answer)
    assert "📖" in await alice.press("Rejouer", await alice.say("un autre"))


@pytest.mark.parametrize("line", ["c’est quoi déjà le jaune", "et le gris", "il y a des accents"])
async def test_help_asked_in_mid_game_leads_back_to_that_game(alice, line):
    await alice.say("/libre 7 voiture")

    page = await alice.say(line)

    assert "Comment jouer" in page
    assert "Partie libre" in await alice.press(page.buttons[0], page)


@pytest.mark.parametrize("line", ["j’abandonne", "je donne ma langue au chat"])
async def test_giving_up_a_rated_game_is_answered_with_a_hint_and_the_way_back(alice, line):
    await alice.say("/wordle tarie")

    answer = await alice.say(line)

    assert "ne s’abandonne pas" in answer
    assert "Un indice ?" in await alice.press("Indice", answer)
    assert "Encore 5 essais" in await alice.press("Voir ma partie", answer)


async def test_a_leaderboard_is_found_by_the_title_that_it_shows(alice):
    for title in ("Sans la chance", "Course du mois", "Séries en cours", "Depuis le début"):
        assert f"{title} · Amis" in await alice.say(f"/classement {title.lower()}")


async def test_a_reader_of_the_group_who_asks_to_play_is_led_to_the_days_word(telegram_stage):
    stage, reader = telegram_stage, telegram_stage.person("Mamie")
    post = await stage.person("Alice").say("/classement", reader.group)

    for talk in ("On joue ce soir ?", "je ne veux pas jouer", "Félicitations"):
        assert await reader.say(talk, reader.group, reply_to=post.handle) is None, talk
    invitation = await reader.write("Je peux jouer aussi ?", on=post)

    assert "Mot du jour n° 1" in await reader.press("en privé", invitation)


async def test_a_word_of_yesterdays_length_is_offered_to_the_game_that_runs_past_midnight(alice):
    alice.stage.clock.go_to(0, 23, 55)
    await alice.say("/wordle tarie")
    alice.stage.clock.go_to(1, 0, 1)
    assert "n° 2 · 6 lettres" in await alice.say("/wordle")

    assert "Il faut 6 lettres" in await alice.say("voiture")
    assert "Trouvé en 2 essais" in await alice.press("Jouer PLAGE", await alice.say("plage"))


async def test_a_typed_yes_plays_nothing_and_brings_the_questions_buttons_back(alice):
    await alice.say("/pendu jour")
    assert "proposer la lettre S ?" in await alice.say("la lettre s")

    again = await alice.say("oui")
    assert (await alice.game()).moves == ()
    await alice.press("Proposer S", again)

    assert [move.text for move in (await alice.game()).moves] == ["S"]
