"""The numbers behind a finished game: its XP and, for the word of a day, its difficulty and forecast."""

from collections import defaultdict
from typing import Any

from bot.chat.screen import BACK, Audience, Button, Screen, Strong, Text
from bot.chat.turn import Turn
from bot.chat.typography import about, joined, note, say, title
from bot.features import navigation, phrases
from bot.features.games import contributions
from bot.features.games.look import Look, mover
from bot.features.games.table import LOOKS
from bot.features.games.verbs import ShowGame
from core.model.game import Mode, Outcome, WordGame
from core.model.puzzle import Puzzle
from core.play.games import daily, reports
from core.play.games.reports import WordReport
from core.play.puzzles import efforts
from core.rating.prediction import Prediction
from core.rules import xp
from core.variants.table import DAILY_RESULTS


async def screen(turn: Turn, game: WordGame) -> Screen:
    report = await reports.report(turn.world, turn.visitor, game)
    lines = [title("Détails de la partie"), *(contributions.lines(report) if game.room else ()), *_xp(report)]
    if game.mode is Mode.DAILY and game.moves and (expected := await daily.prediction(turn.world, game)):
        lines += _forecast(game, LOOKS[game.variant], expected)
    if game.puzzle_id:
        lines += await _difficulty(turn, await reports.puzzle_of(turn.world, game))
    if game.room:
        return Screen(Audience.PLAYER, lines, [[navigation.HOME]])
    return Screen(
        Audience.PLAYER, lines, [[Button(BACK, ShowGame(game.id)), navigation.PROFILE]], board_of=game.id
    )


def _xp(report: WordReport) -> list[Text]:
    game, earned = report.game, {player: amount for player, amount in report.earned.items() if amount}
    if not earned:
        lines = [say("Aucun XP pour cette partie.")]
    elif game.room:
        earners = defaultdict(list)
        for who, amount in earned.items():
            earners[amount].append([mover(report, who)])
        lines = [say(*joined(([*joined(who), f" : +{amount} XP"] for amount, who in earners.items()), " · "))]
    else:
        lines = [say(Strong(f"+{earned[game.player_id]} XP"), " : les points d’expérience font ton niveau.")]
    if report.level_reached:
        lines.append(say(f"⭐ Te voilà au niveau {report.level_reached} !"))
    if report.is_capped:
        cap = f"au plus {xp.FREE_DAILY_CAP} XP par jour"
        lines.append(note(f"Hors classement, les parties rapportent {cap} : plafond atteint."))
    elif game.room and any(map(game.hints_taken, game.movers)):
        lines.append(note("Qui a pris un indice a renoncé à ses XP et à ses points."))
    elif not earned and game.outcome is Outcome.WON and game.hints:
        lines.append(note("Les indices ont coûté tous les XP de cette partie."))
    return lines


async def _difficulty(turn: Turn, puzzle: Puzzle) -> list[Text]:
    lines = []
    if effort := await efforts.of_puzzle(turn.world, puzzle):
        lines += [
            say(f"🔎 Un mot {phrases.grade(effort)} : {about(effort.guesses, 'essai')} en moyenne."),
            note("D’après les parties des joueurs, et celles de joueurs simulés."),
        ]
    return [*lines, *phrases.letter_score(puzzle.score)] if puzzle.tier else lines


def _forecast(game: WordGame, look: Look[Any], expected: Prediction) -> list[Text]:
    (unit, base), (_, loss), result = look.counted_in, DAILY_RESULTS[game.variant], game.result
    high = "perdu" if expected.high >= loss else expected.high - base
    span = f" (de {expected.low - base} à {high})" if expected.low < expected.high else ""
    told = "partie très difficile" if expected.value >= loss else about(expected.exact - base, unit) + span
    if result >= loss or result > expected.high:
        verdict = "Ce mot t’a donné du fil à retordre."
    elif result == expected.value:
        verdict = "Pile comme prévu."
    else:
        verdict = "Tu as fait mieux !" if result < expected.value else "C’est dans la fourchette."
    return [
        say(f"🔮 Pronostic : {told}. {verdict}"),
        note("Le pronostic tient compte de ton niveau, et des résultats des autres sur ce mot."),
    ]
