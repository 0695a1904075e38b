"""`/profil`, its details, and the entries behind a Rating."""

from dataclasses import replace

from bot.chat.fr import profile as fr
from bot.chat.fr import rating as fr_rating
from bot.chat.screen import Reply
from bot.chat.turn import Turn
from core.play.standings import profiles
from core.rating.discipline import Discipline
from core.rules.variants import Variant


async def show(turn: Turn, text: str) -> Reply:
    found = await profiles.search(turn.world, turn.visitor, text)
    if len(found) == 1:
        return fr.screen(await profiles.profile(turn.world, found[0]))
    return fr.choose(found) if found else fr.nobody()


async def pick(turn: Turn, player_id: int) -> Reply:
    person = await profiles.person(turn.world, turn.visitor, player_id)
    return fr.screen(await profiles.profile(turn.world, person)) if person else fr.nobody()


async def details(turn: Turn, player_id: int) -> Reply:
    if (person := await profiles.person(turn.world, turn.visitor, player_id)) is None:
        return fr.nobody()
    may_remove = player_id != turn.visitor.id and await turn.request.is_admin()
    return fr.details(await profiles.profile(turn.world, person), may_remove)


async def explain(turn: Turn, player_id: int, game: Variant, page: int | None) -> Reply:
    if (person := await profiles.person(turn.world, turn.visitor, player_id)) is None:
        return fr.nobody()
    explanation = await turn.world.ratings.explain(player_id, Discipline(game))
    if explanation is None:
        return fr_rating.not_rated()
    return replace(fr_rating.explanation(person, game, explanation, page or 1), in_place=True)
