"""The operator's pages say what the program does."""

import doctest
import re
from pathlib import Path

import discord

from bot.cli.main import SUBCOMMANDS
from bot.cli.settings import READERS

DOCS = Path(__file__).parents[3] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def test_each_python_example_works_by_itself():
    blocks = re.findall(r"```pycon\n(.*?)```", page("commands"), re.DOTALL)
    examples = [doctest.DocTestParser().get_doctest(block, {}, "commands.md", None, 0) for block in blocks]

    assert [doctest.DocTestRunner().run(example).failed for example in examples] == [0] * 7


def test_every_subcommand_is_documented_with_options_that_exist(run):
    usages = re.findall(r"`motamot ([a-z]+(?: [a-z]+)?)([^`]*)`.* \|$", page("commands"), re.MULTILINE)

    assert {command.split()[0] for command, _ in usages} == set(SUBCOMMANDS)
    for command, options in usages:
        assert set(re.findall(r"--[\w-]+", options)) <= set(run("help", *command.split()).out.split())


def test_every_setting_is_documented():
    assert [name for name in READERS if f"`{name.upper()}`" not in page("operating")] == []


def test_the_invite_link_asks_for_the_permissions_that_the_page_lists():
    listed = discord.Permissions(
        view_channel=True, send_messages=True, attach_files=True, send_messages_in_threads=True
    )

    assert f"&permissions={listed.value}\n" in page("setup")
