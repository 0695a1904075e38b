"""Showing a page of the others' words, and taking a player's yes or no."""

import math
from collections.abc import Callable
from dataclasses import replace

from bot.chat.screen import Reply
from bot.chat.turn import Turn, handles
from bot.chat.verb import Verb
from bot.features.paging import pager
from bot.features.their_words import consent, rows, screens
from bot.features.their_words.verbs import SetConsent, ShowConsent, ShowEntrantsWords, ShowTheirWords
from bot.pictures.grids import most_grids
from core.play.challenges import codes
from core.play.people import their_words
from core.play.people.their_words import Barred, Others
from core.rules.refusal import Refusal


@handles
async def show_day(turn: Turn, verb: ShowTheirWords) -> Reply | Refusal:
    found = await their_words.of_day(turn.world, turn.visitor, verb.game, verb.community)
    if isinstance(found, Barred | Refusal):
        return _refused(found)
    here = replace(verb, community=found.community.id)
    page = await _page(turn, found.others, verb.page or 1, lambda to: replace(here, page=to))
    return replace(screens.of_day(found, page), in_place=verb.page is not None)


@handles
async def show_challenge(turn: Turn, verb: ShowEntrantsWords) -> Reply | Refusal:
    challenge = await codes.find(turn.world, turn.visitor, verb.code)
    if isinstance(challenge, Refusal):
        return challenge
    found = await their_words.of_challenge(turn.world, turn.visitor, challenge, verb.number)
    if isinstance(found, Barred):
        return _refused(found)
    here = replace(verb, number=found.number)
    page = await _page(turn, found.others, verb.page or 1, lambda to: replace(here, page=to))
    return replace(screens.of_challenge(challenge, found, page), in_place=verb.page is not None)


@handles
async def show_consent(turn: Turn, verb: ShowConsent) -> Reply:
    screen = consent.standing() if turn.visitor.player.shows_words else consent.question()
    return replace(screen, in_place=verb.from_options)


@handles
async def set_consent(turn: Turn, verb: SetConsent) -> Reply:
    await their_words.set_consent(turn.world, turn.visitor, verb.on)
    return replace(consent.given() if verb.on else consent.declined(), in_place=True)


def _refused(why: Barred | Refusal) -> Reply | Refusal:
    return why if isinstance(why, Refusal) else consent.barred(why)


async def _page(
    turn: Turn, others: Others, number: int, verb_for_page: Callable[[int], Verb]
) -> screens.GridsPage:
    size = most_grids(rows.width_of(others.own))
    pages = max(1, math.ceil(len(others.names) / size))
    number = min(number, pages)
    shown = await their_words.load(turn.world, others, list(others.names)[(number - 1) * size :][:size])
    grids = [rows.grid_of(name, game, turn.world.lexicon.withheld) for name, game in shown]
    return screens.GridsPage(grids, number, pages, pager(number, pages, verb_for_page), turn.accessible)
