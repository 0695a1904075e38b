import asyncio
import base64

import pytest

from bot.adapters.telegram.connection.throttle import Pace
from bot.adapters.telegram.service import TelegramService
from bot.chat.flood import BURST
from core.model.people import Failure, Platform
from core.store.people import communities
from testbed.telegram import RateLimits
from tests.process.players import announcements_in
from tests.stages.telegram import seen_in

WORD = "CHAMPIGNONS"


async def count(stage, table):
    return await stage.world.db.reader.value(f"SELECT count(*) FROM {table}")


async def test_replies_and_the_announcement_stay_in_their_topic(stage):
    group = stage.groups["Amis"] = stage.server.group(forum=True)
    admin = stage.person("Admin", admin=True)
    topic = stage.server.topic(group, admin.user, 42)

    for line in ("/config annonce", "/wordle", "/durs 99", "/pendu"):
        board = await admin.say(line, group, thread_id=topic)
    await admin.say("e", group, reply_to=board.handle)
    await stage.tick()

    assert len(announcements_in(group.bot_messages)) == 1
    assert len(group.bot_messages) >= 5
    assert {message.thread_id for message in group.bot_messages} == {42}


async def test_a_reply_thread_is_not_taken_for_a_topic(stage):
    admin = stage.person("Admin", admin=True)
    chatter = stage.server.say(admin.user, "bonjour", admin.group)

    await admin.say("/config annonce", admin.group, reply_to=chatter)
    await stage.tick()

    assert len(announcements_in(admin.group.bot_messages)) == 1


@pytest.mark.parametrize("news", ["twice", "never", "after a first command"])
async def test_scores_game_and_announcement_follow_an_upgraded_group(stage, hangman, refusals, news):
    old = stage.groups["Amis"] = stage.server.group(basic=True, chat_id=-123)
    alice, bob = stage.person("Alice", admin=True), stage.person("Bob")
    await alice.say("/config annonce", old)
    await stage.rig("PLAGE")
    await alice.say("/wordle plage")
    await alice.tap(await hangman(alice, WORD), data="move:2:C")

    new = stage.groups["Amis"] = stage.server.migrate(old, alice.user, new_id=-100123, notify=news == "twice")
    if news == "after a first command":
        await bob.say("/classement", new)
        stage.server.tell_of_migration(old, new, alice.user)
    if news != "never":
        for chat in (old, new):
            await stage.handled(chat.messages[chat.last_message_id].update)
    await stage.tick()

    assert len(announcements_in(new.bot_messages)) == 1
    assert "Alice" in await bob.say("/classement", new)
    assert "C H _" in await bob.say("/pendu h", new)
    assert await count(stage, "communities") == 1
    assert len([each for each in refusals() if not each.startswith("getChat:")]) == (news == "never")


async def test_a_command_from_before_the_upgrade_handled_after_it_leaves_one_community(stage, refusals):
    old = stage.groups["Amis"] = stage.server.group(basic=True)
    alice = stage.person("Alice")
    await alice.say("/classement", old)
    late = old.messages[1].update["message"]
    new = stage.server.migrate(old, alice.user)
    await stage.handled(new.messages[1].update)

    await stage.handled(stage.server.push("message", late))

    communities = await stage.world.db.reader.all("SELECT id, external_id FROM communities")
    assert [tuple(row) for row in communities] == [(1, str(new.id))]
    assert len(refusals()) == 1


@pytest.mark.parametrize("rank", ["administrator", "member"])
async def test_a_guess_typed_in_a_group_is_not_played_nor_echoed_and_is_deleted_if_it_may(
    stage, refusals, rank
):
    alice = stage.person("Alice")
    alice.group.bot_status = rank
    await stage.rig("PLAGE")

    offer = await alice.say("/wordle plage", alice.group)

    assert (1 not in alice.group.messages) == (rank == "administrator") == (refusals() == [])
    assert "plage" not in str(offer.handle.wire()).lower()
    assert "Trouve le mot en 6 essais" in await alice.tap(offer.handle, label="en privé")
    assert await count(stage, "moves") == 0


async def test_a_guess_typed_in_a_group_is_deleted_even_in_a_flood(stage):
    alice = stage.person("Alice")

    for _ in range(BURST + 2):
        await alice.say("/wordle plage", alice.group)

    assert "Doucement" in stage.channel()[-1]
    assert not any("plage" in message.text for message in alice.group.messages.values())


async def test_a_forged_start_link_only_ever_opens_a_screen(stage):
    alice = stage.person("Alice")
    await stage.rig("PLAGE")
    await alice.say("/wordle")
    actions = ("wordle:PLAGE", "move:1:PLAGE", "erase:1", "config:annonce", "options:ABCDEF", "share:1:grid")
    payloads = [base64.urlsafe_b64encode(action.encode()).decode().rstrip("=") for action in actions]

    for payload in (*payloads, "a", "____", "é", "x" * 64):
        stage.clock.advance(seconds=5)
        assert await alice.say(f"/start {payload}")

    assert [await count(stage, table) for table in ("accounts", "moves", "members", "link_attempts")] == [
        1,
        0,
        0,
        0,
    ]
    assert await alice.say(f"/start {payloads[0]}", alice.group) is None


async def test_an_anonymous_admin_configures_but_never_scores(stage, hangman):
    alice = stage.person("Alice")
    board = await hangman(alice, WORD)

    assert "activée ici" in await alice.say("/config annonce", alice.group, anonymous=True)
    assert "ton propre nom" in await alice.say("/pendu c", alice.group, anonymous=True)
    assert "ton propre nom" in await alice.say(WORD, alice.group, reply_to=board, anonymous=True)
    assert [await count(stage, table) for table in ("accounts", "moves")] == [1, 0]


async def test_every_game_is_playable_in_privacy_mode_beside_another_bot(stage, hangman):
    group = stage.groups["Amis"] = stage.server.group(privacy=True, bot="member")
    group.other_bots = True
    alice = stage.person("Alice")
    assert await alice.say("/pendu", group) is None

    board = await hangman(alice, WORD)
    assert "C _ _" in await alice.tap(board, data="move:1:C")
    assert "Gagné" in await alice.say("champignons", group, reply_to=board)
    grid = await alice.say("/libre@motamot_bot salon", group)
    await stage.rig_game(alice, "PLAGE")
    assert "a trouvé" in await alice.say("plage", group, reply_to=grid.handle)
    private = {
        "wordle": "Mot du jour",
        "pendu jour": "Pendu du jour",
        "libre": "libre",
        "parcours": "Parcours",
    }
    for line, title in (private | {"devine 5": "_ _ _ _ _"}).items():
        name, _, rest = line.partition(" ")
        offer = await alice.say(f"/{name}@motamot_bot {rest}", group)
        screen = await alice.tap(offer.handle, label="en privé")
        assert title in screen
        assert not screen.public


async def test_ten_presses_at_once_are_answered_at_once_and_merged_under_the_real_limits(staged, hangman):
    async with staged("telegram", pace=Pace(), limits=RateLimits()) as stage:
        board, letters = await hangman(stage.person("Alice"), WORD), sorted(set(WORD))
        people = [stage.person(f"Joueur {letter}") for letter in letters]

        presses = [
            stage.server.press(person.user, board, data=f"move:1:{letter}")
            for person, letter in zip(people, letters, strict=True)
        ]

        assert [(await press).text.split()[:2] for press in presses] == [["✅", letter] for letter in letters]
        await stage.server.wait_for(lambda: "Gagné" in board.text)
        assert len(letters) == await count(stage, "moves") == 10
        assert board.edits <= 3


async def test_a_move_made_while_the_board_comes_down_shows_on_the_new_one(stage, hangman, retries):
    alice, bob = stage.person("Alice"), stage.person("Bob")
    old = await hangman(alice, WORD)
    stage.server.fail("sendPhoto", 429)
    coming = stage.server.say(alice.user, "/pendu", alice.group)
    await asyncio.wait_for(retries.waits.get(), 20)

    await bob.tap(old, data="move:1:C")
    retries.may_go.set()
    await stage.handled(coming.update)

    (board,) = alice.group.bot_messages
    assert "C _ _" in seen_in(board)


async def test_the_greeting_comes_once_and_a_removal_takes_the_settings(stage):
    group = stage.groups["Amis"] = stage.server.group(bot="left")
    admin = stage.person("Admin", admin=True)

    await stage.handled(stage.server.add_bot(group, admin.user))
    await stage.handled(stage.server.add_bot(group, admin.user, admin=True))
    assert ["Bonjour" in message.text for message in group.bot_messages] == [True]

    await admin.say("/config annonce", group)
    await stage.handled(stage.server.remove_bot(group, admin.user))
    assert [await count(stage, table) for table in ("communities", "members", "accounts")] == [0, 0, 1]


async def settled(stage):
    """Until every update so far is answered."""
    last = stage.server.push("message", stage.server.say(stage.server.user("Zoé"), "").update["message"])
    await stage.server.wait_for(lambda: len(stage.done) == last["update_id"])


@pytest.mark.parametrize("upgrade", ["later", "as the bot is added"])
async def test_an_upgraded_group_is_welcomed_once(stage, upgrade):
    old = stage.groups["Amis"] = stage.server.group(basic=True, bot="left")
    admin = stage.person("Admin", admin=True)

    stage.server.add_bot(old, admin.user)
    if upgrade == "later":
        await settled(stage)
    new = stage.server.migrate(old, admin.user)
    await settled(stage)

    assert ["Bonjour" in message.text for message in old.bot_messages + new.bot_messages] == [True]
    assert await count(stage, "communities") == 1
    assert all("upgraded" in refusal for refusal in stage.server.violations)
    stage.server.violations.clear()


async def test_start_in_a_group_says_what_can_be_done_there(stage):
    alice = stage.person("Alice")

    assert (await alice.say("/start@motamot_bot", alice.group)).label("Pendu commun")
    assert await alice.say("/start@another_bot", alice.group) is None


@pytest.mark.parametrize("line", ["/privacy", "/privacy@motamot_bot"])
async def test_privacy_leads_to_the_privacy_page(stage, line):
    alice = stage.person("Alice")
    page = await alice.say("/aide confidentialité")

    assert (await alice.say(line)).text == page.text
    assert (await alice.tap((await alice.say(line, alice.group)).handle, label="en privé")).text == page.text


async def test_membership_is_told_when_telegram_tells_it(stage, refusals):
    alice, bob = stage.person("Alice"), stage.person("Bob")
    for person in (alice, bob):
        await person.say("/classement", person.group)
    community = await communities.find(stage.world.db.reader, Platform.TELEGRAM, str(alice.group.id))
    sender = stage.ticker.senders.by_platform[Platform.TELEGRAM]
    alice.group.bot_status = "member"
    await bob.leave(announced=False)

    assert [await sender.has_member(community, each.user_id) for each in (alice, bob)] == [True, False]
    alice.group.hides_members = True
    assert await sender.has_member(community, bob.user_id) is None
    assert len(refusals()) == 1


@pytest.mark.parametrize(("rank", "announced"), [("member", True), ("administrator", False)])
async def test_whoever_leaves_a_group_leaves_its_ranking(stage, rank, announced):
    alice, bob = stage.person("Alice"), stage.person("Bob")
    for person in (alice, bob):
        await person.win_today()
    alice.group.bot_status = rank
    assert "Bob" in await alice.say("/classement", alice.group)

    await bob.leave(announced=announced)

    assert "Bob" not in await alice.say("/classement", alice.group)
    assert "Alice" not in await bob.say("/classement")


async def test_a_check_of_rooms_names_those_that_cannot_be_written_to(stage, refusals):
    names, rooms = ("Ouvert", "Muet", "Quitté"), []
    for name in names:
        await stage.person(name, name).say("/classement", stage.group(name))
        rooms.append(
            await communities.find(stage.world.db.reader, Platform.TELEGRAM, str(stage.group(name).id))
        )
    stage.group("Muet").bot_status, stage.group("Muet").text_allowed = "member", False
    stage.group("Quitté").bot_status = "kicked"

    failures = await TelegramService(stage.server.token, stage.server.url).check_rooms(rooms)

    assert failures == dict.fromkeys(rooms[1:], Failure.FORBIDDEN)
    assert len(refusals()) == 1
