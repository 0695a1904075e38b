import pytest

from core.rules import xp
from core.rules.difficulty import Tier
from core.rules.hangman import Hangman
from core.rules.wordle import Grid

ALICE, BOB, CHLOE = 1, 2, 3


@pytest.mark.parametrize(
    ("tier", "earned"), [(Tier.FACILE, 80), (Tier.COSTAUD, 95), (Tier.DIFFICILE, 115), (Tier.EXPERT, 155)]
)
def test_a_win_in_three_earns_its_spare_guesses_and_its_tier(tier, earned):
    assert xp.for_daily(True, 3, xp.TIER_BONUS[tier]) == earned


def test_a_loss_earns_ten_whatever_the_tier():
    assert xp.for_daily(False, 0, xp.TIER_BONUS[Tier.EXPERT]) == 10


def test_each_hint_takes_a_quarter_of_the_total_and_never_goes_below_nothing():
    assert [xp.after_hints(90, hints) for hints in range(6)] == [90, 68, 45, 23, 0, 0]


def test_a_level_starts_exactly_at_its_threshold():
    assert [xp.level_start(level) for level in range(1, 5)] == [0, 100, 300, 600]
    for level in range(2, 300):
        assert (xp.level_of(xp.level_start(level) - 1), xp.level_of(xp.level_start(level))) == (
            level - 1,
            level,
        )


def test_hangman_credits_each_letter_to_who_found_it_and_the_rest_to_who_found_the_word():
    game = Hangman("MAISON", ("A", "Z", "S", "MAISON"), given="N")

    assert game.letters_found([ALICE, CHLOE, ALICE, BOB]) == {ALICE: "AS", BOB: "IMO"}
    assert xp.for_free_play(game, [ALICE, CHLOE, ALICE, BOB]) == {ALICE: 4, BOB: 12}


def test_a_lost_hangman_still_pays_for_the_letters_found():
    assert xp.for_free_play(Hangman("MAISON", tuple("ABCDEFG")), [ALICE, *[BOB] * 6]) == {ALICE: 2}


def test_a_free_wordle_pays_no_more_for_more_guesses_and_nothing_for_a_loss():
    wrong = ("TARIE", "CRANE", "ELEVE", "VASTE", "ESSAI", "TASSE")

    assert xp.for_free_play(Grid("PLAGE", (*wrong[:3], "PLAGE")), [BOB, BOB, BOB, ALICE]) == {
        BOB: 2,
        ALICE: 8,
    }
    assert xp.for_free_play(Grid("PLAGE", wrong), [ALICE] * 6) == {}
