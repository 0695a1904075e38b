"""What a screen may ask of the adapter, tried through a stand-in for the handler of `/classement`."""

from dataclasses import replace

import pytest

from bot.chat.screen import Audience, Button, Figure, File, Notice, PrivateLink, Screen, Spoiler, Text
from bot.chat.sender import MaybeSentError, NotSentError
from bot.features.catalogue import CATALOGUE
from bot.features.help.verbs import ShowHelp, Topic
from core.model.people import Failure, Platform
from core.store.people import communities

PNG = b"\x89PNG\r\n\x1a\n"
ATTACHMENTS = {"text": [], "photo": [Figure(lambda: PNG, "")], "file": [File("mots.csv", b"a,b")]}


def card(words, shape="text", **settings):
    return Screen(Audience.CHANNEL, [Text((words,)), *ATTACHMENTS[shape]], **settings)


@pytest.fixture
def alice(stage):
    return stage.person("Alice")


@pytest.fixture
def answer_with(alice, monkeypatch):
    async def ask(reply):
        async def handler(turn, verb):
            return await reply(turn) if callable(reply) else reply

        monkeypatch.setitem(CATALOGUE.handlers, CATALOGUE.verbs["classement"], handler)
        return await alice.say("/classement", alice.group)

    return ask


@pytest.fixture
def ids():
    return []


async def sender_to(stage):
    community = await communities.find(stage.world.db.reader, Platform.TELEGRAM, str(stage.group().id))
    return stage.ticker.senders.by_platform[Platform.TELEGRAM], community


def telling(ids):
    async def note(message_id):
        ids.append(message_id)

    return {"on_posted": note}


@pytest.mark.parametrize("shape", ATTACHMENTS)
async def test_a_card_is_silent_if_asked_and_can_be_edited_by_the_id_it_was_given(
    stage, answer_with, ids, shape
):
    assert not (await answer_with(card("fort", shape))).silent
    shown = await answer_with(card("avant", shape, silent=True, **telling(ids)))
    sender, community = await sender_to(stage)

    await sender.edit(community, "", *ids, card("après", shape, buttons=[[Button("Aide", ShowHelp())]]))

    assert shown.silent
    assert (shown.handle.text, shown.handle.buttons[0].label) == ("après", "Aide")
    assert (bool(shown.picture), shown.file) == (shape == "photo", b"a,b" if shape == "file" else None)
    await sender.edit(community, "", *ids, card("en mots seulement"))
    assert shown.handle.text == "en mots seulement"


async def test_a_card_that_outgrows_its_caption_is_not_said_to_be_edited(stage, answer_with, ids):
    await answer_with(card("avant", "photo", **telling(ids)))
    sender, community = await sender_to(stage)

    with pytest.raises(NotSentError) as raised:
        await sender.edit(community, "", *ids, card("a" * 1025, "photo"))

    assert raised.value.failure is Failure.GONE


@pytest.mark.parametrize(("fault", "told"), [(400, [None]), (403, [None]), (502, []), ("drop", [])])
async def test_a_screen_learns_that_it_was_not_posted_only_if_that_is_sure(
    stage, answer_with, ids, fault, told
):
    stage.server.fail("sendMessage", fault)

    await answer_with(card("carte", **telling(ids)))

    assert ids == told


@pytest.mark.parametrize("shape", ATTACHMENTS)
async def test_a_post_followed_by_a_server_error_is_made_once(stage, answer_with, shape):
    await answer_with(card("première"))
    sender, community = await sender_to(stage)
    method = {"text": "sendMessage", "photo": "sendPhoto", "file": "sendDocument"}[shape]
    stage.server.fail(method, 502, afterwards=True)

    with pytest.raises(MaybeSentError):
        await sender.post(community, "", card("seconde", shape), "key")

    assert [seen.text for seen in stage.channel()] == ["première", "seconde"]


async def test_a_file_goes_before_a_text_too_long_for_its_caption(stage, answer_with):
    await answer_with(card("a" * 1025, "file"))

    assert [(len(seen.text), seen.file) for seen in stage.channel()] == [(0, b"a,b"), (1025, None)]


@pytest.mark.parametrize("raw_codes", [False, True])
async def test_where_files_are_not_allowed_the_text_says_so(alice, answer_with, refusals, raw_codes):
    alice.group.documents_allowed, alice.group.raw_codes = False, raw_codes

    assert "pas le droit d’envoyer de fichier" in await answer_with(card("tes mots", "file"))
    assert len(refusals()) == 1


async def test_spoilers_are_hidden_invitations_lead_to_the_private_chat_and_roles_are_left_out(
    stage, alice, answer_with
):
    text = Text((Spoiler("<PLAGE>"), " ", PrivateLink("Les indices", ShowHelp(Topic.HINTS))))
    role = Button("Rôle", ShowHelp(), picks_role=True)
    buttons = [[role], [role, replace(role, label="Aide", picks_role=False)]]

    message = (await answer_with(Screen(Audience.CHANNEL, [text], buttons))).handle

    spoiler, link = message.entities
    assert (spoiler.type, spoiler.text) == ("spoiler", "<PLAGE>")
    assert [[button.label for button in row] for row in message.rows] == [["Aide"]]
    await stage.handled(stage.server.follow(alice.user, link.url).update)
    assert alice.private.writes[-1].text == (await alice.say("/aide indices")).handle.text


@pytest.mark.parametrize(
    ("rank", "is_open", "fault", "expected"),
    [
        ("member", True, None, True),
        ("member", False, None, False),
        ("administrator", False, None, True),
        ("member", True, 403, False),
        ("member", False, 500, True),
    ],
)
async def test_a_request_knows_whether_the_bot_may_post(
    stage, alice, answer_with, rank, is_open, fault, expected
):
    alice.group.bot_status, alice.group.text_allowed, answers = rank, is_open, []
    if fault:
        stage.server.fail("getChat", fault, times=None)

    async def ask(turn):
        answers.append(await turn.request.can_post())
        return Notice("", optional=True)

    await answer_with(ask)

    assert answers == [expected]


async def test_a_post_gains_its_picture_has_it_replaced_and_still_takes_words_alone(stage, answer_with, ids):
    message = (await answer_with(card("matin", **telling(ids)))).handle
    sender, community = await sender_to(stage)

    for png in (PNG, PNG + b"2"):
        picture = Figure(lambda png=png: png, "")
        await sender.edit(community, "", *ids, Screen(Audience.CHANNEL, [Text(("midi",)), picture]))
        assert (message.text, message.photo) == ("midi", png)

    await sender.edit(community, "", *ids, card("soir"))
    assert message.text == "soir"
    assert {"no text" in refusal for refusal in stage.server.violations} == {True}
    stage.server.violations.clear()


async def test_where_photos_are_not_allowed_an_edit_tries_one_once(stage, alice, answer_with, ids, refusals):
    alice.group.photos_allowed = False
    message = (await answer_with(card("matin", **telling(ids)))).handle
    sender, community = await sender_to(stage)

    for words in ("midi", "soir"):
        picture = Figure(lambda: PNG, "", (Text((words,)),))
        await sender.edit(community, "", *ids, Screen(Audience.CHANNEL, [picture]))
        assert (message.text, message.photo) == (words, None)

    assert len(refusals()) == 1
