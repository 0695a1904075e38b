"""`motamot word` and `motamot answers`"""

import re


def test_json_has_a_card_for_each_string_of_letters(ask):
    keys = ("word", "valid", "answer", "score", "tier", "hangman_cost")

    cards = ask("word", "Maison", "bûchette", "zzz")

    assert [[card[key] for key in keys] for card in cards] == [
        ["MAISON", True, True, 23, "Facile", 8],
        ["BUCHETTE", True, False, 54, "Costaud", 14],
        ["ZZZ", False, False, 59, "Difficile", 23],
    ]


def test_a_card_shows_the_criteria_and_why_a_word_is_no_answer(run):
    coeur, vexez = run("word", "coeur", "vexez").out.split("\n\n")

    assert coeur.startswith("COEUR (cœur, noun)")
    assert "Familiarity" in coeur
    assert "no: it is not a dictionary form" in vexez


def test_the_operators_overrides_apply(ask, tmp_path, monkeypatch):
    (tmp_path / "mine.csv").write_text("word;rule;reason\nmaison;ban;\nmaison;expert;\n")
    monkeypatch.setenv("MOTAMOT_OVERRIDES", "mine.csv")

    (card,) = ask("word", "maison")

    assert (card["answer"], card["score"], card["tier"]) == (False, 75, "Expert")


def test_what_is_not_a_word_is_named(refusal):
    assert "'plag3' is not one word" in refusal("word", "maison", "plag3")


def test_answers_lists_the_pool_in_order(run, ask, lexicon):
    words = ask("answers", 4)

    assert words == run("answers", 4).out.splitlines() == sorted(lexicon.answers(4))
    assert all(re.fullmatch("[A-Z]{4}", word) for word in words)


def test_an_answer_has_its_definition_and_the_wiktionnaire_its_credit(run, ask, lexicon):
    quoted, written = (
        next(word for word in lexicon.answers(6) if lexicon.entry(word).is_quoted is wanted)
        for wanted in (True, False)
    )

    cards = ask("word", quoted, written, "vexez")
    texts = run("word", quoted, written, "vexez").out.split("\n\n")

    assert [(card["definition"], card["definition_source"]) for card in cards] == [
        (lexicon.definition(quoted), "wiktionnaire"),
        (lexicon.definition(written), "model"),
        (None, None),
    ]
    assert cards[2]["entry"] == {"spelling": "vexez", "part": "verb"}
    assert f"{lexicon.definition(quoted)} (Wiktionnaire, CC BY-SA 4.0)\n" in texts[0]
    assert f"{lexicon.definition(written)}\n" in texts[1]
    assert "Definition" not in texts[2]
