"""What a move of midnight does to a game under way and to a streak. Hours are Paris's."""

import pytest

from core.model.game import Outcome
from core.model.people import Account, Platform
from core.play.announcing import reminders
from core.play.games import playing
from core.play.people import administration, linking, time_zones, visitors
from core.rules.variants import Variant
from tests.scenarios.test_time_zones import community_in


async def miss(stage, person, guesses=1):
    await person.command("wordle")
    for word in stage.wrong_words((await person.game()).answer, guesses):
        await person.write(word)


async def results(stage):
    rows = await stage.world.db.reader.all("SELECT day, result FROM results WHERE rated ORDER BY day")
    return [(int(day[-2:]) - 4, result) for day, result in rows]


async def own_choice(stage, alice, admin):
    await alice.write("/options fuseau Nouméa")


async def homes_choice(stage, alice, admin):
    await admin.write("/config fuseau Nouméa")


async def visit(stage, alice, admin):
    await community_in(stage, "Nouméa", "Îles")
    await stage.person("Alice", "Îles").command("classement")


async def leaving_and_coming_back(stage, alice, admin):
    await administration.member_departed(stage.world, stage.platform, "Amis", "Alice")
    await alice.command("classement")


async def link(stage, alice, admin):
    other = await visitors.identify(stage.world, Account(Platform.TELEGRAM, "1", "Alice"), None)
    await time_zones.choose_for_player(stage.world, other, "Pacific/Noumea")
    await alice.write(f"/options {await linking.issue_code(stage.world, other)}")


async def move_west(stage, alice, admin):
    await alice.write("/options fuseau Tahiti")


@pytest.mark.parametrize("finishes", [True, False])
@pytest.mark.parametrize(
    "change", [own_choice, homes_choice, visit, leaving_and_coming_back, link, move_west]
)
async def test_nothing_moves_or_voids_a_started_game(terminal_stage, change, finishes):
    stage = terminal_stage
    admin, _ = await community_in(stage, "Montréal")
    alice = stage.person("Alice")
    stage.clock.go_to(0, 20)
    await miss(stage, alice, 5)
    game = await alice.game()

    await change(stage, alice, admin)
    stage.clock.go_to(1, *(5, 59) if finishes else (6, 0))  # midnight in Montréal
    await stage.tick()
    await alice.send(f"move:{game.id}", game.answer)

    assert await results(stage) == [(0, 6 if finishes else 7)]


@pytest.mark.parametrize(("city", "at", "result"), [("Nouméa", (5, 59), 3), ("Tahiti", (6, 15), 7)])
async def test_a_guess_made_in_the_new_zone_keeps_the_deadline(terminal_stage, city, at, result):
    stage = terminal_stage
    await community_in(stage, "Montréal")
    alice = stage.person("Alice")
    stage.clock.go_to(0, 20)
    await miss(stage, alice)
    game = await alice.game()
    await alice.write(f"/options fuseau {city}")

    stage.clock.go_to(1, 5, 0)
    await alice.send(f"move:{game.id}", stage.wrong_words(game.answer, 2)[1])
    stage.clock.go_to(1, *at)
    await stage.tick()
    await alice.send(f"move:{game.id}", game.answer)

    assert await results(stage) == [(0, result)]


@pytest.mark.parametrize("change", [own_choice, homes_choice, link])
async def test_a_move_to_the_east_and_an_erasure_give_no_second_go(terminal_stage, change):
    stage = terminal_stage
    admin, _ = await community_in(stage, "Montréal")
    alice = stage.person("Alice")
    stage.clock.go_to(0, 20)
    await miss(stage, alice, 5)

    await change(stage, alice, admin)
    await alice.send(f"erase:{(await alice.game()).player_id}")

    assert "avant d’effacer" in await stage.person("Alice", "Bureau").command("wordle")
    assert await results(stage) == [(0, 7)]


@pytest.mark.parametrize(("wins_yesterdays", "streak"), [(True, 3), (False, 1)])
async def test_a_streak_counts_days_in_order_whichever_is_finished_first(
    terminal_stage, wins_yesterdays, streak
):
    stage, alice = terminal_stage, terminal_stage.person("Alice")
    await stage.play_days({alice: 0}, 1)
    stage.clock.go_to(1, 20)
    await miss(stage, alice, 5)
    yesterdays = await alice.game()
    await alice.write("/options fuseau Nouméa")

    todays = await alice.win_today()
    await alice.command("wordle")
    resumed = await alice.press("Finir celle d’hier")
    wrong = stage.wrong_words(yesterdays.answer, 6)[-1]
    ended = await alice.write(yesterdays.answer if wins_yesterdays else wrong)

    assert "n° 3" in todays
    assert "Ta série attend" in todays
    assert "reste classée : tu as encore 3 h 5" in resumed
    assert f"Série : {streak} jour" in ended


async def test_looking_at_a_community_moves_no_date_and_the_board_says_why(terminal_stage):
    stage = terminal_stage
    await community_in(stage, "Nouméa", "Îles")
    await stage.person("Alice").win_today()
    await administration.leave(stage.world, stage.platform, "Amis")  # she has no home now
    stage.clock.go_to(1, 20)
    alice = stage.person("Alice", "Îles")

    board, ranking = await alice.command("wordle"), await alice.command("classement", vue="jour")
    await alice.win_today()

    assert "n° 2" in board
    assert "(Paris) en est au mardi 5 janvier, et Îles au mercredi 6 janvier" in board
    assert "résultats du mercredi 6 janvier" in ranking
    assert "Paris (il y est" in await alice.command("options")


async def test_a_newcomer_who_looked_further_east_still_has_their_day(terminal_stage):
    stage = terminal_stage
    await community_in(stage, "Nouméa", "Îles")
    stage.clock.go_to(0, 20)
    await stage.person("Alice").command("wordle")
    assert "n° 2" in await stage.person("Alice", "Îles").command("wordle")

    won = await stage.person("Alice").win_today()

    assert "n° 1" in won
    assert await results(stage) == [(0, 1)]


@pytest.mark.parametrize("look", ["reveal:1", "archives:1:pendu"])
async def test_a_newcomer_who_saw_a_past_day_cannot_go_back_to_it(terminal_stage, look):
    await community_in(terminal_stage, "Nouméa", "Îles")
    terminal_stage.clock.go_to(0, 20)
    await terminal_stage.person("Alice", "Îles").send(look)

    board = await terminal_stage.person("Alice").command("wordle")

    assert "n° 2" in board
    assert "un jour passé ne se rouvre pas" in board


@pytest.mark.parametrize("plays_there", [True, False])
async def test_a_player_without_a_home_gets_one_by_playing_and_not_by_looking(terminal_stage, plays_there):
    stage = terminal_stage
    await stage.person("Alice").win_today()
    await administration.leave(stage.world, stage.platform, "Amis")
    alice = stage.person("Alice", "Bureau")
    await alice.command("pendu", niveau="jour")
    if plays_there:
        await alice.write("e")

    await community_in(stage, "Montréal", "Bureau")

    assert ("Montréal (il y est" in await alice.command("options")) is plays_there


async def test_an_admin_without_a_home_follows_the_zone_that_they_choose(terminal_stage):
    stage = terminal_stage
    await stage.person("Alice").win_today()
    await administration.leave(stage.world, stage.platform, "Amis")
    alice = stage.person("Alice", "Bureau", admin=True)

    await alice.write("/config fuseau Montréal")

    assert "Montréal (il y est" in await alice.command("options")


async def test_a_member_is_told_that_their_home_has_moved(terminal_stage):
    stage, alice = terminal_stage, terminal_stage.person("Alice")
    await alice.win_today()
    stage.clock.go_to(0, 20)
    await community_in(stage, "Nouméa")

    moved = await alice.command("wordle")
    stage.clock.go_to(2)

    assert "n° 2" in moved
    assert "Ta communauté a choisi son fuseau (Nouméa)" in moved
    assert "fuseau" not in await alice.command("wordle")


async def test_home_is_where_one_first_plays_not_where_one_first_looks(terminal_stage):
    await community_in(terminal_stage, "Tahiti", "Îles")
    await community_in(terminal_stage, "Montréal")
    await terminal_stage.person("Alice", "Îles").command("aide")
    await terminal_stage.person("Alice").win_today()

    assert "Montréal (il y est" in await terminal_stage.person("Alice", "Îles").command("options")


async def test_a_home_that_one_has_left_no_longer_moves_ones_midnight(terminal_stage):
    stage = terminal_stage
    admin, _ = await community_in(stage, "Montréal")
    await stage.person("Alice").win_today()
    await administration.member_departed(stage.world, stage.platform, "Amis", "Alice")

    await admin.write("/config fuseau Nouméa")

    assert "Montréal (il y est" in await stage.person("Alice", "Bureau").command("options")


@pytest.mark.parametrize(("day", "streak"), [(2, "2 jours"), (3, "1 jour")])
async def test_a_day_shortened_twice_is_excused_once(terminal_stage, day, streak):
    await community_in(terminal_stage, "Tahiti")
    alice = terminal_stage.person("Alice")
    await alice.win_today()
    terminal_stage.clock.go_to(1, 14)
    for city in ("Montréal", "Paris"):
        await alice.write(f"/options fuseau {city}")
    terminal_stage.clock.go_to(day)

    assert f"Série : {streak}" in await alice.win_today()


async def test_an_abandoned_game_is_lost_at_its_players_midnight_and_not_before(terminal_stage):
    stage = terminal_stage
    await community_in(stage, "Tahiti", "Îles")
    alice, bob = stage.person("Alice"), stage.person("Bob", "Îles")
    await stage.play_days({alice: 0}, 1)
    await alice.write("/options rappel 8")
    stage.clock.go_to(1)
    for person in (alice, bob):
        await miss(stage, person)
    stage.clock.go_to(2, 0, 1)
    await stage.tick()
    stage.clock.go_to(2, 8)

    assert await reminders.due(stage.world, stage.platform) == []
    assert [(await person.game()).outcome for person in (alice, bob)] == [Outcome.ABANDONED, None]


async def test_a_group_that_is_merged_with_one_further_west_takes_no_date_back(terminal_stage):
    stage, alice = terminal_stage, terminal_stage.person("Alice")
    await community_in(stage, "Montréal", "Nouveau")
    stage.clock.go_to(1, 1)
    await alice.win_today()

    await administration.follow_new_id(stage.world, stage.platform, "Amis", "Nouveau")

    assert "n° 2" in await stage.person("Alice", "Nouveau").command("wordle")


async def test_in_private_the_board_says_why_it_is_not_the_announced_word(telegram_stage):
    stage = telegram_stage
    await stage.person("Admin", admin=True).command("config", action="annonce")
    alice = stage.person("Alice")
    await alice.command("classement")
    await alice.say("/options fuseau Montréal")
    stage.clock.go_to(1, 1)

    assert "(Montréal) en est au lundi 4 janvier, et Amis au mardi 5 janvier" in await alice.say("/wordle")


async def test_a_loss_ends_the_streak_though_a_linked_account_has_won_the_next_day(terminal_stage):
    stage, world, alice = terminal_stage, terminal_stage.world, terminal_stage.person("Alice")
    await stage.play_days({alice: 0}, 2)
    stage.clock.go_to(2, 20)
    await miss(stage, alice, 5)
    game, account = await alice.game(), Account(Platform.TELEGRAM, "1", "Alice")
    await time_zones.choose_for_player(world, await visitors.identify(world, account, None), "Pacific/Noumea")
    east = await visitors.identify(world, account, None)
    word = (await world.schedule.puzzle(Variant.WORDLE, east.today)).word
    await playing.attempt_daily(world, east, Variant.WORDLE, word)
    await alice.write(f"/options {await linking.issue_code(world, east)}")

    await alice.send(f"move:{game.id}", stage.wrong_words(game.answer, 6)[-1])

    assert "Série : 1 jour (record : 2)" in await alice.command("wordle")
