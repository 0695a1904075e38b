"""What the coach says of a guess. It may be published, so it never says « tu »."""

from collections.abc import Callable, Collection
from types import MappingProxyType

from bot.chat.screen import Code, Span, Strong, Text
from bot.chat.typography import counted, joined, listing, ordinal, say
from core.solver.coach.analysis import Analysis, Finding, JudgedGuess
from core.solver.coach.faults import HABIT_OF, Habit, Slip, likeness
from core.solver.coach.position import Form

Spell = Callable[[str], str]  # gives one of our words its accents

_FEW_WORDS = 8

# For one letter, then for several.
_SLIPS = MappingProxyType(
    {
        Slip.ABSENT_LETTER: ("rejoue le {}, déjà éliminé", "rejoue {}, déjà éliminés"),
        Slip.TOO_MANY: ("a plus de {} que les indices n’en permettaient",) * 2,
        Slip.LEFT_PLACE: ("ne garde pas le {} bien placé", "ne garde pas {}, bien placés"),
        Slip.LEFT_OUT: ("oublie le {}, déjà trouvé", "oublie {}, déjà trouvés"),
        Slip.TOO_FEW: ("a moins de {} que les indices n’en montraient",) * 2,
        Slip.SAME_PLACE: ("remet le {} à une place déjà exclue", "remet {} à des places déjà exclues"),
    }
)
_FORMS = MappingProxyType(
    {Form.PLURAL: "un pluriel", Form.FEMININE: "un adjectif au féminin", Form.CONJUGATED: "un verbe conjugué"}
)


def on_grid(analysis: Analysis, spell: Spell, unsaid: frozenset[str] = frozenset()) -> list[Text]:
    """The one or two things that mattered, then the words that were left. It says nothing of `unsaid`."""
    first = analysis.steps[0]
    if first.won:
        return [say(f"🍀 Du premier coup, parmi {counted(len(first.verdict.words_left), 'mot')} !")]
    told = [_told(finding, spell) for finding in analysis.findings(unsaid)]
    if not told and not any(step.verdict.fault for step in analysis.steps):
        told = [say("✅ Aucune faute dans cette grille.")]
    return [*told, *_words_left(analysis, spell)]


def on_guess(verdict: JudgedGuess, spell: Spell, habits: Collection[Habit] = tuple(Habit)) -> list[Span]:
    """A sentence that starts with the guess. Of the clues that it ignores, it tells those of `habits`."""
    guess, fault, words = Code(verdict.guess), verdict.fault, verdict.words_left
    better = spell(verdict.better) if verdict.better else ""
    if fault and fault.ignored:
        slips = [
            [_SLIPS[slip][len(letters) > 1].format(listing(letters))]
            for slip, letters in fault.ignored
            if HABIT_OF[slip] in habits
        ]
        return [guess, " ", *joined(slips, " ; il "), "."]
    if fault and fault.form:
        return [guess, f" est {_FORMS[fault.form]} : ce ne pouvait pas être le mot."]
    if fault and Habit.OPENER in fault.habits:
        return [guess, f" est une ouverture faible. {better} trie mieux les mots."]
    if fault:
        alike: list[Span] = [" en ", Code(common)] if (common := likeness(words)) else []
        worst = f"au pire, il en laissait {verdict.most_left_by_best} au lieu de {verdict.most_left}"
        return [
            guess,
            f" tente sa chance parmi {len(words)} mots",
            *alike,
            f". {better} les testait : {worst}.",
        ]
    if verdict.is_strong:
        worst = f"sur {counted(len(words), 'mot')}, il en laissait {verdict.most_left} au pire"
        return [guess, f" est un très bon coup : {worst}."]
    if words == (verdict.guess,):
        return [guess, " était le seul mot possible."]
    if better and len(words) == 1:
        return [guess, f" collait aux indices, mais n’est pas dans ma liste : il restait {better}."]
    return [guess, f" se défend, mais {better} faisait mieux." if better else " est un bon coup."]


def instead(verdict: JudgedGuess, spell: Spell) -> list[Span]:
    """The better guess, for a fault whose sentence names none."""
    is_unnamed = verdict.fault and (verdict.fault.ignored or verdict.fault.form)
    return [f" Je conseillais {spell(verdict.better)}."] if is_unnamed and verdict.better else []


def few_words(words: tuple[str, ...], spell: Spell) -> str:
    """The words as a list, or nothing if they are too many to read."""
    return listing([*map(spell, words)]) if len(words) <= _FEW_WORDS else ""


def _told(finding: Finding, spell: Spell) -> Text:
    when = Strong(f"{ordinal(finding.verdict.guess_number)} essai")
    others = finding.times - 1
    again = f" Même genre d’erreur sur {counted(others, 'autre essai', 'autres essais')}." * bool(others)
    return say(
        "💡 " if finding.habits else "⭐ ",
        when,
        " : ",
        *on_guess(finding.verdict, spell, finding.habits),
        again,
    )


def _words_left(analysis: Analysis, spell: Spell) -> list[Text]:
    for step in analysis.steps:
        words = step.verdict.words_left
        if len(words) > 1 and (listed := few_words(words, spell)):
            return [say(f"🔎 Avant le {ordinal(step.verdict.guess_number)} essai, il restait {listed}.")]
    return []
