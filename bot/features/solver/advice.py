"""Advice on games played elsewhere."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.illustration import spaced, squares
from bot.chat.screen import BACK, Audience, Button, Code, Screen, Strong, Text
from bot.chat.typography import about, counted, decimal, joined, note, percent, say, title
from bot.features import navigation
from bot.features.solver import packing
from bot.features.solver.verbs import ShowAdvice
from core.play.games.elsewhere import WORDS_LISTED, GridHelp
from core.rules.wordle import Row
from core.solver.hangman import dictionary
from core.solver.hangman.position import Position
from core.solver.wordle.ranking import Suggestion

_UNSURE = "Ton jeu peut connaître d’autres mots que moi."
_BITS = (
    "En tête, ce qui fait finir le plus vite. Un bit mesure ce qu’un mot apprend : "
    "chacun divise par deux, en moyenne, le nombre de mots possibles."
)


def openers(length: int, advice: GridHelp, with_bits: bool) -> Screen:
    lines = [title(f"Meilleures ouvertures en {length} lettres")]
    if with_bits:
        lines += [
            *(say(Code(guess.word), f" · {decimal(guess.bits, 2)} bits") for guess in advice.best),
            note(_BITS),
        ]
    else:
        lines += [
            say(*joined([Code(guess.word)] for guess in advice.best)),
            say(
                "Tu joues ailleurs ? Envoie ",
                Code("/solveur TARIE=01002"),
                " ou ",
                Code("/solveur _A__ON ers"),
                ".",
            ),
            note("2 : bien placée, 1 : mal placée, 0 : absente. Les carrés de couleur marchent aussi."),
        ]
    return Screen(Audience.PLAYER, lines, [_buttons(ShowAdvice(length, bits=with_bits))])


def wordle_advice(
    rows: Sequence[Row], first: str, advice: GridHelp, accessible: bool, with_bits: bool
) -> Screen:
    shown = ShowAdvice(len(rows[0].word), packing.pack(rows), first, with_bits)
    # A grid too long for a button has no second screen, so the first one gives the bits.
    is_too_long = len(shown.rows) > packing.MOST_TILES
    lines = [
        title("Solveur"),
        *(say(Code(row.word), " ", squares(row.marks, accessible)) for row in rows),
        *_findings(advice, first, with_bits or is_too_long),
    ]
    has_details = advice.count > 1 and not is_too_long
    return Screen(Audience.PLAYER, lines, [_buttons(shown) if has_details else [navigation.HOME]])


def hangman_advice(position: Position, advice: dictionary.LetterAdvice) -> Screen:
    lines = [title("Solveur de pendu"), say(Code(spaced(position.pattern)))]
    if position.missed:
        lines.append(note(f"Sans {', '.join(position.missed)}."))
    if advice.words:
        count = len(advice.words)
        lines.append(_some_of(advice.words, count, counted(count, "mot possible", "mots possibles")))
    else:
        lines.append(say("Aucun mot que je connais ne correspond : je me fie à l’orthographe."))
    lines.append(say("Tente le ", Strong(advice.letter), f" : {percent(advice.chance)} de chances."))
    lines.append(note("Pour la suite, renvoie /solveur avec le mot à jour et les lettres ratées."))
    return Screen(Audience.PLAYER, lines, [[navigation.HOME]])


def _buttons(shown: ShowAdvice) -> list[Button]:
    other = replace(shown, bits=not shown.bits)
    return [Button(BACK, other)] if shown.bits else [Button("Détails", other), navigation.HOME]


def _findings(advice: GridHelp, first: str, with_bits: bool) -> list[Text]:
    if advice.count == 0:
        return [say(_no_word(advice.withheld))]
    if advice.count == 1:
        return [
            say("Le seul mot que je peux te proposer : ", Strong(advice.likeliest[0]), "."),
            note(_UNSURE),
        ]
    heading = f"{counted(advice.count, 'mot possible', 'mots possibles')}, les plus probables d’abord"
    return [
        _some_of(advice.likeliest, advice.count, heading),
        say(Strong(f"À jouer, en commençant par {first} :" if first else "À jouer :")),
        *(_suggestion(guess, with_bits) for guess in advice.best[:3]),
        note(_BITS if with_bits else f"{_UNSURE} Pour la suite, renvoie /solveur avec toutes tes lignes."),
    ]


def _no_word(withheld: int) -> str:
    if withheld == 0:
        return "Aucun mot que je connais ne correspond. Vérifie les couleurs !"
    if withheld == 1:
        return "Un mot correspond, mais il est grossier ou blessant : je ne l’affiche pas."
    return f"{withheld} mots correspondent, mais ils sont grossiers ou blessants : je ne les affiche pas."


def _suggestion(guess: Suggestion, with_bits: bool) -> Text:
    probe = "" if guess.can_be_answer else " · ne peut pas être la solution"
    return say(Code(guess.word), f" · {about(guess.bits, 'bit')}" * with_bits + probe)


def _some_of(words: Sequence[str], count: int, heading: str) -> Text:
    return say(Strong(f"{heading} :"), " " + ", ".join(words[:WORDS_LISTED]) + "…" * (count > WORDS_LISTED))
