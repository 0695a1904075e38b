"""A finished grid's analysis: its result without luck, and what mattered in it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

from bot.chat.illustration import squares
from bot.chat.screen import BACK, Audience, Block, Button, Code, Figure, Name, Screen, Strong, Style, Text
from bot.chat.typography import about, counted, decimal, note, percent, say, title, typeset, whole
from bot.features import navigation
from bot.features.alt_text import alt_of
from bot.features.legend import owner
from bot.features.presentations import PRESENTATIONS
from bot.features.review import remarks
from bot.features.review.remarks import Spell
from bot.features.review.verbs import ReviewGame, ShareGame
from bot.pictures import names
from bot.pictures.analysis import AnalysedRow, draw_analysis
from core.play.games.reviews import Review, Shareable
from core.rules.wordle import WORDLE_LOSS, Grid, Row
from core.solver.coach.analysis import AnalysedStep, Analysis

_HIDDEN_LETTER = "•"


def nothing_to_analyse() -> Screen:
    text = say("Termine d’abord une grille : je te dirai ce qui a compté, et ce qui tenait de la chance.")
    elsewhere = note("Pour une grille jouée ailleurs : ", Code("/analyse TARIE SOUPE POULE"))
    return Screen(Audience.PLAYER, [text, elsewhere], [[navigation.DAILY_WORD, navigation.FREE_WORDLE]])


def screen(review: Review, spell: Spell, accessible: bool) -> Screen:
    game, analysis = review.game, review.analysis
    publish = Button("📣 Publier", ShareGame(game.id, Shareable.ANALYSIS), Style.GOOD)
    return Screen(
        Audience.PLAYER,
        [
            _figure(analysis, accessible, title(f"🔍 Analyse {_of(review)}"), "Analyse", _game(review)),
            _result(analysis, game.result),
            *remarks.on_grid(analysis, spell),
            *_others(review),
        ],
        [
            [*[publish] * review.may_publish, Button("Détails", ReviewGame(game.id, details=True))],
            [navigation.REPORT, navigation.HOME],
        ],
    )


def published(review: Review, name: str, spell: Spell, withheld: frozenset[str], accessible: bool) -> Screen:
    """It shows none of the `withheld` words, and says nothing of their letters."""
    analysis, heading = review.analysis, title("🔍 ", Name(name), f" · analyse {_of(review)}")
    drawn = names.legible(name)
    titles = (drawn, typeset(f"Analyse {_of(review)}")) if drawn else ("Analyse", _game(review))
    blocks: list[Block] = [
        replace(_figure(analysis, accessible, heading, *titles, withheld=withheld), caption=owner(name)),
        _result(analysis, review.game.result),
        *remarks.on_grid(analysis, lambda word: _hidden(word) if word in withheld else spell(word), withheld),
        *_others(review),
    ]
    return Screen(Audience.CHANNEL, blocks, [[navigation.button_of(review.game.variant)]])


def elsewhere(grid: Grid, analysis: Analysis, spell: Spell, accessible: bool) -> Screen:
    played = "grille jouée ailleurs" + ", première lettre donnée" * bool(grid.first)
    blocks: list[Block] = [
        _figure(analysis, accessible, title(f"🔍 Analyse d’une {played}"), "Analyse", played.capitalize()),
        _result(analysis, len(grid.guesses) if grid.won else WORDLE_LOSS),
        *remarks.on_grid(analysis, spell),
        note("Je ne connais pas la liste de ce jeu : je compte tous les mots courants, pluriels compris."),
    ]
    return Screen(Audience.PLAYER, blocks, [[navigation.REPORT, navigation.HOME]])


def details(review: Review, solver_game: Sequence[str], spell: Spell) -> Screen:
    lines = [title(f"🔍 Analyse {_of(review)}, coup par coup")]
    for step in review.analysis.steps:
        verdict = step.verdict
        if step.won and verdict.better:
            lines.append(
                say(
                    Code(verdict.guess),
                    " était le mot, parmi ",
                    counted(len(verdict.words_left), "possible"),
                    ".",
                )
            )
        else:
            lines.append(say(*remarks.on_guess(verdict, spell), *remarks.instead(verdict, spell)))
    if solver_game:
        lines.append(say(f"🤖 J’aurais joué {' → '.join(map(spell, solver_game))}."))
    lines.append(
        note(
            "La chance d’un coup, c’est ce que ses couleurs ont fait gagner ou perdre, en essais, par "
            "rapport à tout ce qui pouvait sortir. Sans elle, il ne reste que la qualité du jeu."
        )
    )
    back = Button(BACK, ReviewGame(review.game.id, back=True))
    return Screen(Audience.PLAYER, lines, [[back]], in_place=True)


def _of(review: Review) -> str:
    """Such as « du mot du jour n° 12 », or « de l’initiale du jour n° 12 »."""
    if not review.number:
        return "de la partie"
    game = re.sub("^au", "du", re.sub("^à", "de", PRESENTATIONS[review.game.variant].in_daily))
    return f"{game} n° {review.number}"


def _game(review: Review) -> str:
    daily_title = PRESENTATIONS[review.game.variant].daily_title
    return typeset(f"{daily_title} n° {review.number}") if review.number else ""


def _result(analysis: Analysis, result: int) -> Text:
    """`result` is what the game counts for, with its hints."""
    guesses = len(analysis.steps)
    if not analysis.steps[-1].won:
        actual = f"Pas trouvé : cela compte {result} essais"
    else:
        actual = counted(result, "essai") + " avec les indices" * (result > guesses)
    return say(Strong(f"{actual}, {decimal(result + analysis.luck)} sans la chance."))


def _figure(
    analysis: Analysis,
    accessible: bool,
    heading: Text,
    drawn_title: str,
    subtitle: str,
    withheld: frozenset[str] = frozenset(),
) -> Figure:
    rows = [_analysed(step, withheld) for step in analysis.steps]
    lines = (heading, *(_line(row, accessible) for row in rows))
    draw = partial(draw_analysis, rows, accessible, ("Coup", "Chance", "Reste"), drawn_title, subtitle)
    return Figure(draw, alt_of(lines), lines)


def _analysed(step: AnalysedStep, withheld: frozenset[str]) -> AnalysedRow:
    verdict, word = step.verdict, step.row.word
    has_choice = len(verdict.words_left) > 1
    size = decimal(abs(step.luck))
    luck = size if size == decimal(0) else ("+" if step.luck > 0 else "−") + size
    row = Row(_hidden(word) if word in withheld else word, step.row.marks)
    return AnalysedRow(row, _grade(step), luck * has_choice, None if step.won else step.left)


def _grade(step: AnalysedStep) -> str:
    """Nothing is said against the winning guess, nor for playing the one word left."""
    verdict, has_choice = step.verdict, len(step.verdict.words_left) > 1
    if step.won and (verdict.better or not has_choice):
        return ""
    if verdict.fault:
        return "faible"
    # With one word left, another that fits is as good a try: players do not know our list.
    return "moyen" if verdict.better and has_choice else "fort" if verdict.is_strong else "correct"


def _hidden(word: str) -> str:
    return _HIDDEN_LETTER * len(word)


def _line(analysed: AnalysedRow, accessible: bool) -> Text:
    row, grade, luck, left = analysed
    told = (
        grade and f"coup {grade}",
        luck and f"chance {luck}",
        f"reste {counted(left, 'mot')}" if left else "trouvé",
    )
    return say(Code(row.word), f" {squares(row.marks, accessible)} {', '.join(filter(None, told))}")


def _others(review: Review) -> list[Text]:
    players = sum(review.spread.values())
    if players < 2:
        return []
    solved = {result: count for result, count in review.spread.items() if result < WORDLE_LOSS}
    who = f"👥 {'Dans la communauté' if review.spread_is_local else 'En tout'}, {counted(players, 'partie')}"
    if not solved:
        return [say(f"{who}, et personne n’a trouvé.")]
    success, mean = percent(sum(solved.values()) / players), fmean(solved.keys(), solved.values())
    # A count is true whether or not this game is among them: its player may have left the ranking.
    worse = sum(count for result, count in review.spread.items() if result > review.game.result)
    beaten = f" Celle-ci en devance {whole(worse) if worse > 1 else 'une'}." * bool(worse)
    return [say(f"{who} : {success} de réussite, en {about(mean, 'essai')}.{beaten}")]
