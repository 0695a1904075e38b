"""Telling whoever played a duel first how it ended, in private and once."""

import logging
from collections.abc import Mapping

from bot.chat.screen import Audience, Screen
from bot.chat.sender import MaybeSentError, NotSentError, Sender
from bot.features import navigation
from bot.features.challenge import card
from core.model.people import Platform
from core.play.challenges import ending, standings
from core.play.world import World

log = logging.getLogger(__name__)


async def tell_endings(world: World, senders: Mapping[Platform, Sender]) -> None:
    for duel, accounts in await ending.claim_news(world, senders.keys()):
        table = await standings.table_of(world, duel)
        lines = [*card.heading(table), *(card.line(duel, *each) for each in table.ranked[: card.LINES])]
        rows = [[card.rematch_button(duel)], [card.scores_button(duel), navigation.HOME]]
        for account in accounts:
            try:
                if (sender := senders.get(account.platform)) and await sender.open_inbox(account.user_id):
                    await sender.whisper(account.user_id, Screen(Audience.PLAYER, lines, rows))
                    break
            except (NotSentError, MaybeSentError) as error:
                log.info("A duel's result on %s was not delivered: %s", account.platform, error)
