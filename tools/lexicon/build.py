"""Writes the word lists. Run it with `make lexicon`; the same sources and labels give the same bytes."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import chain
from pathlib import Path

from core.lexicon.card import Criteria, Part, Register
from core.rules.difficulty import score
from core.rules.feasts import Feast
from tools.lexicon import definitions, dicollecte, labelled, lexique, offensive, selection, wiktionnaire
from tools.lexicon.dicollecte import Form
from tools.lexicon.lexique import Usage
from tools.lexicon.readings import Readings, without_ligatures

DATA = Path(__file__).parents[2] / "core" / "lexicon" / "data"
# Uses per million from which a word that is no noun, verb, adjective or adverb is shown as grammatical.
_GRAMMATICAL_FREQUENCY = 10


def main() -> None:
    usages, senses = lexique.usages(), wiktionnaire.definitions()
    readings = Readings(dicollecte.forms(labelled.supplement()), usages)
    valid = readings.by_word
    labels, offensiveness = labelled.candidates(), labelled.offensiveness()
    _require_labels("candidates/", (selection.candidates(usages).keys() & valid.keys()) - labels.keys())
    _require_labels("supplement.tsv", labels.keys() - valid.keys())
    suspects = offensive.shortlist(chain.from_iterable(valid.values()), senses)
    _require_labels("suspects.tsv", suspects - offensiveness.keys())

    shown = {word: forms[0] for word, forms in valid.items()}
    criteria, parts = {}, labelled.parts()
    for word, usage in selection.labelled_uses(usages, labels).items():
        headword = readings.matching(usage)
        criteria[word] = selection.criteria(usage, labels[word], len(senses.get(headword.spelling, ())))
        if selection.exclusion(word, criteria[word]) is None:
            # An answer shows as the word that was chosen, even where a conjugated form is commoner.
            shown[word] = replace(headword, part=parts.get(word, headword.part))
    answers = {word: known for word, known in criteria.items() if selection.exclusion(word, known) is None}
    if problems := list(definitions.problems(definitions.rows(), answers, senses)):
        raise SystemExit("\n".join([f"Mend these in {DATA / 'definitions'}:", *problems]))
    themes = labelled.themes()
    # ROSE and PIERRE are common words first.
    common = {word for word, label in labels.items() if label.register is not Register.PROPER}

    # The dictionary lists YEUX as a headword, and SANS as a noun. The corpus knows how they are used.
    met = {usage.word: usage for usage in sorted(usages, key=lambda usage: usage.frequency)}
    unlabelled = {word: usage for word, usage in met.items() if word not in labels}

    _write_by_length(
        "valid", {word: _valid_fields(form, unlabelled.get(word)) for word, form in shown.items()}
    )
    _write_by_length("frequency", {word: [f"{uses:.2f}"] for word, uses in _uses(usages, valid).items()})
    _write_by_length("criteria", {word: _criteria_fields(word, known) for word, known in criteria.items()})
    _write_by_length(
        "answers", {word: _answer_fields(word, known, themes) for word, known in answers.items()}
    )
    _write(DATA / "offensive.txt", offensive.with_inflections(offensiveness, valid))
    withheld = labelled.offensiveness(labelled.WITHHELD_FEELINGS)
    _write(DATA / "withheld.txt", offensive.with_inflections(withheld, valid))
    _write(DATA / "first_names.txt", (dicollecte.first_names() & valid.keys()) - common)


def _require_labels(where: str, unread: Collection[str]) -> None:
    if unread:
        raise SystemExit(f"Label these in {labelled.FOLDER}/{where}: {' '.join(sorted(unread))}")


def _uses(usages: Iterable[Usage], valid: Collection[str]) -> dict[str, float]:
    totals: dict[str, float] = defaultdict(float)
    for usage in usages:
        if usage.word in valid:
            totals[usage.word] += usage.frequency
    return totals


def _valid_fields(form: Form, commonest: Usage | None) -> list[str]:
    part, is_headword = form.part, form.is_headword
    if commonest and is_headword and commonest.spelling == without_ligatures(form.spelling):
        if commonest.part is Part.OTHER and commonest.frequency >= _GRAMMATICAL_FREQUENCY:
            part = Part.OTHER
        elif commonest.part is not Part.NOUN:
            is_headword = commonest.spelling == commonest.lemma
        elif commonest.spelling[-1] in "sx":
            # A regular plural that the dictionary lists, such as ARRHES, has no singular in use.
            is_headword = commonest.spelling in (commonest.lemma, f"{commonest.lemma}s")
    spelling = "" if form.spelling == form.word.lower() else form.spelling
    return [part, spelling, "headword" if is_headword else ""]


def _criteria_fields(word: str, known: Criteria) -> list[str]:
    return [
        *map(str, (known.frequency, known.senses, known.diversity, known.familiarity, known.age)),
        known.register,
        "regional" if known.regional else "all",
        known.feeling,
        known.season or "none",
        str(selection.suitability(known)),
        selection.exclusion(word, known) or "answer",
    ]


def _answer_fields(word: str, known: Criteria, themes: Mapping[Feast, Collection[str]]) -> list[str]:
    feasts = " ".join(feast for feast, words in themes.items() if word in words)
    # The score is stored because working it out for a whole pool would delay start-up.
    return [str(score(word)), str(selection.suitability(known)), known.season or "none", feasts]


def _write_by_length(folder: str, fields: Mapping[str, list[str]]) -> None:
    lines = defaultdict(list)
    for word, values in fields.items():
        lines[len(word)].append("\t".join([word, *values]).rstrip())
    (DATA / folder).mkdir(exist_ok=True)
    for stale in (DATA / folder).glob("*.tsv"):
        if int(stale.stem) not in lines:
            stale.unlink()
    for length, of_that_length in lines.items():
        _write(DATA / folder / f"{length:02}.tsv", of_that_length)


def _write(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
