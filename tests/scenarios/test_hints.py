import re

import pytest

from bot.chat.request import Request, Typed
from core.model.game import Hints
from core.model.people import Account
from core.play.games import moves
from core.play.people.visitors import identify
from core.rules.variants import Variant


async def running_wordle(stage):
    await stage.rig("PLAGE")
    alice = stage.person("Alice")
    await alice.command("wordle", mot="sorti")
    return alice


async def hints_taken(person):
    return sum(hints.taken for hints in (await person.game()).hints.values())


async def test_hints_show_their_price_then_go_one_step_further_each_time(terminal_stage):
    alice = await running_wordle(terminal_stage)

    price = await alice.command("solveur")
    assert "un quart des XP" in price
    assert "Il reste" not in price
    letter = await alice.press("Prendre")
    definition = await alice.command("solveur")
    best = await alice.press("Indice suivant")

    assert re.search(r"Il reste \d+ mots possibles", letter.text)
    assert "Une lettre à tenter" in letter
    assert "Définition" not in letter
    assert f"Définition : {terminal_stage.lexicon.definition('PLAGE')}" in definition
    assert "Le meilleur coup" not in definition
    assert "Le meilleur coup" in best
    assert not any(seen.public for seen in (price, letter, definition, best))


async def test_a_word_without_a_definition_is_not_charged_for_one(terminal_stage):
    await terminal_stage.rig("VEXEZ")
    alice = terminal_stage.person("Alice")
    await alice.command("wordle", mot="sorti")

    *_, second, again = [await alice.command("solveur") for _ in range(4)]

    assert "Le meilleur coup" in second
    assert "Indice n° 2" in again


async def details_of_win(person):
    await person.write("plage")
    return await person.press("Détails")


async def test_a_hint_costs_a_quarter_of_the_xp_and_a_rated_guess_and_marks_the_grid(terminal_stage):
    alice = await running_wordle(terminal_stage)
    await alice.press("Indice")
    await alice.press("Prendre")
    await alice.press("Revenir")

    assert "+68 XP" in await details_of_win(alice)
    await alice.press("Retour")
    await alice.press("Partager")
    assert "2/6 💡 (au classement : 3/6)" in terminal_stage.channel()[-1]
    assert "Alice · 3/6 💡" in await alice.command("classement", vue="jour")


async def test_seeing_the_price_is_free(terminal_stage):
    alice = await running_wordle(terminal_stage)
    await alice.command("solveur")

    assert "+90 XP" in await details_of_win(alice)


@pytest.mark.parametrize("opening", ["/libre tarie", "/libre salon tarie", "/pendu facile w"])
async def test_no_game_is_charged_a_hint_before_its_price(terminal_stage, opening):
    alice = terminal_stage.person("Alice")
    await alice.write(opening)

    assert "Un indice ?" in await alice.command("solveur")
    assert await hints_taken(alice) == 0
    assert "Indice n° 1" in await alice.command("solveur")


async def test_a_passer_by_sees_the_price_of_a_hint_on_the_rooms_game(discord_stage):
    alice = discord_stage.person("Alice")
    await alice.command("pendu")

    assert "renonces à tes XP" in await discord_stage.person("Bob").command("solveur")
    assert await hints_taken(alice) == 0


@pytest.mark.parametrize("taken", [0, 1])
@pytest.mark.parametrize("meanwhile", ["back", "reopen", "move", "wait", "clock set back"])
async def test_consent_lapses(terminal_stage, meanwhile, taken):
    alice = await running_wordle(terminal_stage)
    for _ in range(1 + taken):
        await alice.command("solveur")
    match meanwhile:
        case "back":
            await alice.press("Revenir")
        case "reopen":
            await alice.command("wordle")
        case "move":
            await alice.write("boucs")
        case _:
            terminal_stage.clock.advance(minutes=2 if meanwhile == "wait" else -10)

    assert (await alice.command("solveur")).label("Prendre")
    assert await hints_taken(alice) == taken
    assert f"Indice n° {taken + 1}" in await alice.command("solveur")


async def test_two_commands_that_waited_through_an_outage_accept_no_price(terminal_stage):
    alice = await running_wordle(terminal_stage)
    account = Account(terminal_stage.platform, alice.user_id, alice.name)
    late = Request(Typed("/solveur"), account, None, terminal_stage.clock(), is_admin=None)
    terminal_stage.clock.advance(minutes=1)

    for _ in range(2):
        await terminal_stage.router.handle(late)

    assert list((await alice.game()).hints.values()) == [Hints(taken=0, after_move=1)]


async def test_an_old_button_pays_only_the_price_that_it_showed(chat_stage):
    alice = await running_wordle(chat_stage)
    price = await alice.command("solveur")
    assert "au mieux : 3/6" in price
    await alice.command("wordle", mot="boucs")

    await alice.press("Prendre", on=price)
    dearer = await alice.press("Prendre", on=price)

    assert "au mieux : 4/6" in dearer
    assert await hints_taken(alice) == 0
    chat_stage.clock.advance(minutes=10)
    assert "Indice n° 1" in await alice.press("Prendre", on=dearer)


@pytest.mark.parametrize("meanwhile", ["boucs", "plage"])
async def test_a_hint_is_not_charged_if_the_game_moves_on_while_it_is_worked_out(
    terminal_stage, monkeypatch, meanwhile
):
    alice, world = await running_wordle(terminal_stage), terminal_stage.world
    await alice.command("solveur")
    game_id, run = (await alice.game()).id, world.worker.run

    async def after_a_move_from_a_linked_account(work, *arguments):
        monkeypatch.setattr(world.worker, "run", run)
        visitor = await identify(world, Account(terminal_stage.platform, alice.user_id, alice.name), None)
        await moves.play(world, visitor, game_id, meanwhile)
        return await run(work, *arguments)

    monkeypatch.setattr(world.worker, "run", after_a_move_from_a_linked_account)
    told = await alice.press("Prendre")

    assert len((await alice.game()).moves) == 2
    assert await hints_taken(alice) == 0
    assert ("est terminée" if meanwhile == "plage" else "plus d’actualité") in told


async def test_a_button_that_has_been_paid_does_not_pay_again_after_a_move(terminal_stage):
    alice = await running_wordle(terminal_stage)
    await alice.command("solveur")
    await alice.press("Prendre")
    await alice.write("boucs")

    for action in ("hint:{}", "buy:{}:1:3", "buy:{}:3:6"):
        await alice.send(action.format((await alice.game()).id))

    assert await hints_taken(alice) == 1


async def test_the_price_warns_of_a_rated_loss_and_the_shared_grid_owns_up_to_it(terminal_stage):
    alice, warning = await running_wordle(terminal_stage), "comptera comme perdue au classement"
    for word in terminal_stage.wrong_words("PLAGE", 3):
        await alice.write(word)

    price = await alice.command("solveur")
    assert "au mieux : 6/6. Au prochain raté" in price
    assert warning not in price
    assert warning in await alice.press("Prendre")
    await alice.press("Indice suivant")
    await alice.command("wordle", mot="plage")
    await alice.press("Partager")

    assert "5/6 💡💡 (au classement : X/6)" in terminal_stage.channel()[-1]


async def test_the_price_warns_on_a_hangmans_last_life(terminal_stage):
    await terminal_stage.rig("VOITURE", Variant.HANGMAN)
    alice = terminal_stage.person("Alice")
    for letter in "ABCDF":
        await alice.command("pendu", niveau="jour", essai=letter)

    assert "comptera comme perdue" in await alice.command("solveur")


async def test_a_hint_is_paid_once_however_often_it_is_asked_again(terminal_stage):
    alice = await running_wordle(terminal_stage)
    game_id = (await alice.game()).id
    for number in (1, 1, 2, 2, 3, 3):
        await alice.send(f"buy:{game_id}:{number}:{number + 2}")
    for _ in range(2):
        await alice.command("solveur")
    assert (await alice.game()).hints_taken((await alice.game()).player_id) == 3

    await alice.write("boucs")

    assert "Un autre indice ?" in await alice.command("solveur")
    assert "Indice n° 4" in await alice.command("solveur")
    assert "Aucun XP" in await details_of_win(alice)
    assert "Alice · X/6 (trouvé, mais avec 4 indices 💡)" in await alice.command("classement", vue="jour")


async def test_a_hint_in_the_daily_hangman_counts_as_a_miss(terminal_stage):
    await terminal_stage.rig("VOITURE", Variant.HANGMAN)
    alice = terminal_stage.person("Alice")
    await alice.command("pendu", niveau="jour")
    assert "gratuit" in await alice.command("solveur")
    await alice.key("E")
    assert "une erreur de plus" in await alice.command("solveur")
    await alice.command("solveur")

    assert "ton résultat classé : 1 erreur" in await alice.write("voiture")


async def test_a_hint_on_a_shared_game_is_private_and_forfeits_that_players_xp(stage):
    alice, bob = stage.person("Alice"), stage.person("Bob")
    await alice.command("pendu")
    await stage.rig_game(alice, "MAISON")
    await alice.key("A")
    board = await bob.command("pendu")

    assert "renonces à tes XP" in await bob.press("Indice")
    hint = await bob.press("Prendre")
    ending = await bob.write("maison", on=board)

    assert not hint.public
    assert "mots possibles" in hint
    assert "Alice · 2 points : a placé A" in ending
    assert "Bob · 0 point : a placé I M N O S et deviné le mot, avec un indice" in ending
    assert "Alice : +2 XP" in (await bob.press("Détails", on=ending)).text.splitlines()


async def test_outside_help_waits_for_the_rated_game_and_so_does_a_words_status(terminal_stage):
    alice = await running_wordle(terminal_stage)

    assert "Termine d’abord" in await alice.command("solveur", grille="sorti=00000")
    assert "Termine d’abord" in await alice.command("solveur", grille="_A__ON")
    answer, other = [(await alice.command("mot", mot=word)).text for word in ("plage", "vexez")]
    assert answer.splitlines()[2:] == other.splitlines()[2:]
    assert "Termine ta partie" in answer.splitlines()[2]
    await alice.command("mot", mot="plage")
    assert "Familiarité" not in await alice.press("Détails")

    await alice.write("plage")
    assert "PLAGE" in await alice.command("solveur", grille="sorti=00000 blame=02202 place=22202")
    assert "peuvent être tirés au sort" in await alice.command("mot", mot="plage")
    assert "jamais tiré au sort : c’est une forme accordée ou conjuguée" in await alice.command(
        "mot", mot="vexez"
    )


async def test_a_grid_played_elsewhere(stage):
    alice = stage.person("Alice")

    assert "TASSE" in await alice.command("solveur", grille="ASSIS 🟨🟨🟩⬛⬛")
    assert "MAISON" in await alice.command("solveur", grille="_a__on sans e, r")
    await alice.command("solveur")
    assert re.search(r"[A-Z]{5} · [56],\d\d bits", (await alice.press("Détails")).text)


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ("tarie ggggg", "G peut être « gris » ou « green »"),
        ("tarie=22222 plage=22222", "Les lignes 1 et 2 se contredisent"),
        ("tarie=010", "TARIE a 5 lettres, mais 3 couleurs"),
        ("⬛🟨⬛⬛🟩", "il me faut aussi les mots"),
        ("_a__on a", "à la fois dans le mot et ratée : A"),
    ],
)
async def test_a_faulty_grid_gets_its_cause_and_no_list(terminal_stage, grid, cause):
    told = await terminal_stage.person("Alice").command("solveur", grille=grid)

    assert cause in told
    assert "possible" not in told


async def test_a_player_who_floods_the_solver_is_refused_politely(chat_stage):
    chat_stage.seconds_per_action = 0
    alice, bob = chat_stage.person("Alice"), chat_stage.person("Bob")

    await alice.command("aide")

    for _ in range(5):
        assert "TASSE" in await alice.command("solveur", grille="assis=11200")

    assert "Doucement" in await alice.command("solveur", grille="assis=11200")
    assert "TASSE" in await bob.command("solveur", grille="assis=11200")


async def test_an_analysis_is_private_until_the_day_ends(stage):
    alice = await running_wordle(stage)
    assert "Termine d’abord une grille" in await alice.command("analyse")
    await stage.person("Bob").win_today(misses=3)
    await alice.command("wordle", mot="plage")

    analysis = await alice.press("Analyser")

    assert not analysis.public
    assert re.search(r"2 essais, \d,\d sans la chance", analysis.text)
    assert analysis.said.count("SORTI ⬛⬛⬛⬛⬛ coup") == analysis.said.count("Analyse du mot") == 1
    assert "2 parties : 100 % de réussite, en 3,0 essais. Celle-ci en devance une." in analysis
    assert not any("Publier" in label for label in analysis.buttons)
    assert "J’aurais joué" in await alice.press("Détails")
    assert (await alice.press("Retour")).said == analysis.said

    stage.clock.go_to(1)
    await alice.command("analyse")
    await alice.press("Publier")
    assert "Alice · analyse du mot du jour n° 1" in stage.channel()[-1]
    assert not re.search(r"\b(tu|ta|ton)\b|\bt’", stage.channel()[-1].said, re.IGNORECASE)


async def test_the_boards_button_never_spends_a_first_hint(terminal_stage):
    alice = await running_wordle(terminal_stage)
    board = alice.screen

    for _ in range(2):
        assert "Un indice ?" in await alice.press("Indice", on=board)
        await alice.command("wordle")

    assert "+90 XP" in await details_of_win(alice)


async def test_once_a_channel_game_is_over_a_hint_is_for_the_private_one(terminal_stage):
    alice = await running_wordle(terminal_stage)
    await alice.command("pendu")
    await alice.press("Arrêter")

    assert "Cette partie est classée" in await alice.command("solveur")


async def test_a_channels_grid_can_be_analysed_by_command(terminal_stage):
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await alice.command("libre", salon=True)
    await bob.command("libre", salon=True, mot=(await alice.game()).answer)

    assert "Analyse de la partie" in await bob.command("analyse")


async def test_an_untouched_grid_gets_a_free_opener_and_a_way_back(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.command("wordle")

    told = await alice.command("solveur")

    game = await alice.game()
    assert re.search(rf"Pour commencer, essaie \w{{{len(game.answer)}}}\.", told.text)
    assert "/solveur" not in told
    assert game.hints == {}
    assert "Mot du jour" in await alice.press("Revenir à la partie")


async def test_a_hint_refused_while_the_bot_guesses_leads_back_or_home(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.command("devine", longueur=5)

    assert "🏠 Accueil" in (await alice.command("solveur")).buttons
    board = await alice.press("Revenir à la partie")
    assert "Y a-t-il un" in board
    assert "🏠 Accueil" in board.buttons
