from random import Random

import pytest

from core.rules.hangman_levels import Level, PastGame, Record, deal, ladder_of, record_of

LADDER = ("ENTRETIEN", "CHOCOLAT", "MAISON", "PIZZA", "JAZZ")


def streak(level, won, games=60):
    past = []
    for _ in range(games):
        past.append(PastGame(level, won, 0 if won else 6, record_of(past).toughness[level]))
    return past


def deals(level, record, count=40):
    rng = Random(0)
    return [deal(LADDER, level, record, (), (), rng) for _ in range(count)]


@pytest.mark.parametrize(
    ("easier", "harder", "others"),
    [
        ({"SUITE": 1}, {"BIJOU": 1}, {}),
        ({"SAINTETE": 1}, {"SAINT": 1}, {}),
        ({"TRAIN": 200}, {"RIANT": 1}, {}),
        ({"LOUPE": 1}, {"POULE": 1}, {"FOULE": 1, "MOULE": 1}),
        ({"POULE": 1}, {"LOUPE": 1}, {"COUPE": 1, "SOUPE": 1}),
    ],
    ids=["cost", "length", "frequency", "look-alikes", "look-alikes reversed"],
)
def test_what_makes_a_word_harder(easier, harder, others):
    ladder = ladder_of(easier | harder | others)

    assert ladder.index(*easier) < ladder.index(*harder)


def test_a_newcomer_gets_harder_words_at_each_level_and_six_lives():
    dealt = [deals(level, record_of([])) for level in Level]
    facile, moyen, difficile = (sum(LADDER.index(one.word) for one in games) for games in dealt)

    assert facile < moyen < difficile
    assert {one.lives for games in dealt for one in games} == {6}


@pytest.mark.parametrize(("level", "wins"), [(Level.FACILE, 9), (Level.MOYEN, 3), (Level.DIFFICILE, 1)])
def test_winning_at_the_promised_rate_holds_the_toughness(level, wins):
    past = [PastGame(level, True, 3, 0.0)] * 50
    for won in [True] * wins + [False]:
        assert len(past) == 50 or record_of(past).toughness[level] > 0
        past.append(PastGame(level, won, 3, record_of(past).toughness[level] if len(past) > 50 else 0.0))

    assert record_of(past).toughness[level] == pytest.approx(0)


def test_an_easy_first_win_counts_for_more_than_a_narrow_one():
    easy, narrow = (record_of([PastGame(Level.MOYEN, True, misses, 0.0)]) for misses in (0, 5))

    assert easy.toughness[Level.MOYEN] > narrow.toughness[Level.MOYEN]


def test_a_level_never_played_starts_from_the_others_and_then_goes_its_own_way():
    losses = streak(Level.MOYEN, won=False, games=5)
    facile = [PastGame(Level.FACILE, True, 2, 1.0)]

    assert record_of(losses).toughness[Level.FACILE] < Record().toughness[Level.FACILE] - 1
    assert record_of(facile + losses).toughness[Level.FACILE] == record_of(facile).toughness[Level.FACILE]


def test_a_struggling_player_is_given_the_rarest_letters_but_never_the_word():
    record = record_of(streak(Level.FACILE, won=False))
    games = [deal([word], Level.FACILE, record, (), (), Random(0)).game for word in ("CHOCOLAT", "PAPA")]

    assert [game.pattern for game in games] == ["CHOCOL_T", "P_P_"]


@pytest.mark.parametrize(("level", "lives"), [(Level.FACILE, 6), (Level.MOYEN, 5), (Level.DIFFICILE, 2)])
def test_an_unbeatable_player_starts_with_fewer_lives_but_never_at_facile(level, lives):
    dealt = deals(level, record_of(streak(level, won=True)))

    assert {(one.word, one.given, one.lives) for one in dealt} == {("JAZZ", "", lives)}


def test_no_word_returns_until_the_pool_is_spent_and_then_the_oldest_does():
    used, rng = [], Random(0)
    for _ in range(12):
        used.append(deal(LADDER, Level.MOYEN, Record(), used, {"MAISON"}, rng).word)

    assert set(used) == set(LADDER) - {"MAISON"}
    assert used == used[:4] * 3


def test_a_deal_hides_its_word_from_logs():
    assert "JAZZ" not in repr(deal(["JAZZ"], Level.MOYEN, Record(), (), (), Random(0)))
