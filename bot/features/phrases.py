"""Words, tiers and grids, as several features show them."""

from collections.abc import Sequence
from types import MappingProxyType
from urllib.parse import quote

from bot.chat.illustration import spaced, squares
from bot.chat.screen import Button, Link, Span, Strong, Style, Text, Tiles
from bot.chat.typography import counted, note, say
from bot.chat.verb import Verb
from core.lexicon.card import Entry, Part
from core.model.standings import Line
from core.rating.effort import Effort, Grade
from core.rules.difficulty import Tier, tier_of
from core.rules.letters import is_word
from core.rules.wordle import MAX_GUESSES, Mark, Row, best_marks

_PARTS = MappingProxyType(
    {Part.NOUN: "nom", Part.ADJECTIVE: "adjectif", Part.VERB: "verbe", Part.ADVERB: "adverbe"}
)
_GRADES = MappingProxyType(
    {
        Grade.EASY: "plutôt facile à trouver",
        Grade.MIDDLING: "de difficulté moyenne",
        Grade.HARD: "assez dur à trouver",
        Grade.VERY_HARD: "très dur à trouver",
    }
)
_TIER_ICONS = MappingProxyType(
    {Tier.FACILE: "🌱", Tier.COSTAUD: "💪", Tier.DIFFICILE: "🌶️", Tier.EXPERT: "💎"}
)
CREDIT = " (Wiktionnaire, CC BY-SA)"
_MARKS = ("absente", "mal placée", "bien placée")


def word(entry: Entry) -> list[Span]:
    """A word with its accents, its part of speech, any definition, and a link to the Wiktionnaire."""
    part = f" ({_PARTS[entry.part]})" if entry.part in _PARTS else ""
    named = Strong(entry.spelling.upper())
    page = f"https://fr.wiktionary.org/wiki/{quote(entry.spelling)}"
    if entry.definition is None:
        return [named, f"{part} · ", Link("définition", page)]
    credit = CREDIT * entry.is_quoted
    return [named, f"{part} : « {entry.definition} »{credit} · ", Link("en savoir plus", page)]


def tier(level: Tier) -> str:
    return f"{_TIER_ICONS[level]}\u00a0{level}"


def grade(effort: Effort) -> str:
    return _GRADES[effort.grade]


def after_word(effort: Effort | None) -> str:
    return f" · {grade(effort).capitalize()}" if effort else ""


def letter_score(score: int) -> list[Text]:
    return [
        say("🔤 Score des lettres : ", Strong(f"{score} sur 100"), f" · {tier(tier_of(score))}"),
        note("Il mesure la longueur du mot et la rareté de ses lettres, pas la peine qu’on a à le trouver."),
    ]


def colours(accessible: bool) -> Text:
    """The note that says what a grid's colours mean."""
    placed, elsewhere, absent = (squares([mark], accessible) for mark in reversed(Mark))
    return note(f"{placed} bien placée · {elsewhere} ailleurs dans le mot · {absent} absente")


def tiles(
    rows: Sequence[Row], length: int, accessible: bool, playing: bool, reminder: str = "", refused: str = ""
) -> Tiles:
    """A grid's block. A game in play shows its empty rows and the keyboard."""
    told = [
        f"{row.word} : "
        + ", ".join(f"{letter} {_MARKS[mark]}" for letter, mark in zip(row.word, row.marks, strict=True))
        for row in rows
    ]
    alt = ". ".join(told) if rows else f"Grille vide de {length} lettres"
    if len(alt) > 900:
        alt = "2 bien placée, 1 mal placée, 0 absente. " + ". ".join(
            " ".join([row.word, *(str(mark.value) for mark in row.marks)]) for row in rows
        )
    if reminder:
        alt += f". Lettres en place : {spaced(reminder)}"
    if not (is_word(refused) and len(refused) <= length):
        refused = ""
    if refused:
        alt += f". Mot refusé : {refused}"
    absent = sorted(letter for letter, mark in best_marks(rows).items() if mark is Mark.ABSENT)
    ruled_out = f"Lettres écartées : {' '.join(absent)}" if absent and playing else ""
    return Tiles(
        tuple(rows),
        length,
        MAX_GUESSES if playing else len(rows),
        accessible,
        playing,
        alt,
        ruled_out,
        reminder,
        refused,
    )


def guess_button(verb: Verb, length: int) -> Button:
    return Button("✏️ Proposer un mot", verb, Style.MAIN, f"Écris un mot de {length} lettres.")


def hint_mark(line: Line, loss: int) -> str:
    """The mark for hints beside a day's result.

    Beside a day's result. A win that hints have made count as a loss says so.
    """
    if line.detail and line.value >= loss:
        return f" (trouvé, mais avec {counted(line.detail, 'indice')} 💡)"
    return " 💡" if line.detail else ""
