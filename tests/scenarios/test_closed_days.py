"""A word is public only once its day is closed. Hours are Paris's, and day 0 is Monday 4 January."""

import pytest

from core.rating.discipline import Discipline
from tests.scenarios.test_time_zones import community_in
from tests.scenarios.test_zone_changes import miss, results


async def posts_at(stage, day, hour, minute=0, community="Amis"):
    stage.clock.go_to(day, hour, minute)
    await stage.tick()
    return [seen for seen in stage.channel(community) if "Motamot · " in seen]


async def test_a_post_names_the_word_once_its_day_is_over_everywhere(chat_stage):
    stage = chat_stage
    await stage.rig("PLAGE")
    await stage.person("Admin", admin=True).command("config", action="annonce")
    await community_in(stage, "Montréal", "Québec")  # which shares no member with this one
    alice = stage.person("Alice")
    await alice.win_today()
    player_id = (await alice.game()).player_id

    (early,) = await posts_at(stage, 1, 0)
    (still,) = await posts_at(stage, 1, 5, 59)
    unrated = await stage.world.ratings.standing(player_id, Discipline.WORDLE)
    told = await alice.press("Le mot d’hier", on=still)
    (later,) = await posts_at(stage, 1, 6, 1)

    assert "PLAGE" not in early.said + still.said
    assert "se joue encore" in early
    assert ("PLAGE" in told, told.public) == (True, False)
    assert "PLAGE" in later
    assert not any("hier" in label for label in later.buttons)
    assert unrated is None
    assert (await stage.world.ratings.standing(player_id, Discipline.WORDLE)).games == 1


async def test_a_word_is_told_only_to_those_who_can_no_longer_play_it(terminal_stage):
    stage = terminal_stage
    await stage.rig("PLAGE")
    await community_in(stage, "Montréal", "Québec")
    names = ("absent", "midway", "finished")
    absent, midway, finished = (stage.person(name, "Québec") for name in names)
    late, early = stage.person("Late"), stage.person("Early")
    await absent.command("pendu", niveau="jour", essai="e")
    await miss(stage, midway)
    await finished.win_today()
    await miss(stage, early)
    stage.clock.go_to(0, 23, 55)
    await miss(stage, late)
    stage.clock.go_to(1, 0, 5)

    visiting = [stage.person(name) for name in (*names, "Late", "Early", "Reader")]
    told = [each.name for each in visiting if "PLAGE" in repr(await each.send("reveal:1"))]

    assert told == ["finished", "Early", "Reader"]
    assert "à trouver" in (await early.send("reveal:2")).text
    assert "à trouver" in (await early.send("reveal:3")).text


async def test_a_group_of_ones_own_in_the_far_east_gives_nothing_away(chat_stage):
    stage, alice = chat_stage, chat_stage.person("Alice")
    await stage.play_days({alice: 0}, 1)
    await stage.rig("VOLCAN")
    cheat = stage.person("Alice", "Triche", admin=True, same_as=alice)
    await cheat.command("config", action="fuseau", ville="Kiritimati")
    await cheat.command("config", action="annonce")

    (post,) = await posts_at(stage, 1, 12, community="Triche")

    assert "mercredi" in post
    assert "VOLCAN" not in post
    assert "à trouver" in (await cheat.send("reveal:2")).text
    assert "pas encore passé" in await cheat.command("archives", numéro="2")


@pytest.mark.parametrize("by_command", [True, False])
async def test_a_game_begun_just_before_midnight_has_half_an_hour_more(chat_stage, by_command):
    stage = chat_stage
    await stage.rig("PLAGE")
    await stage.person("Admin", admin=True).command("config", action="annonce")
    alice, bob = stage.person("Alice"), stage.person("Bob")
    stage.clock.go_to(0, 23, 55)
    await miss(stage, alice)

    (post,) = await posts_at(stage, 1, 0)
    new_word = await bob.win_today()
    stage.clock.go_to(1, 0, 29)
    won = await (alice.command("wordle", mot="plage") if by_command else alice.write("plage"))

    assert "PLAGE" not in post
    assert "n° 2" in new_word
    assert "Trouvé en 2 essais" in won
    assert "Le mot suivant est déjà là" in won
    assert await results(stage) == [(0, 2), (1, 1)]
    assert "PLAGE" in (await posts_at(stage, 1, 0, 30))[-1]


@pytest.mark.parametrize(
    ("guessed_at", "lost_at"),
    [([(23, 29)], (0, 0)), ([(12, 0), (23, 30)], (0, 30)), ([(23, 59), (24, 20)], (0, 30))],
)
async def test_the_half_hour_is_for_those_who_were_playing_and_is_given_once(
    terminal_stage, guessed_at, lost_at
):
    stage, alice = terminal_stage, terminal_stage.person("Alice")
    await alice.command("wordle")
    for (hour, minute), word in zip(
        guessed_at, stage.wrong_words((await alice.game()).answer, 2), strict=False
    ):
        stage.clock.go_to(*divmod(hour, 24), minute)
        await alice.write(word)

    stage.clock.go_to(1, *lost_at)
    stage.clock.advance(seconds=-1)
    await stage.tick()
    assert (await results(stage), (await stage.world.open_days.first()).day) == ([], 4)
    stage.clock.advance(seconds=1)
    await stage.tick()
    assert (await results(stage), (await stage.world.open_days.first()).day) == ([(0, 7)], 5)


async def test_the_new_word_opens_beside_yesterdays_game_and_takes_no_doubtful_guess(terminal_stage):
    stage, alice = terminal_stage, terminal_stage.person("Alice")
    await stage.play_days({alice: 0}, 1)
    stage.clock.go_to(1, 23, 55)
    await miss(stage, alice)
    yesterdays = await alice.game()
    await alice.command("libre")
    stage.clock.go_to(2, 0, 1)

    opened = await alice.command("wordle", mot=yesterdays.answer[::-1])
    streaks, archived = (
        await alice.command("classement", vue="series"),
        await alice.command("archives", numéro=2),
    )

    assert "n° 3" in opened
    assert "n’a pas été joué" in opened
    assert "Ta partie d’hier compte toujours : il te reste 28 min" in opened
    assert "1 jour" in streaks
    assert "Archives" not in archived
    assert yesterdays.answer not in opened.said + archived.said


async def test_a_broken_streak_leaves_the_ranking_at_its_players_midnight(terminal_stage):
    stage = terminal_stage
    await community_in(stage, "Tahiti", "Îles")
    alice, bob = stage.person("Alice"), stage.person("Bob")
    await bob.write("/options fuseau Montréal")
    await stage.play_days({alice: 0, bob: 0}, 1)

    async def listed_at(hour):
        stage.clock.go_to(2, hour, 1)
        ranking = await alice.command("classement", vue="series")
        return [name for name in ("Alice", "Bob") if name in ranking]

    assert [await listed_at(0), await listed_at(6)] == [["Bob"], []]


@pytest.mark.parametrize("announces_first", [True, False])
async def test_a_server_set_up_in_the_evening_starts_on_its_own_date(chat_stage, announces_first):
    stage = chat_stage
    await stage.rig("PLAGE")
    await community_in(stage, "Montréal", "Québec")
    stage.clock.go_to(1, 1)  # Monday, 19:00 there
    admin = stage.person("Admin", admin=True)
    if announces_first:
        await admin.command("config", action="annonce")
        await stage.tick()
    await admin.command("config", action="fuseau", ville="Montréal")
    await admin.command("config", action="annonce")

    (evening,) = await posts_at(stage, 1, 1, 2)
    board = await stage.person("Alice").command("wordle")
    _, midnight = await posts_at(stage, 1, 6)

    assert "lundi 4 janvier" in evening
    assert "n° 1" in board
    assert "PLAGE" not in evening
    assert "mardi 5 janvier" in midnight


async def test_a_server_is_never_set_up_on_a_closed_day_and_is_told_so(terminal_stage):
    stage = terminal_stage
    await stage.tick()
    stage.clock.go_to(1, 1)
    admin, _ = await community_in(stage, "Montréal")

    panel, board = await admin.write("/config annonce"), await stage.person("Alice").command("wordle")

    assert "déjà au mardi 5 janvier, car un jour passé ne se rouvre pas" in panel
    assert "La prochaine paraîtra le mardi 5 janvier, à 0 h" in panel
    assert "n° 2" in board
    assert "un jour passé ne se rouvre pas" in board
    assert await posts_at(stage, 1, 5, 59) == []
    assert len(await posts_at(stage, 1, 6)) == 1
    await stage.restart()
    assert (await stage.world.open_days.first()).day == 5
