"""Win rate and speed of both hangman solvers with six lives, beside plain frequency order.

Run it with `python -m tools.bench.hangman_solvers`. Exit status 1 means that a target is missed.
"""

import time
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from random import Random
from statistics import fmean, quantiles

import typer

from core.lexicon.card import Part
from core.lexicon.lexicon import Lexicon
from core.play.words.hangman_words import HangmanWords
from core.rules.hangman import FREQUENCY_ORDER, Hangman
from core.rules.hangman_levels import LENGTHS
from core.rules.letters import fold
from core.solver.hangman.autoplay import Chooser, play_out, play_words
from core.solver.hangman.blind import guess_blind
from core.solver.hangman.letter_model import LetterModel
from core.solver.hangman.position import Position
from tools.letter_model import count_runs, weigh_words
from tools.lexicon import dicollecte, lexique
from tools.lexicon.dicollecte import Form
from tools.lexicon.lexique import Usage

COMMON = "Common words"
FOLDS = 10  # the letter model's settings were chosen on the first, which is therefore never scored
TIMED_GAMES = 300
DICTIONARY_RATE, DICTIONARY_MS = 0.955, 2
BLIND_RATE, BLIND_MS = 0.76, 20


def main(folds: int = typer.Option(FOLDS - 1, min=1, max=FOLDS - 1, help="Fewer for a quicker run.")) -> None:
    lexicon = Lexicon()
    solver = HangmanWords(lexicon)
    usages, forms = lexique.usages(), list(dicollecte.forms())
    groups = word_groups(lexicon, usages)
    everything = sorted(set().union(*groups.values()))

    def by_dictionary(position: Position) -> str:
        return solver.advise(position).letter

    def by_shipped_model(position: Position) -> str:
        return solver.guess_blind(position).letter

    _report("Frequency order", _wins(everything, _by_frequency), groups)
    informed = _report("Dictionary", _wins(everything, by_dictionary), groups)
    lemmas = sorted(groups[COMMON] | groups["Answers"])
    held_out = _held_out_wins(lemmas, usages, forms, folds)
    blind = _report("Blind, each lemma held out of the model with all its forms", held_out, groups)
    seen = _wins(sorted(held_out)[::5], by_shipped_model)
    _report("Blind, shipped model, which has seen these words (a fifth of them)", seen, groups)

    timed = Random(0).sample(sorted(groups[COMMON]), TIMED_GAMES)
    quick = [_time("Dictionary", timed, by_dictionary) < DICTIONARY_MS]
    quick.append(_time("Blind", timed, by_shipped_model) < BLIND_MS)
    raise typer.Exit(not (all(quick) and informed >= DICTIONARY_RATE and blind >= BLIND_RATE))


def word_groups(lexicon: Lexicon, usages: Iterable[Usage]) -> dict[str, set[str]]:
    """Common words are defined by the corpus alone, whatever the answer lists think of them."""
    common, inflected = set(), set()
    for usage in usages:
        if usage.part is not Part.OTHER and len(usage.word) in LENGTHS:
            if usage.spelling == usage.lemma and usage.lemma_frequency >= 1:
                common.add(usage.word)
            elif usage.spelling != usage.lemma and usage.frequency >= 1:
                inflected.add(usage.word)
    common = set(filter(lexicon.is_valid, common))
    answers = {word for length in LENGTHS for word in lexicon.answers(length)}
    return {
        COMMON: common,
        "  of 4 to 6 letters": {word for word in common if len(word) <= 6},
        "  that are not answers": common - answers,
        "Answers": answers,
        "Common inflected forms": set(filter(lexicon.is_valid, inflected)) - common - answers,
    }


def families(usages: Iterable[Usage], forms: Iterable[Form]) -> dict[str, set[str]]:
    """Every form of each lemma, by either source. Folding merges lemmas that differ only by an accent."""
    family = defaultdict(set)
    for usage in usages:
        family[fold(usage.lemma)].add(usage.word)
    for form in forms:
        family[fold(form.stem)].add(form.word)
    return family


def _held_out_wins(lemmas: list[str], usages: list[Usage], forms: list[Form], folds: int) -> dict[str, bool]:
    weights, family = weigh_words(usages, forms), families(usages, forms)
    wins: dict[str, bool] = {}
    for number in range(1, folds + 1):
        tested = [lemma for lemma in lemmas if zlib.crc32(lemma.encode()) % FOLDS == number]
        hidden = set(tested).union(*(family[lemma] for lemma in tested))
        counts = count_runs({word: weight for word, weight in weights.items() if word not in hidden})
        wins |= _wins(tested, partial(_by_model, LetterModel.from_counts(counts)))
    return wins


def _by_frequency(position: Position) -> str:
    return min(position.untried, key=FREQUENCY_ORDER.index)


def _by_model(model: LetterModel, position: Position) -> str:
    return guess_blind(model, position).letter


def _wins(words: Sequence[str], choose: Chooser) -> dict[str, bool]:
    return {game.answer: game.won for game in play_words(words, choose)}


def _report(title: str, wins: Mapping[str, bool], groups: Mapping[str, set[str]]) -> float:
    """Prints each group's win rate, and returns that of the common words."""
    print(title)
    played = {name: [wins[word] for word in words if word in wins] for name, words in groups.items()}
    for name, results in played.items():
        if results:
            print(f"  {name:<26}{fmean(results):>7.1%} of {len(results):,}", flush=True)
    return fmean(played[COMMON])


def _time(title: str, words: Sequence[str], choose: Chooser) -> float:
    """Prints the processor time of a move, with the tables loaded and no move remembered. Returns its p99."""
    milliseconds = []

    def timed(position: Position) -> str:
        start = time.thread_time()
        letter = choose(position)
        milliseconds.append(1000 * (time.thread_time() - start))
        return letter

    for word in words:
        play_out(Hangman(word), timed)
    p99 = quantiles(milliseconds, n=100)[-1]
    print(f"{title}, ms a move: mean {fmean(milliseconds):.2f}, p99 {p99:.2f}, worst {max(milliseconds):.2f}")
    return p99


if __name__ == "__main__":
    typer.run(main)
