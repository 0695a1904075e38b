"""A community's scheduled rounds: their screen of the panel, and `/config manche`."""

import re
from dataclasses import replace

from bot.chat.screen import BACK, Audience, Button, Key, Notice, Reply, Screen, Style
from bot.chat.turn import Turn
from bot.chat.typography import note, notice, say, title
from bot.features.admin import screens
from bot.features.admin.hour_lists import hours_in
from bot.features.admin.settings import TYPED, Setting, round_lines
from bot.features.admin.verbs import ChangeRounds, ChangeSetting, Configure, RoundsAction
from core.model.people import Room
from core.model.timetable import Timetable
from core.play.games import rounds
from core.play.people import administration
from core.rules.letters import fold

_NAMES = (fold(Setting.ROUNDS), *TYPED[Setting.ROUNDS])
_ACTIONS = {
    **dict.fromkeys(("STOP", "OFF", "ARRETER", "SANS"), RoundsAction.REMOVE),
    **dict.fromkeys(("ICI", "ON", "REPRENDRE"), RoundsAction.HERE),
    "SON": RoundsAction.SOUND,
    "SILENCE": RoundsAction.SILENCE,
}


def asked_in(verb: Configure) -> str | None:
    """The rest of a `/config` that names the rounds, first or as in `/config stop manches`."""
    words = [*(verb.setting or "").split(), *verb.hour.split(), *verb.city.split()]
    rest = [word for word in words if fold(word) not in _NAMES]
    is_for_rounds = len(rest) < len(words) and verb.setting is not Setting.ZONE
    return (
        " ".join(word for word in rest if fold(word) not in ("LES", "LA", "DES")) if is_for_rounds else None
    )


async def typed(turn: Turn, text: str) -> Reply:
    """Reads what follows `/config manche`: hours to add, and perhaps a word such as « stop » or « son »."""
    words = re.sub(r"\bSANS (?:LE )?SON\b", "SILENCE", fold(text.replace(",", " , "))).split()
    actions = [_ACTIONS[word] for word in words if word in _ACTIONS]
    hours = hours_in(" ".join(word for word in words if word not in _ACTIONS))
    if hours is None or len(actions) > 1:
        return notice(
            "Une manche commence à l’heure pile, dans le fuseau de la communauté. "
            "Par exemple : `/config manche 20`. Pour choisir ou retirer des heures : `/config manche`."
        )
    action = next(iter(actions), None)
    is_here = action is RoundsAction.HERE or (bool(hours) and action is not RoundsAction.REMOVE)
    return await change(turn, action, hours, is_here)


async def change(turn: Turn, action: RoundsAction | None, hours: set[int], is_here: bool) -> Reply:
    """Applies the change, and shows the result. With `is_here`, the rounds move to this room and resume."""
    world, address = turn.world, turn.address
    community = await administration.community_at(world, address)
    room = Room(community.id, address.room)

    def changed(timetable: Timetable) -> Timetable:
        if action is RoundsAction.REMOVE:
            return replace(
                timetable, hours=tuple(each for each in timetable.hours if hours and each not in hours)
            )
        if action in (RoundsAction.SOUND, RoundsAction.SILENCE):
            timetable = replace(timetable, has_sound=action is RoundsAction.SOUND)
        timetable = replace(timetable, hours=tuple(sorted({*timetable.hours, *hours})))
        return rounds.resumed_in(room, timetable) if is_here else timetable

    # An hour added on the panel stays in the rounds' own room, if they have one.
    is_here = is_here or (
        bool(hours) and action is None and not (await rounds.timetable_of(world, room)).hours
    )
    if is_here and not await turn.request.can_post():
        return screens.cannot_post(address.platform)
    if (action or hours) and not await rounds.change(world, room, changed):
        return _too_many()
    timetable = await rounds.timetable_of(world, room)
    lines = round_lines(timetable, world.clock.in_zone(*community.zone), timetable.room == room)
    intro = say(
        f"Une grille ou un pendu pour tout le monde, aux heures choisies : {rounds.MOST_A_DAY} au plus."
    )
    sound = note(
        "🔔 Elles font sonner les téléphones." if timetable.has_sound else "🔕 Elles ne font pas de bruit."
    )
    return Screen(
        Audience.ASKER,
        [title("🎲 Manches"), intro, *([*lines, sound] if timetable.hours else [])],
        [_buttons(timetable, room), [Button(BACK, ChangeSetting())]],
        [_key(hour, hour in timetable.hours) for hour in range(24)],
        in_place=True,
    )


def _key(hour: int, is_on: bool) -> Key:
    if is_on:
        return Key(f"{hour} h", ChangeRounds(RoundsAction.REMOVE, hour), Style.GOOD)
    return Key(f"{hour} h", ChangeRounds(None, hour))


def _buttons(timetable: Timetable, room: Room) -> list[Button]:
    if not timetable.hours:
        return []
    here = Button(
        "▶️ Reprendre ici" if timetable.pause else "📍 Jouer ici", ChangeRounds(RoundsAction.HERE), Style.GOOD
    )
    sound = Button("🔔 Avec son", ChangeRounds(RoundsAction.SOUND))
    silence = Button("🔕 Sans son", ChangeRounds(RoundsAction.SILENCE))
    return [
        *[here] * bool(timetable.pause or timetable.room != room),
        silence if timetable.has_sound else sound,
        Button("⏹️ Arrêter", ChangeRounds(RoundsAction.REMOVE)),
    ]


def _too_many() -> Notice:
    return notice(
        f"{rounds.MOST_A_DAY} manches par jour au plus : je n’ai rien changé. "
        "Pour en retirer une, il suffit de presser son heure dans `/config manche`."
    )
