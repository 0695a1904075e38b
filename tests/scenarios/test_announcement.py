import pytest

from bot.features.admin.screens import welcome
from core.store.people import communities


async def announcing(stage):
    admin = stage.person("Admin", admin=True)
    assert "activée ici, chaque jour à minuit" in await admin.command("config", action="annonce")
    return admin


async def test_midnight_tells_yesterdays_word_and_who_found_it(stage):
    await announcing(stage)
    await stage.rig("COEUR")
    for name, misses in (("Alice", 2), ("Bob", 2), ("Chloé", 4), ("Driss", 6)):
        await stage.person(name).win_today(misses)
    await stage.person("Zoé", "Bureau").win_today()
    stage.clock.go_to(1, 0, 0)

    await stage.tick()

    post = stage.channel()[-1]
    assert "mardi 5 janvier" in post
    if stage.platform == "telegram":
        assert "Hier, le mot était CŒUR ·" in post
        assert [entity.length for entity in post.handle.entities if entity.type == "spoiler"] == [4]
    else:
        assert "Hier, le mot était ||CŒUR|| ·" in post
    assert "wiki" not in post  # its address would spell the word out
    assert "👑 3/6 : Alice, Bob\n▫️ 5/6 : Chloé\n\nAujourd’hui, le mot n° 2 : 6 lettres" in post


async def test_its_button_opens_a_private_board(chat_stage):
    await announcing(chat_stage)
    await chat_stage.tick()
    alice = chat_stage.person("Alice")

    board = await alice.press("Mot du jour", on=chat_stage.channel()[-1])

    assert not board.public
    assert "Trouve le mot en 6 essais" in board


async def test_it_is_edited_with_who_has_played(chat_stage):
    await announcing(chat_stage)
    await chat_stage.tick()
    await chat_stage.person("Alice").win_today(misses=1)
    chat_stage.clock.advance(minutes=1)

    await chat_stage.tick()

    (post,) = [message for message in chat_stage.channel() if "Aujourd’hui, le mot" in message]
    assert "👑 2/6 : Alice" in post


async def test_monday_names_the_weeks_winner_and_the_communitys_streak(terminal_stage):
    await announcing(terminal_stage)
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await terminal_stage.play_days({alice: 6}, days=1, first_day=3)
    assert "Personne ici ne l’a trouvé" in terminal_stage.channel()[-1]
    await terminal_stage.play_days({alice: 3, bob: 1}, days=2, first_day=4)
    assert "la semaine" not in terminal_stage.channel()[-1]

    await terminal_stage.play_days({alice: 3}, days=1, first_day=6)

    monday = terminal_stage.channel()[-1]
    assert "Alice remporte la semaine" in monday
    assert "Série de la communauté : 3 jours" in monday


async def test_it_reports_moves_at_the_top_only_when_there_are_some(terminal_stage):
    await announcing(terminal_stage)
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await terminal_stage.play_days({alice: 1, bob: 2}, days=6)
    assert "📈" not in terminal_stage.channel()[-1]

    await terminal_stage.play_days({alice: 6, bob: 0}, days=5, first_day=6)

    moves = [line for post in terminal_stage.channel()[7:] for line in post.text.splitlines() if "📈" in line]
    assert moves == ["📈 Bob prend la 1re place du Rating."]


async def test_a_feast_is_told_the_day_after(terminal_stage):
    await announcing(terminal_stage)
    terminal_stage.clock.go_to(41)
    await terminal_stage.tick()
    assert "dimanche 14 février" in terminal_stage.channel()[-1]
    assert "Valentin" not in terminal_stage.channel()[-1]
    terminal_stage.clock.go_to(42)

    await terminal_stage.tick()

    assert "Il avait été choisi pour la Saint-Valentin" in terminal_stage.channel()[-1]


async def test_an_admin_chooses_the_hour_and_can_stop_it(stage):
    admin = stage.person("Admin", admin=True)

    assert "chaque jour à 18 h" in await admin.command("config", action="annonce", heure=18)
    assert "désactivée" in await admin.press("Arrêter")
    stage.clock.go_to(0, 19)
    await stage.tick()

    assert not any("Aujourd’hui, le mot" in message for message in stage.channel())


async def test_config_is_refused_to_others(telegram_stage):
    assert "réservé aux admins" in await telegram_stage.person("Alice").command("config", action="annonce")
    await telegram_stage.tick()

    assert not any("Aujourd’hui, le mot" in message for message in telegram_stage.channel())


async def test_the_welcomes_button_is_for_admins_only(chat_stage):
    alice, admin = chat_stage.person("Alice"), chat_stage.person("Admin", admin=True)
    await alice.command("classement")
    community = (await communities.memberships(chat_stage.world.db.reader, 1))[0]
    sender = chat_stage.ticker.senders.by_platform[chat_stage.platform]
    await sender.post(community.community, community.room, welcome(), "welcome")
    greeting = chat_stage.channel()[-1]

    assert "réservé aux admins" in await alice.press("Annoncer ici", on=greeting)
    assert "activée ici" in await admin.press("Annoncer ici", on=greeting)


async def test_the_hour_outlives_a_stop_and_a_move(terminal_stage):
    admin = terminal_stage.person("Alice")
    await admin.write("/config annonce à 8 h")
    await admin.write("/config off")

    assert "chaque jour à 8 h" in await admin.write("/config annonce")
    assert "chaque jour à minuit" in await admin.write("/config annonce minuit")


async def test_the_hour_is_typed_by_its_name_on_the_panel(terminal_stage):
    admin = terminal_stage.person("Alice")

    assert "désactivée. Son heure : 7 h" in await admin.write("/config heure 7")
    assert "« heure » est un nombre entier" in await admin.write("/config heure 7h30")


@pytest.mark.parametrize("has_lost", [False, True])
async def test_nobody_found_it_is_said_only_if_somebody_tried(terminal_stage, has_lost):
    alice = terminal_stage.person("Alice")
    await alice.command("config", action="annonce")
    await terminal_stage.play_days({alice: 6} if has_lost else {}, days=1)

    assert "Hier, le mot était" in terminal_stage.channel()[-1]
    assert ("Personne ici" in terminal_stage.channel()[-1]) == has_lost


async def test_the_weeks_total_is_not_lowered_by_mondays_bonus(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.command("config", action="annonce", heure=18)
    for day, word in ((6, "SUITE"), (7, "HANCHE")):
        terminal_stage.clock.go_to(day)
        await terminal_stage.rig(word)
        await alice.win_today()

    terminal_stage.clock.go_to(7, 18)
    await terminal_stage.tick()

    assert "remporte la semaine, avec 100 XP" in terminal_stage.channel()[-1]
