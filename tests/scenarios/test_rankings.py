import re

import pytest

from bot.chat.screen import Name
from bot.features.rankings import views
from bot.pictures import podium


def names_in(seen):
    return re.findall(r"^(?:🥇|🥈|🥉|\d+\.) (.+?) · ", seen.said, re.MULTILINE)


async def fill(stage, amounts, names=()):
    """More members of the first community, each with that much XP this week."""
    rows = [
        {"id": 1000 + n, "name": names[n] if names else f"J{n}", "xp": amount}
        for n, amount in enumerate(amounts)
    ]
    async with stage.world.db.transaction() as tx:
        for query in (
            "INSERT INTO players (id, played_on) VALUES (:id, '2027-01-04')",
            "INSERT INTO members (community_id, player_id, name) VALUES (1, :id, :name)",
            "INSERT INTO xp_totals VALUES ('2027-W01', :id, :xp, 0, NULL)",
        ):
            await tx.run_many(query, rows)


async def test_the_default_view_is_the_day_or_the_week_until_three_members_have_a_rating(terminal_stage):
    stage = terminal_stage
    alice, bob, chloe = (stage.person(name) for name in ("Alice", "Bob", "Chloé"))
    await stage.play_days({alice: 2, bob: 0, chloe: 1}, days=4)
    assert "🏆 Cette semaine" in await alice.command("classement")

    await alice.win_today(2)
    assert "🏆 Mot du jour" in await bob.command("classement")
    await stage.play_days({bob: 0, chloe: 1}, days=1, first_day=4)

    leaderboard = await alice.command("classement")
    assert "🏆 Meilleurs joueurs" in leaderboard
    assert names_in(leaderboard) == ["Bob", "Chloé", "Alice"]
    assert re.search(r"Alice · \d+ \(provisoire\)", leaderboard.said)
    assert all(winner.is_provisional for winner in (await alice.send("classement")).blocks[0].draw.args[0])
    assert "Alice · 5 jours" in await alice.choose("Séries en cours")
    assert (await alice.send("classement")).blocks[0].draw.args[2] == "Rating (moyenne\u00a0: 500) · Amis"
    await alice.command("profil", joueur=bob)
    assert "Rating : " in await alice.press("Détails")
    why = await alice.press("Pourquoi")
    assert "Bob · Rating" in why
    assert "joueurs simulés" in why
    assert not set("×÷=") & set(why.text)
    assert len(re.findall(r"n° \d, 1/6.*%", (await alice.press("calcul")).text)) == 5
    assert (await alice.press("Retour")).text == why.text
    assert "Niveau" in await alice.press("Retour")
    assert "Rang attribué dans 5 parties" in await alice.press("Retour")


async def test_the_explanation_adds_up_to_the_rating(terminal_stage):
    alice = terminal_stage.person("Alice")
    await terminal_stage.play_days({alice: 2, terminal_stage.person("Bob"): 3}, days=7)
    await alice.command("profil")
    await alice.press("Détails")

    reasons = await alice.press("Pourquoi")
    why = (await alice.press("calcul")).text.replace(",", ".")

    total, prior, places, prior_places, score = map(
        float, re.search(r"\((\S+) \+ (\S+)\) ÷ \((\S+) \+ (\S+)\) = (\S+)", why).groups()
    )
    values = [float(value) for value in re.findall(r"^Mot du jour n°.* = (\S+)$", why, re.MULTILINE)]
    assert len(values) == 7
    assert sum(values) == pytest.approx(total, abs=0.03)
    assert (total + prior) / (places + prior_places) == pytest.approx(score, abs=0.002)
    assert int(re.search(r"Rating (\d+)", why)[1]) == pytest.approx(1000 * score, abs=1)
    beaten = [int(share) for share in re.findall(r"(\d+) % ×", why)]
    told = re.search(r"Sur ses 7 dernières parties.* mieux que (\d+) %", reasons.text)
    assert int(told[1]) == pytest.approx(sum(beaten) / 7, abs=1)
    assert f"pèsent encore {round(100 * prior_places / (places + prior_places))} %" in reasons


async def test_xp_is_counted_by_week_and_in_all(terminal_stage):
    alice = terminal_stage.person("Alice")
    for day in (20, 27, 28, 29, 35):  # 24 and 31 January, then 1, 2 and 8 February
        terminal_stage.clock.go_to(day)
        await terminal_stage.rig("SUITE")
        await alice.win_today()

    for view, total in (("semaine", 100), ("total", 500)):
        assert f"Alice · {total} XP" in await alice.command("classement", vue=view)


async def test_those_who_tie_share_a_rank_and_a_loss_comes_last(terminal_stage):
    for name, misses in (("Alice", 6), ("Bob", 2), ("Chloé", 2), ("Driss", 4)):
        await terminal_stage.person(name).win_today(misses)

    leaderboard = await terminal_stage.person("Emma").command("classement", vue="aujourd’hui")

    assert "🥇 Bob · 3/6\n🥇 Chloé · 3/6\n🥉 Driss · 5/6\n4. Alice · X/6" in leaderboard


async def test_five_hundred_players_are_paged_with_the_askers_own_line(stage):
    alice = stage.person("Alice")
    await alice.win_today()
    async with stage.world.db.transaction() as tx:
        await tx.run_many(
            "INSERT INTO players (id, played_on) VALUES (:id, '2027-01-04')",
            [{"id": n} for n in range(2, 501)],
        )
        await tx.run(
            "INSERT INTO members (community_id, player_id, name)"
            " SELECT 1, id, printf('%.28c%d', 'W', id) FROM players WHERE id > 1"
        )
        await tx.run(
            "INSERT INTO xp_totals SELECT '2027-W01', id, 1000 + id, 0, NULL FROM players WHERE id > 1"
        )

    first = await alice.command("classement", vue="semaine")
    own_rank = await alice.press("Ma place")
    second = await alice.press("Suivant")

    assert [name[-3:] for name in names_in(first)] == [*map(str, range(500, 490, -1))]
    assert "\n11. W" in second
    assert "Ta place : 500e sur 500 · 100 XP" in own_rank
    assert not own_rank.public
    assert "Page 2 sur 50" in second


async def test_one_community_never_sees_anothers_members(stage):
    alice, zoe = stage.person("Alice"), stage.person("Zoé", "Bureau")
    await alice.win_today()
    await zoe.win_today()

    assert names_in(await alice.command("classement")) == ["Alice"]
    assert names_in(await zoe.command("classement")) == ["Zoé"]


async def test_forged_buttons_do_not_reach_another_community(terminal_stage):
    alice, zoe = terminal_stage.person("Alice"), terminal_stage.person("Zoé", "Bureau")
    await alice.win_today()
    bob = terminal_stage.person("Bob")
    await bob.win_today()
    terminal_stage.clock.go_to(1)
    await terminal_stage.tick()
    await alice.win_today()

    assert "n’a pas encore joué ici, ou n’est plus au classement" in await zoe.command("profil", joueur=alice)
    for forged in ("player:1", "details:1", "why:1:wordle", "page:1:jour"):
        assert "Alice" in repr(await bob.send(forged))
        assert "Alice" not in repr(await zoe.send(forged))
    await zoe.send("remove:1:on", admin=True)
    assert names_in(await alice.command("classement", vue="semaine")) == ["Alice", "Bob"]


@pytest.mark.parametrize("name", ["@everyone", "J.P_<3", "**a** [b](http://c.fr)", "# /wordle `x`"])
async def test_a_name_is_shown_as_typed(stage, name):
    person = stage.person(name)
    await person.win_today()
    await fill(stage, [1003, 1002, 1001])

    leaderboard = await person.command("classement", vue="semaine")

    assert f"\n4. {name} · 100 XP" in "\n" + leaderboard.text
    if stage.platform == "telegram":
        assert {entity.type for entity in leaderboard.handle.entities} <= {"bold", "italic", "code"}
    if stage.platform == "discord":
        assert not leaderboard.handle.mention_everyone


async def test_a_player_can_leave_a_ranking_and_come_back(terminal_stage):
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await alice.win_today()
    await alice.command("options")
    await alice.press("Mon compte")
    await alice.press("Mes classements")

    await alice.press("Quitter Amis")
    assert names_in(await bob.command("classement")) == []
    assert "n’a pas encore joué ici, ou n’est plus au classement" in await bob.command("profil", joueur=alice)

    await alice.press("Revenir dans Amis")
    assert names_in(await bob.command("classement")) == ["Alice"]


async def test_an_admin_can_remove_a_member_who_cannot_put_themselves_back(stage):
    alice, admin = stage.person("Alice"), stage.person("Admin", admin=True)
    await alice.win_today()
    await admin.command("profil", joueur=alice)
    await admin.press("Détails")

    await admin.press("Retirer")
    await alice.command("options")
    await alice.press("Mon compte")
    assert "un admin t’en a retiré" in await alice.press("Mes classements")
    assert names_in(await admin.command("classement")) == []

    await admin.command("config")
    await admin.press("Réintégrer Alice")
    assert names_in(await admin.command("classement")) == ["Alice"]


@pytest.mark.parametrize(("day", "names"), [(30, ["Alice"]), (31, [])])
async def test_thirty_days_without_play_hide_a_member(terminal_stage, day, names):
    alice = terminal_stage.person("Alice")
    await alice.win_today()
    terminal_stage.clock.go_to(day)

    assert names_in(await alice.command("classement", vue="total")) == names


async def test_a_lapsed_streak_is_not_ranked(terminal_stage):
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await alice.win_today()
    terminal_stage.clock.go_to(1)
    await bob.win_today()
    terminal_stage.clock.go_to(2)

    leaderboard = await alice.command("classement", vue="series")

    assert names_in(leaderboard) == ["Bob"]
    assert "Tu n’y figures pas" in await alice.press("Ma place")


async def test_xp_in_public_does_not_tell_todays_tier(terminal_stage):
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await terminal_stage.rig("HANCHE")
    await alice.win_today(misses=2)
    assert "+115 XP" in await alice.press("Détails")

    async def shown():
        leaderboards = [await bob.command("classement", vue=view) for view in ("semaine", "total")]
        await bob.command("profil", joueur=alice)
        return {
            re.search(r"· (\d+) XP", seen.text)[1] for seen in [*leaderboards, await bob.press("Détails")]
        }

    assert await shown() == {"80"}
    terminal_stage.clock.go_to(1, 0, 0)
    assert await shown() == {"115"}


async def test_a_profile_shows_the_nickname_of_this_server(terminal_stage):
    alice = terminal_stage.person("Alice")
    for name, community in (("Mme Durand", "Travail"), ("Chaton", "Potes"), ("Mme Durand", "Travail")):
        alice.name, alice.community = name, community
        profile = await alice.send("profil")

    assert Name("Mme Durand") in profile.blocks[0].instead[0].spans


async def test_a_removed_member_cannot_post_or_look_from_outside(telegram_stage):
    admin, carl = telegram_stage.person("Alice", admin=True), telegram_stage.person("Carl")
    ending = await carl.win_today()
    await admin.command("profil", joueur=carl)
    await admin.press("Détails")
    await admin.press("Retirer")
    posts = len(telegram_stage.channel())

    assert "Transfère ce message" in await carl.press("Partager", on=ending)
    assert "Amis" not in await carl.say("/classement")
    assert len(telegram_stage.channel()) == posts


async def test_the_histogram_counts_guesses_and_losses(terminal_stage):
    alice = terminal_stage.person("Alice")
    for day, misses in enumerate((2, 2, 6, 0)):
        terminal_stage.clock.go_to(day)
        await alice.win_today(misses)

    profile = await alice.command("profil")

    assert re.findall(r"^([\dX]) █* (\d)$", profile.text, re.MULTILINE) == list(
        zip("123456X", "1020001", strict=True)
    )


async def test_in_private_the_leaderboard_is_that_of_the_players_group(telegram_stage):
    alice = telegram_stage.person("Alice")
    assert "ajoute-moi à un groupe" in await alice.say("/classement")
    await alice.win_today()

    assert names_in(await alice.say("/classement")) == ["Alice"]


async def test_each_view_has_one_short_note_that_promises_nothing_for_midnight(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.win_today()

    for view in set(views.VIEWS) - {views.HONOURS.name}:
        (rule,) = (await alice.send("classement", view)).blocks[-1].spans
        assert len(rule) <= 50
        assert not re.search("minuit|partout|bonus", rule)


async def test_a_public_leaderboard_has_one_menu_and_does_not_repeat_its_podium(chat_stage):
    alice = chat_stage.person("Alice")
    await alice.win_today()
    await fill(chat_stage, [900, 800, 700, 5], ["Bob", "田中", "Chloé", "Driss"])

    leaderboard = await alice.command("classement", vue="semaine")

    assert leaderboard.public
    assert leaderboard.picture
    menu = ["Autres classements ▾"] * (chat_stage.platform == "telegram")  # on Discord, it is a select
    assert leaderboard.buttons == ["Jouer", "📍 Ma place", *menu]
    assert list(leaderboard.choices) == [
        "Mot du jour",
        "Course du mois",
        "Meilleurs joueurs",
        "Séries en cours",
        "Plus de classements…",
    ]
    assert names_in(leaderboard) == ["Bob", "田中", "Chloé", "Alice", "Driss"]
    assert leaderboard.text.splitlines()[:3] == ["Joueur O = 田中", "4. Alice · 100 XP", "5. Driss · 5 XP"]
    assert not re.search(r"👈|👉|\b(tu|ta|ton|t’)\b|Cette semaine|Bob", leaderboard.text, re.IGNORECASE)


async def test_the_other_views_are_one_step_further(stage):
    alice = stage.person("Alice")
    await alice.win_today()
    await alice.command("classement", vue="total")

    further = await alice.choose("Plus de classements…")

    assert len(views.on_step(views.Step.MENU)) <= 5
    assert further.buttons[:-1] == [view.title for view in views.on_step(views.Step.FURTHER)]
    assert "Depuis le début" in (await alice.press("Retour")).said
    await alice.choose("Plus de classements…")
    assert "Pas encore de vainqueur" in await alice.press("Palmarès")


async def test_those_who_only_lose_get_no_podium_medal_or_title(terminal_stage):
    stage, alice, bob = terminal_stage, terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await alice.write("/config annonce")
    await stage.play_days({alice: 6, bob: 6}, days=10, first_day=18)
    await alice.win_today(6)
    await stage.tick()

    for view in ("jour", "semaine", "total", "rating"):
        leaderboard = await alice.command("classement", vue=view)
        assert "Alice" in names_in(leaderboard)
        assert not set("🥇🥈🥉") & set(leaderboard.said)
    assert "Pas encore de vainqueur" in await alice.command("classement", vue="palmarès")
    assert not set("👑📈") & set("".join(post.said for post in stage.channel()))

    await bob.win_today(5)
    assert "🥇 Bob · 6/6\n2. Alice · X/6" in await alice.command("classement", vue="jour")


async def test_on_discord_no_press_posts_or_changes_a_public_screen(discord_stage):
    alice, bob = discord_stage.person("Alice"), discord_stage.person("Bob")
    await bob.win_today()
    await fill(discord_stage, [900, 800, 700])
    leaderboard, profile, hardest = [await alice.command(name) for name in ("classement", "profil", "durs")]
    course = await bob.command("parcours")
    before = [seen.said for seen in discord_stage.channel()]

    streaks = await bob.choose("Séries", on=leaderboard)
    week = await bob.choose("Cette semaine")
    await bob.press("Classement", on=course)
    await bob.press("Avec W", on=hardest)
    await bob.press("Détails", on=profile)
    await bob.press("Retour")

    assert "Ta place : 1re sur 1 · 1 jour" in streaks
    assert "4. Bob · 100 XP 👈" in week
    assert week.handle.id == streaks.handle.id
    assert [seen.said for seen in discord_stage.channel()] == before


async def test_in_a_telegram_group_the_menu_changes_the_leaderboard_for_all(telegram_stage):
    alice, bob = telegram_stage.person("Alice"), telegram_stage.person("Bob")
    await bob.win_today()
    leaderboard = await alice.command("classement")
    posts = len(telegram_stage.channel())

    streaks = await bob.choose("Séries", on=leaderboard)

    assert (streaks.handle.id, len(telegram_stage.channel())) == (leaderboard.handle.id, posts)
    assert "Bob · 1 jour" in streaks
    assert "Ta place" not in streaks


async def test_the_cup_on_a_telegram_announcement_opens_that_groups_ranking_in_private(telegram_stage):
    alice = telegram_stage.person("Alice", admin=True)
    await telegram_stage.person("Alice", "Bureau", same_as=alice).win_today()
    await alice.command("config", action="annonce")
    await telegram_stage.tick()
    before = telegram_stage.channel()
    announcement = next(seen for seen in before if any("🏆" in label for label in seen.buttons))

    leaderboard = await alice.press("🏆", on=announcement)

    assert not leaderboard.public
    assert "· Amis" in leaderboard
    assert "Ta place : 1re" in leaderboard
    assert telegram_stage.channel() == before


@pytest.mark.parametrize(
    ("ahead", "tied", "named"), [(1, 6, 7), (1, 7, 6), (1, 30, 6), (0, 14, 14), (0, 30, 17)]
)
async def test_a_crowded_step_counts_all_who_tie_and_the_list_names_the_rest(
    terminal_stage, ahead, tied, named
):
    alice = terminal_stage.person("Alice")
    await alice.win_today()
    await fill(terminal_stage, [*[900] * ahead, *[500] * tied, 50])

    figure, *below = (await alice.send("classement", "semaine")).blocks

    winners = figure.draw.args[0]
    drawn = [winner.name for winner in podium.named_on_podium(winners)]
    listed = [span.text for line in below for span in line.spans if isinstance(span, Name)]
    everyone = [*(f"J{n}" for n in range(ahead + tied)), "Alice", f"J{ahead + tied}"]
    assert (len(drawn), len(winners)) == (named, ahead + tied)
    assert [*drawn, *listed] == everyone[: max(10, named)]


async def test_a_profile_follows_its_readers_palette(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.win_today()
    await alice.command("options")
    await alice.press("Palette")

    assert "\n🟧\n" in await alice.command("profil")
    assert "\n🟩\n" in await terminal_stage.person("Bob").command("profil", joueur=alice)


async def test_ma_place_says_why_a_member_is_not_listed(discord_stage):
    alice, bob = discord_stage.person("Alice"), discord_stage.person("Bob")
    await alice.win_today()
    leaderboard = await bob.command("classement")

    await alice.command("options")
    for label in ("Mon compte", "Mes classements", "Quitter Amis"):
        await alice.press(label)
    assert "Pour y revenir" in await alice.press("Ma place", on=leaderboard)

    await bob.send(f"remove:{(await alice.game()).player_id}:on", admin=True)
    assert "Un admin t’a retiré" in await alice.press("Ma place", on=leaderboard)


async def test_the_points_leaderboard_leads_to_a_game_that_scores_them(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.command("classement", vue="manches")

    assert "Pendu" in await alice.press("Jouer")
    assert (await alice.game()).room
