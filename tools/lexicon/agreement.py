"""How the project's familiarity and ages agree with published human ratings, which it does not ship.

python -m tools.lexicon.agreement FAMILIARITY.tsv AGES.tsv

Each file has a header, then a word in the first column and its rating in the last.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import correlation, fmean

import typer

from core.errors import OperatorError
from core.lexicon.lexicon import Lexicon
from core.lexicon.textfile import read_text
from core.rules.letters import fold, is_word
from tools.lexicon import labelled


def main(familiarity_file: Path, ages_file: Path) -> None:
    lexicon, labels = Lexicon(), labelled.candidates()
    try:
        familiarities, ages = read_ratings(familiarity_file), read_ratings(ages_file)
    except OperatorError as error:
        raise SystemExit(str(error)) from None
    known = {word: criteria for word in familiarities | ages if (criteria := lexicon.card(word).criteria)}

    # As in the rubric, a word counts for its best-known sense.
    familiarity = {word: max(ratings) for word, ratings in familiarities.items() if word in known}
    age = {word: min(ratings) for word, ratings in ages.items() if word in known}
    _compare("Familiarity", familiarity, {word: known[word].familiarity for word in known})
    _compare("  its label alone", familiarity, {word: labels[word].familiarity for word in known})
    _compare("  frequency alone", familiarity, {word: known[word].frequency for word in known})
    _compare("Age", age, {word: known[word].age for word in known})
    for name, words in (("candidates", list(age)), ("answers", list(filter(lexicon.is_answer, age)))):
        by_12, by_10 = (fmean(age[word] <= limit for word in words) for limit in (12, 10))
        print(f"Of {len(words)} rated {name}, {by_12:.1%} are learned by 12 and {by_10:.1%} by 10")


def read_ratings(path: Path) -> dict[str, list[float]]:
    ratings = defaultdict(list)
    for number, line in enumerate(read_text(path).split("\n")[1:], start=2):
        cells = line.split("\t")
        if is_word(word := fold(cells[0])):
            try:
                ratings[word].append(float(cells[-1].replace(",", ".")))
            except ValueError:
                raise OperatorError(f"{path}, line {number}: the last column is not a number") from None
    return dict(ratings)


def rank_correlation(first: Sequence[float], second: Sequence[float]) -> float:
    """Spearman's: equal values share the mean of their ranks."""
    return correlation(_ranks(first), _ranks(second))


def _ranks(values: Sequence[float]) -> list[float]:
    ranks = defaultdict(list)
    for rank, value in enumerate(sorted(values)):
        ranks[value].append(rank)
    return [fmean(ranks[value]) for value in values]


def _compare(name: str, published: Mapping[str, float], ours: Mapping[str, float]) -> None:
    agreement = rank_correlation(list(published.values()), [ours[word] for word in published])
    print(f"{name}: rank correlation {agreement:.3f} over {len(published)} candidates")


if __name__ == "__main__":
    typer.run(main)
