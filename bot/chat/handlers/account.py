"""`/options`: preferences, linked accounts, and the player's data."""

from dataclasses import replace

from bot.chat.fr import account as fr
from bot.chat.screen import Reply
from bot.chat.turn import Turn
from core.model.people import Visitor
from core.play.people import linking, privacy, visitors
from core.rules.refusal import Reason, Refusal

SWITCHES = ("palette", "hard", "reminder")


async def options(turn: Turn, code: str) -> Reply | Refusal:
    if not code:
        return await _options(turn, turn.visitor)
    return await linking.redeem_code(turn.world, turn.visitor, code) or fr.linked()


async def set_option(turn: Turn, switch: str, on: bool) -> Reply:
    player = turn.visitor.player
    if switch == "palette":
        player = replace(player, accessible=on)
    elif switch == "hard":
        player = replace(player, hard_mode=on)
    else:
        player = replace(player, reminder=player.account.platform if on else None)
    return await _options(turn, await visitors.save_options(turn.world, turn.visitor, player), in_place=True)


async def rankings(turn: Turn, community_id: int | None, listed: bool) -> Reply:
    if community_id is not None:
        await visitors.set_has_left(turn.world, turn.visitor, community_id, not listed)
    return fr.rankings(await visitors.memberships(turn.world, turn.visitor), turn.visitor.community)


async def link(turn: Turn) -> Reply | Refusal:
    code = await linking.issue_code(turn.world, turn.visitor)
    return code if isinstance(code, Refusal) else fr.link_code(code)


async def export(turn: Turn) -> Reply:
    return fr.export(await privacy.export(turn.world, turn.visitor))


async def erase(turn: Turn, confirmed: int | None) -> Reply | Refusal:
    """The confirmation names the player, so that an old button cannot erase who they have since become."""
    if confirmed is None:
        return fr.confirm_erasure(turn.visitor.id)
    if confirmed != turn.visitor.id:
        return Refusal(Reason.STALE_BUTTON)
    await privacy.delete(turn.world, turn.visitor)
    return fr.erased()


async def _options(turn: Turn, visitor: Visitor, in_place: bool = False) -> Reply:
    return replace(
        fr.options(visitor.player, await linking.platforms(turn.world, visitor)), in_place=in_place
    )
