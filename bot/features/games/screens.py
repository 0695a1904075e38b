"""The screen of a game on one word, in any variant and mode."""

from dataclasses import replace

from bot.chat import notices
from bot.chat.screen import Audience, Button, Live, Notice, Reply, Screen, Strong, Text
from bot.chat.turn import Turn
from bot.chat.typography import notice, say, title
from bot.features import navigation, phrases
from bot.features.games.table import FRAMES, LOOKS
from bot.features.games.verbs import PlayMove, PlayToday
from core.model.game import AnyGame, Mode, WordGame
from core.play.games import reports
from core.play.games.shown import Event, Refused, Response, Shown
from core.rules.letters import fold
from core.rules.refusal import Refusal

_NOTES = {
    Event.ALREADY_FINISHED: "Tu as déjà terminé la partie du jour.",
    Event.OTHER_GAME_RUNNING: (
        "Une partie est déjà en cours : termine-la, ou arrête-la, pour en lancer une autre."
    ),
    Event.IDLE_GAME_REPLACED: "La partie précédente dormait.",
    Event.MIDNIGHT_PASSED: "🌙 Minuit est passé, voici la nouvelle partie.",
    Event.MOVE_AFTER_MIDNIGHT: "🌙 Minuit est passé, voici la nouvelle partie. Ton essai n’a pas été joué.",
}


async def reply_to(turn: Turn, response: Response) -> Reply | Refusal:
    if isinstance(response, Refusal):
        return response
    game, look = response.game, LOOKS[response.game.variant]
    if isinstance(response, Refused):
        return look.refusal(game, response.refusal)
    shown = await screen(turn, game)
    if response.event is Event.MOVE_PLAYED:
        return replace(shown, in_place=True, toast=look.toast(game))
    return replace(shown, blocks=[*_note(turn, response), *shown.blocks])


async def screen(turn: Turn, game: WordGame, framed_as: Mode | None = None) -> Screen:
    report, look = await reports.report(turn.world, turn.visitor, game), LOOKS[game.variant]
    frame = await FRAMES[framed_as or game.mode](turn, report, look)
    if report.entry:
        word = [Strong(frame.spelling)] if frame.spelling else phrases.word(report.entry)
        state = [look.verdict(report), say("Le mot était ", *word, frame.after_word)]
    else:
        state = look.progress(report, turn.accessible)
    heading = title(f"{frame.name} · {len(game.answer)} lettres" + " · mode difficile" * look.is_hard(game))
    return Screen(
        frame.audience,
        [heading, *look.picture(report, turn.accessible), *state, *frame.lines],
        frame.buttons,
        [] if report.is_over else look.keys(game),
        board_of=game.id if frame.audience is Audience.PLAYER else None,
        live=Live(game.id, game.message_id) if frame.audience is Audience.CHANNEL else None,
        version=len(game.moves) + report.is_over,
    )


def which_grid(word: str, rival: AnyGame) -> Screen:
    buttons = [
        Button(
            "Dans le défi" if rival.mode is Mode.CHALLENGE else "Dans l’archive", PlayMove(rival.id, word)
        ),
        Button("Dans la partie du jour", PlayToday(rival.variant, word)),
    ]
    return Screen(
        Audience.PLAYER, [say("Tu as une autre grille en cours. Où jouer ", Strong(word), " ?")], [buttons]
    )


def not_played(cheer: str) -> Notice:
    word = fold(cheer)
    return replace(
        notice(f"Je ne l’ai pas joué. Pour proposer {word} : /pendu {word}"), optional="!" in cheer
    )


def no_game() -> Screen:
    text = say("Je n’attends pas de mot pour l’instant. Choisis une partie à ouvrir ou à reprendre :")
    return Screen(Audience.PLAYER, [text], navigation.GAMES)


def _note(turn: Turn, shown: Shown) -> list[Text]:
    if shown.event is None:
        return []
    if isinstance(shown.event, Refusal):
        return [say(notices.refusal(shown.event).text)]
    if shown.previous is None:
        return [say(_NOTES[shown.event])]
    whose = " Son mot était " if shown.event is Event.IDLE_GAME_REPLACED else " L’ancien mot était "
    return [
        say(_NOTES[shown.event], whose, *phrases.word(reports.entry_of(turn.world, shown.previous.answer)))
    ]
