import pytest

from core.errors import OperatorError
from core.lexicon.overrides import read_overrides
from core.lexicon.textfile import read_words

GARBLED = [
    *(
        (word, "cp850")
        for word in [
            "café",
            "école",
            "père",
            "voilà",
            "garçon",
            "fête",
            "pâte",
            "boîte",
            "allô",
            "goût",
            "maïs",
        ]
    ),
    *(
        (word, "mac_roman")
        for word in [
            "café",
            "école",
            "voilà",
            "pâte",
            "île",
            "hôtel",
            "goût",
            "maïs",
            "canoë",
            "cœur",
            "CAFÉ",
        ]
    ),
]


@pytest.mark.parametrize(("word", "encoding"), GARBLED)
def test_a_garbled_word_is_refused_with_its_line(tmp_path, word, encoding):
    path = tmp_path / "words.csv"
    path.write_bytes(f"plage\r{word}\r".encode(encoding))
    with pytest.raises(OperatorError, match=r"line 2: .* UTF-8"):
        read_words(path)
    path.write_bytes(f"word,rule\rplage,ban\r{word},allow\r".encode(encoding))
    with pytest.raises(OperatorError, match=r"line 3: .* UTF-8"):
        read_overrides(path)


def test_the_refusal_does_not_tell_the_word_of_a_day(tmp_path):
    path = tmp_path / "words.csv"
    path.write_bytes("word,rule\nliberté,2027-03-14\n".encode("cp850"))
    with pytest.raises(OperatorError, match="line 2") as refusal:
        read_overrides(path)
    assert "libert" not in str(refusal.value).lower()


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_quotes_titles_and_loanwords_are_not_taken_for_garbled(tmp_path, encoding):
    path = tmp_path / "words.txt"
    path.write_text("Mots — mars\n#à…\n« café »\n“Œuf”\nMAÏS\ncañon\naujourd’hui\n", encoding)
    assert read_words(path).words == ["CAFE", "OEUF", "MAIS", "CANON"]
