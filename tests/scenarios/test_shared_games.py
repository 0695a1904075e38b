"""A room's grid and hangman: room for a crowd, fair shares, points, and what a public board may show."""

import pytest

from bot.chat.screen import Notice
from core.store.games import games


async def start(stage, person, word="PLAGE", hangman=False):
    command = ("pendu", {}) if hangman else ("libre", {"salon": True})
    await person.command(command[0], **command[1])
    await stage.rig_game(person, word)
    return await person.command(command[0], **command[1])


async def play(person, game, text):
    return await person.write(f"/libre salon {text}" if game.variant == "wordle" else f"/pendu {text}")


async def opened(stage, person, word="PLAGE", hangman=False):
    await start(stage, person, word, hangman)
    return await person.game()


async def moves_in(stage, game):
    return [move.text for move in (await games.load(stage.world.db.reader, game.id)).moves]


async def run(stage, query):
    async with stage.world.db.transaction() as tx:
        await tx.run(query)


async def members(stage, *names):
    people = [stage.person(name) for name in names]
    for person in people:
        await person.command("aide")
    return people


async def test_twenty_members_with_long_names_fill_a_grid_that_stays_one_picture(chat_stage):
    people = [chat_stage.person(f"Marie-Charlotte de la Tour n{number:02}") for number in range(5)]
    board = await start(chat_stage, people[0], "CHAMPAGNE")

    for number, word in enumerate(chat_stage.wrong_words("CHAMPAGNE", 400)[::20]):
        assert "Pas cette fois" not in board
        board = await people[number % 5].write(word, on=board)
        assert board.picture

    assert "Pas cette fois" in board
    assert "🔍 Analyser" not in board.buttons
    assert len(chat_stage.channel()) == 1


async def test_a_long_grid_shows_its_latest_rows_and_all_that_the_others_told(terminal_stage):
    alice, bob = await members(terminal_stage, "Alice", "Bob")
    game = await opened(terminal_stage, alice, "MERLE")

    for number, word in enumerate(("ARMEE", "MOMIE", "BIJOU", "PUITS", "COUPS", "DINGO", "TOTAL")):
        board = await play((alice, bob)[number % 2], game, word)

    assert ["ARMEE" in board, "MOMIE" in board, "BIJOU" in board] == [False, False, True]
    assert "M _ _ _ E" in board
    assert "À placer : E (pas en 4e), L, R (pas en 2e)" in board
    assert "Le mot n’a qu’un M" in board
    assert "Lettres écartées : A B C D G I J N O P S T U" in board
    assert "Encore 13 essais" in board
    hints = [await bob.command("solveur") for _ in range(4)]
    assert "MERLE" in hints[-1]
    await play(bob, game, "MERLE")
    assert "Analyse de la partie" not in await bob.command("analyse")


async def test_a_grid_stored_without_its_tries_keeps_six(terminal_stage):
    alice, bob = await members(terminal_stage, "Alice", "Bob")
    game = await opened(terminal_stage, alice)
    await run(terminal_stage, "UPDATE games SET setup = json_remove(setup, '$.tries')")
    words = terminal_stage.wrong_words("PLAGE", 6)

    for number, word in enumerate(words):
        board = await play((alice, bob)[number % 2], game, word)

    assert "Pas cette fois" in board
    assert all(word in board for word in words)
    assert "🔍 Analyser" in board.buttons


@pytest.mark.parametrize(("hangman", "most", "opening"), [(False, 6, 180), (True, 3, 60)])
async def test_a_new_game_keeps_its_tries_for_those_who_have_yet_to_come(
    terminal_stage, hangman, most, opening
):
    terminal_stage.seconds_per_action = 1
    alice, _ = await members(terminal_stage, "Alice", "Bob")
    game = await opened(terminal_stage, alice, hangman=hangman)
    wrong = list("BCDFHJ") if hangman else terminal_stage.wrong_words("PLAGE", 20)

    for text in wrong:
        told = await play(alice, game, text)

    assert "Place aux autres" in told
    assert await moves_in(terminal_stage, game) == wrong[:most]
    terminal_stage.clock.advance(seconds=opening)
    for text in wrong[most:]:
        ending = await play(alice, game, text)
    assert "Le mot était PLAGE" in ending


async def test_whoever_always_plays_alone_in_a_room_never_waits(terminal_stage):
    alice, _ = await members(terminal_stage, "Alice", "Bob")
    await play(alice, await opened(terminal_stage, alice), "PLAGE")
    game = await opened(terminal_stage, alice, hangman=True)

    for letter in "BCDFHJ":
        ending = await play(alice, game, letter)

    assert "Pendu…" in ending


@pytest.mark.parametrize(("hangman", "texts"), [(False, ["TARIE", "CRANE", "SOUPE"]), (True, list("PLAG"))])
async def test_nobody_plays_it_all_while_another_is_there(terminal_stage, hangman, texts):
    alice, bob = await members(terminal_stage, "Alice", "Bob")
    game = await opened(terminal_stage, bob, hangman=hangman)

    for text in texts:
        told = await play(alice, game, text)

    assert f"{texts[-1]} n’est pas joué" in told
    assert await moves_in(terminal_stage, game) == texts[:-1]
    await play(bob, game, "Z" if hangman else "BIJOU")
    await play(alice, game, texts[-1])
    assert (await moves_in(terminal_stage, game))[-1] == texts[-1]


async def test_those_who_played_the_last_game_are_still_there_for_the_next(terminal_stage):
    alice, bob = await members(terminal_stage, "Alice", "Bob")
    await play(bob, await opened(terminal_stage, alice), "PLAGE")
    game = await opened(terminal_stage, alice)

    for word in ("TARIE", "CRANE", "SOUPE"):
        told = await play(alice, game, word)

    assert "Place aux autres" in told
    terminal_stage.clock.advance(minutes=2)
    assert "Encore 17 essais" in await play(alice, game, "SOUPE")


async def test_a_patient_member_can_neither_burn_nor_stop_a_grid_that_another_plays(telegram_stage):
    alice, bob = telegram_stage.person("Alice"), telegram_stage.person("Bob")
    board = await start(telegram_stage, alice)
    game = await alice.game()
    await bob.write("bijou", on=board)

    for word in telegram_stage.wrong_words("PLAGE", 20):
        telegram_stage.clock.advance(minutes=1)
        await alice.send(f"move:{game.id}:{word}")

    assert len(await moves_in(telegram_stage, game)) == 1 + 7
    assert "Pour arrêter" in await alice.press("Arrêter", on=board)
    assert "Bob a trouvé" in await bob.write("plage", on=board)


async def test_points_make_a_monthly_leaderboard_in_the_communitys_zone(terminal_stage):
    alice, bob = await members(terminal_stage, "Alice", "Bob")
    await alice.write("/config fuseau Montréal")
    terminal_stage.clock.go_to(28, 3)  # 1 February in Paris, but not yet in Montréal
    for hangman, first in ((False, "TARIE"), (True, "A")):
        game = await opened(terminal_stage, alice, hangman=hangman)
        await play(alice, game, first)
        ending = await play(bob, game, "PLAGE")

    assert "Bob · 13 points : a placé E G L P et deviné le mot" in ending
    assert "Alice · 2 points : a placé A" in ending
    leaderboard = await alice.write("/classement manches")
    assert "Bob · 25 points (2 parties)" in leaderboard
    assert "Alice · 5 points (2 parties)" in leaderboard
    terminal_stage.clock.go_to(28, 7)
    assert "Personne pour l’instant" in await alice.write("/classement manches")


async def test_playing_alone_scores_nothing_even_under_a_new_identity(terminal_stage):
    alice, _ = await members(terminal_stage, "Alice", "Bob")

    assert "qu’à plusieurs" in await play(alice, await opened(terminal_stage, alice), "PLAGE")
    game = await opened(terminal_stage, alice)
    await play(alice, game, "TARIE")
    await run(terminal_stage, "DELETE FROM accounts WHERE name = 'Alice'")
    await run(terminal_stage, "DELETE FROM members WHERE name = 'Alice'")
    await play(alice, game, "PLAGE")

    assert "Personne pour l’instant" in await alice.write("/classement manches")


async def test_a_hint_gives_up_the_points_and_a_stopped_game_keeps_them(terminal_stage):
    alice, bob = await members(terminal_stage, "Alice", "Bob")
    game = await opened(terminal_stage, alice)
    await play(alice, game, "TARIE")
    assert "points" in await bob.command("solveur")
    await bob.command("solveur")
    await play(bob, game, "PLACE")

    assert "Bob · 0 point : a placé A L P, avec un indice" in await bob.press("Arrêter")
    leaderboard = await alice.write("/classement manches")
    assert ("Alice · 3 points" in leaderboard, "Bob" in leaderboard) == (True, False)


@pytest.mark.parametrize("hangman", [False, True])
async def test_a_withheld_word_is_neither_played_nor_repeated(chat_stage, hangman):
    alice = chat_stage.person("Alice")
    board = await start(chat_stage, alice, hangman=hangman)

    # One that would fit, one of another length, and two that no dictionary has.
    for word in ("merde", "Enculé", "putee", "grossepute"):
        told = await alice.write(word, on=board)
        assert "Je n’affiche pas ce mot" in told

    assert not any(word in seen for seen in chat_stage.channel() for word in ("MERDE", "ENCULE", "PUTE"))
    assert (await alice.game()).moves == ()


async def test_an_innocent_word_around_a_withheld_one_is_played_and_a_private_grid_takes_any(terminal_stage):
    alice = terminal_stage.person("Alice")

    assert "Encore 19 essais" in await play(alice, await opened(terminal_stage, alice, "VOITURE"), "DISPUTE")
    assert "Encore 5 essais" in await terminal_stage.person("Bob").write("/libre merde")


@pytest.mark.parametrize("hangman", [False, True])
async def test_a_withheld_word_that_was_stored_is_masked(terminal_stage, hangman):
    alice = terminal_stage.person("Alice")
    game = await opened(terminal_stage, alice, hangman=hangman)
    await play(alice, game, "BIJOU")
    await run(terminal_stage, "UPDATE moves SET text = 'MERDE'")

    under_way = await alice.send("pendu" if hangman else "libre::salon")
    shown = await alice.write("/pendu" if hangman else "/libre salon")
    ending = await play(alice, game, "PLAGE")

    assert not any("MERDE" in getattr(block, "alt", "") for block in under_way.blocks)
    assert ("MERDE" in shown, "MERDE" in ending) == (False, False)
    assert ("5 vies" if hangman else "•••••") in shown


async def test_a_hangmans_misses_cannot_be_made_to_spell_a_word(terminal_stage):
    alice = terminal_stage.person("Alice")
    game = await opened(terminal_stage, alice, "MAISON", hangman=True)

    for letter in "PUTE":
        board = await play(alice, game, letter)

    assert "Raté : E, P, T, U" in board


async def test_a_removed_member_neither_plays_nor_starts_nor_stops_a_rooms_game(terminal_stage):
    alice, bob = await members(terminal_stage, "Alice", "Bob")
    game = await opened(terminal_stage, bob)
    await alice.send(f"remove:{game.player_id}:on", admin=True)

    for action in (f"move:{game.id}:TARIE", f"stop:{game.id}", "libre:6:salon", "pendu"):
        told = await bob.send(action)
        assert "Un admin" in (told.text if isinstance(told, Notice) else told.blocks[0].spans[0])

    await alice.command("defi")
    code = await terminal_stage.world.db.reader.value("SELECT code FROM challenges")
    assert "Un admin" in await bob.write(f"/defi {code}")
    assert "Partie libre" in await bob.command("libre")
    await alice.send(f"remove:{game.player_id}", admin=True)
    assert "Encore 19 essais" in await play(bob, game, "TARIE")
