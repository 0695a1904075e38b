from random import Random
from statistics import fmean

import pytest

from core.lexicon.lexicon import Lexicon
from core.play.puzzles.schedule import daily_pool
from core.play.words.hangman_words import HangmanWords
from core.rules.hangman import cost
from core.rules.hangman_levels import WIN_RATES, Level, Record
from core.rules.variants import Variant
from core.solver.hangman.autoplay import play_words
from core.solver.hangman.position import Position
from tools.bench.hangman_levels import career, win_rate
from tools.bench.hangman_players import Player, Profile, Style


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon()


@pytest.fixture(scope="module")
def words(lexicon):
    return HangmanWords(lexicon)


def test_advice_lists_the_commonest_words_first(words, lexicon):
    advice = words.advise(Position("_A__ON", "E"))
    frequencies = [lexicon.frequencies(6).get(word, 0) for word in advice.words]

    assert advice.words[:2] == ("MAISON", "RAISON")
    assert frequencies == sorted(frequencies, reverse=True)
    assert not advice.from_letter_model


def test_advice_lists_every_valid_word_but_the_offensive_ones(words, lexicon):
    assert set(words.advise(Position("______")).words) == set(lexicon.valid(6)) - lexicon.offensive


def test_when_no_word_fits_the_letter_model_answers(words):
    advice = words.advise(Position("BLOQ_O"))

    assert (advice.from_letter_model, advice.letter) == (True, "U")


def test_the_dictionary_solver_wins_on_the_answers(words, lexicon):
    games = play_words(lexicon.answers(6)[::4], lambda position: words.advise(position).letter)

    assert fmean(game.won for game in games) > 0.955


def test_the_hardest_words_hold_no_name_and_nothing_offensive(words, lexicon):
    listed = {hard.word for hard in words.hardest(5, with_wk=True, top=2500)}

    assert "PIZZA" in listed
    assert not listed & (lexicon.offensive | lexicon.first_names)


def test_a_word_that_the_operator_bans_leaves_the_daily_pool(lexicon, tmp_path):
    banned, *others = daily_pool(lexicon, Variant.HANGMAN)
    overrides = tmp_path / "overrides.csv"
    overrides.write_text(f"word,rule,reason\n{banned},ban,\n")

    assert daily_pool(Lexicon(overrides), Variant.HANGMAN) == others


def test_the_daily_pool_lasts_years_on_words_of_middling_cost(lexicon):
    pool = daily_pool(lexicon, Variant.HANGMAN)
    costs = sorted(cost(word) for length in (7, 8, 9) for word in lexicon.answers(length))

    assert len(set(pool)) > 5 * 365
    assert {len(word) for word in pool} == {7, 8, 9}
    assert costs[len(costs) // 10] < min(map(cost, pool)) < max(map(cost, pool)) < costs[-len(costs) // 10]


@pytest.mark.parametrize(
    "profile", [Profile(Style.ORDER, 0.05, 0), Profile(Style.DEDUCER, 0.85, 0.1)], ids=str
)
def test_weak_and_strong_players_settle_at_each_levels_rate(words, lexicon, profile):
    rng = Random(0)
    choose = Player(profile, lexicon, rng).choose
    for level in Level:
        settled = [game for _ in range(2) for game in career(words, choose, level, 140, rng)[40:]]

        assert win_rate(settled) == pytest.approx(WIN_RATES[level], abs=0.05)


def test_facile_deals_short_words_that_children_know_and_starts_with_letters_shown(words, lexicon):
    rng = Random(0)

    first = [words.deal(Level.FACILE, Record(), (), (), rng) for _ in range(50)]
    hardest = [words.deal(Level.FACILE, Record({Level.FACILE: 3.8}), (), (), rng) for _ in range(50)]

    assert all(len(deal.word) <= 8 and lexicon.card(deal.word).criteria.age <= 6 for deal in first + hardest)
    assert all(deal.given and not deal.game.won for deal in first)


def test_a_weak_newcomer_wins_four_of_their_first_five_games_at_facile(words, lexicon):
    rng = Random(0)
    choose = Player(Profile(Style.ORDER, 0.1, 0.6), lexicon, rng).choose

    assert fmean(win_rate(career(words, choose, Level.FACILE, 5, rng)) for _ in range(60)) >= 0.8
