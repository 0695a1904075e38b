import re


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
    assert "Il me reste 1 vie." in await alice.press("Annuler")


async def test_an_impossible_answer_costs_the_bot_no_life(terminal_stage):
    alice = terminal_stage.person("Alice")
    letter = asked(await alice.command("devine", longueur=5))
    await alice.write("2 et 5")

    assert "pas de place n° 6" in await alice.write("6")
    assert f"déjà prise par le {letter}" in await alice.write("2")
    assert "Dis-moi où" in await alice.write("oui")
    assert f"\n_ {letter} _ _ {letter}\n" in await alice.write("bof")
    assert "Il me reste 6 vies" in await alice.write("Annuler")


async def test_a_button_pressed_twice_answers_once(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.command("devine", longueur=5)
    button = f"tell:{(await alice.game()).id}:0:non"

    await alice.send(button)

    assert "plus d’actualité" in (await alice.send(button)).text
    assert len((await alice.game()).moves) == 1
