import pytest

from bot.features.admin.screens import welcome
from bot.features.announcement.screens import _climbs
from core.model.standings import Line
from core.play.announcing import bulletins, day_results
from core.rules.variants import Variant
from core.store.people import communities

DAILY_GAMES = (("wordle",), ("initiale",), ("pendu", "jour"))


async def bulletin_of(stage):
    community = (await communities.memberships(stage.world.db.reader, 1))[0].community
    return await bulletins.bulletin(stage.world, community, stage.world.clock.today())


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
        assert "Hier, le mot était CŒUR (de difficulté moyenne). /archives" in post
        assert [entity.length for entity in post.handle.entities if entity.type == "spoiler"] == [4, 21]
    else:
        assert "Hier, le mot était ||CŒUR|| (||de difficulté moyenne||). /archives" in post
    assert "wiki" not in post  # its address would spell the word out
    assert "Aujourd’hui, le mot n° 2 : 6 lettres" in post
    assert "Mot d’hier · 3/6 : Alice, Bob · 5/6 : Chloé · X/6 : Driss\n" in post.said
    assert post.said.count("CŒUR") == 1
    assert bool(post.picture) == (stage.platform != "terminal")


async def test_its_button_opens_a_private_board(chat_stage):
    await announcing(chat_stage)
    await chat_stage.tick()
    alice = chat_stage.person("Alice")

    board = await alice.press("Mot du jour", on=chat_stage.channel()[-1])

    assert not board.public
    assert "Trouve le mot en 6 essais" in board


async def latest(stage):
    stage.clock.advance(minutes=1)
    await stage.tick()
    (post,) = [message for message in stage.channel() if "Aujourd’hui, le mot" in message]
    return post


async def finish(person, *command):
    await person.send(*command)
    game = await person.game()
    await person.send(f"move:{game.id}", game.answer)
    return game.answer


async def test_its_picture_is_replaced_after_a_result_in_each_daily_game(chat_stage):
    await announcing(chat_stage)
    alice, pictures = chat_stage.person("Alice"), [(await latest(chat_stage)).picture]

    for command in DAILY_GAMES:
        await finish(alice, *command)
        pictures.append((await latest(chat_stage)).picture)

    assert len(set(filter(None, pictures))) == 4


async def test_where_files_are_not_allowed_the_results_are_in_words(discord_stage):
    await announcing(discord_stage)
    await discord_stage.let_bot(attach_files=False)
    await discord_stage.tick()
    words = [await finish(discord_stage.person("Alice"), *command) for command in DAILY_GAMES]

    post = await latest(discord_stage)

    assert post.picture is None
    assert [post.text.count(score) for score in ("1/6 : Alice", "0 erreur : Alice")] == [2, 1]
    assert not any(word in post.text.upper() for word in words)


async def test_a_name_that_cannot_be_drawn_is_given_beside_the_picture(chat_stage):
    await announcing(chat_stage)
    await chat_stage.person("田中").win_today()

    assert "Joueur O = 田中" in await latest(chat_stage)


async def test_the_grids_are_those_that_were_played_and_hold_no_letter(terminal_stage):
    stage, alice = terminal_stage, terminal_stage.person("Alice")
    await stage.rig("PLAGE")
    await stage.rig("MAISON", Variant.HANGMAN)
    for line in ("/wordle tarie", "place", "plage", "/pendu jour", "z", "o", "maison"):
        await alice.write(line)

    news = await bulletin_of(stage)

    grid, hangman = (board.ties[0].finishers[0].marks for board in news.results)
    assert grid == ((0, 1, 0, 0, 2), (2, 2, 2, 0, 2), (2, 2, 2, 2, 2))
    assert hangman == ((0, 2, 2),)
    assert not any(word in repr(news) for word in ("PLAGE", "TARIE", "MAISON"))


async def test_past_the_limit_each_result_keeps_its_count_and_a_share_of_the_grids(
    terminal_stage, monkeypatch
):
    monkeypatch.setattr(day_results, "MOST_GRIDS", 3)
    for name, misses in zip("ABCDEF", (1, 1, 1, 1, 0, 2), strict=True):
        await terminal_stage.person(name).win_today(misses)

    (board,) = (await bulletin_of(terminal_stage)).results

    shown = [(tie.count, "".join(each.name for each in tie.finishers)) for tie in board.ties]
    assert shown == [(1, "E"), (4, "AB"), (1, "F")]


async def test_a_hint_is_marked_beside_the_score_that_counts_it(terminal_stage):
    alice = await announcing(terminal_stage)
    await terminal_stage.rig("PLAGE")
    for line in ("/wordle tarie", "/solveur", "/solveur", "plage"):
        await alice.write(line)

    assert "3/6 : Admin 💡" in await latest(terminal_stage)


async def test_yesterdays_grids_give_way_to_todays_first(terminal_stage):
    await announcing(terminal_stage)
    await terminal_stage.play_days({terminal_stage.person("Alice"): 1}, days=1)
    await terminal_stage.person("Bob").win_today()

    news = await bulletin_of(terminal_stage)

    assert news.results_day == news.day
    assert [each.name for tie in news.results[0].ties for each in tie.finishers] == ["Bob"]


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
    assert moves == ["🔥 Série de la communauté : 9 jours. 📈 Bob prend la 1re place au Rating."]


async def test_a_feast_is_told_the_day_after(terminal_stage):
    await announcing(terminal_stage)
    terminal_stage.clock.go_to(41)
    await terminal_stage.tick()
    assert "dimanche 14 février" in terminal_stage.channel()[-1]
    assert "Valentin" not in terminal_stage.channel()[-1]
    terminal_stage.clock.go_to(42)

    await terminal_stage.tick()

    assert "🎊 pour la Saint-Valentin" in terminal_stage.channel()[-1]


async def test_an_admin_chooses_the_hour_and_can_stop_it(stage):
    admin = stage.person("Admin", admin=True)

    assert "chaque jour à 18 h" in await admin.command("config", action="annonce", heure="18")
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
    assert (await admin.write("/config heure 7h30")).buttons == ["7 h", "8 h"]


@pytest.mark.parametrize("has_lost", [False, True])
async def test_nobody_found_it_is_said_only_if_somebody_tried(terminal_stage, has_lost):
    alice = terminal_stage.person("Alice")
    await alice.command("config", action="annonce")
    await terminal_stage.play_days({alice: 6} if has_lost else {}, days=1)

    assert "Hier, le mot était" in terminal_stage.channel()[-1]
    assert ("Personne ici" in terminal_stage.channel()[-1]) == has_lost


async def test_the_weeks_total_is_not_lowered_by_mondays_bonus(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.command("config", action="annonce", heure="18")
    for day, word in ((6, "SUITE"), (7, "HANCHE")):
        terminal_stage.clock.go_to(day)
        await terminal_stage.rig(word)
        await alice.win_today()

    terminal_stage.clock.go_to(7, 18)
    await terminal_stage.tick()

    assert "Alice remporte la semaine !" in terminal_stage.channel()[-1]
    assert (await bulletin_of(terminal_stage)).week.value == 100


@pytest.mark.parametrize(
    ("ranks", "told"),
    [
        ([1, 2, 2], "Ali prend la 1re place au Rating, Bob et Chloé la 2e."),
        ([1, 1, 1], "Ali, Bob et Chloé prennent la 1re place au Rating."),
    ],
)
def test_members_who_climb_to_one_rank_are_named_together(ranks, told):
    climbers = [
        Line(rank, 0, name, 600, 9) for rank, name in zip(ranks, ("Ali", "Bob", "Chloé"), strict=True)
    ]

    assert "".join(getattr(span, "text", span) for span in _climbs(climbers)) == f"📈 {told}"
