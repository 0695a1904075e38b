"""An admin schedules rounds, and the room plays them."""

import pytest

from core.store.games import games


async def test_a_round_is_set_on_the_panel_posted_silently_and_played_in_place(chat_stage):
    admin, alice = chat_stage.person("Admin", admin=True), chat_stage.person("Alice")
    await admin.command("config")
    await admin.press("Manches")
    assert "La prochaine : aujourd’hui à 20 h" in await admin.key("20 h")
    before = len(chat_stage.channel())

    chat_stage.clock.go_to(0, 20)
    await chat_stage.tick()
    (board,) = chat_stage.channel()[before:]
    answer = (await games.load(chat_stage.world.db.reader, 1)).answer
    await admin.write(chat_stage.wrong_words(answer, 1)[0], on=board)
    await alice.write(answer, on=board)

    assert (board.silent, "20 essais" in board, bool(board.picture)) == (True, True, True)
    (ending,) = chat_stage.channel()[before:]
    assert "Alice a trouvé, en 2 essais" in ending
    assert "Alice" in await alice.command("classement", vue="manches")

    await admin.command("config", action="manche")
    await admin.press("Avec son")
    chat_stage.clock.go_to(1, 20)
    await chat_stage.tick()
    hangman = chat_stage.channel()[-1]
    assert ("Pendu" in hangman, hangman.silent) == (True, False)


async def test_only_an_admin_schedules_them_and_only_where_the_bot_can_post(discord_stage):
    admin = discord_stage.person("Admin", admin=True)
    assert "réservé aux admins" in (await discord_stage.person("Alice").send("rounds::20")).text
    await discord_stage.let_bot(send_messages=False)

    assert "Je ne peux pas publier ici" in await admin.command("config", action="manche", heure="20")
    assert "Aucune manche" in await admin.command("config")


@pytest.mark.parametrize(
    ("lines", "hours"),
    [
        (["manche 20"], "à 20 h."),
        (["manches à 8 h du soir", "manche 20h"], "à 20 h."),
        (["manche 9 12 20"], "à 9 h, midi et 20 h."),
        (["manche 12 h 20 h"], "à midi et 20 h."),
        (["manche midi, 18h et 21 h 00 avec son"], "à midi, 18 h et 21 h."),
        (["manche 8", "manche 20", "manche stop 8"], "à 20 h."),
        (["manche 20", "manche 20 h 30", "manche demain", "manche 25", "manche 1 2 3 4"], "à 20 h."),
        (["manche 20", "manche stop"], "Aucune manche"),
        (["manche 20", "stop manches"], "Aucune manche"),
    ],
)
async def test_hours_as_admins_type_them(terminal_stage, lines, hours):
    admin = terminal_stage.person("Admin")
    await admin.write("/config annonce 7")

    for line in lines:
        await admin.write(f"/config {line}")

    panel = await admin.write("/config")
    assert hours in panel
    assert "chaque jour à 7 h" in panel


async def test_discords_option_takes_several_hours_for_rounds_and_one_for_the_announcement(discord_stage):
    admin = discord_stage.person("Admin", admin=True)

    assert "à midi et 20 h." in await admin.command("config", action="manche", heure="12h et 20h")
    assert "à 9 h, midi, 18 h et 20 h." in await admin.command("config", action="manche", heure="9, 18")
    assert "Je ne lis pas cette heure" in await admin.command("config", action="annonce", heure="12h et 20h")
    assert "désactivée" in await admin.command("config")
