"""What an author is shown before a list becomes a challenge: the words kept, and why the others were not."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.request import clean_name
from bot.chat.screen import Audience, Button, Name, Screen, Strong, Style, Text
from bot.chat.typography import counted, listing, note, say, title
from bot.features import navigation
from bot.features.challenge import card, reading, settings
from bot.features.challenge.verbs import ChooseWords, ConfirmWords, PickChallenge, ShowDraft
from core.play.challenges.limits import DAY, GRID_LENGTHS, HANGMAN_LENGTHS, HOUR, MOST_WORDS
from core.play.challenges.words import DRAFT_VARIANT, Cause, ListedWord, SetAside, Sorted
from core.rules.letters import fold

_CAUSES = {
    Cause.TITLE: "Lu comme un titre",
    Cause.REMARK: "Lu comme une remarque",
    Cause.SETTING: "Lu comme un réglage",
    Cause.GRAMMAR: "Lu comme un article ou un pronom",
    Cause.NOT_LETTERS: "Pas seulement des lettres",
    Cause.TOO_SHORT: f"Moins de {GRID_LENGTHS[0]} lettres",
    Cause.TOO_LONG: f"Trop long ({GRID_LENGTHS[-1]} lettres en grille, {HANGMAN_LENGTHS[-1]} au pendu)",
    Cause.COMPOUND: "En plusieurs mots, donc seulement au pendu",
    Cause.WITHHELD: "Grossier ou injurieux",
    Cause.REPEATED: "Déjà dans la liste",
    Cause.SAME_LETTERS: "Ici, c’est le même mot qu’un autre, car accents et traits d’union ne comptent pas",
    Cause.TOO_MANY: f"Au-delà de {MOST_WORDS} mots, à garder pour un autre défi",
}
_WEEK = 7 * DAY
_LONGEST_LINE = 1200  # of entries set aside for one cause, so that the screen fits in one message


def to_confirm(
    shown: ShowDraft, listed: Sequence[ListedWord], found: Sorted, other: reading.OtherReading | None = None
) -> Screen:
    """Shows a draft to its author. `listed` is all that it holds, and `found` what this game makes of it."""
    if not found.kept:
        return nothing_kept(found.set_aside, [Button("En pendu", replace(shown, variant=DRAFT_VARIANT))])
    summary = f"{card.summary_of(shown.variant, found.kept)} · {_duration(shown.seconds)}"
    lines = [title("✍️ Je lance ce défi ?"), say(summary)]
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
    lines += [*_set_aside(found.set_aside), note("Pour corriger un mot, renvoie /defi avec ta liste.")]
    seconds = DAY if shown.seconds >= _WEEK else _WEEK
    rows = [
        [Button("Confirmer", _confirming(shown), Style.MAIN)],
        _other_reading(shown, listed, other),
        [*_other_games(shown), Button(f"Sur {_duration(seconds)}", replace(shown, seconds=seconds))],
        _other_words(shown, listed),
        _removal(shown, listed, found),
        [Button("⚔️ Autre défi", PickChallenge()), navigation.HOME],
    ]
    return Screen(Audience.PLAYER, lines, list(filter(None, rows)))


def nothing_kept(set_aside: Sequence[SetAside], other_games: Sequence[Button] = ()) -> Screen:
    lines = [say("Je ne trouve aucun mot à faire deviner."), *_set_aside(set_aside)]
    rows = [
        [*other_games, Button("✍️ Avec mes mots", ChooseWords())],
        [Button("⚔️ Lancer un défi", PickChallenge()), navigation.HOME],
    ]
    return Screen(Audience.PLAYER, lines, rows)


def _confirming(shown: ShowDraft) -> ConfirmWords:
    return ConfirmWords(shown.code, shown.variant, shown.seconds, shown.without)


def _other_reading(
    shown: ShowDraft, listed: Sequence[ListedWord], other: reading.OtherReading | None
) -> list[Button]:
    """The button that starts the draft without the words that may have been a title or a setting."""
    if other is None:
        return []
    places = [place for place, word in enumerate(listed) if fold(word.text) in other.words]
    if not 0 < len(places) < len(listed):
        return []
    role = "le jeu" if other.variant else "la durée" if other.seconds else "le titre"
    without = sum(1 << place for place in places)
    verb = ConfirmWords(shown.code, other.variant or shown.variant, other.seconds or shown.seconds, without)
    return [Button(f"« {other.text} » est {role}", verb)]


def _other_games(shown: ShowDraft) -> list[Button]:
    games = settings.GAMES.items()
    return [
        Button(f"En {name}", replace(shown, variant=each)) for name, each in games if each != shown.variant
    ]


def _other_words(shown: ShowDraft, listed: Sequence[ListedWord]) -> list[Button]:
    """The button that puts back the words left out, or keeps only those that a class missed."""
    if shown.without:
        return [Button("Remettre tous les mots", replace(shown, without=0))]
    label = f"Seulement les mots ratés ({len(listed) - shown.mastered.bit_count()})"
    return [Button(label, replace(shown, without=shown.mastered))] * bool(shown.mastered)


def _removal(shown: ShowDraft, listed: Sequence[ListedWord], found: Sorted) -> list[Button]:
    kept = {word.text for word in found.kept}
    choices = [
        Button(word.text, replace(shown, without=shown.without | 1 << place))
        for place, word in enumerate(listed)
        if word.text in kept
    ]
    return [Button("Retirer un mot", shown, choices=choices)] * (len(choices) > 1)


def _duration(seconds: int) -> str:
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
