"""The days that a player missed, and opening one."""

from collections.abc import Mapping, Sequence

from bot.chat.screen import Audience, Button, Code, Reply, Screen
from bot.chat.turn import Turn, handles
from bot.chat.typography import note, say, title
from bot.features import navigation, phrases
from bot.features.archives.verbs import GAMES, OpenArchives, PlayYesterday, RevealWord
from bot.features.games import screens as games
from core.model.game import Mode
from core.play.games import archives
from core.play.games.reports import entry_of
from core.play.meaning import which_game
from core.rules.refusal import Refusal
from core.rules.variants import Variant


@handles
async def open_archives(turn: Turn, verb: OpenArchives) -> Reply | Refusal:
    if verb.number is None:
        return _missed(await archives.missed_days(turn.world, turn.visitor))
    variant = GAMES[verb.game] if verb.game else Variant.WORDLE
    game = await archives.open_day(turn.world, turn.visitor, variant, verb.number)
    if isinstance(game, Refusal):
        return game
    is_still_rated = which_game.is_daily_in_play(game, variant, turn.visitor)
    return await games.screen(turn, game, Mode.DAILY if is_still_rated else Mode.ARCHIVE)


@handles
async def open_yesterday(turn: Turn, verb: PlayYesterday) -> Reply | Refusal:
    today = await turn.world.schedule.puzzle(Variant.WORDLE, turn.visitor.today)
    return await open_archives(turn, OpenArchives(today.number - 1 or None))


@handles
async def reveal_word(turn: Turn, verb: RevealWord) -> Reply | Refusal:
    puzzle = await archives.word_of(turn.world, turn.visitor, verb.number)
    if isinstance(puzzle, Refusal):
        return puzzle
    word = phrases.word(entry_of(turn.world, puzzle.word))
    lines = [
        say(f"Le mot n° {puzzle.number} était ", *word),
        note("Chut : d’autres le cherchent peut-être encore."),
    ]
    return Screen(Audience.PLAYER, lines, [[navigation.DAILY_WORD, navigation.HOME]])


def _missed(days: Mapping[Variant, Sequence[int]]) -> Screen:
    rows = [
        [Button(f"{game.capitalize()} n° {number}", OpenArchives(number, game)) for number in days[variant]]
        for game, variant in GAMES.items()
    ]
    offer = "Les derniers jours que tu as manqués :" if any(rows) else "Tu n’as manqué aucun jour !"
    how = note("Hors classement, et sans effet sur ta série. Pour un autre jour : ", Code("/archives 12"))
    onward = [navigation.HOME] if any(rows) else [navigation.DAILY_WORD, navigation.HOME]
    return Screen(Audience.PLAYER, [title("📚 Archives"), say(offer), how], [*rows, onward])
