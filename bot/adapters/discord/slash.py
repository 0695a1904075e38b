"""The command table as slash commands."""

from collections.abc import Awaitable, Callable
from inspect import Parameter, Signature
from typing import Any, assert_never

import discord
from discord import app_commands

from bot.chat.arguments import Choice, Flag, Number, Option, Words
from bot.chat.request import Call
from bot.chat.verb import Verb

Answer = Callable[[discord.Interaction, Call], Awaitable[None]]


def slash_command(verb: type[Verb], answer: Answer) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: discord.Interaction, **given: object) -> None:
        await answer(
            interaction, Call(verb.name, tuple(_as_text(given.get(option.name)) for option in verb.options))
        )

    # discord.py reads a command's options from its callback's signature.
    parameters = [
        Parameter(option.name, Parameter.KEYWORD_ONLY, default=None, annotation=_annotation(option))
        for option in verb.options
    ]
    vars(callback)["__signature__"] = Signature(
        [Parameter("interaction", Parameter.POSITIONAL_ONLY), *parameters]
    )
    app_commands.describe(**{option.name: option.description for option in verb.options})(callback)
    app_commands.choices(
        **{
            option.name: [app_commands.Choice(name=str(value), value=str(value)) for value in option.values]
            for option in verb.options
            if isinstance(option, Choice)
        }
    )(callback)
    if verb.for_admins:
        app_commands.default_permissions(manage_guild=True)(callback)
        app_commands.guild_only(callback)
    return app_commands.Command(
        name=verb.name,
        description=verb.description,
        callback=callback,
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=not verb.for_admins, private_channel=not verb.for_admins
        ),
    )


def _annotation(option: Option) -> object:
    match option:
        case Number():
            return app_commands.Range[int, option.allowed[0], option.allowed[-1]]
        case Flag():
            return bool
        case Words() if option.is_member:
            return discord.User
        case Words() | Choice():
            return str
        case _:
            assert_never(option)


def _as_text(value: object) -> str:
    if isinstance(value, discord.User | discord.Member):
        return f"<@{value.id}>"
    return "" if value is None or value is False else str(value)
