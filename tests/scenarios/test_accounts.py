import json
import re
import sqlite3
from contextlib import closing

import pytest

from core.rules.variants import Variant
from tests.stages import DiscordStage, TelegramStage


@pytest.fixture
async def both(tmp_path, lexicon):
    """One person's two accounts, on one database and one clock."""
    async with TelegramStage(tmp_path / "motamot.db", lexicon) as telegram:
        discord = DiscordStage(telegram.path, lexicon)
        discord.clock = telegram.clock
        async with discord:
            yield discord.person("Alice"), telegram.person("Alice T")


async def account(person):
    await person.command("options")
    return await person.press("Mon compte")


async def code_of(person):
    await account(person)
    return re.search(r"/options (\S+)", (await person.press("Lier")).text)[1]


async def details(person):
    await person.command("profil")
    return await person.press("Détails")


async def test_linked_accounts_have_one_streak_and_one_game_a_day(both):
    discord, telegram = both
    for day, person in enumerate([discord, telegram, discord]):
        person.stage.clock.go_to(day)
        await person.stage.rig("SUITE")
        await person.win_today()

    code = await code_of(discord)
    assert "comptes sont liés" in await telegram.command("options", code=code.lower().replace("-", " "))

    assert "déjà terminé" in await telegram.command("wordle", mot="suite")
    assert "Alice T · 300 XP" in await telegram.command("classement", vue="semaine")
    assert "Alice · 300 XP" in await discord.command("classement", vue="semaine")
    telegram.stage.clock.go_to(3)
    assert "Série : 4 jours" in await telegram.win_today()


@pytest.mark.parametrize("issuer", [0, 1])
async def test_where_both_played_the_earlier_game_counts_and_xp_does_not_fall(both, issuer):
    earlier, later = both
    await earlier.stage.rig("SUITE")
    await later.command("wordle")
    await earlier.win_today(misses=4)
    await later.win_today()

    await both[1 - issuer].command("options", code=await code_of(both[issuer]))

    assert "Trouvé en 5 essais" in await later.command("wordle")
    assert "Alice T · 5/6" in await later.command("classement", vue="jour")
    assert "Alice T · 60 XP" in await later.command("classement", vue="semaine")
    assert "100 XP, encore" in await details(later)
    assert "1 partie," in await details(earlier)


async def test_linking_joins_the_ratings(both):
    discord, telegram = both
    await discord.stage.play_days({discord: 1}, days=3)
    await telegram.stage.play_days({telegram: 1}, days=2, first_day=3)

    await discord.command("options", code=await code_of(telegram))

    ratings = [re.search(r"Rating : (\d+)", (await details(person)).text)[1] for person in both]
    assert ratings[0] == ratings[1]


async def test_a_code_is_short_lived_single_use_and_for_another_platform(both):
    discord, telegram = both
    expired = await code_of(discord)
    discord.stage.clock.advance(minutes=10)
    assert "périmé" in await telegram.command("options", code=expired)

    code = await code_of(discord)
    assert "qu’un compte par plateforme" in await discord.stage.person("Bob").command("options", code=code)
    assert "liés" in await telegram.command("options", code=code)
    assert "déjà utilisé" in await telegram.stage.person("Eve").command("options", code=code)


async def test_guessing_codes_is_limited(both):
    discord, telegram = both
    for _ in range(5):
        assert "faux" in await telegram.command("options", code="AAAA-AAAA")

    assert "Trop de codes" in await telegram.command("options", code=await code_of(discord))
    telegram.stage.clock.advance(hours=1)
    assert "liés" in await telegram.command("options", code=await code_of(discord))


async def test_an_export_holds_the_players_data_and_no_secret(stage):
    await stage.rig("PLAGE")
    await stage.person("Bob").win_today()
    alice = stage.person("Alice")
    await alice.command("wordle", mot="tarie")
    await account(alice)

    exported = await alice.press("Exporter")

    data = json.loads(exported.file)
    assert not exported.public
    assert [account["name"] for account in data["accounts"]] == ["Alice"]
    assert [move["text"] for move in data["moves"]] == ["TARIE"]
    assert b"PLAGE" not in exported.file
    assert b"Bob" not in exported.file


async def erase(person):
    await account(person)
    await person.press("Tout effacer")
    return await person.press("Oui")


async def test_erasing_leaves_no_trace_of_the_player(stage):
    alice = stage.person("Alicette")
    await stage.play_days({alice: 1}, days=1)
    await alice.command("pendu")
    await alice.key("E")

    assert "effacées" in await erase(alice)

    with closing(sqlite3.connect(stage.path)) as connection:
        dump = "\n".join(connection.iterdump())
        assert connection.execute("SELECT count(*) FROM results").fetchone() == (1,)
        with_a_player = connection.execute(
            """SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND c.name = 'player_id'"""
        ).fetchall()
        left = {
            table
            for (table,) in with_a_player
            if connection.execute(f"SELECT 1 FROM {table} WHERE player_id = 1").fetchone()
        }
    assert left == {"results", "games", "moves"}  # the last two for the channel's hangman
    assert "Alicette" not in dump
    assert f"'{alice.user_id}'" not in dump
    assert "0 XP" in await details(alice)


async def test_erasing_does_not_reopen_todays_word(terminal_stage):
    await terminal_stage.rig("PLAGE")
    alice = terminal_stage.person("Alice")
    await alice.command("wordle", mot="tarie")
    await alice.command("pendu", niveau="jour")

    await erase(alice)

    assert "avant d’effacer tes données" in await alice.command("wordle", mot="plage")
    assert "6 vies" in await alice.command("pendu", niveau="jour")
    terminal_stage.clock.go_to(1)
    await terminal_stage.tick()
    assert "Trouve le mot" in await alice.command("wordle")
    assert await terminal_stage.world.db.reader.all("SELECT * FROM spent_puzzles") == []
    assert await terminal_stage.world.ratings.standing(1, Variant.WORDLE) is None


async def test_saying_no_erases_nothing(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.win_today()
    await account(alice)
    await alice.press("Tout effacer")

    await alice.press("Non")

    assert "1 partie" in await details(alice)


async def test_on_discord_a_code_can_be_typed_into_a_form(both):
    discord, telegram = both
    code = await code_of(telegram)
    await account(discord)

    assert "comptes sont liés" in await discord.write(code, on=await discord.press("Lier"))


async def test_linking_keeps_the_game_in_hand_and_hard_mode(both):
    discord, telegram = both
    await telegram.stage.rig("PLAGE")
    await telegram.command("options")
    await telegram.press("Mode difficile")
    await telegram.command("wordle", mot="sorti")

    await telegram.command("options", code=await code_of(discord))

    assert "Trouvé en 2 essais" in await telegram.say("plage")
    assert "✅ Mode difficile" in await discord.command("options")


async def test_an_export_holds_shares_predictions_and_past_ratings(terminal_stage):
    alice = terminal_stage.person("Alice")
    await terminal_stage.play_days({alice: 1}, days=2)
    await alice.press("Détails")  # which makes that game's prediction
    await alice.send(f"share:{(await alice.game()).id}:grid")
    await account(alice)

    data = json.loads((await alice.press("Exporter")).file)

    assert [len(data[part]) for part in ("shares", "predictions", "rating_history")] == [1, 1, 2]


async def test_linking_keeps_todays_bonus_out_of_the_rankings(both):
    discord, telegram = both
    await telegram.stage.rig("HANCHE")
    await telegram.win_today()
    await telegram.command("libre", mot="tarie")
    await telegram.write((await telegram.game()).answer)

    await telegram.command("options", code=await code_of(discord))

    assert "Alice · 108 XP" in await discord.command("classement", vue="semaine")


async def test_an_erased_name_is_in_none_of_the_databases_files(terminal_stage):
    alice = terminal_stage.person("Zéphyrine")
    await alice.win_today()

    def holds_name():
        return any(
            "Zéphyrine".encode() in file.read_bytes()
            for file in terminal_stage.path.parent.glob("motamot.db*")
        )

    assert holds_name()
    await alice.send(f"erase:{(await alice.game()).player_id}")
    assert not holds_name()


async def test_a_city_alone_is_a_time_zone_and_costs_no_attempt_at_a_code(terminal_stage):
    alice = terminal_stage.person("Alice")

    assert "Montréal" in (await alice.write("/options Monréal")).buttons
    assert "Fuseau : Montréal" in await alice.write("/options Montréal")
    assert await terminal_stage.world.db.reader.value("SELECT count(*) FROM link_attempts") == 0
    assert "Ce code est faux" in await alice.write("/options BUCA-RES7")


async def test_every_screen_of_the_options_is_short_and_leads_back_in_the_same_message(chat_stage):
    alice = chat_stage.person("Alice")
    first = await alice.command("options")

    for path in (["Rappel"], ["Fuseau"], ["Mon compte", "Mes classements"], ["Mon compte", "Lier"]):
        for label in path:
            await alice.press(label)
        for _ in path:
            seen = await alice.press("Retour")
            assert len(seen.buttons) <= 6
        assert (seen.buttons, seen.handle.id) == (first.buttons, first.handle.id)


async def test_the_reminder_is_switched_on_by_its_hour_and_off_beside_them(chat_stage):
    alice = chat_stage.person("Alice")
    await alice.command("options")

    assert "🔕 Plus de rappel" not in (await alice.press("Rappel")).buttons
    assert "✅ Rappel : un message privé à 7 h" in await alice.key("7 h")
    await alice.press("Rappel")
    assert "⬜ Rappel" in await alice.press("Plus de rappel")


async def test_the_linking_code_is_copied_with_its_command(terminal_stage):
    screen = await terminal_stage.person("Alice").send("link")

    assert screen.copy.text == f"/options {screen.blocks[2].spans[1].text}"


@pytest.mark.parametrize("typed", ["heure de Dakar", "fuseau horaire de Dakar", "heure Dakar"])
async def test_a_players_zone_as_people_ask_for_it(terminal_stage, typed):
    assert "Fuseau : Dakar" in await terminal_stage.person("Alice").write(f"/options {typed}")
