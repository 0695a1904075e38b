"""Advice on games played elsewhere."""

from collections.abc import Sequence

from bot.chat.illustration import spaced, squares
from bot.chat.reading.rows import TypedGrid
from bot.chat.screen import Audience, Code, Screen, Strong, Text
from bot.chat.typography import about, counted, decimal, note, percent, say, title
from bot.features import navigation
from core.play.games.elsewhere import WORDS_LISTED, GridHelp
from core.solver.hangman import dictionary
from core.solver.hangman.position import Position
from core.solver.wordle.ranking import Suggestion

_UNSURE = "Ton jeu peut connaître d’autres mots que moi."
_BITS = "En tête, ce qui fait finir le plus vite. Chaque bit divise par deux les mots possibles, en moyenne."


def openers(length: int, advice: GridHelp) -> Screen:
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


def wordle_advice(grid: TypedGrid, advice: GridHelp, accessible: bool) -> Screen:
    rows = (say(Code(row.word), " ", squares(row.marks, accessible)) for row in grid.rows)
    return Screen(Audience.PLAYER, [title("Solveur"), *rows, *_findings(advice, grid.first)])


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
    return Screen(Audience.PLAYER, lines)


def _findings(advice: GridHelp, first: str) -> list[Text]:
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
        *map(_suggestion, advice.best[:3]),
        note(_BITS),
        note(f"{_UNSURE} Pour la suite, renvoie /solveur avec toutes tes lignes."),
    ]


def _no_word(withheld: int) -> str:
    if withheld == 0:
        return "Aucun mot que je connais ne correspond. Vérifie les couleurs !"
    if withheld == 1:
        return "Un mot correspond, mais il est grossier ou blessant : je ne l’affiche pas."
    return f"{withheld} mots correspondent, mais ils sont grossiers ou blessants : je ne les affiche pas."


def _suggestion(guess: Suggestion) -> Text:
    probe = "" if guess.can_be_answer else " · ne peut pas être la solution"
    return say(Code(guess.word), f" · {about(guess.bits, 'bit')}{probe}")


def _some_of(words: Sequence[str], count: int, heading: str) -> Text:
    return say(Strong(f"{heading} :"), " " + ", ".join(words[:WORDS_LISTED]) + "…" * (count > WORDS_LISTED))
