"""Advice on games played elsewhere."""

from collections.abc import Sequence

from bot.chat.illustration import spaced, squares
from bot.chat.screen import Audience, Code, Screen, Strong, Text
from bot.chat.typography import about, counted, decimal, note, percent, say, title
from bot.features import navigation
from core.rules.wordle import Row
from core.solver.hangman import dictionary
from core.solver.hangman.position import Position
from core.solver.wordle.ranking import Suggestion
from core.solver.wordle.solver import GuessAdvice

_WORDS_SHOWN = 12
_BITS = "En tête, ce qui fait finir le plus vite. Chaque bit divise par deux les mots possibles, en moyenne."


def openers(length: int, advice: GuessAdvice) -> Screen:
    return Screen(
        Audience.PLAYER,
        [
            title(f"Meilleures ouvertures en {length} lettres"),
            *(say(Code(guess.word), f" · {decimal(guess.bits, 2)} bits") for guess in advice.best),
            note(_BITS),
            say(
                "Tu joues ailleurs ? Envoie ",
                Code("/solveur TARIE=01002"),
                " ou ",
                Code("/solveur _A__ON ers"),
                ".",
            ),
            note("2 : bien placée, 1 : mal placée, 0 : absente. Les carrés de couleur marchent aussi."),
        ],
        [[navigation.DAILY_WORD, navigation.FREE_WORDLE]],
    )


def wordle_advice(rows: Sequence[Row], advice: GuessAdvice, accessible: bool) -> Screen:
    lines = [title("Solveur"), *(say(Code(row.word), " ", squares(row.marks, accessible)) for row in rows)]
    if not advice.candidates:
        return Screen(
            Audience.PLAYER, [*lines, say("Aucun mot que je connais ne correspond. Vérifie les couleurs !")]
        )
    if advice.widened:
        lines.append(note("Aucun mot courant ne correspond : j’ai cherché dans tout le dictionnaire."))
    lines.append(_some_of(advice.candidates, counted(advice.count, "mot possible", "mots possibles")))
    if advice.others:
        lines.append(_some_of(advice.others, "Plus rares, ou conjugués"))
    if advice.count > 1:
        lines += [say(Strong("À jouer :")), *map(_suggestion, advice.best[:3]), note(_BITS)]
        lines.append(note("Pour la suite, renvoie /solveur avec toutes tes lignes."))
    return Screen(Audience.PLAYER, lines)


def hangman_advice(position: Position, advice: dictionary.LetterAdvice) -> Screen:
    lines = [title("Solveur de pendu"), say(Code(spaced(position.pattern)))]
    if position.missed:
        lines.append(note(f"Sans {', '.join(position.missed)}."))
    if advice.words:
        lines.append(_some_of(advice.words, counted(len(advice.words), "mot possible", "mots possibles")))
    else:
        lines.append(say("Aucun mot que je connais ne correspond : je me fie à l’orthographe."))
    lines.append(say("Tente le ", Strong(advice.letter), f" : {percent(advice.chance)} de chances."))
    lines.append(note("Pour la suite, renvoie /solveur avec le mot à jour et les lettres ratées."))
    return Screen(Audience.PLAYER, lines)


def _suggestion(guess: Suggestion) -> Text:
    probe = "" if guess.can_be_answer else " · ne peut pas être la solution"
    return say(Code(guess.word), f" · {about(guess.bits, 'bit')}{probe}")


def _some_of(words: Sequence[str], heading: str) -> Text:
    return say(
        Strong(f"{heading} :"), " " + ", ".join(words[:_WORDS_SHOWN]) + "…" * (len(words) > _WORDS_SHOWN)
    )
