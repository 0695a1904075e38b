"""The days that a player missed, and opening one."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from bot.chat.reading.days import day_in
from bot.chat.screen import Audience, Button, Code, Reply, Screen
from bot.chat.turn import Turn, handles
from bot.chat.typography import note, say, short_date, title
from bot.features import navigation, phrases
from bot.features.archives.verbs import GAMES, OpenArchives, RevealWord
from bot.features.games import screens as games
from core.model.game import Mode
from core.model.puzzle import Puzzle
from core.play.games import archives
from core.play.games.reports import entry_of
from core.play.meaning import which_game
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant

_SOON = timedelta(90)


@handles
async def open_archives(turn: Turn, verb: OpenArchives) -> Reply | Refusal:
    world, visitor = turn.world, turn.visitor
    if (day := day_in(verb.day, visitor.today)) is None:
        return _missed(await archives.missed_days(world, visitor))
    variant = GAMES[verb.game] if verb.game else Variant.WORDLE
    todays = await world.schedule.puzzle(variant, visitor.today)
    number = day if isinstance(day, int) else todays.number - (todays.day - day).days
    if number < 1:
        return _before_the_first(todays, number, verb.day)
    game = await archives.open_day(world, visitor, variant, number)
    if isinstance(game, Refusal):
        return game
    is_still_rated = which_game.is_daily_in_play(game, variant, turn.visitor)
    return await games.screen(turn, game, Mode.DAILY if is_still_rated else Mode.ARCHIVE)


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


def _before_the_first(todays: Puzzle, number: int, typed: str) -> Reply | Refusal:
    """Says that the day has no archive. With no year, it may be one of the coming weeks instead."""
    day, later = todays.day - timedelta(todays.number - number), day_in(typed, todays.day + _SOON)
    if isinstance(later, date) and later - day > timedelta(364):
        return Refusal(Reason.NOT_PAST_YET, number=todays.number - 1)
    first = todays.day - timedelta(todays.number - 1)
    text = say(f"Les archives commencent le {short_date(first)} {first.year}, avec le n° 1.")
    return Screen(Audience.PLAYER, [text], [[navigation.ARCHIVES, navigation.HOME]])


def _missed(days: Mapping[Variant, Sequence[int]]) -> Screen:
    rows = [
        [
            Button(f"{game.capitalize()} n° {number}", OpenArchives(str(number), game))
            for number in days[variant]
        ]
        for game, variant in GAMES.items()
    ]
    offer = "Les derniers jours que tu as manqués :" if any(rows) else "Tu n’as manqué aucun jour !"
    how = note("Hors classement, et sans effet sur ta série. Pour un autre jour : ", Code("/archives 25/12"))
    onward = [navigation.HOME] if any(rows) else [navigation.DAILY_WORD, navigation.HOME]
    return Screen(Audience.PLAYER, [title("📚 Archives"), say(offer), how], [*rows, onward])
