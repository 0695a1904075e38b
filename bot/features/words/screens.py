"""A word's card, and the hardest hangman words."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, replace
from types import MappingProxyType

from bot.chat.screen import BACK, Audience, Button, Code, Screen, Span, Text
from bot.chat.typography import counted, decimal, note, say, title, whole
from bot.features import navigation, phrases
from bot.features.words import reporting
from bot.features.words.verbs import ListHardest, ShowWordSide
from core.lexicon.card import Criteria, Exclusion, Feeling, Register, WordCard
from core.rules import difficulty
from core.rules.feasts import Season
from core.rules.hardest import LENGTHS, HardWord

_COMPONENTS = (
    "longueur",
    "lettres rares",
    "peu de voyelles",
    "consonnes à la suite",
    "doublon",
    "fréquence des lettres",
)
_EXCLUSIONS = MappingProxyType(
    {
        Exclusion.UNKNOWN: "il n’est pas dans mon dictionnaire",
        Exclusion.BANNED: "il a été retiré du tirage",
        Exclusion.OFFENSIVE: "c’est un sujet sensible, ou il peut servir d’insulte",
        Exclusion.SENSITIVE: "il ne convient pas à une famille ou à une classe",
        Exclusion.VARIANT: "on le rencontre surtout sous une autre forme",
        Exclusion.LENGTH: "il est trop court ou trop long",
        Exclusion.INFLECTED: "c’est une forme accordée ou conjuguée",
        Exclusion.RARE: "il est trop rare",
        Exclusion.TOO_OBVIOUS: "il est trop évident",
        Exclusion.REGISTER: "il n’est pas de la langue de tous les jours",
        Exclusion.REGIONAL: "il n’est pas connu dans toute la francophonie",
        Exclusion.LEARNED_LATE: "on l’apprend tard",
        Exclusion.UNFAMILIAR: "il n’est pas assez familier",
        Exclusion.UNSUITABLE: "il est un peu juste sur plusieurs critères",
    }
)
# FRANÇAIS, BAGNOLE and BUSINESS are everyday words.
_REGISTER_EXCLUSIONS = MappingProxyType(
    {
        Register.PROPER: "il est trop proche d’un nom propre",
        Register.SLANG: "c’est de l’argot",
        Register.LOAN: "c’est un emprunt à une autre langue",
    }
)
_REGISTERS = MappingProxyType(
    {
        Register.STANDARD: "langue courante",
        Register.INFORMAL: "familier",
        Register.SLANG: "argot",
        Register.JARGON: "terme de métier",
        Register.ARCHAIC: "vieilli",
        Register.LOAN: "emprunt",
        Register.PROPER: "proche d’un nom propre",
        Register.FORM: "forme d’un autre mot",
        Register.VARIANT: "forme moins courante",
        Register.FUNCTION: "mot grammatical",
    }
)
_FEELINGS = MappingProxyType({Feeling.PLEASANT: "agréable", Feeling.UNPLEASANT: "déplaisant"})
_SEASONS = MappingProxyType(
    {
        Season.WINTER: "l’hiver",
        Season.SPRING: "le printemps",
        Season.SUMMER: "l’été",
        Season.AUTUMN: "l’automne",
    }
)


def which_word(*causes: Span) -> Screen:
    """Asks which word to show. It also greets a player sent from a group, whose word was left behind."""
    lines = [
        title("📖 Quel mot veux-tu regarder ?"),
        *[say("⚠️ ", *causes)] * bool(causes),
        say("Écris le mot juste après la commande, par exemple ", Code("/mot plage"), "."),
    ]
    return Screen(
        Audience.PLAYER, lines, [[Button("Voir un exemple", ShowWordSide("PLAGE")), navigation.HOME]]
    )


def card(word: WordCard, discreet: bool) -> Screen:
    """A word's card. `discreet` leaves out all that would tell whether the word can be an answer."""
    if discreet:
        word = _by_its_letters(word)
    lines = [
        title(f"📖 {word.word}"),
        say("✅ Jouable : ", *phrases.word(word.entry))
        if word.entry
        else say("❌ Ce mot n’est pas dans mon dictionnaire."),
    ]
    if word.entry and discreet:
        lines.append(note("Termine ta partie classée, et je te dirai s’il peut être tiré au sort."))
    elif word.entry:
        never = f"Il n’est jamais tiré au sort : {_why_not(word, word.exclusion)}." if word.exclusion else ""
        lines.append(say(never or "🎯 Il fait partie des mots qui peuvent être tirés au sort."))
    buttons = [Button("Détails", ShowWordSide(word.word, details=True)), navigation.HOME]
    return Screen(
        Audience.PLAYER, lines, [buttons] if word.entry else [[reporting.button(word.word)], buttons]
    )


def details(word: WordCard, discreet: bool) -> Screen:
    if discreet:
        word = _by_its_letters(word)
    parts = [
        f"{name} {decimal(points)}"
        for name, points in zip(_COMPONENTS, astuple(word.components), strict=True)
        if points > 0
    ]
    lines = [
        title(f"📖 {word.word}"),
        *phrases.letter_score(word.score),
        *([note(f"D’où viennent ces points : {' · '.join(parts)}.")] if parts else []),
        say(
            f"Au pendu, il coûte {counted(word.hangman_cost, 'erreur')} à qui joue les lettres par fréquence."
        ),
        *(_criteria(word.criteria) if word.criteria and _is_rated_as_shown(word) and not discreet else []),
    ]
    return Screen(Audience.PLAYER, lines, [[Button(BACK, ShowWordSide(word.word))]], in_place=True)


def hardest(
    length: int, with_wk: bool, words: Sequence[HardWord], spell: Callable[[str], str], audience: Audience
) -> Screen:
    steps = [
        Button(f"{to} lettres", ListHardest(to, with_wk)) for to in (length - 1, length + 1) if to in LENGTHS
    ]
    switch = Button("Sans W ni K" if with_wk else "Avec W et K", ListHardest(length, not with_wk))
    return Screen(
        audience,
        [
            title(f"Les mots de {length} lettres les plus durs au pendu"),
            *(say(Code(spell(hard.word)), f" · {counted(hard.cost, 'erreur')}") for hard in words),
            note("Pour qui joue les lettres par fréquence : E, S, A, I, T, N…"),
        ],
        [steps, [switch, navigation.HOME]],
        in_place=True,
    )


def _why_not(word: WordCard, exclusion: Exclusion) -> str:
    if exclusion is Exclusion.REGISTER and word.criteria:
        return _REGISTER_EXCLUSIONS.get(word.criteria.register, _EXCLUSIONS[exclusion])
    return _EXCLUSIONS[exclusion]


def _is_rated_as_shown(word: WordCard) -> bool:
    """Whether the criteria are those of the word on the card. An inflected form's are another reading's."""
    return word.entry is not None and word.exclusion is not Exclusion.INFLECTED


def _by_its_letters(word: WordCard) -> WordCard:
    """The card without what would give an answer away: a definition, or a score moved by an override."""
    score = difficulty.score(word.word)
    entry = word.entry and replace(word.entry, definition=None)
    return replace(word, entry=entry, score=score)


def _criteria(criteria: Criteria) -> list[Text]:
    facts = [
        f"Familiarité : {decimal(criteria.familiarity)} sur 7",
        f"compris vers {criteria.age} ans",
        _REGISTERS[criteria.register],
        "régional" * criteria.regional,
        _FEELINGS.get(criteria.feeling),
        criteria.season and f"évoque {_SEASONS[criteria.season]}",
    ]
    frequency = whole(criteria.frequency) if criteria.frequency >= 10 else decimal(criteria.frequency)
    return [
        note(" · ".join(filter(None, facts)) + " (estimations)."),
        note(
            f"Fréquence : {frequency} par million de mots · {counted(criteria.senses, 'sens', 'sens')} · "
            f"variété des lettres : {decimal(criteria.diversity * 10)} sur 10."
        ),
    ]
