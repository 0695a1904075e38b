"""`motamot rehearse`: trying each kind of message in a real room."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, TypeVar

import typer

from bot.adapters.venue import Venue
from bot.chat.screen import Screen
from bot.chat.sender import MaybeSentError, NotSentError
from bot.chat.typography import note
from bot.cli.logs import redacted, start_logging
from bot.cli.services import Service, services
from bot.cli.settings import load_settings
from bot.cli.upkeep.scenes import Scene, scratch_cast
from core.errors import OperatorError
from core.model.people import Community, Platform

T = TypeVar("T")

app = typer.Typer()


@app.command()
def rehearse(
    discord: Annotated[str | None, typer.Option(metavar="CHANNEL", help="A channel's link or id.")] = None,
    telegram: Annotated[
        str | None,
        typer.Option(metavar="CHAT", help="The link to a message of a group, its @name, or a chat's id."),
    ] = None,
) -> None:
    """Post, edit and delete one message of each kind, and print what the platform refuses.

    The players and words are made up, and the database is not opened. It works while the bot runs.
    """
    asked = {Platform.DISCORD: discord, Platform.TELEGRAM: telegram}
    room_names = {platform: room_name for platform, room_name in asked.items() if room_name is not None}
    if not room_names:
        raise OperatorError("say where to rehearse: --discord CHANNEL, --telegram CHAT, or both")
    available = services(load_settings())
    if missing := [platform for platform in room_names if platform not in available]:
        raise OperatorError(f"{missing[0].upper()}_TOKEN is not set")
    report = _Report([service.token for service in available.values()])
    start_logging(logging.ERROR, report.tokens)  # logged warnings would only repeat the report
    asyncio.run(_rehearse(available, room_names, report))
    if failures := report.failures:
        raise OperatorError(failures[0] + f" (and {len(failures) - 1} more)" * (len(failures) > 1))


@dataclass(slots=True)
class _Report:
    tokens: list[str]
    failures: list[str] = field(default_factory=list)

    async def step(self, venue: Venue, what: str, request: Awaitable[T]) -> T | None:
        """Prints how the request went. One that the sender got through another way is refused too."""
        venue.refusals.clear()
        result, verdict, reasons = None, "refused", venue.refusals
        try:
            result = await request
        except NotSentError as error:
            reasons = reasons or [str(error)]
        except MaybeSentError as error:
            verdict, reasons = "no answer", [f"{error}; look in the chat for a message left behind"]
        subject = f"{venue.address.platform.capitalize()}: {what}"
        why = redacted(" ".join("; ".join(dict.fromkeys(reasons)).split()), self.tokens)
        print(f"{verdict:<11}{subject}: {why}" if why else f"{'accepted':<11}{subject}", flush=True)
        if why:
            self.failures.append(f"{subject}: {why}")
        return result


async def _rehearse(
    available: Mapping[Platform, Service], room_names: Mapping[Platform, str], report: _Report
) -> None:
    for platform, room_name in room_names.items():
        async with scratch_cast() as cast, available[platform].rehearsing(cast.world, room_name) as venue:
            community, scenes = await cast.play(venue.address)
            for scene in scenes:
                await _show(venue, community, scene, report)


async def _show(venue: Venue, community: Community, scene: Scene, report: _Report) -> None:
    sender, room = venue.sender, venue.address.room
    # A new key each time, or Discord would take a second rehearsal's posts for duplicates.
    post = sender.post(community, room, _labelled(scene.first, "va être modifié"), secrets.token_hex())
    if (message_id := await report.step(venue, f"post the {scene.name}", post)) is None:
        return
    try:
        edit = sender.edit(community, room, message_id, _labelled(scene.then, "va être supprimé"))
        await report.step(venue, f"edit the {scene.name}", edit)
    finally:
        await report.step(venue, f"delete the {scene.name}", sender.delete(community, room, message_id))


def _labelled(screen: Screen, fate: str) -> Screen:
    """The screen with a label that tells the room what it is.

    The label also gives an edit something to change.
    """
    label = note(f"Répétition, avec des joueurs et des mots fictifs : ce message {fate}.")
    return replace(screen, blocks=[*screen.blocks, label], silent=True)
