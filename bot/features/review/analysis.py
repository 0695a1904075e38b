"""The skill and the luck of a finished Wordle."""

from dataclasses import replace
from functools import partial
from statistics import fmean

from bot.chat.illustration import squares
from bot.chat.screen import Audience, Block, Button, Code, Figure, Name, Screen, Strong, Style, Text
from bot.chat.typography import about, counted, decimal, note, percent, say, title, whole
from bot.features import navigation
from bot.features.review.verbs import ReviewGame, ShareGame
from bot.pictures.analysis import draw_analysis
from core.play.games.reviews import Review, Shareable
from core.rules.results import WORDLE_LOSS
from core.solver.wordle.analysis import TOP, Analysis, JudgedGuess

_GOOD_ENOUGH = 90


def nothing_to_analyse() -> Screen:
    text = say(
        "Termine d’abord une grille : je te dirai ce qui tenait du talent, et ce qui tenait de la chance."
    )
    return Screen(Audience.PLAYER, [text], [[navigation.DAILY_WORD, navigation.FREE_WORDLE]])


def screen(review: Review, accessible: bool) -> Screen:
    game = review.game
    buttons = [Button("Détails", ReviewGame(game.id, details=True))]
    if review.may_publish:
        buttons.append(Button("📣 Publier", ShareGame(game.id, Shareable.ANALYSIS), Style.GOOD))
    return Screen(
        Audience.PLAYER,
        [title(f"🔍 Analyse{_of(review)}"), *_body(review, accessible)],
        [[*buttons, navigation.FREE_WORDLE]],
    )


def published(review: Review, name: str, accessible: bool) -> Screen:
    heading = title("🔍 ", Name(name), f" · analyse{_of(review)}")
    return replace(
        screen(review, accessible),
        blocks=[heading, *_body(review, accessible)],
        buttons=[[navigation.DAILY_WORD]],
    )


def details(review: Review) -> Screen:
    lines = [title(f"🔍 Analyse{_of(review)}, coup par coup")]
    analysis = review.analysis
    for step in analysis.steps:
        played, best, name = step.played, step.best, analysis.spellings[step.best.word]
        if step.before == 1:
            lines.append(say(Code(step.row.word), f" · {_comment(step, analysis)}"))
            continue
        lines.append(say(Code(step.row.word), f" · de {whole(step.before)} à {counted(step.after, 'mot')}"))
        better = "" if best is played else f" Avec {name} : {decimal(best.expected_guesses, 2)}."
        lines.append(
            note(
                f"Information attendue : {about(step.bits_expected, 'bit')} ; "
                f"obtenue : {decimal(step.bits_gained)}. "
                f"Essais pour finir, en moyenne : {decimal(played.expected_guesses, 2)}.{better}"
            )
        )
    lines.append(note("Un bit d’information divise par deux le nombre de mots possibles."))
    return Screen(Audience.PLAYER, lines, [[navigation.FREE_WORDLE]])


def _of(review: Review) -> str:
    return f" du mot n° {review.number}" if review.number else " de la partie"


def _body(review: Review, accessible: bool) -> list[Block]:
    analysis = review.analysis
    steps, skill, luck = analysis.steps, analysis.skill, analysis.luck
    rows = tuple(
        say(Code(step.row.word), f" {squares(step.row.marks, accessible)} {_scores(step)}") for step in steps
    )
    alt = ". ".join(f"{step.row.word} : {_scores(step)}" for step in steps)
    solver_game = " → ".join(analysis.spellings[row.word] for row in analysis.solver_game)
    return [
        Figure(partial(draw_analysis, steps, accessible, ("Talent", "Chance", "Reste")), alt, rows),
        say(
            Strong(f"Talent {whole(skill)} · Chance {whole(luck)}"), f" (sur {TOP}). {_verdict(skill, luck)}"
        ),
        *(
            say(f"{turn}. ", Code(step.row.word), f" : {_comment(step, analysis)}")
            for turn, step in enumerate(steps, 1)
        ),
        say(f"🤖 À ta place, j’aurais joué {solver_game}."),
        *_others(review),
        note(
            "Le talent compare ton coup au meilleur possible ; la chance, "
            "son résultat à ce qui pouvait arriver."
        ),
    ]


def _scores(step: JudgedGuess) -> str:
    if step.forced:
        return "coup forcé"
    return f"talent {step.skill}" + (f", chance {step.luck}" if step.before > 1 else "")


def _verdict(skill: float, luck: float) -> str:
    if skill >= 80:
        return "Du grand art, sans l’aide du hasard !" if luck < 40 else "Très bien joué !"
    if luck >= 65:
        return "Le hasard t’aime bien."
    return (
        "Le hasard ne t’a pas fait de cadeau." if luck < 40 else "Une partie honnête, et de quoi progresser."
    )


def _comment(step: JudgedGuess, analysis: Analysis) -> str:
    best = analysis.spellings[step.best.word]
    if step.outside_pool and step.row.word == step.best.word:
        return "il collait à tous les indices, mais je ne le tire jamais au sort."
    if step.row.word == step.best.word:
        return "le seul mot possible." if step.before == 1 else "le meilleur coup !"
    if step.skill >= _GOOD_ENOUGH:
        return f"presque aussi bon que {best}."
    if step.before == 1:
        return f"il ne restait que {best}."
    return f"il restait {counted(step.before, 'mot')} ; {best} était plus fort."


def _others(review: Review) -> list[Text]:
    players, game = sum(review.spread.values()), review.game
    if players < 2:
        return []
    own = game.result
    solved = {result: count for result, count in review.spread.items() if result < WORDLE_LOSS}
    who = f"👥 {'Dans ta communauté' if review.spread_is_local else 'En tout'}, {counted(players, 'partie')}"
    if not solved:
        return [say(f"{who}, et personne n’a trouvé.")]
    mean = fmean(solved.keys(), solved.values())
    worse = sum(count for result, count in review.spread.items() if result > own)
    # The player is not always counted: they may have left the ranking, or played in another community.
    others = players - bool(review.spread.get(own))
    beaten = f" Tu fais mieux que {percent(worse / others)} des autres." if worse else ""
    return [
        say(
            f"{who} : {percent(sum(solved.values()) / players)} de réussite, "
            f"en {about(mean, 'essai')}.{beaten}"
        )
    ]
