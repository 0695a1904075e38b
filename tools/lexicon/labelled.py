"""Reads the model-labelled data of `labels/`, which RUBRIC.md there describes."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from core.lexicon.card import Feeling, Part, Register
from core.rules.feasts import Feast, Season
from core.rules.letters import fold

FOLDER = Path(__file__).parent / "labels"
WITHHELD_FEELINGS = frozenset({Feeling.SEXUAL, Feeling.CRUDE, Feeling.SLUR})
OFFENSIVE_FEELINGS = WITHHELD_FEELINGS | {Feeling.GRIM, Feeling.AWKWARD}


@dataclass(frozen=True, slots=True)
class Label:
    spelling: str
    familiarity: float
    age: int
    register: Register
    regional: bool
    feeling: Feeling
    season: Season | None


def candidates() -> dict[str, Label]:
    return {
        fold(spelling): Label(
            spelling=spelling,
            familiarity=float(familiarity),
            age=int(age),
            register=Register(register),
            regional={"all": False, "regional": True}[region],
            feeling=Feeling(feeling),
            season=None if season == "none" else Season(season),
        )
        for path in sorted(FOLDER.glob("candidates/*.tsv"))
        for spelling, familiarity, age, register, region, feeling, season in _rows(path)
    }


def offensiveness(feelings: Collection[Feeling] = OFFENSIVE_FEELINGS) -> dict[str, bool]:
    """Whether each word that has been read, as a candidate or as a suspect, has one of those feelings."""
    suspects = {
        word: feeling != "harmless" and Feeling(feeling) in feelings
        for word, feeling in _rows(FOLDER / "suspects.tsv")
    }
    return suspects | {word: label.feeling in feelings for word, label in candidates().items()}


def supplement() -> list[tuple[str, str]]:
    """Words that the dictionary lacks, each with a word of the dictionary that it inflects like."""
    return [(spelling, like) for spelling, like in _rows(FOLDER / "supplement.tsv")]


def parts() -> dict[str, Part]:
    """The part of speech of the answers whose definition is not that of their commonest use."""
    return {fold(spelling): Part(part) for spelling, part in _rows(FOLDER / "parts.tsv")}


def themes() -> dict[Feast, frozenset[str]]:
    return {
        feast: frozenset(map(fold, (FOLDER / "feasts" / f"{feast}.txt").read_text(encoding="utf-8").split()))
        for feast in Feast
    }


def _rows(path: Path) -> Iterator[list[str]]:
    return (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:])
