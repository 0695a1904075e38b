"""What the solver says of games played elsewhere, and of a finished game."""

import re
from string import ascii_uppercase

import pytest

from bot.features.review import analysis
from bot.features.solver import packing
from bot.features.solver.verbs import ShowAdvice
from core.play.games.reviews import Review
from core.rules.letters import fold
from core.rules.wordle import Mark, Row
from core.solver.coach.analysis import analyse


async def ask(stage, grid):
    return await stage.person("Alice").command("solveur", grille=grid)


async def advised(stage, grid):
    """The words whose bits are behind the button, and which the first screen gave without them."""
    alice = stage.person("Alice")
    told = await alice.command("solveur", grille=grid)
    words = re.findall(r"(\w+) · [\d,]+\sbits?", (await alice.press("Détails")).text)
    assert words
    assert all(word in told for word in words)
    assert "bit" not in told
    assert (await alice.press("Retour")).text == told.text
    return words


async def test_a_common_word_outside_our_pool_is_among_the_likeliest(terminal_stage):
    told = await ask(
        terminal_stage, "Scoredle X/6* 14,855\n||⬛⬛⬛⬛🟩 TARIE (155)||\n||🟨⬛⬛⬛🟩 MOULE (9)||"
    )

    assert re.search(r"\d+ mots possibles, les plus probables d’abord\s: (\w+, ){0,2}FEMME", told.text)
    assert "d’autres mots que moi" in told


async def test_a_last_word_is_not_called_certain_and_may_be_sombre(terminal_stage):
    told = await ask(terminal_stage, "SEUIL=02222 FEUIL=02222")

    assert "DEUIL" in told
    assert "d’autres mots que moi" in told


async def test_a_crude_word_is_withheld_and_said_to_be(terminal_stage):
    told = await ask(terminal_stage, "GARDE=22202 FARCE=02222")

    assert "Un mot correspond" in told
    assert "GARCE" not in told


async def test_with_sutoms_colours_the_advice_keeps_the_first_letter(terminal_stage):
    grid = "CHATEAU SUTOM #425 -/6 🟥🟦🟦🟦🟡🟦🟦"

    assert "en commençant par C" in await ask(terminal_stage, grid)
    assert {word[0] for word in await advised(terminal_stage, grid)} == {"C"}


async def test_advice_is_familiar_and_spelt_with_its_accents(terminal_stage, lexicon):
    grids = ("TARIE=01002", "TARIE=00000", "MOULE=00001", "CHIEN=00010", "SALON=00000", "6", "7")
    words = [word for grid in grids for word in await advised(terminal_stage, grid)]
    familiar = {size: terminal_stage.world.wordle_solvers.solver(size).lists.familiar for size in (5, 6, 7)}

    assert all(fold(word) in familiar[len(fold(word))] for word in words)
    assert words == [lexicon.entry(fold(word)).spelling.upper() for word in words]
    assert not all(map(str.isascii, words))


async def test_a_hint_and_an_analysis_spell_their_words_with_accents(terminal_stage):
    await terminal_stage.rig("ZEBRE")
    alice = terminal_stage.person("Alice")
    await alice.command("wordle", mot="zeste")
    await alice.write("sabre")

    hints = [(await alice.command("solveur")).text for _ in range(4)]
    await alice.command("wordle", mot="libre")
    await alice.command("wordle", mot="zebre")

    assert "ZÈBRE" in hints[-1]
    assert "ZÈBRE" in (await alice.command("analyse")).text + (await alice.press("Détails")).text


async def test_an_analysis_credits_a_word_outside_the_pool_and_not_a_forced_guess(terminal_stage):
    await terminal_stage.rig("HYMNE")
    alice = terminal_stage.person("Alice")
    for word in ("tarie", "moule", "femme", "hymne"):
        await alice.command("wordle", mot=word)

    told = await alice.command("analyse")

    assert re.search(r"FEMME \S+ coup correct, reste 1 mot\nHYMNE \S+ trouvé", told.said)
    assert "collait aux indices" in await alice.press("Détails")


@pytest.mark.parametrize(
    ("spread", "beaten"), [({1: 1, 4: 1}, "une"), ({3: 1, 4: 1}, "2"), ({1: 2, 7: 3}, "3")]
)
async def test_the_others_beaten_are_counted_whether_or_not_the_player_is_among_them(
    terminal_stage, spread, beaten
):
    alice = terminal_stage.person("Alice")
    await alice.win_today(misses=0)
    game = await alice.game()
    review = Review(
        game, analyse(terminal_stage.world.pools.drawn(game.answer), game.board), False, 1, spread, True
    )

    blocks = analysis.screen(review, str, accessible=False).blocks

    assert blocks[-1].spans[-1].endswith(f"Celle-ci en devance {beaten}.")


async def test_the_bits_of_an_outside_grid_are_a_press_away(chat_stage):
    assert len(await advised(chat_stage, "TARIE=01002")) == 3


def test_any_grid_that_is_packed_fits_a_button_and_comes_back_whole():
    for mark in Mark:
        rows = tuple(Row(half, (mark,) * 13) for half in (ascii_uppercase[:13], ascii_uppercase[13:]))
        assert packing.unpack(packing.pack(rows), 13) == rows
        assert ":" not in packing.pack(rows)
    assert len(ShowAdvice(12, "a" * packing.MOST_TILES, "A", bits=True).action.encode()) <= 64


async def test_a_grid_too_long_for_a_button_has_its_bits_at_once(terminal_stage):
    told = await ask(terminal_stage, "BOURGOGNE=000000000 " * 6)

    assert " bit" in told
    assert told.buttons == ["🏠 Accueil"]


async def test_an_old_details_button_gives_no_help_in_a_rated_game_and_a_forged_one_none(terminal_stage):
    alice = terminal_stage.person("Alice")
    for forged in ("advice:5:abc", "advice:5:abcdé", "advice:0:abcde", "advice:5:abcde:AB", "advice"):
        assert "plus d’actualité" in (await alice.send(forged)).text
    await terminal_stage.rig("PLAGE")
    await alice.command("wordle", mot="tarie")

    assert "Termine d’abord" in (await alice.send("advice:5:sorti::bits")).text


async def test_help_refused_in_a_hangman_challenge_repeats_the_word_so_far(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.write("/defi 2 pendu")
    await alice.press("Jouer")
    word = (await alice.game()).answer
    await alice.write(word[0])

    for typed in ("/solveur", "/solveur _A__ON"):
        told, pattern, _ = (await alice.write(typed)).text.splitlines()
        assert "Pas d’indice" in told
        assert pattern == " ".join((await alice.game()).board.pattern)
    assert "Pas d’indice" in repr(await alice.send("advice:5:sorti::bits"))
    assert "mot 1/2" in await alice.press("Revenir au défi")
