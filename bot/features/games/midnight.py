"""What a daily game's board adds when it is opened, if its day is not simply today for everyone."""

from dataclasses import replace

from bot.chat.screen import Button, Screen, Text
from bot.chat.turn import Turn
from bot.chat.typography import delay, say
from bot.features import dates
from bot.features.games.verbs import ResumeGame
from core.model.game import WordGame
from core.play.games import daily
from core.play.people import time_zones


async def explained(turn: Turn, game: WordGame, board: Screen) -> Screen:
    world, visitor = turn.world, turn.visitor
    if game.day != visitor.today:
        return board
    if (earlier := await daily.earlier_game(world, visitor, game)) is None:
        return replace(board, blocks=[*board.blocks, *await _why_this_day(turn, game)])
    left = f" : il te reste {delay(earlier.deadline - visitor.clock.latest())}" if earlier.deadline else ""
    return replace(
        board,
        blocks=[*board.blocks, say(f"⏳ Ta partie d’hier compte toujours{left}.")],
        buttons=[[Button("⏳ Finir celle d’hier", ResumeGame(earlier.id))], *board.buttons],
    )


async def _why_this_day(turn: Turn, game: WordGame) -> list[Text]:
    world, visitor = turn.world, turn.visitor
    if ahead := dates.ahead_of_the_calendar(visitor.clock):
        return ahead
    if community := await time_zones.community_on_another_date(world, visitor):
        its_day = world.clock.in_zone(*community.zone).today()
        return [dates.not_the_communitys(visitor.clock, community, its_day)]
    return [] if game.moves else dates.moved_by_home(visitor.player, visitor.clock)
