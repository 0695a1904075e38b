"""The Wordle screen: daily or free, alone or shared."""

from bot.chat.fr import common
from bot.chat.fr.typography import counted, joined, note, say, title, typeset
from bot.chat.illustration import squares
from bot.chat.request import action
from bot.chat.screen import Audience, Block, Button, Live, Screen, Strong, Style, Text
from core.model.game import Game, Outcome
from core.play.games.reports import Report
from core.rules.difficulty import tier_of
from core.rules.wordle import MAX_GUESSES, Mark

_CHEERS = ("Incroyable", "Magnifique", "Superbe", "Bravo", "Bien joué", "Ouf")


def screen(report: Report, accessible: bool) -> Screen:
    game, grid, playing = report.game, report.game.grid, report.entry is None
    blocks: list[Block] = [_title(report)]
    if playing or grid.guesses:
        blocks.append(common.board(grid.rows, len(game.answer), accessible, playing))
    blocks += _progress(report, accessible) if playing else _ending(report)
    return Screen(
        Audience.CHANNEL if game.room else Audience.PLAYER,
        blocks,
        _playing_buttons(game) if playing else _ending_buttons(game),
        live=Live(game.id, game.message_id) if game.room else None,
        version=len(game.moves) + (not playing),
    )


def toast(game: Game) -> str:
    return typeset(f"{game.moves[-1].text} : c’est joué !")


def legend(accessible: bool) -> Text:
    placed, elsewhere, absent = (squares([mark], accessible) for mark in reversed(Mark))
    return note(f"{placed} bien placée · {elsewhere} ailleurs dans le mot · {absent} absente")


def _title(report: Report) -> Text:
    game = report.game
    name = "Grille du salon" if game.room else "Partie libre"
    if report.daily:
        name = f"Mot du jour n° {report.daily.puzzle.number}"
    return title(f"{name} · {len(game.answer)} lettres" + (" · mode difficile" if game.hard else ""))


def _progress(report: Report, accessible: bool) -> list[Text]:
    game, left = report.game, report.game.grid.tries_left
    if not game.moves:
        goal = "Une seule grille pour tout le monde :" if game.room else "Trouve le mot en"
        return [say(f"{goal} {MAX_GUESSES} essais."), legend(accessible)]
    lines = [say(f"Encore {left} essais." if left > 1 else "Dernier essai !")]
    if game.room:
        lines.append(note("Dernier mot joué par ", common.mover(report, game.movers[-1]), "."))
    return lines + common.forecast(report)


def _ending(report: Report) -> list[Text]:
    game, tries = report.game, len(report.game.moves)
    assert report.entry is not None
    if game.outcome is Outcome.WON and game.room:
        verdict = say(
            "🎉 ", common.mover(report, game.movers[-1]), f" a trouvé, en {counted(tries, 'essai')} !"
        )
    elif game.outcome is Outcome.WON:
        verdict = say("🎉 ", Strong(f"{_CHEERS[tries - 1]} !"), f" Trouvé en {counted(tries, 'essai')}.")
    else:
        verdict = say("Pas cette fois…" if game.outcome is Outcome.LOST else "Partie arrêtée.")
    answer = ["Le mot était ", *common.word(report.entry)]
    if report.daily:
        answer.append(f" · {common.tier(tier_of(report.daily.puzzle.score))}")
        return [verdict, say(*answer), *common.daily_ending(report, report.daily)]
    lines = [verdict, say(*answer)]
    if game.room and game.moves:
        players = (
            (common.mover(report, id_), common.earnings(report, id_)) for id_ in dict.fromkeys(game.movers)
        )
        lines.append(note("Merci à ", *joined(players), " !"))
    elif earned := report.earned.get(game.player_id):
        lines.append(say(Strong(f"+{earned} XP")))
    return lines


def _playing_buttons(game: Game) -> list[list[Button]]:
    guess = common.guess_button("move", game, len(game.answer))
    extras = [common.hint_button(game)] if game.moves else [common.HELP] if game.is_daily else []
    return [[guess, *extras, *([] if game.is_daily else [common.stop_button(game)])]]


def _ending_buttons(game: Game) -> list[list[Button]]:
    analyse = [Button("🔍 Analyser", action("review", game.id))] if game.moves else []
    if game.is_daily:
        return [
            [common.share_button(game), *analyse],
            [common.DAILY_HANGMAN, common.FREE_WORDLE],
            [common.LEADERBOARD],
        ]
    again = Button(
        "🎲 Rejouer", action("libre", len(game.answer), "salon" if game.room else None), Style.MAIN
    )
    return [[again, *analyse]]
