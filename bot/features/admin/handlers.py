"""Showing and changing a community's settings, and removing a member."""

import asyncio
import re
from dataclasses import replace
from functools import partial

from bot.chat import notices
from bot.chat.reading.hours import minutes_in
from bot.chat.reading.zones import find_zone
from bot.chat.screen import Reply, Screen
from bot.chat.turn import Turn, handles
from bot.features import pickers
from bot.features.admin import rounds, screens
from bot.features.admin.settings import SETTINGS, ButtonSetting, PanelState, RoleSetting, Setting
from bot.features.admin.verbs import ChangeRounds, ChangeSetting, Configure, RemoveMember, RoundsAction
from bot.features.profile.screens import nobody
from core.model.people import Room
from core.play.games.rounds import players_by_week, timetable_of
from core.play.people import administration, time_zones
from core.rules.letters import fold

_OF_A_CITY = re.compile(r"(HEURE )?D(E |['’])")


@handles
async def configure(turn: Turn, verb: Configure) -> Reply:
    if (text := rounds.asked_in(verb)) is not None:
        reply = await rounds.typed(turn, text)
        return replace(reply, in_place=False) if isinstance(reply, Screen) else reply
    if verb.hour and minutes_in(verb.hour) is None:
        return notices.bad_argument(verb.usage(), pickers.HOUR)
    setting = verb.setting or (Setting.ANNOUNCE if verb.hour else None)
    reply = await (_with_city(turn, verb, setting) if verb.city else _with_hour(turn, setting, verb.hour))
    return replace(reply, in_place=False) if isinstance(reply, Screen) else reply


async def _with_hour(turn: Turn, setting: Setting | None, hour: str) -> Reply:
    if (minutes := minutes_in(hour)) and minutes % 60:
        return pickers.nearest_hours(minutes, partial(ChangeSetting, setting))
    return await change(turn, ChangeSetting(setting, minutes and minutes // 60))


async def _with_city(turn: Turn, verb: Configure, setting: Setting | None) -> Reply:
    """Sets the zone that a city names, as in `/config heure de Paris`.

    `/config annonce à 8 h heure de Montréal` sets the announcement's hour too.
    """
    has_only_city = setting in (None, Setting.ZONE, Setting.HOUR) and not verb.hour
    zone = await asyncio.to_thread(find_zone, verb.city, turn.world.clock.now())
    is_zone_asked = setting is Setting.ZONE or (setting is None and not verb.city[0].isdigit())
    if not (zone or is_zone_asked or _OF_A_CITY.match(fold(verb.city))):
        return notices.bad_argument(
            verb.usage(), pickers.HOUR if setting in (None, Setting.ANNOUNCE, Setting.HOUR) else None
        )
    if setting is Setting.ANNOUNCE and not await turn.request.can_post():
        return screens.cannot_post(turn.address.platform)
    zoned = await change(turn, ChangeSetting(Setting.ZONE, None, verb.city))
    if has_only_city or not isinstance(zoned, Screen):
        return zoned
    panel = await _with_hour(turn, Setting.HOUR if setting is Setting.ZONE else setting, verb.hour)
    return panel if isinstance(zone, str) else zoned


@handles
async def change(turn: Turn, verb: ChangeSetting) -> Reply:
    world, address = turn.world, turn.address
    community = await administration.community_at(world, address)
    match verb.setting:
        case Setting.ANNOUNCE if not await turn.request.can_post():
            return screens.cannot_post(address.platform)
        case Setting.ANNOUNCE | Setting.STOP:
            is_on = verb.setting is Setting.ANNOUNCE
            await administration.set_announcement(world, address, verb.hour, is_on)
        case Setting.ROUNDS:
            return await change_rounds(turn, ChangeRounds())
        case Setting.HOUR if verb.hour is None:
            return screens.hours(community)
        case Setting.HOUR:
            await administration.save_options(world, replace(community, announce_hour=verb.hour or 0))
        case Setting.ZONE:
            zone = await asyncio.to_thread(find_zone, verb.value, world.clock.now())
            if not isinstance(zone, str):
                return screens.zones(bool(verb.value), zone)
            if locked := await time_zones.choose_for_community(world, address, zone, turn.identified):
                return pickers.zone_locked(locked)
    match verb.setting and SETTINGS[verb.setting]:
        case ButtonSetting(changed=changed) if changed:
            await administration.save_options(world, changed(community))
        case RoleSetting(changed=with_role):
            role = verb.value if verb.value.isascii() and verb.value.isdigit() else None
            await administration.save_options(world, with_role(community, role))
    return await _panel(turn)


@handles
async def change_rounds(turn: Turn, verb: ChangeRounds) -> Reply:
    hours = set() if verb.hour is None else {verb.hour}
    return await rounds.change(turn, verb.change, hours, is_here=verb.change is RoundsAction.HERE)


async def _panel(turn: Turn) -> Reply:
    world, address = turn.world, turn.address
    community = await administration.community_at(world, address)
    timetable = await timetable_of(world, Room(community.id, address.room))
    shown = PanelState(
        community,
        world.clock.in_zone(*community.zone),
        turn.senders.get(address.platform),
        is_here=community.announce_room == address.room,
        next_day=await administration.next_announcement_day(world, community),
        timetable=timetable,
        has_rounds_here=timetable.room.name == address.room,
    )
    removed = await administration.removed_members(world, community)
    return screens.panel(shown, removed, await players_by_week(world, community))


@handles
async def remove_member(turn: Turn, verb: RemoveMember) -> Reply:
    community = await administration.community_at(turn.world, turn.address)
    name = await administration.set_removed(turn.world, community, verb.player, verb.on)
    return nobody() if name is None else screens.removal(verb.player, name, verb.on)
