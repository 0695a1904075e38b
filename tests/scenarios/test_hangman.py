import asyncio
import re

import pytest

from core.rules.hangman import cost
from core.rules.hangman_levels import Level, PastGame, record_of
from core.rules.variants import Variant


async def start(stage, person, word="MAISON"):
    await person.command("pendu")
    await stage.rig_game(person, word)
    return await person.command("pendu")


async def test_a_channel_plays_one_board_and_the_end_credits_the_finders(stage):
    alice, bob = stage.person("Alice"), stage.person("Bob")
    await start(stage, alice)
    board = await bob.command("pendu")
    alice.screen = board

    assert "_ A _ _ _ _" in await alice.key("A")
    missed = await bob.key("E")
    assert ("5 vies" in missed, "Raté : E" in missed) == (True, True)
    await alice.key("O")
    ending = await bob.write("maison")

    assert ending.public
    assert "Gagné" in ending
    assert "M A I S O N" in ending
    assert "Alice · 4 points : a placé A O" in ending
    assert "Bob · 13 points : a placé I M N S et deviné le mot" in ending
    assert "Alice : +4 XP · Bob : +14 XP" in await bob.press("Détails", ending)


async def test_the_board_is_one_message_that_comes_back_down(chat_stage):
    alice = chat_stage.person("Alice")
    await start(chat_stage, alice)
    await alice.key("A")
    await alice.command("pendu", essai="o")
    await alice.command("classement")

    await alice.command("pendu")

    boards = [message for message in chat_stage.channel() if "Pendu moyen" in message]
    assert [board.text for board in boards] == [chat_stage.channel()[-1].text]
    assert "_ A _ _ O _" in boards[0]
    assert "_" not in boards[0].text
    assert boards[0].picture
    assert len(boards[0].buttons) == 26 + 3


async def test_bad_input_costs_no_life(stage):
    alice = stage.person("Alice")
    await start(stage, alice)
    await alice.key("E")

    assert "une seule lettre" in await alice.command("pendu", essai="5")
    assert "une seule lettre" in await alice.command("pendu", essai="ab")
    assert "E a déjà été joué" in await alice.command("pendu", essai="é")
    assert "pas dans mon dictionnaire" in await alice.command("pendu", essai="zzzzzz")
    assert (await alice.game()).board.tries_left == 5


async def test_a_wrong_word_costs_one_life_however_often_it_is_sent(stage):
    alice = stage.person("Alice")
    await start(stage, alice, "JARDIN")

    assert "5 vies" in await alice.write("maison")
    assert "déjà été joué" in await alice.write("MAISON")
    assert (await alice.game()).board.tries_left == 5


async def test_channel_talk_is_never_a_move(telegram_stage):
    alice = telegram_stage.person("Alice")
    board = await start(telegram_stage, alice)

    for line in ["mdr", "jardin", "e", *(f"message {number}" for number in range(200))]:
        assert await alice.say(line, alice.group) is None
    assert await alice.say("bien joué tout le monde", alice.group, reply_to=board.handle) is None

    assert "6 vies" in await alice.key("A")


async def test_six_misses_lose(stage):
    alice = stage.person("Alice")
    await start(stage, alice)
    stage.clock.advance(minutes=1)  # nobody has come

    for letter in "BCDEF":
        last_life = await alice.key(letter)
    lost = await alice.key("G")

    assert re.search(r"\b1 vie\b.* Raté : B, C, D, E, F", last_life.said)
    assert "Pendu…" in lost
    assert "MAISON" in lost


async def test_a_game_survives_a_restart(stage):
    alice = stage.person("Alice")
    await start(stage, alice)
    await alice.key("A")

    await stage.restart()

    assert "_ A _ _ O _" in await alice.key("O")


async def test_presses_at_once_all_count_and_none_twice(terminal_stage):
    people = [terminal_stage.person(f"Joueur{number}") for number in range(12)]
    await start(terminal_stage, people[0], "DOCUMENTAIRE")
    game_id = (await people[0].game()).id

    await asyncio.gather(
        *(who.send(f"move:{game_id}:{letter}") for who, letter in zip(people, "DOCUMENTZZDD", strict=True))
    )

    game = await people[0].game()
    assert sorted(game.board.tries) == sorted("DOCUMENTZ")
    assert game.board.tries_left == 5


@pytest.mark.parametrize(
    ("who", "idle", "stops"),
    [("starter", 0, True), ("admin", 0, True), ("other", 29, False), ("other", 30, True)],
)
async def test_who_may_stop_a_shared_game(chat_stage, who, idle, stops):
    people = {name: chat_stage.person(name, admin=name == "admin") for name in ("starter", "admin", "other")}
    board = await start(chat_stage, people["starter"])
    chat_stage.clock.advance(minutes=idle)

    told = await people[who].press("Arrêter", on=board)

    assert ("Partie arrêtée" in told) is stops
    assert ("MAISON" in told) is stops


async def test_anyone_can_start_another_game_after_thirty_idle_minutes(stage):
    await start(stage, stage.person("Alice"))
    bob = stage.person("Bob")
    stage.clock.advance(minutes=30)

    fresh = await bob.command("pendu")

    assert "Son mot était MAISON" in fresh
    assert (await bob.game()).answer != "MAISON"


async def test_a_stale_letter_button_costs_nothing_in_the_next_game(terminal_stage):
    alice = terminal_stage.person("Alice")
    await start(terminal_stage, alice)
    old = await alice.game()
    await alice.write("maison")
    await alice.press("Rejouer")

    assert "terminée" in (await alice.send(f"move:{old.id}:Z")).text
    assert (await alice.game()).moves == ()


async def test_words_do_not_repeat_and_get_harder_for_a_channel_that_always_wins(terminal_stage):
    alice, games = terminal_stage.person("Alice"), []
    for _ in range(15):
        await alice.command("pendu", niveau="difficile")
        games.append(await alice.game())
        await alice.write(games[-1].answer)

    assert len({game.answer for game in games}) == 15
    assert games[-1].setup.toughness > games[0].setup.toughness + 1
    assert games[-1].setup.lives < 6


async def test_free_play_earns_fifty_xp_a_day_at_most(terminal_stage):
    alice = terminal_stage.person("Alice")
    for day, total in ((0, 50), (1, 100)):
        terminal_stage.clock.go_to(day)
        for _ in range(4):
            await start(terminal_stage, alice)
            await alice.write("maison")

        assert f"Alice · {total} XP" in await alice.command("classement")


async def test_a_word_typed_in_private_never_lands_on_the_groups_board(telegram_stage):
    await telegram_stage.rig("JARDIN")
    alice = telegram_stage.person("Alice")
    await alice.command("wordle")
    await start(telegram_stage, alice)
    await alice.key("A")

    assert "Encore 5 essais" in await alice.say("voyage")
    assert "6 vies" in telegram_stage.channel()[-1]


async def test_the_hangman_of_the_day_is_private_rated_and_played_once(stage):
    await stage.rig("VOITURE", Variant.HANGMAN)
    alice = stage.person("Alice")

    opened = await alice.command("pendu", niveau="jour")
    assert not opened.public
    assert "_ _ _ _ _ _ _" in opened
    await alice.key("E")
    await alice.key("A")
    ending = await alice.write("voiture")
    details = await alice.press("Détails")
    await alice.press("Retour")
    await alice.press("Partager")

    assert "🔥 Série : 1 jour" in ending
    assert ("+100 XP" in details, "Pronostic" in details) == (True, True)
    assert "Alice · Pendu du jour n° 1 · 1 erreur\n🟩⬛🟩" in stage.channel()[-1]
    assert "déjà terminé" in await alice.command("pendu", niveau="jour", essai="z")
    assert "Alice · 1 erreur" in await alice.command("classement", vue="pendu")


async def test_the_hangman_of_the_day_has_its_own_calendar(terminal_stage):
    schedule, words = terminal_stage.world.schedule, []
    for day in range(60):
        terminal_stage.clock.go_to(day)
        today = terminal_stage.world.clock.today()
        words.append((await schedule.puzzle(Variant.HANGMAN, today)).word)
        assert words[-1] != (await schedule.puzzle(Variant.WORDLE, today)).word

    assert len(set(words)) == 60
    assert {len(word) for word in words} == {7, 8, 9}
    assert max(map(cost, words)) <= 12


async def test_the_hardest_words_are_public_with_their_cost(stage):
    alice = stage.person("Alice")

    listed = await alice.command("durs", longueur=5)

    assert listed.public
    assert "PIZZA · 20" in listed
    assert "VODKA" not in listed
    assert "VODKA" in await alice.press("Avec W et K")


@pytest.mark.parametrize(("word", "letters"), [("MAISON", ""), ("LUNE", "E"), ("LUNE", "S")])
async def test_pendu_stop_ends_a_game_that_stop_cannot_fit(terminal_stage, word, letters):
    alice = terminal_stage.person("Alice")
    await start(terminal_stage, alice, word)
    for letter in letters:
        await alice.key(letter)

    assert "Partie arrêtée" in await alice.write("/pendu stop")


async def test_pendu_stop_asks_the_same_question_whatever_the_word(terminal_stage):
    alice, questions = terminal_stage.person("Alice"), set()
    for word, choice, ending in (("LUNE", "Arrêter", "Partie arrêtée"), ("STOP", "Proposer", "Gagné")):
        await start(terminal_stage, alice, word)
        questions.add((await alice.write("/pendu stop")).text)

        assert (await alice.game()).moves == ()
        assert ending in await alice.press(choice)
    assert len(questions) == 1


@pytest.mark.parametrize("platform", ["telegram", "terminal"])
async def test_a_commands_own_word_is_a_guess_once_the_board_half_spells_it(staged, platform):
    async with staged(platform) as stage:
        alice = stage.person("Alice")
        for word in ("FACILE", "MOYEN", "JOUR", "STOP"):
            await start(stage, alice, word)
            for letter in word[:3]:
                await alice.key(letter)

            assert "Gagné" in await alice.command("pendu", niveau=word.lower())


async def test_a_level_that_the_board_half_spells_is_a_guess_even_if_wrong(terminal_stage):
    alice = terminal_stage.person("Alice")
    await start(terminal_stage, alice, "DOCILE")
    for letter in "CILE":
        await alice.key(letter)

    assert "Ce n’est pas FACILE" in await alice.write("/pendu facile")
    assert "déjà en cours" in await alice.write("/pendu facile")


async def test_a_level_picked_from_discords_list_is_never_a_guess(discord_stage):
    alice = discord_stage.person("Alice")
    await start(discord_stage, alice, "FACILE")
    for letter in "FAC":
        await alice.key(letter)

    assert "déjà en cours" in await alice.command("pendu", niveau="facile")
    await alice.command("pendu", essai="facile")
    assert (await alice.game()).board.won


@pytest.mark.parametrize("platform", ["telegram", "terminal"])
async def test_pendu_jour_asks_when_jour_might_be_the_rooms_word(staged, platform):
    async with staged(platform) as stage:
        alice = stage.person("Alice")
        await start(stage, alice, "LOUP")
        await alice.key("O")

        assert "proposer le mot JOUR" in await alice.command("pendu", niveau="jour")
        daily = await alice.press("Ouvrir")

        assert "Pendu du jour" in daily
        assert not daily.public


@pytest.mark.parametrize(("letter", "word"), [("G", "Boire !"), ("B", "Boire !"), ("E", "merle")])
async def test_a_word_that_the_letters_rule_out_costs_no_life(terminal_stage, letter, word):
    alice = terminal_stage.person("Alice")
    await start(terminal_stage, alice, "PLAGE")
    await alice.key(letter)

    assert "Aucune vie perdue" in await alice.write(word)
    assert (await alice.game()).board.tries == (letter,)


async def test_a_cheer_in_reply_to_a_groups_board_is_left_unanswered(telegram_stage):
    alice = telegram_stage.person("Alice")
    board = await start(telegram_stage, alice, "PLAGE")
    await alice.key("G")

    for cheer in ("Bravo !", "mdr"):
        assert await alice.say(cheer, alice.group, reply_to=board.handle) is None
    assert "ne va pas avec" in await alice.say("/pendu bravo", alice.group)
    assert (await alice.game()).board.tries == ("G",)


async def test_changing_level_before_any_move_leaves_one_board(chat_stage):
    alice = chat_stage.person("Alice")
    await alice.command("pendu")

    board = await alice.command("pendu", niveau="facile")

    assert "dormait" not in board
    assert [seen.text for seen in chat_stage.channel() if "Pendu" in seen] == [board.text]


async def test_a_lost_game_makes_the_next_one_easier(terminal_stage):
    alice = terminal_stage.person("Alice")
    await start(terminal_stage, alice)
    first = (await alice.game()).setup.toughness
    for letter in "BCDFGH":
        await alice.key(letter)

    await alice.command("pendu")

    after_a_loss = record_of([PastGame(Level.MOYEN, False, 6, first)]).toughness[Level.MOYEN]
    assert (await alice.game()).setup.toughness == after_a_loss < first


async def test_a_free_hangman_is_never_the_word_of_the_day(terminal_stage, monkeypatch):
    await terminal_stage.rig("VOITURE")
    await terminal_stage.rig("FROMAGE", Variant.HANGMAN)
    ladder = ["VOITURE", "FROMAGE", "MUSIQUE"]
    monkeypatch.setattr(terminal_stage.world.hangman_words, "_ladder", ladder)
    alice = terminal_stage.person("Alice")

    for _ in ladder:
        await alice.command("pendu")
        assert (await alice.game()).answer == "MUSIQUE"
        await alice.write("musique")
