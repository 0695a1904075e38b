"""Showing a player's profile, its details, and the reasons for their Rating."""

from dataclasses import replace

from bot.chat.audience import is_sole_reader, of_open_screen
from bot.chat.screen import Reply, Screen
from bot.chat.turn import Turn, handles
from bot.features.challenge.screens import head_to_head
from bot.features.profile import rating, screens
from bot.features.profile.verbs import ExplainRating, PickPlayer, ShowDetails, ShowProfile
from core.play.challenges import standings
from core.play.standings import profiles
from core.rules.refusal import Refusal


@handles
async def show(turn: Turn, verb: ShowProfile) -> Reply:
    found = await profiles.search(turn.world, turn.visitor, verb.who)
    if len(found) == 1:
        return await _card(turn, *found)
    if found:
        return screens.choose(found)
    return screens.not_a_player() if turn.visitor.community else screens.nobody()


@handles
async def pick(turn: Turn, verb: PickPlayer) -> Reply:
    shown = await _card(turn, verb.player)
    return replace(shown, in_place=True) if isinstance(shown, Screen) else shown


@handles
async def details(turn: Turn, verb: ShowDetails) -> Reply:
    if (profile := await profiles.profile(turn.world, turn.visitor, verb.player)) is None:
        return screens.nobody()
    return screens.details(
        profile, may_remove=verb.player != turn.visitor.id and await turn.request.is_admin()
    )


@handles
async def explain(turn: Turn, verb: ExplainRating) -> Reply | Refusal:
    if (name := await profiles.name_of(turn.world, turn.visitor, verb.player)) is None:
        return screens.nobody()
    explanation = await turn.world.ratings.explain(verb.player, verb.discipline)
    if isinstance(explanation, Refusal):
        return explanation
    if explanation is None:
        return rating.not_rated()
    return (rating.sums if verb.page else rating.reasons)(verb, name, explanation)


async def _card(turn: Turn, player_id: int) -> Reply:
    if (profile := await profiles.profile(turn.world, turn.visitor, player_id)) is None:
        return screens.nobody()
    shown = screens.screen(
        profile,
        of_open_screen(turn.request),
        is_sole_reader(turn.request, of_open_screen(turn.request)),
        turn.accessible,
    )
    if record := await standings.head_to_head(turn.world, player_id, turn.visitor.id):
        return replace(shown, blocks=[*shown.blocks, head_to_head(record, turn.visitor.player.account.name)])
    return shown
