"""Each sentence is read back, and checked against the rows with nothing but the rules and the word lists."""

import re
from collections import Counter
from functools import cache
from math import log2
from random import Random

from bot.chat.typography import say
from bot.features.review import remarks
from core.lexicon.card import Part
from core.play.coaching.pools import Pools
from core.rules.first_letter import FirstLetterGrid
from core.rules.marks import Mark
from core.rules.wordle import Grid, hard_mode_breach
from core.rules.wordle import mark as slow_mark
from core.solver.coach.analysis import analyse
from core.solver.coach.faults import Habit
from tools.simulate.players import Hasty, Person, Planted, Uneven, play

mark = cache(slow_mark)
LETTERS = r"(?:le )?([A-Z](?:, [A-Z])*(?: et [A-Z])?)"


class Before:
    """What the rows before a guess say."""

    def __init__(self, lexicon, grid, turn):
        self.lexicon, self.grid, self.guess = lexicon, grid, grid.guesses[turn - 1]
        self.rows = grid.rows[: turn - 1]
        self.words = [word for word in lexicon.answers(len(grid.answer)) if self.fits(word)]

    def fits(self, word):
        return word.startswith(self.grid.first) and all(
            mark(row.word, word) == row.marks for row in self.rows
        )

    def seen(self, letter):
        """For each row that has the letter, its marks by place."""
        rows = (
            {at: row.marks[at] for at, each in enumerate(row.word) if each == letter} for row in self.rows
        )
        return [row for row in rows if row]

    def found(self, row):
        return sum(seen is not Mark.ABSENT for seen in row.values())

    def groups(self, guess):
        is_allowed = guess.startswith(self.grid.first) and not (
            self.grid.hard and hard_mode_breach(self.rows, guess)
        )
        assert is_allowed
        assert self.lexicon.is_valid(guess)
        return Counter(mark(guess, word) for word in self.words).values()

    def crowding(self, guess):
        return sum(size * log2(size) for size in self.groups(guess))

    def is_form(self, name):
        part = self.lexicon.entry(self.guess).part
        return (
            not self.lexicon.is_answer(self.guess)
            and {
                "pluriel": self.guess[-1] in "SX" and part is not Part.VERB,
                "adjectif au féminin": self.guess[-1] == "E" and part is Part.ADJECTIVE,
                "verbe conjugué": part is Part.VERB,
            }[name]
        )


def each_letter(check):
    return lambda at, letters: all(check(at, letter) for letter in re.findall("[A-Z]", letters))


def is_trap(at, count, common, test, its_worst, worst):
    alike = not common or all(re.fullmatch(common.replace("_", "."), word) for word in at.words)
    worsts = max(at.groups(test)), max(at.groups(at.guess))
    stated = (int(count), int(its_worst), int(worst)) == (len(at.words), *worsts)
    return alike and stated and worsts[0] < worsts[1] and at.fits(at.guess)


CLAIMS = {
    f"rejoue {LETTERS}, déjà éliminés?": each_letter(
        lambda at, letter: letter in at.guess and at.seen(letter) and letter not in at.grid.answer
    ),
    f"a plus de {LETTERS} que les indices n’en permettaient": each_letter(
        lambda at, letter: any(
            at.found(row) < min(len(row), at.guess.count(letter)) for row in at.seen(letter)
        )
    ),
    f"ne garde pas {LETTERS},? bien placés?": each_letter(
        lambda at, letter: any(
            seen is Mark.PLACED and at.guess[place] != letter
            for row in at.seen(letter)
            for place, seen in row.items()
        )
    ),
    f"oublie {LETTERS}, déjà trouvés?": each_letter(
        lambda at, letter: letter not in at.guess and any(map(at.found, at.seen(letter)))
    ),
    f"a moins de {LETTERS} que les indices n’en montraient": each_letter(
        lambda at, letter: any(at.found(row) > at.guess.count(letter) for row in at.seen(letter))
    ),
    f"remet {LETTERS} à (?:une|des) places? déjà exclues?": each_letter(
        lambda at, letter: any(
            seen is not Mark.PLACED and at.guess[place] == letter
            for row in at.seen(letter)
            for place, seen in row.items()
        )
    ),
    "est un (.+) : ce ne pouvait pas être le mot": Before.is_form,
    r"est une ouverture faible\. (\w+) trie mieux les mots": lambda at, better: (
        not at.rows and at.crowding(better) < at.crowding(at.guess)
    ),
    r"tente sa chance parmi (\d+) mots(?: en (\w+))?\. (\w+) les testait : "
    r"au pire, il en laissait (\d+) au lieu de (\d+)": is_trap,
    r"est un très bon coup : sur ([\d ]+) mots, il en laissait (\d+) au pire": lambda at, count, worst: (
        (int(count.replace(" ", "")), int(worst)) == (len(at.words), max(at.groups(at.guess)))
    ),
    "était le seul mot possible": lambda at: at.words == [at.guess],
    r"collait aux indices, mais n’est pas dans ma liste : il restait (\w+)": lambda at, word: (
        at.fits(at.guess) and at.words == [word] != [at.guess]
    ),
    r"se défend, mais (\w+) faisait mieux": lambda at, better: better != at.guess and at.groups(better),
    "est un bon coup": lambda at: at.fits(at.guess) or len(at.groups(at.guess)) > 1,
}


def plain(text):
    return "".join(span if isinstance(span, str) else span.text for span in text.spans).replace("\u00a0", " ")


def grids(lexicon):
    random, person = Random(0), Person(lexicon, ideas=3, flair=0.5)
    players = [Hasty(lexicon, 0.7), Person(lexicon, slips=0.5), Planted(lexicon, person, Habit.OPENER, 1)]

    def at_random(grid, random):
        words = [
            word
            for word in random.sample(lexicon.valid(len(grid.answer)), 400)
            if word.startswith(grid.first)
        ]
        return words[0]

    for player in [*players, Uneven(at_random, person, 0.6)] * 20:
        yield play(player, Grid(random.choice(lexicon.answers(5))), random)
    for player in players * 5:
        yield play(
            player,
            FirstLetterGrid(random.choice([word for word in lexicon.answers(6) if word[0] in "ABCP"])),
            random,
        )
        yield play(person, Grid(random.choice(lexicon.answers(5)), hard=True), random)
    yield Grid("FERME", ("ELEVE", "CORDE", "FERME"))
    yield Grid("PLAGE", ("PLAGE",))


def check(sentence, at, met):
    guess, claims = sentence.removesuffix(".").split(" ", 1)
    assert guess == at.guess
    for claim in claims.split(" ; il "):
        ((pattern, match),) = ((each, found) for each in CLAIMS if (found := re.fullmatch(each, claim)))
        assert CLAIMS[pattern](at, *match.groups()), (at.grid.answer, at.grid.guesses, sentence)
        met.add(pattern)


def test_every_sentence_is_true_of_the_rows(lexicon):
    pools, met = Pools(lexicon), set()
    for grid in grids(lexicon):
        analysis = analyse(pools.drawn(grid.answer), grid)
        turns = [Before(lexicon, grid, turn + 1) for turn in range(len(grid.guesses))]
        for step, at in zip(analysis.steps, turns, strict=True):
            check(plain(say(*remarks.on_guess(step.verdict, str))), at, met)
        for line in map(plain, remarks.on_grid(analysis, str)):
            if left := re.fullmatch(r"🔎 Avant le (\d)er? essai, il restait (.+)\.", line):
                assert sorted(re.findall("[A-Z]+", left[2])) == turns[int(left[1]) - 1].words
            elif line == "✅ Aucune faute dans cette grille.":
                assert all(at.fits(at.guess) or len(at.groups(at.guess)) > 1 for at in turns)
            elif at_once := re.fullmatch(r"🍀 Du premier coup, parmi (\d+) mots !", line):
                assert (grid.guesses, int(at_once[1])) == ((grid.answer,), len(turns[0].words))
            else:
                told = re.fullmatch(
                    r". (\d)er? essai : (.+?)(?: Même genre d’erreur sur (\d) autres? essais?\.)?", line
                )
                check(told[2], turns[int(told[1]) - 1], met)
                assert int(told[3] or 0) < sum(step.verdict.fault is not None for step in analysis.steps) + (
                    not told[3]
                )

    assert met == CLAIMS.keys()
