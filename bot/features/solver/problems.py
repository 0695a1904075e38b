"""What is wrong with a grid or a pattern that a player typed."""

from typing import assert_never

from bot.chat.reading import pattern
from bot.chat.reading.pattern import PatternProblem
from bot.chat.reading.rows import RowFault, RowProblem
from bot.chat.request import clean_name
from bot.chat.screen import Notice
from bot.chat.typography import counted, listing, notice
from core.solver.wordle.patterns import LENGTHS

_EXAMPLE = "Par exemple : `/solveur TARIE=01002` (2 bien placée, 1 mal placée, 0 absente)."


def row_problem(problem: RowProblem) -> Notice:
    return notice(_row_problem(problem))


def needs_the_command() -> Notice:
    return notice("Renvoie-la-moi, précédée de /solveur.")


def pattern_problem(problem: PatternProblem) -> Notice:
    return notice(
        f"{_pattern_problem(problem)} Par exemple : `/solveur _A__ON ers`, si E, R et S sont ratés."
    )


def _row_problem(problem: RowProblem) -> str:
    rows, subject, number = (
        listing([str(row) for row in problem.rows]),
        clean_name(problem.subject),
        problem.number,
    )
    match problem.fault:
        case RowFault.TOO_LONG:
            return f"C’est trop long : {number} caractères au plus."
        case RowFault.TOO_MANY_ROWS:
            return f"Ça fait trop de lignes : {number} au plus."
        case RowFault.UNREADABLE:
            return f"Je ne vois là ni mot ni couleur. {_EXAMPLE}"
        case RowFault.NO_WORDS:
            return f"Je vois les couleurs, mais il me faut aussi les mots joués. {_EXAMPLE}"
        case RowFault.MISSING_WORD:
            return f"La ligne {rows} a des couleurs, mais pas de mot. {_EXAMPLE}"
        case RowFault.MISSING_MARKS:
            return f"Il manque les couleurs de {subject}, ligne {rows}. {_EXAMPLE}"
        case RowFault.UNSUPPORTED_LENGTH:
            return (
                f"{subject} a {counted(number, 'lettre')} ; "
                f"je résous les mots de {LENGTHS[0]} à {LENGTHS[-1]} lettres."
            )
        case RowFault.MIXED_LENGTHS:
            return f"Les mots des lignes {rows} n’ont pas la même longueur."
        case RowFault.WRONG_MARK_COUNT:
            return (
                f"Ligne {rows} : {subject} a {len(problem.subject)} lettres, "
                f"mais {counted(number, 'couleur')}."
            )
        case RowFault.UNKNOWN_MARK:
            return f"Ligne {rows} : je ne sais pas quelle couleur est « {subject} ». {_EXAMPLE}"
        case RowFault.MIXED_PALETTES:
            return f"Cette grille mélange les couleurs de plusieurs jeux. Écris-la en chiffres. {_EXAMPLE}"
        case RowFault.AMBIGUOUS_MARK if subject == "G":
            return f"Cette grille se lit de deux façons : G peut être « gris » ou « green ». {_EXAMPLE}"
        case RowFault.AMBIGUOUS_MARK:
            return (
                "Cette grille se lit de deux façons : le bleu dit « absente » dans SUTOM, "
                f"« mal placée » ailleurs. {_EXAMPLE}"
            )
        case RowFault.CONTRADICTION if len(problem.rows) == 1:
            return f"Ligne {rows} : aucun mot ne donnerait ces couleurs. Vérifie-les !"
        case RowFault.CONTRADICTION:
            return f"Les lignes {rows} se contredisent. Vérifie leurs couleurs !"
        case _:
            assert_never(problem.fault)


def _pattern_problem(problem: PatternProblem) -> str:
    lengths = pattern.LENGTHS
    match problem.fault:
        case pattern.PatternFault.LENGTH:
            return f"Il me faut un mot de {lengths[0]} à {lengths[-1]} lettres."
        case pattern.PatternFault.CHARACTER:
            return f"« {clean_name(problem.subject)} » n’est ni une lettre ni une case vide."
        case pattern.PatternFault.NO_BLANK:
            return "Ce mot est déjà complet : note les cases vides avec _."
        case pattern.PatternFault.MISSED_IS_SHOWN:
            return (
                f"Une lettre ne peut pas être à la fois dans le mot et ratée : {', '.join(problem.subject)}."
            )
        case pattern.PatternFault.NO_LETTER_LEFT:
            return "Toutes les lettres de l’alphabet ont déjà été jouées."
        case _:
            assert_never(problem.fault)
