"""What people say in mid-game costs nothing, and a plain guess costs no tap."""

import asyncio

import pytest

from bot.chat.request import Request, Typed
from core.model.people import Account
from core.rules.variants import Variant
from tests.scenarios.challenges.acts import join, start

TALK = """
jouer|jaune ?|alors ?|score|ouais|pardon|youpi|merci|Merci.|super|bravo !|génial|mince|salut|coucou
voilà|enfin|hélas|purée|putain|merde|zut|ouf|oups|bingo|hourra|désolé|nickel|facile|gagné|perdu|trouvé|presque
dommage|parfait|ouiii|nooon|mouais|d'accord|d’acc|ok|oui|non|vas-y|jamais|compris|attends|allez|quand|comment
pourquoi|combien|annule|annuler|efface|chiant|relou|oulala|je donne ma langue au chat|et le gris
aide|aider|règle|règles|indice|profil|stats|série|niveau|podium|rappel|option|menu|pendu|libre|encore
partie|joker
stop|arrête|abandon|hier|défi|chrono|devine|bloqué|vert ?|rouge ?|orange ?|et gris ?|porte ?|porte !|maison ?!
e ?|un e ?|le a !|y a-t-il un z ?|quoi ?|hein ?|?|???|...|👍|😭😭|🤔|porte 🤞|maison :)|mdr|ptdr|lol
pff|haha|123|x)|:D|:p|;)|o/|j'|ℹ️|porte ^^|ce wordle est dur
je ne sais pas|il me reste combien d'essais ?|c’est dur|trop dur|j'y arrive pas|aucune idée|je sèche
donne-moi une lettre|certes|beurk|supprime|perdue
t'es là ?
c'est quoi le jaune ?|ça veut dire quoi|tu triches|encore raté|ce jeu est nul|je veux jouer|bonne nuit
à demain
je propose porte|c'est maison ?|peut-être plage|porte stp|P O R T E|porte ou table|les accents comptent ?
"""
GUESSES = ("{}", "{}.", "« {} »", '"{}"', " {} ,", "*{}*", "_{}_", "{}…", "({})", "'{}'", "{}\u200b")
SLIPS = ("{}/", "#{}", "{};", "- {}", "{})")
GAMES = {
    "daily word": ("/wordle", "tarie"),
    "first letter": ("/initiale", "partir"),
    "daily hangman": ("/pendu jour", "z"),
    "shared hangman": ("/pendu", "z"),
    "free grid": ("/libre 7", "voiture"),
    "shared grid": ("/libre 5 salon", "tarie"),
    "archive": ("/archives 1", "vexez"),
    "course": ("/parcours", "vexez"),
    "challenge": (None, "carton"),
}


@pytest.fixture
async def alice(terminal_stage):
    await terminal_stage.tick()
    terminal_stage.clock.go_to(1)
    terminal_stage.seconds_per_action = 1.5
    for word, variant in (("PLAGE", "wordle"), ("PIERRE", "initiale"), ("CHEVAL", "hangman")):
        await terminal_stage.rig(word, Variant(variant))
    await terminal_stage.hurry()
    return terminal_stage.person("Alice")


async def open_game(alice, command):
    if command is None:
        await join(alice, await start(alice.stage.person("Prof"), "volcan séisme"))
    elif "chrono" in "".join((await alice.say(command)).buttons):
        await alice.press("chrono", await alice.say(command))


async def spent(stage):
    reader = stage.world.db.reader
    return await reader.value("SELECT (SELECT count(*) FROM moves) + (SELECT total(taken) FROM hints)")


@pytest.mark.parametrize(("command", "first"), GAMES.values(), ids=GAMES)
async def test_talk_spends_nothing_and_leaves_the_game_in_hand(alice, command, first):
    await open_game(alice, command)
    await alice.say(first)
    game = await alice.game()

    for line in TALK.strip().replace("\n", "|").split("|"):
        seen = await alice.say(line)
        assert await spent(alice.stage) == 1, line
        assert "ni chiffre" not in seen, line
        assert "Oups" not in seen, line
    assert (await alice.game()).id == game.id


@pytest.mark.parametrize("command", ["/wordle", "/libre 5 salon", "/parcours"])
async def test_a_plain_guess_is_played_at_once_even_after_a_question(alice, command):
    await open_game(alice, command)

    for count, word in enumerate(("jaune", "Alors", "ÉLÈVE", "avant", "cœur"), 1):
        await alice.say(f"{word} ?")
        await alice.say(word)
        assert await spent(alice.stage) == count, word


async def test_stray_punctuation_and_quotes_change_nothing(alice):
    await alice.say("/pendu jour")
    for count, (form, letter) in enumerate(zip(GUESSES, "aeynochvlk", strict=False), 1):
        await alice.say(form.format(letter))
        assert await spent(alice.stage) == min(count, 9), form

    for form in GUESSES + SLIPS:
        assert "Trouve le mot" in await alice.stage.person(form).say("/wordle")
        assert "Encore 5 essais" in await alice.stage.person(form).say(form.format("porte")), form


async def test_a_doubtful_word_is_one_tap_from_being_played(stage):
    await stage.rig("PLAGE")
    alice = stage.person("Alice")
    await alice.say("/wordle tarie" if stage.platform != "discord" else "jouer")

    assert "Trouvé" in await alice.press("Proposer PLAGE", await alice.say("plage !"))


async def test_a_remark_is_a_guess_only_if_the_board_allows_it(alice):
    await alice.say("/wordle pause")
    assert "proposer le mot GRAVE" in await alice.say("grave")

    bob = alice.stage.person("Bob")
    await bob.say("/wordle")
    assert "Encore 5 essais" in await bob.say("grave")


async def test_what_is_not_understood_shows_the_board_and_a_way_to_a_hint(alice):
    await alice.say("/wordle")
    assert "Pour commencer" in await alice.press("Indice", await alice.say("je ne sais pas"))
    await alice.say("tarie")

    board = await alice.say("il me reste combien d'essais ?")

    assert "Encore 5 essais" in board
    assert "Un indice ?" in await alice.press("Indice", board)


async def test_an_answer_to_the_bots_question_is_no_guess(alice):
    await alice.say("/wordle tarie")
    await alice.say("/options fuseau")
    assert "Paris (il y est" in await alice.press("Paris", await alice.say("paris"))
    await alice.press("Rappel", await alice.say("/options"))
    assert "20 h" in await alice.say("8h du soir")
    await alice.say("indice")
    assert "💡 Prendre l’indice" in (await alice.say("ouais")).buttons

    await alice.say("/pendu jour e")
    await alice.say("indice")
    assert "proposer" in await alice.say("n")
    assert await spent(alice.stage) == 2
    await alice.say("n")
    assert await spent(alice.stage) == 3


async def test_a_challenges_next_word_is_shown_before_anything_is_played_on_it(alice):
    await open_game(alice, None)
    await alice.say("volcan")

    board = await alice.say("carton")

    assert "mot 2/2" in board
    assert (await alice.game()).moves == ()
    assert "Encore 5 essais" in await alice.press("Jouer CARTON", board)


async def send_at_once(stage, *lines):
    account = Account(stage.platform, "Alice", "Alice")
    requests = (Request(Typed(line), account, None, stage.clock(), is_admin=None) for line in lines)
    await asyncio.gather(*map(stage.router.handle, requests))


async def test_lines_sent_before_a_new_board_was_shown_are_not_played_on_it(alice):
    await open_game(alice, "/parcours")
    first, second, *_ = (await alice.game()).setup.words

    await send_at_once(alice.stage, "vexez", first, "boucs", "vexez")
    await alice.say(first)
    await alice.say(second)

    assert [move.text for move in (await alice.game()).moves] == ["VEXEZ", first, second]


async def test_a_burst_after_midnight_is_not_played_on_the_new_day(alice):
    await alice.say("/wordle tarie")
    alice.stage.clock.go_to(2, 8)

    await send_at_once(alice.stage, "sucre", "blond")

    assert await spent(alice.stage) == 1


async def test_another_games_share_is_offered_to_the_solver(alice):
    colours = await alice.say("#SUTOM #1234 -/6 12:07\n\n🟥🟦🟡🟦🟦🟦\n\nhttps://sutom.nocle.fr")
    assert "il me faut aussi les mots" in colours

    offer = await alice.say("Wordle 1 234 4/6\ntarie ⬛🟨⬛⬛🟩")

    assert "TARIE" in await alice.press("Solveur", offer)
    assert await alice.game() is None


@pytest.mark.parametrize("flag", ["", " initiale"])
async def test_a_question_under_a_groups_grid_is_not_played(telegram_stage, flag):
    bob = telegram_stage.person("Bob")
    board = await bob.say(f"/libre groupe{flag}", bob.group)
    word, zoe = (await bob.game()).answer, telegram_stage.person("Zoé")
    command = f"/libre groupe{flag} {word}"

    assert command in await zoe.write(f"{word} ?", on=board)
    assert await spent(telegram_stage) == 0
    assert "Zoé a trouvé" in await zoe.say(command, zoe.group)
