"""Colours, copying and menus, and what a press may do in a group."""

import pytest

from bot.adapters.telegram.outgoing.keyboard import keyboard
from bot.chat.audience import of_open_screen
from bot.chat.screen import BACK, Audience, Button, Copy, Figure, File, Screen, Style, Text
from bot.features.admin.verbs import Configure
from bot.features.catalogue import CATALOGUE
from bot.features.games.verbs import StopGame
from bot.features.help.verbs import ShowHelp
from bot.features.profile.verbs import ShowProfile
from bot.features.rankings.verbs import ShowPage, ShowRanking
from core.rules.variants import Variant

PICTURE = Figure(lambda: b"\x89PNG\r\n\x1a\n", "")


def labels(message):
    return [button.label for button in message.buttons]


@pytest.fixture
def alice(stage):
    return stage.person("Alice", admin=True)


@pytest.fixture
def answer(monkeypatch):
    def with_screen(verb, audience, buttons=(), **settings):
        async def handler(turn, verb):
            return Screen(
                audience or of_open_screen(turn.request), [Text(("Un écran",)), PICTURE], buttons, **settings
            )

        monkeypatch.setitem(CATALOGUE.handlers, verb, handler)

    return with_screen


async def test_buttons_have_their_colour_and_one_copies(alice, answer):
    buttons = [[Button(style.name, ShowHelp(), style) for style in Style]]
    answer(ShowRanking, None, buttons, copy=Copy("Copier", "🟩🟨\n🟩🟩"))

    *coloured, copy = (await alice.say("/classement")).handle.buttons

    assert [button.style for button in coloured] == [None, "primary", "success", "danger"]
    assert (copy.label, copy.copies, copy.data) == ("Copier", "🟩🟨\n🟩🟩", None)


async def test_hangmans_keys_turn_green_or_red(stage, alice):
    await stage.rig("CHAMPIGNONS", Variant.HANGMAN)
    await alice.say("/pendu jour c")

    styles = {button.label: button.style for button in (await alice.say("z")).handle.buttons}

    assert (styles["✓C"], styles["✗Z"], styles["B"]) == ("success", "danger", None)


@pytest.mark.parametrize(("extra", "kept"), [(0, 2), (1, 1)])
def test_a_text_too_long_for_a_copy_button_is_left_out(extra, kept):
    menu = Button("Menu", ShowProfile(), choices=[Button("Aide", ShowHelp())])
    screen = Screen(Audience.PLAYER, [], [[menu]], copy=Copy("Copier", "a" * (256 + extra)))

    assert len(keyboard(screen, in_group=False).inline_keyboard) == kept


@pytest.mark.parametrize("where", ["private", "group"])
async def test_menus_unfold_and_fold_with_no_new_message_or_picture(stage, alice, answer, where):
    menus = [Button(name, ShowRanking(), choices=[Button(name.lower(), ShowHelp())]) for name in "AB"]
    answer(ShowRanking, None, [menus])
    chat = getattr(alice, where)
    message = (await alice.say("/classement", chat)).handle

    for name in "AB":
        await alice.tap(message, label=f"{name} ▾")
        assert labels(message) == [name.lower(), BACK]
        await alice.tap(message, label=BACK)
        assert labels(message) == ["A ▾", "B ▾"]

    assert chat.bot_messages == [message]
    assert (stage.server.calls["sendPhoto"], stage.server.calls["editMessageMedia"]) == (1, 0)


@pytest.mark.parametrize("audience", [Audience.ASKER, Audience.CHANNEL])
@pytest.mark.parametrize("verb", [ShowRanking(), StopGame(1)], ids=["linked", "set aside"])
async def test_a_press_in_a_group_posts_nothing_for_one_player(stage, alice, answer, audience, verb):
    message = (await alice.say("/classement", alice.group)).handle
    answer(type(verb), audience)

    seen = await alice.tap(message, data=verb.action)

    assert ("Un écran" in seen, seen.public) == (True, False)
    assert (alice.group.bot_messages, message.edits) == ([message], 0)


@pytest.mark.parametrize("what", ["announcement", "earlier announcement", "card", "board", "ranking"])
async def test_a_press_replaces_no_message_that_the_group_relies_on(stage, alice, answer, what):
    if "announcement" in what:
        await alice.say("/config annonce", alice.group)
        await stage.tick()
    else:
        await alice.say({"card": "/defi 2", "board": "/pendu", "ranking": "/classement"}[what], alice.group)
    message = alice.group.bot_messages[0 if what == "card" else -1]
    if what == "earlier announcement":
        stage.clock.go_to(1)
        await stage.tick()
    answer(ShowPage, Audience.ASKER, in_place=True)
    before = alice.group.bot_messages

    seen = await alice.tap(message, data=ShowPage(1).action)

    assert "Un écran" in seen
    assert seen.public == ("Un écran" in message.text) == (what == "ranking")
    assert alice.group.bot_messages == before


async def test_a_screen_set_aside_is_its_players_alone_and_its_buttons_are_about_the_group(
    stage, alice, answer
):
    bob, message = stage.person("Bob"), (await alice.say("/classement", alice.group)).handle
    answer(StopGame, Audience.ASKER, [[Button("Annoncer", Configure("annonce"))]])

    toast = await stage.server.press(alice.user, message, data=StopGame(1).action)
    await stage.handled(stage.server.follow(bob.user, toast.url).update)
    assert "Un écran" not in bob.private.writes[-1].text

    for person, told in ((bob, "réservé aux admins"), (alice, "activée ici")):
        aside = await person.tap(message, data=StopGame(1).action)
        assert told in await person.tap(aside.handle, label="Annoncer")
    assert alice.group.bot_messages == [message]


@pytest.mark.parametrize(
    "blocks", [[], [PICTURE, Text(("a" * 1024,))], [File("a.json", b"{}")]], ids=["text", "too long", "file"]
)
async def test_a_screen_that_cannot_replace_a_groups_picture_goes_to_the_private_chat(
    alice, answer, monkeypatch, blocks
):
    answer(ShowRanking, None)
    message = (await alice.say("/classement", alice.group)).handle

    async def next_page(turn, verb):
        return Screen(Audience.ASKER, [Text(("Page 2",)), *blocks], in_place=True)

    monkeypatch.setitem(CATALOGUE.handlers, ShowPage, next_page)
    seen = await alice.tap(message, data=ShowPage(1).action)

    assert ("Page 2" in seen, seen.public) == (True, False)
    assert (alice.group.bot_messages, message.edits) == ([message], 0)


async def test_the_details_of_someones_card_are_read_in_private(stage, alice):
    bob = stage.person("Bob")
    await bob.win_today()
    card = await bob.say("/profil", bob.group)
    before = len(bob.group.writes)

    details = await alice.press("Détails", card)

    assert ("Bob" in details, "XP" in details, details.public) == (True, True, False)
    assert (len(bob.group.writes), card.handle.deleted) == (before, False)
    assert "Bob" in await alice.press("Retour")


async def test_an_edit_that_is_refused_posts_nothing_in_a_group(stage, alice, answer):
    message = (await alice.say("/classement", alice.group)).handle
    answer(ShowPage, Audience.ASKER, in_place=True)
    refused = stage.server.fail("editMessageMedia", 400)

    await alice.tap(message, data=ShowPage(1).action)

    assert (refused.hits, alice.group.bot_messages) == (1, [message])


async def test_a_private_screens_menu_never_unfolds_in_a_group(alice, answer):
    message = (await alice.say("/classement", alice.group)).handle
    answer(ShowRanking, Audience.PLAYER, [[Button("A", ShowRanking(), choices=[Button("a", ShowHelp())])]])

    assert not (await alice.tap(message, data="+classement")).public
    assert message.edits == 0
