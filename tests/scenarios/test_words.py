"""Definitions, and reporting a refused word."""

from core.rules.letters import fold
from core.rules.variants import Variant
from core.store.games import unknown_words
from core.store.games.unknown_words import UnknownWord


async def refused_words(stage):
    return await unknown_words.most_wanted(stage.world.db.reader)


def defined(stage, word):
    return f"« {stage.lexicon.definition(word)} »"


async def test_a_game_ends_on_its_words_definition(stage):
    await stage.rig("PLAGE")

    won = await stage.person("Alice").win_today()

    assert f"PLAGE (nom) : {defined(stage, 'PLAGE')}" in won


async def test_a_card_credits_the_wiktionnaire_for_its_definitions(stage):
    alice = stage.person("Alice")
    for is_quoted in (True, False):
        word = next(
            word for word in stage.lexicon.answers(6) if stage.lexicon.entry(word).is_quoted is is_quoted
        )

        card = await alice.command("mot", mot=word)

        assert defined(stage, word) in card
        assert ("(Wiktionnaire, CC BY-SA)" in card) is is_quoted


async def test_during_a_rated_game_a_card_does_not_tell_an_answer_from_another_word(terminal_stage):
    await terminal_stage.rig("PLAGE")
    alice = terminal_stage.person("Alice")
    assert "Expert" not in await alice.command("mot", mot="cyclope")
    assert "Expert" in await alice.press("Détails")
    await alice.command("wordle", mot="tarie")

    answer, other = [await alice.command("mot", mot=word) for word in ("cyclope", "cyclopes")]

    assert terminal_stage.lexicon.definition("CYCLOPE") not in answer
    assert "Expert" not in await alice.press("Détails", on=answer)
    assert all("(nom) · https://" in card for card in (answer, other))


async def test_a_refused_word_is_reported_once_by_each_player_and_play_goes_on(stage):
    await stage.rig("PLAGE")
    alice, bob = stage.person("Alice"), stage.person("Bob")
    for person in (alice, bob):
        await person.command("wordle")
        for _ in range(2):
            await person.write("aaaaa")
        offer = await person.write("zarbu")
        thanks = [await person.press("Signaler", on=offer) for _ in range(2)]

        assert all("ZARBU est signalé" in each for each in thanks)
        assert not any(each.public for each in (offer, *thanks))
        assert "Trouvé en 1 essai" in await person.write("plage", on=offer)

    assert await refused_words(stage) == [UnknownWord("ZARBU", 2, 2), UnknownWord("AAAAA", 4, 0)]


async def test_a_course_offers_the_report_and_defines_the_words_that_were_missed(stage):
    alice = stage.person("Alice")
    await alice.command("parcours")
    await alice.press("Lancer")
    missed, *found = words = [leg.grid.answer for leg in (await alice.game()).run.legs]

    await alice.write("zarbu")
    await alice.press("Signaler")
    for word in (*stage.wrong_words(missed, 6), *found):
        result = await alice.write(word)

    assert await refused_words(stage) == [UnknownWord("ZARBU", 1, 1)]
    assert [word for word in words if defined(stage, word) in result] == [missed]


async def test_a_rooms_board_offers_no_report(stage):
    alice = stage.person("Alice")
    await alice.command("libre", salon=True)

    refused = await alice.write("zarbu")

    assert "pas dans mon dictionnaire" in refused
    assert not any("Signaler" in label for label in refused.buttons)


async def test_the_offer_leaves_the_terminal_its_numbers_and_its_hangman_line(terminal_stage):
    alice = terminal_stage.person("Alice")
    await terminal_stage.rig("MAISON", Variant.HANGMAN)
    await alice.write("/pendu jour")
    board = await alice.write("a")

    offer = await alice.write("zarbus")

    assert "_ A _ _ _ _" in offer.text.splitlines()
    assert "/signaler ZARBUS" in offer
    assert "indice" in (await alice.press("Indice", on=board)).text.lower()


async def test_only_a_missing_word_is_reported_and_reported_words_are_kept_first(terminal_stage, monkeypatch):
    alice = terminal_stage.person("Alice")
    await alice.command("wordle", mot="aaaaa")
    assert "tu peux le jouer" in await alice.write("/signaler plage")
    assert "fait de lettres" in await alice.write("/signaler pl4ge")
    assert "30 lettres au plus" in await alice.write("/signaler " + "z" * 31)
    await alice.command("mot", mot="zarbu")
    await alice.press("Signaler")
    monkeypatch.setattr(unknown_words, "KEPT", 1)

    async with terminal_stage.world.db.transaction() as tx:
        await unknown_words.prune(tx)

    assert await refused_words(terminal_stage) == [UnknownWord("ZARBU", 0, 1)]


async def test_a_words_figures_are_behind_its_details(stage):
    alice = stage.person("Alice")

    card = await alice.command("mot", mot="plage")
    details = await alice.press("Détails")

    for figure in ("sur 100", "longueur", "Au pendu", "Familiarité"):
        assert (figure in card, figure in details) == (False, True)
    assert (await alice.press("Retour")).text == card.text


async def test_any_word_that_has_a_card_can_be_reported(telegram_stage):
    alice = telegram_stage.person("Alice")
    assert "30 lettres au plus" in await alice.command("mot", mot="z" * 31)

    await alice.command("mot", mot="z" * 30)

    assert "est signalé" in await alice.press("Signaler")


async def test_a_missing_word_is_asked_for_with_an_example(terminal_stage):
    alice = terminal_stage.person("Alice")

    assert "⚠️" not in await alice.command("mot")
    assert "📖 PLAGE" in await alice.press("exemple")


async def test_an_unknown_words_difficulty_is_in_its_details(terminal_stage):
    alice = terminal_stage.person("Alice")

    assert "Score des lettres" not in await alice.command("mot", mot="xqzt")
    assert "Score des lettres" in await alice.press("Détails")


async def test_the_hardest_words_keep_their_accents(terminal_stage):
    alice = terminal_stage.person("Alice")

    lists = [(await alice.command("durs", longueur=length)).text for length in (5, 6, 7)]

    words = [line.split()[0] for text in lists for line in text.splitlines() if "erreur" in line]
    assert words == [terminal_stage.lexicon.entry(fold(word)).spelling.upper() for word in words]
    assert not "".join(words).isascii()
