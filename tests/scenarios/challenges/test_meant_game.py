"""A word goes to the game that it was meant for, or costs nothing."""

import pytest

from bot.features.challenge import reading
from core.play.challenges.limits import DAY, HOUR
from core.rules.variants import Variant
from tests.scenarios.challenges.acts import join, latest, start


@pytest.mark.parametrize("is_won", [False, True])
async def test_a_challenges_word_never_lands_on_the_rooms_hangman(terminal_stage, is_won):
    stage, alice, bob = terminal_stage, terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await stage.rig("VOITURE", Variant.HANGMAN)
    await bob.command("pendu")
    await stage.rig_game(bob, "MAISON")
    await join(alice, await start(stage.person("Prof"), "pendu volcan"))
    await alice.write("volcan" if is_won else "o")
    await alice.command("pendu", niveau="jour")
    await alice.command("wordle")

    seen = await alice.command("pendu", essai="volcan")

    assert "Ton résultat" in seen
    assert (await bob.game()).moves == ()


async def test_a_word_typed_in_the_group_leads_back_to_its_challenge(telegram_stage):
    bob = telegram_stage.person("Bob")
    await join(bob, await start(telegram_stage.person("Prof"), "pendu volcan"))

    hidden = await bob.say("/pendu volcan", bob.group)

    assert "Défi" in await bob.tap(hidden.handle, label="en privé")


@pytest.mark.parametrize("action", ["riddle", "defi:2"])
async def test_a_word_meant_for_a_challenge_costs_no_rated_guess(terminal_stage, action):
    await terminal_stage.rig("MAISON")
    alice = terminal_stage.person("Alice")
    await alice.command("wordle", mot="carton")
    await alice.send(action)

    assert "Veux-tu jouer VOLCAN" in await alice.write("volcan")
    assert "Encore 5 essais" in await alice.command("wordle")


async def test_the_word_just_found_is_not_charged_to_the_next(terminal_stage):
    bob = terminal_stage.person("Bob")
    await join(bob, await start(terminal_stage.person("Prof"), "volcan séisme"))
    await bob.write("volcan")

    assert "mot 2/2" in await bob.write("volcan")
    assert (await bob.game()).moves == ()
    terminal_stage.clock.advance(seconds=10)
    assert "Encore 5 essais" in await bob.write("volcan")


@pytest.mark.parametrize(
    ("game", "moves", "late"),
    [
        ("pendu", "b d f g h j", "k"),
        ("pendu", "b d f g h j", "/pendu k"),
        ("pendu", "v o l c a n", "k"),
        ("grille", "maison jardin carton poulet tomate cheval", "bureau"),
    ],
)
async def test_moves_sent_after_a_word_is_over_are_not_charged_to_the_next(terminal_stage, game, moves, late):
    bob = terminal_stage.person("Bob")
    await join(bob, await start(terminal_stage.person("Prof"), f"en {game} volcan séisme"))
    for move in moves.split():
        await bob.write(move)

    for _ in range(2):
        assert "Le mot était VOLCAN" in await bob.write(late)
    assert "mot 2/2" in await bob.press("Mot suivant")
    assert (await bob.game()).moves == ()
    await bob.write(late)
    assert len((await bob.game()).moves) == 1


@pytest.mark.parametrize(("label", "title"), [("Dans le défi", "Défi"), ("partie du jour", "Mot du jour")])
async def test_the_daily_command_asks_which_grid_is_meant(terminal_stage, label, title):
    await terminal_stage.rig("MAISON")
    bob = terminal_stage.person("Bob")
    await join(bob, await start(terminal_stage.person("Prof"), "volcan"))

    assert "Où jouer CARTON" in await bob.command("wordle", mot="carton")
    played = await bob.press(label)

    assert title in played
    assert "Encore 5 essais" in played


async def test_cheers_under_a_groups_board_cost_no_life(telegram_stage):
    bob = telegram_stage.person("Bob")
    board = await bob.command("pendu")
    await telegram_stage.rig_game(bob, "MERCI")

    assert await bob.say("Bravo !", bob.group, reply_to=board.handle) is None
    assert "/pendu MERCI" in await bob.write("merci", on=board)
    assert (await bob.game()).moves == ()
    await bob.say("/pendu MERCI", bob.group)
    assert (await bob.game()).board.won


@pytest.mark.parametrize(
    ("typed", "variant", "seconds", "count", "words"),
    [
        ("cinq mots", Variant.WORDLE, DAY, 5, []),
        ("3 pendus", Variant.HANGMAN, DAY, 3, []),
        ("deux grilles pour trois jours", Variant.WORDLE, 3 * DAY, 2, []),
        ("une sem", Variant.WORDLE, 7 * DAY, None, []),
        ("1 mois", Variant.WORDLE, 30 * DAY, None, []),
        ("30 minutes", Variant.WORDLE, HOUR / 2, None, []),
        ("1. volcan 2) séisme", Variant.WORDLE, DAY, None, ["volcan", "séisme"]),
        ("volcan/séisme", Variant.WORDLE, DAY, None, ["volcan", "séisme"]),
        ("cinq sept", Variant.WORDLE, DAY, None, ["cinq", "sept"]),
    ],
)
def test_requests_as_people_write_them(typed, variant, seconds, count, words):
    wanted = reading.read(typed, None, None)

    assert (wanted.variant, wanted.seconds, wanted.count) == (variant, seconds, count)
    assert [word.text for word in wanted.words] == words


async def test_a_lone_word_that_sounds_like_an_order_is_confirmed_first(terminal_stage):
    alice = terminal_stage.person("Alice")

    assert "1 jour\nAIDE" in await alice.command("defi", mots="aide")
    assert not (await latest(terminal_stage)).has_card
    assert "lancé" in await alice.press("Confirmer")
