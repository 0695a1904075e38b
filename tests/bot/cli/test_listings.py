"""`motamot calendar`, `motamot leaderboard` and `motamot unknown`"""

from pathlib import Path

import pytest

from tests.fakes.databases import query

DAY = 86400


def closed_through(path):
    return query(path, "SELECT closed_through FROM instance")[0][0]


def test_the_calendar_spoils_nothing_unless_asked(run, ask, history):
    revealed = ask("calendar", "--days=2", "--reveal")

    assert ask("calendar", "--days=2") == [
        {"date": "2026-04-02", "number": 10, "length": 5},
        {"date": "2026-04-03", "number": 11, "length": 6},
    ]
    for day in revealed:
        assert list(day) == ["date", "number", "length", "word", "score", "tier"]
        assert day["word"] in run("calendar", "--days=2", "--reveal").out
        assert day["word"] not in run("calendar", "--days=2").out


def test_the_calendar_stores_today_alone_and_its_forecast_comes_true(ask, database, clock):
    today, tomorrow = ask("calendar", "--days=2", "--reveal")

    assert query(database, "SELECT max(day) FROM puzzles") == [(today["date"],)]
    assert query(database, "SELECT word FROM puzzles WHERE variant = 'wordle'") == [(today["word"],)]
    clock.now += DAY
    assert ask("calendar", "--days=1", "--reveal") == [tomorrow]


def test_a_clock_that_is_far_behind_the_database_is_refused(refusal, history, clock):
    clock.now -= 30 * DAY

    assert "correct the clock" in refusal("calendar")


@pytest.mark.parametrize(("options", "key"), [([], "rating"), (["--by", "XP"], "xp")])
def test_the_leaderboard_ranks_those_who_have_not_left_it(ask, history, options, key):
    rows = ask("leaderboard", "discord:100", *options)

    keys = ["rank", "name", "xp", "streak", "games", "rating", "without_luck"]
    assert [list(row) for row in rows] == [keys] * 3
    assert all(2.5 < row["without_luck"] < 7 for row in rows)
    assert {row["name"] for row in rows} == {"Joueur 1", "Joueur 2", "Joueur 4"}
    assert [row["rank"] for row in rows] == [1, 2, 3]
    assert rows[0][key] > rows[1][key] > rows[2][key] > 0


def test_ties_share_a_rank_and_the_unrated_come_last(run, ask, history, running_bot):
    query(history, "UPDATE ratings SET rating = 500.5")
    query(history, "DELETE FROM ratings WHERE player_id = 1")

    with running_bot():
        rows, text = ask("leaderboard", "discord:100"), run("leaderboard", "Discord: 100").out

    assert [(row["rank"], row["rating"]) for row in rows] == [(1, 501), (1, 501), (3, None)]
    assert text.endswith(" -  Joueur 1\n")


def test_the_leaderboard_closes_past_days_unless_a_bot_is_there_to(ask, history, running_bot):
    with running_bot():
        assert ask("leaderboard", "telegram:-100200")[0]["name"] == "Invitée 5 🦉"
    assert closed_through(history) == "2026-03-31"

    ask("leaderboard", "telegram:-100200")
    assert closed_through(history) == "2026-04-01"


@pytest.mark.parametrize(
    ("community", "cause"),
    [("100", "discord:ID"), ("slack:100", "discord:ID"), ("discord:", "discord:ID"), ("discord:9", "nobody")],
)
def test_a_wrong_community_is_explained(refusal, history, running_bot, community, cause):
    with running_bot():
        assert cause in refusal("leaderboard", community, "--json")


def test_unknown_words_come_most_reported_then_most_tried_first_until_they_are_allowed(
    run, ask, history, monkeypatch
):
    query(history, "INSERT INTO unknown_words VALUES ('PLOUM', 9, '2026-04-01')")
    assert ask("unknown", "--top=1") == [{"word": "FLOUZK", "tries": 0, "reports": 1}]
    query(history, "DELETE FROM word_reports")
    query(history, "DELETE FROM unknown_words WHERE word = 'FLOUZK'")
    assert ask("unknown", "--top=1") == [{"word": "PLOUM", "tries": 9, "reports": 0}]
    assert run("unknown").out.split() == ["9", "PLOUM", "1", "ZARBU"]

    Path("mine.csv").write_text("word,rule,reason\nploum,allow,\nzarbu,allow,\n")
    monkeypatch.setenv("MOTAMOT_OVERRIDES", "mine.csv")

    assert ask("unknown") == []
