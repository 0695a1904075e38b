"""What an author is shown before a list becomes a challenge: the words kept, and why the others were not."""

from collections.abc import Sequence

from bot.chat.request import clean_name
from bot.chat.screen import Audience, Button, Name, Screen, Strong, Style, Text
from bot.chat.typography import counted, listing, note, say, title
from bot.features import navigation
from bot.features.challenge import card, reading
from bot.features.challenge.verbs import ChooseWords, ConfirmWords, PickChallenge, ReuseWords
from core.model.challenge import Challenge
from core.play.challenges.limits import DAY, GRID_LENGTHS, HANGMAN_LENGTHS, HOUR, MOST_WORDS
from core.play.challenges.words import Cause, SetAside, Sorted
from core.rules.letters import fold

_CAUSES = {
    Cause.TITLE: "Lu comme un titre",
    Cause.REMARK: "Lu comme une remarque",
    Cause.SETTING: "Lu comme un réglage",
    Cause.GRAMMAR: "Lu comme un article ou un pronom",
    Cause.NOT_LETTERS: "Pas seulement des lettres",
    Cause.TOO_SHORT: f"Moins de {GRID_LENGTHS[0]} lettres",
    Cause.TOO_LONG: f"Trop long ({GRID_LENGTHS[-1]} lettres en grille, {HANGMAN_LENGTHS[-1]} au pendu)",
    Cause.COMPOUND: "En plusieurs mots, donc seulement avec « /defi pendu »",
    Cause.WITHHELD: "Grossier ou injurieux",
    Cause.REPEATED: "Déjà dans la liste",
    Cause.SAME_LETTERS: "Ici, c’est le même mot qu’un autre, car accents et traits d’union ne comptent pas",
    Cause.TOO_MANY: f"Au-delà de {MOST_WORDS} mots, à garder pour un autre défi",
}
_LONGEST_LINE = 1200  # of entries set aside for one cause, so that the screen fits in one message


def to_confirm(draft: Challenge, found: Sorted, choices: Sequence[Sequence[Button]] = ()) -> Screen:
    """Shows a draft to its author. `choices` are the other things that they may have meant."""
    lines = [title("✍️ Je lance ce défi ?"), say(f"{card.summary(draft)} · {_duration(draft)}")]
    plain = [word.text for word in found.kept if word.text not in found.with_own_clue]
    lines += [say(Strong(listing(plain)))] * bool(plain)
    lines += [say(Strong(w.text), " : ", Name(w.clue)) for w in found.kept if w.text not in plain]
    if found.unknown:
        verb = "ne sont" if len(found.unknown) > 1 else "n’est"
        lines.append(say(f"⚠️ {listing(found.unknown)} {verb} pas dans mon dictionnaire."))
    for words, warning in (
        (found.offensive, "Peut heurter"),
        (found.with_edited_clue, "Indice raccourci, ou masqué là où il en disait trop"),
        (found.undefined, "Sans définition, sauf si tu écris « mot : ton indice »"),
    ):
        lines += [say(f"⚠️ {warning} : {listing(words)}.")] * bool(words)
    lines += [*_set_aside(found.set_aside), note("Pour corriger, renvoie /defi avec ta liste.")]
    confirm = Button("Confirmer", ConfirmWords(draft.code), Style.MAIN)
    last = [Button("⚔️ Autre défi", PickChallenge()), navigation.HOME]
    return Screen(Audience.PLAYER, lines, [[confirm], *filter(None, choices), last])


def nothing_kept(set_aside: Sequence[SetAside]) -> Screen:
    lines = [say("Je ne trouve aucun mot à faire deviner."), *_set_aside(set_aside)]
    rows = [
        [Button("✍️ Avec mes mots", ChooseWords())],
        [Button("⚔️ Lancer un défi", PickChallenge()), navigation.HOME],
    ]
    return Screen(Audience.PLAYER, lines, rows)


def other_reading(draft: Challenge, other: reading.OtherReading | None) -> list[Button]:
    """The button that starts the draft without the words that may have been a title or a setting."""
    if other is None:
        return []
    places = [place for place, word in enumerate(draft.words) if word in fold(other.text).split()]
    if not 0 < len(places) < len(draft.words):
        return []
    role = "le jeu" if other.variant else "la durée" if other.seconds else "le titre"
    verb = ConfirmWords(draft.code, sum(1 << place for place in places), other.variant, other.seconds)
    return [Button(f"« {other.text} » est {role}", verb)]


def other_uses(asked: ReuseWords, draft: Challenge, missed: int) -> list[list[Button]]:
    """The buttons that take an earlier challenge's words to another game, or keep only those missed."""
    games = [
        Button(f"En {name}", ReuseWords(asked.code, variant, asked.only_missed))
        for name, variant in reading.GAMES.items()
        if variant is not draft.variant
    ]
    label = "Tous les mots" if asked.only_missed else f"Seulement les mots ratés ({missed})"
    return [
        games,
        [Button(label, ReuseWords(asked.code, draft.variant, not asked.only_missed))] * bool(missed),
    ]


def _duration(draft: Challenge) -> str:
    seconds = round(draft.closes_at - draft.opened_at)
    if seconds % HOUR:
        return counted(seconds // 60, "minute")
    return counted(seconds // HOUR, "heure") if seconds % DAY else counted(seconds // DAY, "jour")


def _set_aside(asides: Sequence[SetAside]) -> list[Text]:
    lines = [say(Strong("Mis de côté"))] * bool(asides)
    for cause, label in _CAUSES.items():
        if texts := ", ".join(dict.fromkeys(clean_name(each.text) for each in asides if each.cause is cause)):
            lines.append(
                say(f"• {label} : ", Name(texts[:_LONGEST_LINE] + "…" * (len(texts) > _LONGEST_LINE)))
            )
    return lines
