"""What the coach says of a guess. It may be published, so it never says « tu »."""

from collections.abc import Callable
from types import MappingProxyType

from bot.chat.screen import Code, Span, Strong, Text
from bot.chat.typography import counted, joined, listing, ordinal, say
from core.solver.coach.analysis import Analysis, Remark, Verdict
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
    return [*(_remark(remark, spell) for remark in analysis.remarks(unsaid)), *_words_left(analysis, spell)]


def on_guess(verdict: Verdict, spell: Spell, habit: Habit | None = None) -> list[Span]:
    """A sentence that starts with the guess. Of a fault with several habits, it may tell only one."""
    guess, fault, words = Code(verdict.guess), verdict.fault, verdict.words_left
    better = spell(verdict.better) if verdict.better else ""
    if fault and fault.ignored:
        slips = [
            [_SLIPS[slip][len(letters) > 1].format(listing(letters))]
            for slip, letters in fault.ignored
            if habit in (None, HABIT_OF[slip])
        ]
        return [guess, " ", *joined(slips, " ; il "), "."]
    if fault and fault.form:
        return [guess, f" est {_FORMS[fault.form]} : ce ne pouvait pas être le mot."]
    if fault and Habit.OPENER in fault.habits:
        return [guess, f" est une ouverture faible : {better} trie mieux les mots."]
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


def few_words(words: tuple[str, ...], spell: Spell) -> str:
    """The words as a list, or nothing if they are too many to read."""
    return listing([*map(spell, words)]) if len(words) <= _FEW_WORDS else ""


def _remark(remark: Remark, spell: Spell) -> Text:
    when = Strong(f"{ordinal(remark.verdict.turn)} essai")
    others = remark.times - 1
    again = f" Même genre d’erreur sur {counted(others, 'autre essai', 'autres essais')}." * bool(others)
    return say(
        "💡 " if remark.habit else "⭐ ", when, " : ", *on_guess(remark.verdict, spell, remark.habit), again
    )


def _words_left(analysis: Analysis, spell: Spell) -> list[Text]:
    for step in analysis.steps:
        words = step.verdict.words_left
        if len(words) > 1 and (listed := few_words(words, spell)):
            return [say(f"🔎 Avant le {ordinal(step.verdict.turn)} essai, il restait {listed}.")]
    return []
