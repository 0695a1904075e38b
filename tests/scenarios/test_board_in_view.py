"""A refusal shows on the board, and the numbers stay behind a button."""

import io

from PIL import Image, ImageColor

from bot.pictures.theme import RED
from core.rules.variants import Variant


def has_red(png):
    return ImageColor.getrgb(RED) in {
        colour for _, colour in Image.open(io.BytesIO(png)).convert("RGB").getcolors()
    }


async def test_a_refused_word_is_drawn_on_the_board_until_the_next_guess(chat_stage):
    await chat_stage.rig("PLAGE")
    alice = chat_stage.person("Alice")
    await alice.command("wordle")

    refused = await alice.write("zzzzz")
    assert "ZZZZZ n’est pas dans mon dictionnaire" in refused
    assert has_red(refused.picture)

    played = await alice.write("tarie")
    assert "dictionnaire" not in played
    assert not has_red(played.picture)
    assert not any("Signaler" in label for label in played.buttons)


async def test_five_refusals_on_discord_edit_the_one_message(discord_stage):
    await discord_stage.rig("PLAGE")
    alice = discord_stage.person("Alice")
    board = await alice.command("wordle")
    await alice.write("tarie")

    for word in ("zzzzz", "abc", "tarie", "plag3", "beaucoup"):
        refused = await alice.write(word)
        assert (refused.handle.id, "⚠️" in refused) == (board.handle.id, True)

    assert len(alice.room.history(viewer=alice.member)) == 1


async def test_a_refusal_on_a_shared_board_stays_off_it(discord_stage):
    alice = discord_stage.person("Alice")
    await alice.command("libre", salon=True)

    refused = await alice.write("zzzzz")

    assert not refused.public
    assert ["ZZZZZ" in seen for seen in discord_stage.channel()] == [False]


async def test_a_finished_game_leads_with_the_streak_and_keeps_its_numbers_behind_a_button(stage):
    await stage.rig("PLAGE")
    alice = stage.person("Alice")
    await alice.command("wordle")
    running = await alice.write("tarie")
    won = await alice.write("plage")

    assert "🔥 Série : 1 jour" in won
    assert not any(word in seen for seen in (running, won) for word in ("XP", "niveau", "ronostic"))

    details = await alice.press("Détails")
    assert "XP" in details
    assert "Pronostic" in details
    assert "Trouvé en 2 essais" in await alice.press("Retour")


async def test_the_rank_shows_beside_the_streak(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.command("wordle")
    async with terminal_stage.world.db.transaction() as tx:
        await tx.run("INSERT INTO ratings VALUES ('wordle', 1, 600, 0.6, 'Or', 12, '2027-01-03', NULL, 0)")

    assert "🔥 Série : 1 jour · 🏅 Rang Or" in await alice.win_today()


async def test_nobody_else_reads_a_games_details(terminal_stage):
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await alice.win_today()
    await bob.command("wordle")

    for action in ("game:1", "game:1:details"):
        assert "pas pour toi" in (await bob.send(action)).text
    assert "plus d’actualité" in (await bob.send("game:2:details")).text


async def test_a_finished_grid_is_copied_without_being_posted(terminal_stage):
    await terminal_stage.rig("PLAGE")
    alice = terminal_stage.person("Alice")

    assert (await alice.send("wordle", "tarie")).copy is None
    copy = (await alice.send("wordle", "plage")).copy

    assert copy.text == "Motamot n°\u00a01 · 2/6\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"


async def test_a_group_sees_its_refusals_on_its_one_board(telegram_stage):
    alice = telegram_stage.person("Alice")
    await alice.command("libre", salon=True)

    for word in ("xxxxx", "maison", "aaaaa"):
        await alice.write(word)

    (board,) = telegram_stage.channel()
    assert "AAAAA n’est pas dans mon dictionnaire" in board


async def test_the_end_of_a_daily_game_offers_one_that_is_still_to_play(terminal_stage):
    alice, offers = terminal_stage.person("Alice"), []
    for line in ("/pendu jour", "/wordle", "/initiale"):
        await alice.say(line)
        offers.append((await alice.say((await alice.game()).answer)).buttons[-2])

    assert offers == ["🟩 Mot du jour", "🔤 Initiale", "🏆 Classement"]


async def test_a_hangman_with_all_its_buttons_fits_a_discord_message(discord_stage):
    alice = discord_stage.person("Alice")
    await alice.command("pendu", niveau="jour", essai="e")
    discord_stage.clock.go_to(1)

    new_day = await alice.command("pendu", niveau="jour", essai="a")
    refused = await alice.write("z" * len((await alice.game()).answer))

    assert new_day.buttons[25:] == ["Z", "✏️ Le mot", "💡 Indice", "💬 Jouer en privé"]
    await alice.key("E")
    discord_stage.clock.go_to(2)
    await discord_stage.rig("MAISON", Variant.HANGMAN)
    whole_word = await alice.command("pendu", niveau="jour", essai="bateau")
    assert whole_word.buttons[26:28] == ["Jouer BATEAU", "✏️ Le mot"]
    assert refused.buttons[-1] == "🚩 Signaler ce mot"
