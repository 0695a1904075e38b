"""The screen of a game on one word, in any variant and mode."""

from dataclasses import replace

from bot.chat import notices
from bot.chat.screen import Audience, Button, Live, Notice, Reply, Screen, Strong, Style, Text, Tone
from bot.chat.turn import Turn
from bot.chat.typography import notice, say, title
from bot.chat.verb import Verb
from bot.features import navigation, phrases
from bot.features.games import midnight
from bot.features.games.table import FRAMES, LOOKS
from bot.features.games.verbs import PlayMove, PlayToday
from bot.features.presentations import PRESENTATIONS
from bot.features.words import reporting
from core.model.game import AnyGame, Mode, WordGame
from core.play.games import reports
from core.play.games.shown import Event, Refused, Response, Shown
from core.play.meaning import move_or_talk
from core.rules.refusal import Reason, Refusal
from core.variants.table import GRIDS

# The refusals after which the player only has to try something else.
_MISTAKES = (
    Reason.NOT_LETTERS,
    Reason.WRONG_LENGTH,
    Reason.UNKNOWN_WORD,
    Reason.ALREADY_TRIED,
    Reason.DOES_NOT_FIT,
    Reason.HARD_MODE_PLACE,
    Reason.HARD_MODE_LETTER,
    Reason.WRONG_FIRST_LETTER,
)
_IN_RIVAL = {
    Mode.ARCHIVE: "Dans l’archive",
    Mode.CHALLENGE: "Dans le défi",
    Mode.TRAINING: "À l’entraînement",
}
_NOTES = {
    Event.ALREADY_FINISHED: "Tu as déjà terminé la partie du jour.",
    Event.OTHER_GAME_RUNNING: (
        "Une partie est déjà en cours : il faut la finir ou l’arrêter avant d’en lancer une autre."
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
        told = look.refusal(game, response.refusal)
        if not _shows_on_board(turn, response) or told.optional:
            return told
        shown = await screen(turn, game, refused=response.attempt, cause=told)
        return reporting.on_board(shown, response.refusal, told)
    shown = await screen(turn, game)
    if response.event is Event.MOVE_PLAYED:
        return replace(shown, in_place=True, toast=look.toast(game))
    if game.mode is Mode.DAILY:
        shown = await midnight.explained(turn, game, shown)
    if response.unplayed and await move_or_talk.would_take(turn.world, game, response.unplayed):
        play = play_button(response.unplayed, PlayMove(game.id, response.unplayed))
        shown = replace(shown, buttons=[[play], *shown.buttons])
    return replace(shown, blocks=[*_note(turn, response), *shown.blocks])


def _shows_on_board(turn: Turn, refused: Refused) -> bool:
    """Whether the refusal is shown on the game's board.

    A room's board shows only what the room has seen typed, and where no reply can be private.
    """
    is_seen = turn.visitor.is_overheard and not turn.request.is_press
    is_named = bool(refused.attempt) and refused.refusal.subject == refused.attempt
    return refused.refusal.reason in _MISTAKES and (refused.game.room is None or (is_seen and is_named))


async def screen(
    turn: Turn, game: WordGame, framed_as: Mode | None = None, refused: str = "", cause: Notice | None = None
) -> Screen:
    report, look = await reports.report(turn.world, turn.visitor, game), LOOKS[game.variant]
    frame = await FRAMES[framed_as or game.mode](turn, report, look)
    if report.entry:
        word = [Strong(frame.spelling)] if frame.spelling else phrases.word(report.entry)
        state = [frame.state or look.verdict(report), say("Le mot était ", *word, frame.after_word)]
    else:
        state = [frame.state] if frame.state else look.progress(report, turn.accessible)
    if cause:
        state = [say("⚠️ ", *cause.spans), *(line for line in state if line.tone is Tone.BODY and game.moves)]
    heading = title(f"{frame.name} · {len(game.answer)} lettres" + " · mode difficile" * look.is_hard(game))
    return Screen(
        frame.audience,
        [heading, *look.picture(report, turn.accessible, refused), *state, *frame.lines],
        frame.buttons,
        [] if report.is_over else look.keys(game),
        copy=frame.copy,
        board_of=game.id if frame.audience is Audience.PLAYER else None,
        live=Live(game.id, game.message_id) if frame.audience is Audience.CHANNEL else None,
        version=len(game.moves) + report.is_over,
    )


def which_grid(word: str, rival: AnyGame) -> Screen:
    buttons = [
        Button(_IN_RIVAL[rival.mode], PlayMove(rival.id, word)),
        Button("Dans la partie du jour", PlayToday(rival.variant, word)),
    ]
    return Screen(
        Audience.PLAYER, [say("Tu as une autre grille en cours. Où jouer ", Strong(word), " ?")], [buttons]
    )


def play_button(word: str, move: Verb) -> Button:
    return Button(f"Jouer {word}", move, Style.GOOD)


def not_played(text: str, word: str, game: AnyGame) -> Notice:
    """The answer to a doubtful reply to a room's board. A cheer needs none."""
    flag = f" {PRESENTATIONS[game.variant].name}" * (game.variant in GRIDS[1:])
    command = f"/libre groupe{flag}" if game.variant in GRIDS else "/pendu"
    told = notice(f"Je ne l’ai pas joué. Pour proposer {word} : `{command} {word}`")
    return replace(told, optional="!" in text and move_or_talk.is_small_talk(text), is_refusal=True)


def no_game() -> Screen:
    text = say("Je n’attends pas de mot pour l’instant. Que veux-tu faire ?")
    return Screen(
        Audience.PLAYER,
        [text],
        [[navigation.DAILY_WORD], [navigation.HELP, navigation.HOME]],
        is_refusal=True,
    )


def sent_to_inbox() -> Notice:
    return notice("💬 Ta grille t’attend dans nos messages privés. Là-bas, écris simplement tes mots !")


def inbox_closed(is_refused: bool) -> Notice:
    remedy = "Autorise mes messages privés" if is_refused else "Réessaie dans quelques minutes"
    return notice(f"Je n’arrive pas à t’écrire en privé. {remedy}, ou continue ici.")


def _note(turn: Turn, shown: Shown) -> list[Text]:
    if shown.event is None:
        return []
    if isinstance(shown.event, Refusal):
        return [say(*notices.refusal(shown.event).spans)]
    # A word that was never tried is still to be played, in the archives.
    if shown.previous is None or not (shown.previous.moves or shown.previous.room):
        return [say(_NOTES[shown.event])]
    whose = " Son mot était " if shown.event is Event.IDLE_GAME_REPLACED else " L’ancien mot était "
    return [
        say(_NOTES[shown.event], whose, *phrases.word(reports.entry_of(turn.world, shown.previous.answer)))
    ]
