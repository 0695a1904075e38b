"""The skill and the luck of a finished Wordle."""

from dataclasses import replace
from functools import partial
from statistics import fmean

from bot.chat.illustration import squares
from bot.chat.screen import BACK, Audience, Block, Button, Code, Figure, Name, Screen, Strong, Style, Text
from bot.chat.typography import about, counted, decimal, note, ordinal, percent, say, title, typeset, whole
from bot.features import navigation
from bot.features.alt_text import alt_of
from bot.features.legend import owner
from bot.features.review.verbs import ReviewGame, ShareGame
from bot.pictures import names
from bot.pictures.analysis import draw_analysis
from core.play.games.reviews import Review, Shareable
from core.rules.wordle import WORDLE_LOSS, Mark
from core.solver.wordle.analysis import TOP, Analysis, JudgedGuess

_GOOD_ENOUGH = 90


def nothing_to_analyse() -> Screen:
    text = say(
        "Termine d’abord une grille : je te dirai ce qui tenait du talent, et ce qui tenait de la chance."
    )
    return Screen(Audience.PLAYER, [text], [[navigation.DAILY_WORD, navigation.FREE_WORDLE]])


def screen(review: Review, accessible: bool) -> Screen:
    game = review.game
    publish = Button("📣 Publier", ShareGame(game.id, Shareable.ANALYSIS), Style.GOOD)
    return Screen(
        Audience.PLAYER,
        [
            _figure(review, accessible, title(f"🔍 Analyse{_of(review)}"), "Analyse", _game(review)),
            *_comments(review),
        ],
        [
            [*[publish] * review.may_publish, Button("Détails", ReviewGame(game.id, details=True))],
            [navigation.FREE_WORDLE, navigation.HOME],
        ],
    )


def published(review: Review, name: str, accessible: bool) -> Screen:
    heading = title("🔍 ", Name(name), f" · analyse{_of(review)}")
    drawn = names.legible(name)
    titles = (drawn, typeset(f"Analyse{_of(review)}")) if drawn else ("Analyse", _game(review))
    figure = _figure(review, accessible, heading, *titles)
    blocks: list[Block] = [replace(figure, caption=owner(name)), *_comments(review)]
    return Screen(Audience.CHANNEL, blocks, [[navigation.DAILY_WORD]])


def details(review: Review) -> Screen:
    lines = [title(f"🔍 Analyse{_of(review)}, coup par coup")]
    analysis = review.analysis
    for step in analysis.steps:
        played, best, name = step.played, step.best, analysis.spellings[step.best.word]
        lines.append(say(Code(step.row.word), f" · {_comment(step, analysis)}"))
        if step.before == 1:
            continue
        better = "" if best is played else f" Avec {name} : {decimal(best.expected_guesses, 2)}."
        lines.append(
            note(
                f"De {whole(step.before)} à {counted(step.after, 'mot')}. "
                f"Information attendue : {about(step.bits_expected, 'bit')} ; "
                f"obtenue : {decimal(step.bits_gained)}. "
                f"Essais pour finir, en moyenne : {decimal(played.expected_guesses, 2)}.{better}"
            )
        )
    lines += [
        note(
            f"Sur {TOP}, le talent compare un coup au meilleur possible ; la chance, son résultat à ce qui "
            "pouvait arriver. Un bit d’information divise par deux le nombre de mots possibles."
        )
    ]
    back = Button(BACK, ReviewGame(review.game.id, back=True))
    return Screen(Audience.PLAYER, lines, [[back]], in_place=True)


def _of(review: Review) -> str:
    return f" du mot n° {review.number}" if review.number else " de la partie"


def _game(review: Review) -> str:
    return typeset(f"Mot n° {review.number}") if review.number else ""


def _figure(review: Review, accessible: bool, heading: Text, drawn_title: str, subtitle: str) -> Figure:
    steps = review.analysis.steps
    rows = (
        say(Code(step.row.word), f" {squares(step.row.marks, accessible)} {_scores(step)}") for step in steps
    )
    lines = (heading, *rows)
    draw = partial(draw_analysis, steps, accessible, ("Talent", "Chance", "Reste"), drawn_title, subtitle)
    return Figure(draw, alt_of(lines), lines)


def _comments(review: Review) -> list[Text]:
    """The comments on an analysed game. They may be published, so they never say « tu »."""
    analysis = review.analysis
    skill, luck = analysis.skill, analysis.luck
    solver_game = " → ".join(analysis.spellings[row.word] for row in analysis.solver_game)
    return [
        say(
            Strong(_verdict(skill, luck)),
            f" En tout : talent {whole(skill)}, chance {whole(luck)}, sur {TOP}.",
        ),
        *_lesson(analysis),
        say(f"🤖 J’aurais joué {solver_game}."),
        *_others(review),
    ]


def _lesson(analysis: Analysis) -> list[Text]:
    """A comment on the weakest guess, unless it was forced or good enough."""
    number, step = min(
        enumerate(analysis.steps, 1), key=lambda each: TOP if each[1].forced else each[1].skill
    )
    if step.forced or step.skill >= _GOOD_ENOUGH:
        return []
    return [say(f"💡 Au {ordinal(number)} essai, {_comment(step, analysis)}")]


def _scores(step: JudgedGuess) -> str:
    scores = (
        "coup forcé" if step.forced else f"talent {step.skill}" + f", chance {step.luck}" * (step.before > 1)
    )
    is_found = set(step.row.marks) == {Mark.PLACED}
    return f"{scores}, " + ("trouvé" if is_found else f"reste {counted(step.after, 'mot')}")


def _verdict(skill: float, luck: float) -> str:
    if skill >= 80:
        return "Du grand art, sans l’aide du hasard !" if luck < 40 else "Très bien joué !"
    if luck >= 65:
        return "Le hasard a bien aidé."
    return "Le hasard n’a pas fait de cadeau." if luck < 40 else "Une partie honnête, et de quoi progresser."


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
    who = f"👥 {'Dans la communauté' if review.spread_is_local else 'En tout'}, {counted(players, 'partie')}"
    if not solved:
        return [say(f"{who}, et personne n’a trouvé.")]
    mean = fmean(solved.keys(), solved.values())
    worse = sum(count for result, count in review.spread.items() if result > own)
    # The player is not always counted: they may have left the ranking, or played in another community.
    others = players - bool(review.spread.get(own))
    beaten = f" Celle-ci fait mieux que {percent(worse / others)} des autres." if worse else ""
    return [
        say(
            f"{who} : {percent(sum(solved.values()) / players)} de réussite, "
            f"en {about(mean, 'essai')}.{beaten}"
        )
    ]
