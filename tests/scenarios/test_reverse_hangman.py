import re

from core.rules.refusal import Reason, Refusal
from tests.scenarios.machine.reading import text_of


def asked(seen):
    return re.search(r"Y a-t-il un (\w)", seen.text)[1]


async def test_the_bot_finds_a_word_from_the_places_it_is_given(chat_stage):
    alice = chat_stage.person("Alice")
    await alice.command("devine")
    seen = await alice.press("9")

    while "Y a-t-il" in seen:
        places = [place for place, letter in enumerate("DIRECTION", 1) if letter == asked(seen)]
        for place in places:
            await alice.key(str(place))
        seen = await alice.press("Oui" if places else "Non")

    assert not seen.public
    assert "c’est DIRECTION" in seen


async def test_the_player_wins_after_six_misses_and_can_undo(stage):
    alice = stage.person("Alice")
    first = await alice.command("devine", longueur=5)
    assert "J’y crois à" in first
    await alice.press("Non")
    await stage.restart()
    await alice.command("devine")
    assert asked(await alice.press("Annuler")) == asked(first)

    for _ in range(6):
        seen = await alice.press("Non")

    assert "Tu as gagné" in seen
    assert "Y a-t-il" in await alice.press("Annuler")
    assert len((await alice.game()).moves) == 5


async def test_an_impossible_answer_costs_the_bot_no_life(terminal_stage):
    alice = terminal_stage.person("Alice")
    letter = asked(await alice.command("devine", longueur=5))
    await alice.write("2 et 5")

    assert "pas de place n° 6" in await alice.write("6")
    assert f"déjà prise par le {letter}" in await alice.write("2")
    assert "Dis-moi où" in await alice.write("oui")
    assert f"\n_ {letter} _ _ {letter}\n" in await alice.write("bof")
    assert "Il me reste 6 vies" in await alice.write("Annuler")


async def test_a_refusal_shows_on_the_board_which_it_replaces(terminal_stage):
    alice = terminal_stage.person("Alice")
    board, game = await alice.send("devine:5"), await alice.game()

    refused = await alice.send(f"tell:{game.id}:0", "9")

    assert (board.board_of, refused.board_of, refused.in_place) == (game.id, game.id, True)
    assert (refused.keys, refused.buttons) == (board.keys, board.buttons)
    assert "pas de place n° 9" in text_of(refused)
    for answered in range(6):
        last = await alice.send(f"tell:{game.id}:{answered}:non")
    assert (last.keys, last.board_of) == ((), game.id)


async def test_the_longest_word_fits_one_message(chat_stage):
    alice = chat_stage.person("Alice")
    await alice.command("devine", longueur=25)

    assert (await alice.press("Non")).label("Annuler")


async def test_a_button_pressed_twice_answers_once(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.command("devine", longueur=5)
    button = f"tell:{(await alice.game()).id}:0:non"

    await alice.send(button)

    assert "plus d’actualité" in (await alice.send(button)).text
    assert len((await alice.game()).moves) == 1


async def pressed_on_one_screen(person, *places):
    """Each press comes before the screen has shown the one before."""
    screen = await person.send("devine:6")
    keys = {key.label: key.verb.action for key in screen.keys}
    return [await person.send(keys[place]) for place in places]


async def test_two_quick_presses_keep_both_places(terminal_stage):
    alice = terminal_stage.person("Alice")

    *_, last = await pressed_on_one_screen(alice, "2", "5", "5")

    assert last.buttons[0][0].label == "Oui, en 2 et 5"
    unticked = await alice.send(last.keys[1].verb.action)
    assert unticked.buttons[0][0].label == "Oui, en 5"


async def test_a_quick_yes_counts_the_last_tick_and_the_next_letter_starts_with_none(terminal_stage):
    alice = terminal_stage.person("Alice")
    first, _ = await pressed_on_one_screen(alice, "2", "5")

    await alice.send(first.buttons[0][0].verb.action)

    assert (await alice.game()).moves[0].text.split()[1:] == ["2", "5"]
    assert (await alice.command("devine")).label("Non, pas de")


async def test_an_answer_that_the_bot_is_too_busy_to_follow_is_not_saved(terminal_stage, monkeypatch):
    alice, worker = terminal_stage.person("Alice"), terminal_stage.world.worker
    await alice.command("devine", longueur=6)
    run = worker.run

    async def busy_after_the_first_letter(work, position):
        return Refusal(Reason.SOLVER_BUSY) if position.missed else await run(work, position)

    monkeypatch.setattr(worker, "run", busy_after_the_first_letter)

    assert "Réessaie" in await alice.press("Non")
    assert (await alice.game()).moves == ()
