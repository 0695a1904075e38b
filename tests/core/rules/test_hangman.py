from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.rules.hangman import FREQUENCY_ORDER, Hangman, cost
from core.rules.refusal import Reason, Refusal


def test_the_published_costs():
    assert (cost("PIZZA"), cost("quiche")) == (20, 14)


@settings(derandomize=True)
@given(st.text(ascii_uppercase, min_size=2, max_size=12))
def test_the_cost_is_the_misses_of_playing_letters_by_frequency(word):
    game = Hangman(word, lives=26)
    letters = iter(FREQUENCY_ORDER)
    while not game.won:
        game = game.play(next(letters))

    assert len(game.misses) == cost(word)


def test_only_letters_have_a_cost():
    with pytest.raises(ValueError, match="letters"):
        cost("plag3")


def test_a_right_letter_shows_in_every_place_and_costs_nothing():
    game = Hangman("BANANE").play("N")

    assert (game.pattern, game.tries_left) == ("__N_N_", 6)


@pytest.mark.parametrize("attempt", ["MAISON", "Z"])
def test_the_same_miss_twice_costs_one_life(attempt):
    game = Hangman("BANANE").play(attempt)

    assert game.tries_left == 5
    assert game.play(attempt) == Refusal(Reason.ALREADY_TRIED, attempt)


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [("MDR", Reason.WRONG_LENGTH), ("4", Reason.NOT_LETTERS), ("MDRRRR", Reason.UNKNOWN_WORD)],
)
def test_channel_talk_is_refused_rather_than_missed(attempt, reason):
    assert Hangman("BANANE").play(attempt, {"MAISON"}.__contains__).reason is reason


def test_part_of_the_word_is_not_a_hit():
    assert not Hangman("BANANE").is_hit("BAN")


def test_the_whole_word_wins_at_once():
    game = Hangman("BANANE").play("BANANE")

    assert (game.won, game.pattern) == (True, "BANANE")


def test_six_misses_end_the_game():
    game = Hangman("BANANE", tuple("KWXYZ")).play("Q")

    assert (game.over, game.won) == (True, False)
    assert game.play("A") == Refusal(Reason.GAME_OVER)


def test_given_letters_show_from_the_start_and_cannot_be_played():
    game = Hangman("BANANE", given="A")

    assert game.pattern == "_A_A__"
    assert game.play("A").reason is Reason.ALREADY_TRIED


def test_a_logged_game_shows_no_word():
    assert "BANANE" not in repr(Hangman("BANANE").play("BANANE"))
