"""Changing options, linking accounts, and exporting or erasing a player's data."""

import asyncio
from dataclasses import replace

from bot.chat import notices
from bot.chat.reading.hours import minutes_in
from bot.chat.reading.zones import find_zone
from bot.chat.screen import Reply
from bot.chat.turn import Turn, handles
from bot.features import pickers
from bot.features.account import screens
from bot.features.account.verbs import (
    ChooseReminder,
    ChooseZone,
    EraseData,
    ExportData,
    LinkAccount,
    SetListed,
    SetOption,
    ShowAccount,
    ShowOptions,
    StopReminder,
    Switch,
)
from core.play.people import linking, privacy, time_zones, visitors
from core.play.people.export import export_of
from core.rules.letters import fold
from core.rules.refusal import Reason, Refusal


@handles
async def show(turn: Turn, verb: ShowOptions) -> Reply | Refusal:
    # A typed line all lands in the first option.
    first, _, rest = verb.code.partition(" ")
    hour = rest if fold(first) in ("RAPPEL", "RAPPELS", "HEURE") else verb.code
    if (minutes := minutes_in(hour)) is not None and not (verb.city or verb.code.isdigit()):
        if minutes % 60:
            return pickers.nearest_hours(minutes, ChooseReminder)
        return await choose_reminder(turn, ChooseReminder(minutes // 60))
    if verb.city or fold(first) in ("FUSEAU", "HEURE"):
        return await choose_zone(turn, ChooseZone(verb.city or rest.strip()))
    if fold(first) in ("RAPPEL", "RAPPELS"):
        if rest:
            return notices.bad_argument("/options rappel [heure]", pickers.HOUR)
        return await choose_reminder(turn, ChooseReminder())
    if verb.code:
        # As in `/options Montréal`. A code may happen to look like a misspelt city.
        zone = await asyncio.to_thread(find_zone, verb.code, turn.world.clock.now())
        if isinstance(zone, str) or (zone and not linking.could_be_code(verb.code)):
            return await choose_zone(turn, ChooseZone(verb.code))
        return await linking.redeem_code(turn.world, turn.visitor, verb.code) or await _linked(turn)
    return await _options(turn, in_place=turn.request.is_press)


@handles
async def show_account(turn: Turn, verb: ShowAccount) -> Reply:
    return screens.account(turn.visitor.player, await linking.platforms(turn.world, turn.visitor))


@handles
async def choose_zone(turn: Turn, verb: ChooseZone) -> Reply:
    zone = await asyncio.to_thread(find_zone, verb.city, turn.world.clock.now())
    if not isinstance(zone, str):
        return screens.zones(bool(verb.city), zone)
    locked = await time_zones.choose_for_player(turn.world, turn.visitor, zone)
    return pickers.zone_locked(locked) if locked else await _options(turn)


@handles
async def choose_reminder(turn: Turn, verb: ChooseReminder) -> Reply:
    player = turn.visitor.player
    if verb.hour is None:
        return replace(screens.reminder_hours(player), in_place=verb.from_options)
    await visitors.save_options(
        turn.world, replace(player, reminder=player.account.platform, reminder_hour=verb.hour)
    )
    return await _options(turn)


@handles
async def stop_reminder(turn: Turn, verb: StopReminder) -> Reply:
    await visitors.save_options(turn.world, replace(turn.visitor.player, reminder=None))
    return await _options(turn)


@handles
async def set_option(turn: Turn, verb: SetOption) -> Reply:
    player = turn.visitor.player
    match verb.option:
        case Switch.PALETTE:
            player = replace(player, accessible=verb.on)
        case Switch.HARD:
            player = replace(player, hard_mode=verb.on)
    await visitors.save_options(turn.world, player)
    return await _options(turn)


@handles
async def set_listed(turn: Turn, verb: SetListed) -> Reply:
    if verb.community is not None:
        await visitors.set_has_left(turn.world, turn.visitor, verb.community, not verb.on)
    memberships = await visitors.memberships(turn.world, turn.visitor)
    return screens.rankings(memberships, turn.visitor.community, verb.page or 1)


@handles
async def link(turn: Turn, verb: LinkAccount) -> Reply | Refusal:
    code = await linking.issue_code(turn.world, turn.visitor)
    return code if isinstance(code, Refusal) else screens.link_code(code)


@handles
async def export(turn: Turn, verb: ExportData) -> Reply | Refusal:
    made = await export_of(turn.world, turn.visitor)
    return made if isinstance(made, Refusal) else screens.export(made)


@handles
async def erase(turn: Turn, verb: EraseData) -> Reply | Refusal:
    if verb.confirmed is None:
        return screens.confirm_erasure(turn.visitor.id)
    # A second press finds the player whom it has itself just stored.
    if verb.confirmed != turn.visitor.id and not await privacy.has_nothing_to_lose(turn.world, turn.visitor):
        return Refusal(Reason.STALE_BUTTON)
    await privacy.delete(turn.world, turn.visitor)
    return screens.erased()


async def _linked(turn: Turn) -> Reply:
    visitor = await visitors.identify(turn.world, turn.visitor.player.account, turn.request.address)
    return screens.linked(visitor.clock)


async def _options(turn: Turn, in_place: bool = True) -> Reply:
    visitor = await visitors.identify(turn.world, turn.visitor.player.account, turn.request.address)
    return replace(screens.options(visitor.player, visitor.clock), in_place=in_place)
