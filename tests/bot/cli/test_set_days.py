"""The days that an overrides file sets, as the commands show them."""


def test_the_calendar_shows_a_set_day_and_a_stored_one_gets_a_warning(run, ask, tmp_path, monkeypatch):
    today, _, later = ask("calendar", "--days=3", "--reveal")
    (tmp_path / "mine.csv").write_text(
        f"mot;règle\nbûchette;{later['date']}\nzébu;{today['date']}\n", "utf-8"
    )
    monkeypatch.setenv("MOTAMOT_OVERRIDES", "mine.csv")

    status, out, err = run("calendar", "--days=3", "--reveal")

    assert (status, out.split()[4], out.split()[-3]) == (0, today["word"], "BUCHETTE")
    for told in (err, run("doctor").out):
        assert f"line 3: {today['date']} is already stored" in told
        assert "ZEBU" not in told.upper().replace("É", "E")
