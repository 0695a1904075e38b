"""Checks the shipped definitions, which are edited in place."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from core.lexicon.lexicon import ANSWER_LENGTHS
from core.lexicon.table import Table
from core.rules.letters import fold


def rows() -> list[list[str]]:
    return [row for length in ANSWER_LENGTHS for row in Table("definitions", f"{length:02}.tsv").rows()]


def problems(
    written: Sequence[Sequence[str]], answers: Collection[str], extract: Mapping[str, list[str]]
) -> Iterator[str]:
    senses: dict[str, list[str]] = defaultdict(list)
    for headword, of_that_spelling in extract.items():
        senses[fold(headword)] += of_that_spelling
    defined = {word for word, _, _ in written}
    yield from (f"{word} has no definition" for word in sorted(answers) if word not in defined)
    for word, source, text in written:
        if word not in answers:
            yield f"{word} is not an answer"
        # A sense may be cut short, and then gets a full stop.
        elif source != "model" and not any(sense.startswith(text[:-1]) for sense in senses[word]):
            yield f"{word} is credited to the Wiktionnaire, which has no such sense"
