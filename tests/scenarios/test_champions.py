import re

from discord import Permissions

from core.model.people import Account, Platform
from core.play.people import linking, visitors
from core.play.standings.honours import CHAMPION_GAMES
from core.store.people import personal_data

FEBRUARY = 28  # Monday the 1st


async def january(stage):
    """Bob comes every day, Alice often enough and does better, Chloé does best but too seldom."""
    alice, bob, chloe = (stage.person(name) for name in ("Alice", "Bob", "Chloé"))
    for day in range(FEBRUARY - CHAMPION_GAMES - 2, FEBRUARY):
        stage.clock.go_to(day)
        left = FEBRUARY - day
        for person, misses, days in (
            (bob, 2, 99),
            (alice, 0, CHAMPION_GAMES),
            (chloe, 0, CHAMPION_GAMES - 1),
        ):
            if left <= days and (person is not chloe or left > 1):
                await person.send("wordle")
                answer = (await person.game()).answer
                for word in [*stage.wrong_words(answer, misses), answer]:
                    stage.clock.advance(seconds=5)
                    await person.send("wordle", word)
    stage.clock.go_to(FEBRUARY, 0)
    return alice


async def test_the_first_of_the_month_crowns_skill_and_the_honours_keep_it(terminal_stage):
    admin = terminal_stage.person("Admin")
    await admin.command("config", action="annonce")
    alice = await january(terminal_stage)

    await terminal_stage.tick()
    post = terminal_stage.channel()[-1]
    terminal_stage.clock.go_to(FEBRUARY + 40)
    honours = await admin.write("/classement palmares")

    assert "Alice remporte le titre du mois de janvier" in post
    assert "au moins 10 parties" in honours
    assert re.search(r"Janvier 2027 : Alice · [01],\d\d essai", honours.text)
    assert "Semaine du 25 janvier : Alice" in honours
    await alice.send("listed:1")
    assert "Alice" not in await admin.write("/classement palmarès")


async def test_the_race_shows_who_would_have_the_title_and_what_the_others_need(terminal_stage):
    stage = terminal_stage
    alice, bob, chloe, driss = (stage.person(name) for name in ("Alice", "Bob", "Chloé", "Driss"))
    await stage.play_days({alice: 2, bob: 3}, days=1, first_day=15)
    await stage.play_days({alice: 2, bob: 3, chloe: 0}, days=8, first_day=16)
    await stage.play_days({alice: 2, driss: 0}, days=1, first_day=24)

    before = await chloe.command("classement", vue="mois")
    assert re.findall(r"^(\S+) (\w+) · \d,\d\d essais?(.*)$", before.said, re.MULTILINE) == [
        ("🥇", "Alice", ""),
        ("2.", "Chloé", " (encore 2 parties)"),
        ("3.", "Bob", " (encore 1 partie)"),
        ("4.", "Driss", " (hors course : trop peu de jours)"),
    ]
    assert "Alice · 3,00 essais" in before
    assert re.search(r"Ta place : 2e sur 4 .*encore 2 parties", (await chloe.press("Ma place")).text)

    # Today's games count as played, but move no mean: that would tell how hard the word is.
    await alice.win_today(5)
    await bob.win_today()
    after = await chloe.command("classement", vue="mois")
    assert after.said == before.said.replace("encore 1 partie", "en course une fois la journée finie")

    await stage.play_days({chloe: 0}, days=2, first_day=26)
    assert "Janvier 2027 : Chloé" in await bob.write("/classement palmarès")
    assert "Aucune partie ne compte encore" in await bob.write("/classement mois")


async def test_with_no_post_on_the_first_the_next_one_crowns_and_no_other(terminal_stage):
    stage, alice = terminal_stage, terminal_stage.person("Alice")
    await alice.write("/config annonce 8")
    await stage.play_days({alice: 0}, CHAMPION_GAMES, FEBRUARY - CHAMPION_GAMES - 1)

    for day in (1, 2, 7):
        stage.clock.go_to(FEBRUARY + day)
        await stage.tick()
        await alice.win_today()
        stage.clock.advance(minutes=2)
        await stage.tick()
        assert ("le titre du mois de janvier" in stage.channel()[-1]) == (day == 1)


async def test_a_title_is_only_for_those_who_had_joined_by_its_last_day(terminal_stage):
    stage = terminal_stage
    await stage.play_days({stage.person("Zoé", "Bureau"): 0}, CHAMPION_GAMES, FEBRUARY - CHAMPION_GAMES - 1)
    stage.clock.go_to(FEBRUARY - 1, 23)
    await stage.person("Zoé", "Famille").command("aide")
    stage.clock.go_to(FEBRUARY, 0)

    in_time = await stage.person("Zoé", "Famille").write("/classement palmarès")
    too_late = await stage.person("Zoé", "Amis").write("/classement palmarès")

    assert "Janvier 2027 : Zoé" in in_time
    assert ("25 janvier" in in_time, "18 janvier" in in_time) == (True, False)
    assert "Pas encore de vainqueur" in too_late


async def test_linked_accounts_joined_when_the_first_of_them_did(terminal_stage):
    world, alice = terminal_stage.world, terminal_stage.person("Alice")
    await alice.command("aide")
    terminal_stage.clock.go_to(9)
    later = await visitors.identify(
        world, Account(Platform.TELEGRAM, "1", "A"), terminal_stage.address("Amis")
    )

    await alice.write(f"/options {await linking.issue_code(world, later)}")

    (joined,) = (await personal_data.export(world.db.reader, later.id))["communities"]
    assert joined["joined_on"] == "2027-01-04"


async def test_the_champion_holds_the_role_only_if_the_bot_may_give_it_and_only_for_a_month(discord_stage):
    admin, role = discord_stage.person("Admin", admin=True), await discord_stage.role("Champion")
    await discord_stage.let_bot(manage_roles=False)
    await admin.command("config")
    warned = await admin.pick_role(role, "champion")
    await january(discord_stage)
    await discord_stage.tick()
    assert "Gérer les rôles" in warned
    assert list(discord_stage.holders(role)) == []

    await discord_stage.let_bot(manage_roles=True)
    await discord_stage.tick()
    assert list(discord_stage.holders(role)) == ["Alice"]
    assert "Gérer les rôles" not in await admin.command("config")

    discord_stage.clock.go_to(FEBRUARY + 28)
    await discord_stage.tick()
    assert list(discord_stage.holders(role)) == []


async def test_an_announcement_is_silent_until_an_admin_asks_and_mentions_only_the_chosen_role(discord_stage):
    admin, role = discord_stage.person("Admin", admin=True), await discord_stage.role("Joueurs")
    await admin.command("config", action="annonce")
    await discord_stage.tick()
    quiet = discord_stage.channel()[-1]

    await admin.press("Avec son")
    await admin.pick_role(role, "mentionner")
    discord_stage.clock.go_to(1)
    await discord_stage.tick()
    loud = discord_stage.channel()[-1]

    assert (quiet.silent, list(quiet.roles)) == (True, [])
    assert (loud.silent, list(loud.roles)) == (False, [str(role.id)])


async def test_the_panel_warns_of_a_role_whose_mention_would_reach_nobody(discord_stage):
    admin, closed = (
        discord_stage.person("Admin", admin=True),
        await discord_stage.role("A", mentionable=False),
    )
    await discord_stage.let_bot(mention_everyone=False)
    await admin.command("config", action="annonce")

    assert "⚠️" not in await admin.pick_role(await discord_stage.role("B"), "mentionner")
    assert "Personne ne sera prévenu" in await admin.pick_role(closed, "mentionner")
    await discord_stage.let_bot(mention_everyone=True)
    assert "⚠️" not in await admin.command("config")


async def test_the_panel_changes_the_hour_in_place_and_for_admins_only(chat_stage):
    admin, bob = chat_stage.person("Admin", admin=True), chat_stage.person("Bob")
    await admin.command("config")
    await admin.press("Annoncer ici")
    await admin.press("Heure")

    assert "réservé aux admins" in (await bob.send("panel:heure:3")).text
    assert "chaque jour à 7 h" in await admin.key("7 h")


async def test_the_announcement_is_not_switched_on_where_it_cannot_be_posted(discord_stage):
    admin = discord_stage.person("Admin", admin=True)
    await discord_stage.let_bot(send_messages=False)

    assert "Je ne peux pas publier ici" in await admin.command("config", action="annonce")
    assert "désactivée" in await admin.command("config")


async def test_a_moderators_role_is_never_the_champions(discord_stage):
    admin, role = discord_stage.person("Admin", admin=True), await discord_stage.role("Modération")
    await discord_stage.let_bot(manage_roles=True)
    guild = discord_stage.guilds["Amis"]
    discord_stage.env.backend.edit_role(
        guild.id, role.id, {"permissions": Permissions(ban_members=True).value}
    )
    await discord_stage.env.settle()
    await admin.command("config")

    assert "aucun droit de modération" in await admin.pick_role(role, "champion")


async def test_on_telegram_too_it_is_silent_until_an_admin_asks(telegram_stage):
    admin, silent = telegram_stage.person("Admin", admin=True), []
    for day, action in enumerate(("annonce", "son")):
        await admin.command("config", action=action)
        telegram_stage.clock.go_to(day + 1)
        await telegram_stage.tick()
        silent.append(telegram_stage.channel()[-1].silent)

    assert silent == [True, False]
