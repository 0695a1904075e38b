import unicodedata

import pytest

from core.errors import OperatorError
from core.lexicon.textfile import MAX_MEGABYTES, read_text, read_words

TEXT = "élève\ncafé\ngarçon\n"
ENCODINGS = "utf-8 utf-8-sig utf-16 utf-32 latin-1 cp1252"


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "words.txt"
        path.write_bytes(content)
        return path

    return save


@pytest.mark.parametrize("encoding", ENCODINGS.split())
def test_every_usual_encoding_gives_the_same_text(saved, encoding):
    assert read_text(saved(TEXT.encode(encoding))) == TEXT


@pytest.mark.parametrize("text", ["\u200eassis", "\u200bdestiné", "\u200emoitié\ncentimètres\n", "DÉÇU"])
def test_a_few_words_of_utf_8_are_not_taken_for_another_encoding(saved, text):
    assert read_text(saved(text.encode())) == text


@pytest.mark.parametrize("text", ["dressé\nété", "DÉÇU"])
def test_a_few_words_from_windows_are_not_taken_for_noise(saved, text):
    assert read_text(saved(text.encode("cp1252"))) == text


def test_utf_8_may_hold_any_sign(saved):
    assert read_text(saved("# Žofia 🙂 пляж\n".encode())) == "# Žofia 🙂 пляж\n"


def test_windows_punctuation_is_not_taken_for_accents(saved):
    assert read_text(saved("l’œuf… « cœur »".encode("cp1252"))) == "l’œuf… « cœur »"


@pytest.mark.parametrize(
    "text", [TEXT.replace("\n", "\r\n"), TEXT.replace("\n", "\r"), unicodedata.normalize("NFD", TEXT)]
)
def test_line_ends_and_separate_accents_change_nothing(saved, text):
    assert read_text(saved(text.encode())) == TEXT


def test_words_are_folded_and_kept_once_in_order(saved):
    assert read_words(saved("# liste\nTasse\n\n élève \nTASSE\ncœur".encode())).words == [
        "TASSE",
        "ELEVE",
        "COEUR",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\n\nplage;12\ntasse;3\n", "line 3: 'plage;12' is not one word"),
        (b"\n \n", "no word"),
        (b"PK\x03\x04\x14\x00\x8d\x90\xff", "not text; save it as CSV"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "line 1: .* is not one word"),
        ("caf\N{REPLACEMENT CHARACTER}".encode(), "line 1: .* is not one word"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(saved, content, message):
    with pytest.raises(OperatorError, match=message):
        read_words(saved(content))


def test_entries_that_are_not_one_word_are_skipped_and_counted(saved):
    file = read_words(saved("plage\nabat-jour\naujourd’hui\n# note\npomme de terre\ntasse".encode()))

    assert (file.words, file.skipped, file.first_skipped) == (["PLAGE", "TASSE"], 3, "line 2: 'abat-jour'")


def test_a_huge_file_is_refused(saved):
    with pytest.raises(OperatorError, match="larger than"):
        read_text(saved(b"a" * (MAX_MEGABYTES * 1_000_000 + 1)))


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_what_is_not_a_file_is_refused(tmp_path, name):
    with pytest.raises(OperatorError, match="cannot read"):
        read_text(tmp_path / name)
