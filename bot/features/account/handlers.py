"""Each verb calls a use case, and hands the outcome to its screen."""

from dataclasses import replace

from bot.chat.screen import Reply
from bot.chat.turn import Turn, handles
from bot.features.account import screens
from bot.features.account.verbs import (
    EraseData,
    ExportData,
    LinkAccount,
    SetListed,
    SetOption,
    ShowOptions,
    Switch,
)
from core.play.people import linking, privacy, visitors
from core.rules.refusal import Reason, Refusal


@handles
async def show(turn: Turn, verb: ShowOptions) -> Reply | Refusal:
    if verb.code:
        return await linking.redeem_code(turn.world, turn.visitor, verb.code) or screens.linked()
    return screens.options(turn.visitor.player, await linking.platforms(turn.world, turn.visitor))


@handles
async def set_option(turn: Turn, verb: SetOption) -> Reply:
    player = turn.visitor.player
    match verb.option:
        case Switch.PALETTE:
            player = replace(player, accessible=verb.on)
        case Switch.HARD:
            player = replace(player, hard_mode=verb.on)
        case Switch.REMINDER:
            player = replace(player, reminder=player.account.platform if verb.on else None)
    await visitors.save_options(turn.world, player)
    return replace(screens.options(player, await linking.platforms(turn.world, turn.visitor)), in_place=True)


@handles
async def set_listed(turn: Turn, verb: SetListed) -> Reply:
    if verb.community is not None:
        await visitors.set_has_left(turn.world, turn.visitor, verb.community, not verb.on)
    return screens.rankings(await visitors.memberships(turn.world, turn.visitor), turn.visitor.community)


@handles
async def link(turn: Turn, verb: LinkAccount) -> Reply | Refusal:
    code = await linking.issue_code(turn.world, turn.visitor)
    return code if isinstance(code, Refusal) else screens.link_code(code)


@handles
async def export(turn: Turn, verb: ExportData) -> Reply:
    return screens.export(await privacy.export(turn.world, turn.visitor))


@handles
async def erase(turn: Turn, verb: EraseData) -> Reply | Refusal:
    if verb.confirmed is None:
        return screens.confirm_erasure(turn.visitor.id)
    if verb.confirmed != turn.visitor.id:
        return Refusal(Reason.STALE_BUTTON)
    await privacy.delete(turn.world, turn.visitor)
    return screens.erased()
