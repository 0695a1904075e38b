import shutil

from core.store.files import schema
from core.store.files.lock import BotLock
from tests.fakes.databases import FIXTURES, query


async def test_a_joker_is_earned_then_spent_and_the_player_is_told_of_both(terminal_stage):
    alice = terminal_stage.person("Alice")
    await terminal_stage.play_days({alice: 0}, 6)
    terminal_stage.clock.go_to(6)
    seventh = await alice.win_today()
    terminal_stage.clock.go_to(8)
    await terminal_stage.tick()

    assert "7 jours de série" in seventh
    assert "Tu gagnes un joker" in seventh
    assert "Alice · 7 jours" in await alice.command("classement", vue="series")
    assert "Un joker a remplacé ton jour manqué" in await alice.command("wordle")
    eighth = await alice.win_today()
    assert "Série : 8 jours" in eighth
    assert "Tu n’en as plus" in eighth
    assert "jours de série" not in eighth


async def test_the_reminder_is_offered_once_and_set_to_any_hour(stage):
    alice, offers = stage.person("Alice"), []
    for day in range(4):
        stage.clock.go_to(day)
        offers.append(await alice.win_today())

    assert ["⏰ Un rappel" in seen.buttons for seen in offers] == [False, False, True, False]
    await alice.press("Un rappel", on=offers[2])
    chosen = await (alice.write("/options rappel 7 h") if stage.platform == "terminal" else alice.key("7 h"))
    assert "✅ Rappel : un message privé à 7 h" in chosen.text.replace("**", "")


async def test_a_level_is_announced_on_the_game_that_reached_it_and_no_other(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.win_today(misses=5)
    first = await alice.press("Détails")
    await alice.command("pendu", niveau="jour")
    await alice.write((await alice.game()).answer)
    second = await alice.press("Détails")
    await alice.command("wordle")

    assert ["niveau 2" in seen for seen in (first, second, await alice.press("Détails"))] == [
        False,
        True,
        False,
    ]


async def test_a_win_past_the_cap_says_why_it_earned_less(terminal_stage):
    alice, endings = terminal_stage.person("Alice"), []
    for _ in range(8):
        await alice.command("libre")
        await alice.write((await alice.game()).answer)
        endings.append(await alice.press("Détails"))

    assert ["plafond atteint" in seen for seen in endings] == [False] * 6 + [True, True]
    assert ("+2 XP" in endings[6], "+" in endings[7]) == (True, False)


async def test_streaks_under_way_at_the_upgrade_get_their_jokers(tmp_path):
    path = shutil.copyfile(FIXTURES / "schema-2.db", tmp_path / "motamot.db")
    ((closed,),) = query(path, "SELECT closed_through FROM instance")
    query(path, "DELETE FROM streaks")
    for player, (length, last_day) in enumerate(
        [(6, closed), (13, closed), (29, closed), (29, "2026-03-25")], 1
    ):
        query(path, f"INSERT INTO streaks VALUES ({player}, 'wordle', {length}, 29, '{last_day}')")

    schema.prepare(BotLock(path))

    assert query(path, "SELECT jokers FROM streaks ORDER BY player_id") == [(0,), (1,), (2,), (0,)]
