import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.adapters.telegram.connection.throttle import Pace, Throttle
from bot.adapters.telegram.connection.transport import NotTakenError
from tests.process.players import announcements_in
from tests.stages.telegram import UNPACED, seen_in

WORD = "CHAMPIGNONS"


async def announcing(stage, community="Amis", **where):
    admin = stage.person("Admin", community, admin=True)
    await admin.say("/config annonce", admin.group, **where)
    return admin


async def moves(stage):
    return [row[0] for row in await stage.world.db.reader.all("SELECT text FROM moves")]


async def test_a_reply_outlasts_a_server_that_is_unavailable(stage):
    stage.server.fail("sendPhoto", 503, times=2)
    alice = stage.person("Alice")

    await alice.say("/wordle")

    assert len(alice.private.bot_messages) == 1


@pytest.mark.parametrize("status", [500, 502, 504])
async def test_a_reply_that_was_posted_before_a_server_error_is_not_posted_again(stage, status):
    stage.server.fail("sendPhoto", status, afterwards=True)
    alice = stage.person("Alice")

    await alice.say("/wordle")

    assert len(alice.private.bot_messages) == 1


async def test_an_edit_outlasts_server_errors(stage):
    alice = stage.person("Alice")
    page = await alice.say("/aide rating")
    stage.server.fail("editMessageText", 500)
    stage.server.fail("editMessageText", 502, afterwards=True)

    await alice.tap(page.handle, data="aide:indices")

    assert (page.handle.edits, len(alice.private.bot_messages)) == (1, 1)
    assert "not modified" in stage.server.violations.pop()


async def test_one_chats_429_is_waited_out_and_delays_no_other(stage, retries):
    alice, bob = stage.person("Alice"), stage.person("Bob")
    stage.server.fail("sendMessage", 429, target=alice.user.id, retry_after=30)
    asked = stage.server.say(alice.user, "/inconnue")
    assert await asyncio.wait_for(retries.waits.get(), 20) == 30

    assert await bob.say("/inconnue")
    assert alice.private.bot_messages == []

    retries.may_go.set()
    await stage.handled(asked.update)
    assert len(alice.private.bot_messages) == 1


async def test_polling_outlasts_errors_and_loses_nothing(stage):
    alice = stage.person("Alice")
    faults = [stage.server.fail("getUpdates", fault) for fault in (502, "drop", 500)]

    for _ in range(3):
        await alice.say("/inconnue")

    assert [fault.hits for fault in faults] == [1, 1, 1]
    assert len(alice.private.bot_messages) == 3


async def test_a_board_edit_that_got_no_answer_is_made_again(stage, hangman):
    alice = stage.person("Alice")
    board = await hangman(alice, WORD)
    stage.server.fail("editMessageMedia", 504)

    assert "C _ _" in await alice.tap(board, data="move:1:C")


async def test_a_press_whose_answer_is_late_or_put_off_still_moves_the_board(
    stage, hangman, refusals, retries
):
    alice = stage.person("Alice")
    board = await hangman(alice, WORD)

    await stage.handled(stage.server.press(alice.user, board, data="move:1:C", expired=True).update)
    assert "C _ _" in seen_in(board)
    assert len(refusals()) == 1

    stage.server.fail("answerCallbackQuery", 429)
    press = stage.server.press(alice.user, board, data="move:1:H")
    await stage.server.wait_for(lambda: "C H _" in seen_in(board))
    retries.may_go.set()
    await press


async def test_a_deleted_board_is_posted_again_at_the_next_move(stage, hangman, refusals):
    alice = stage.person("Alice")
    stage.server.delete(await hangman(alice, WORD))

    assert "C _ _" in await alice.say("/pendu c", alice.group)
    assert {"not found" in refusal for refusal in refusals()} == {True}


async def test_where_photos_are_not_allowed_squares_stand_in(stage, refusals):
    alice = stage.person("Alice")
    alice.group.photos_allowed = False
    grid = await alice.say("/libre salon", alice.group)
    await stage.rig_game(alice, "PLAGE")

    grid = await alice.say("plume", alice.group, reply_to=grid.handle)

    assert "PLUME 🟩🟩⬛⬛🟩" in grid
    assert len(alice.group.bot_messages) == len(refusals()) == 1


async def test_an_update_delivered_twice_or_edited_is_played_once(stage):
    alice = stage.person("Alice")
    await stage.rig("PLAGE")
    guess = stage.server.say(alice.user, "/wordle plume")
    update = guess.update
    await stage.handled(update)

    stage.server.deliver_again(update)
    polls = stage.server.calls["getUpdates"]
    await stage.server.wait_for(lambda: stage.server.calls["getUpdates"] > polls)
    await stage.handled(stage.server.edit(guess, "/wordle plage").update)

    assert await moves(stage) == ["PLUME"]
    assert len(alice.private.bot_messages) == 1


async def test_a_day_old_backlog_costs_no_try_and_makes_no_noise(stage):
    alice, yesterday = stage.person("Alice"), stage.server.now()
    await stage.rig("PLAGE")
    await alice.say("/wordle plume")
    stage.clock.go_to(1, 11)
    await stage.rig("PLAGES")

    for line in ("/pendu", "/classement", "/wordle"):
        assert await alice.say(line, alice.group, date=yesterday) is None
    for line in ("/wordle plumes", "plumes", "/wordle plumes"):
        assert "pas été joué" in await alice.say(line, date=yesterday + timedelta(minutes=1))
    await alice.say("/wordle plage", alice.group, date=yesterday)

    assert await moves(stage) == ["PLUME"]
    assert not any("plage" in message.text for message in alice.group.messages.values())


@pytest.mark.parametrize(
    ("loss", "why"),
    [
        ("muted", "plus le droit"),
        ("closed", "plus le droit"),
        ("kicked", "plus le droit"),
        ("gone", "n’existe"),
    ],
)
async def test_a_lost_room_is_tried_once_and_config_says_why(stage, refusals, loss, why):
    group = stage.groups["Amis"] = stage.server.group(forum=True)
    topic = stage.server.topic(group, stage.server.user("Zoé"))
    admin, other = await announcing(stage, thread_id=topic), await announcing(stage, "Bureau")
    group.text_allowed = loss != "muted"
    group.bot_status = "kicked" if loss == "kicked" else "member"
    group.topics = {"closed": {topic: "closed"}, "gone": {}}.get(loss, group.topics)

    for day in range(2):
        stage.clock.go_to(day)
        await stage.tick()

    assert len([each for each in refusals() if each.startswith("send")]) == 1
    assert len(announcements_in(other.group.bot_messages)) == 2
    group.text_allowed, group.bot_status = True, "member"
    assert why in await admin.say("/config", group)


async def test_a_passing_failure_puts_the_announcement_off_until_it_is_over(stage):
    group = (await announcing(stage)).group
    # Without a reason, a 403 is a proxy's.
    for status in (503, 403, 429):
        stage.server.fail("sendPhoto", status, times=None, retry_after=3600)
        await stage.tick()
        stage.server.heal()
        assert announcements_in(group.bot_messages) == []

    await stage.tick()

    assert len(announcements_in(group.bot_messages)) == 1


@pytest.mark.parametrize("fault", ["drop", 500, 502, 504])
async def test_an_announcement_that_may_have_arrived_is_not_sent_again_that_day(stage, fault):
    await announcing(stage)
    stage.server.calls.clear()
    stage.server.fail("sendPhoto", fault, afterwards=True)

    for day, attempts in ((0, 1), (0, 1), (1, 2)):
        stage.clock.go_to(day)
        await stage.tick()
        assert stage.server.calls["sendPhoto"] == attempts


async def test_a_request_that_hangs_is_given_up_and_not_doubled(staged, monkeypatch):
    monkeypatch.setattr("bot.adapters.telegram.service._TIMEOUT_SECONDS", 1)
    async with staged("telegram") as stage:
        alice = stage.person("Alice")
        stage.server.fail("sendMessage", "hang")

        assert await alice.say("/inconnue") is None
        assert stage.server.calls["sendMessage"] == 1
        assert await alice.say("/inconnue")


async def test_an_announcement_that_takes_no_edit_is_replaced(stage):
    admin = await announcing(stage)
    await stage.rig("PLAGE")
    await stage.tick()
    first = admin.group.bot_messages[-1]
    await admin.say("/wordle plage")
    for method in ("editMessageText", "editMessageMedia", "editMessageCaption"):
        stage.server.fail(method, 400, times=None)

    stage.clock.advance(minutes=1)
    await stage.tick()

    (second,) = announcements_in(admin.group.bot_messages)
    assert (first.deleted, second == first.text) == (True, False)


async def test_a_deleted_announcement_is_not_edited_for_ever(stage, refusals):
    admin = await announcing(stage)
    await stage.rig("PLAGE")
    await stage.tick()
    stage.server.delete(admin.group.bot_messages[-1])
    await admin.say("/wordle plage")

    for _ in range(3):
        stage.clock.advance(minutes=1)
        await stage.tick()

    assert len(refusals()) == 1
    assert announcements_in(admin.group.bot_messages) == []


@pytest.mark.parametrize(("blocks", "setting"), [(False, "telegram"), (True, None)])
async def test_a_reminder_is_switched_off_by_blocking_the_bot(stage, refusals, blocks, setting):
    alice = stage.person("Alice")
    await stage.rig("PLAGE")
    await alice.tap((await alice.say("/wordle plage")).handle, data="remind:20")
    if blocks:
        await stage.handled(stage.server.block_bot(alice.user))

    stage.clock.go_to(1, 20)
    await asyncio.gather(stage.tick(), stage.tick())

    assert sum("Ta série" in message.text for message in alice.private.bot_messages) == (not blocks)
    assert len(refusals()) == blocks
    assert await stage.world.db.reader.value("SELECT reminder FROM players") == setting


async def test_a_webhook_left_by_another_program_is_removed(stage):
    stage.server.has_webhook = True

    await stage.restart()

    assert await stage.person("Alice").say("/aide")
    assert {"webhook" in refusal for refusal in stage.server.violations} == {True}
    stage.server.violations.clear()


@pytest.mark.parametrize(
    "damage", [{"chat": {}}, {"from": {"id": 1}}, {"date": "hier"}, {"photo": "confidence"}]
)
async def test_an_unreadable_update_blocks_no_other_and_is_not_logged(stage, caplog, damage):
    alice = stage.person("Alice")
    unreadable = stage.server.say(alice.user, "ma confidence").update
    unreadable["message"] |= damage

    assert await alice.say("/aide")

    await stage.handled(unreadable)
    assert "confidence" not in caplog.text
    assert len(alice.private.bot_messages) == 1


async def test_an_admin_is_known_when_their_membership_cannot_be_read(stage, refusals):
    admin, bob = stage.person("Admin", admin=True), stage.person("Bob")
    admin.group.bot_status, admin.group.hides_members = "member", True

    assert "activée ici" in await admin.say("/config annonce", admin.group)
    assert "réservé aux admins" in await bob.say("/config stop", bob.group)
    stage.server.fail("getChatAdministrators", 500, times=None)
    assert "ne me dit pas qui est admin" in await admin.say("/config stop", admin.group)
    assert {"CHAT_ADMIN_REQUIRED" in refusal for refusal in refusals()} == {True}


@pytest.mark.parametrize(
    ("status", "description"),
    [
        (400, "Bad Request: CHAT_SEND_PHOTOS_FORBIDDEN"),
        (403, "Forbidden: CHAT_SEND_MEDIA_FORBIDDEN"),
        (400, "Bad Request: IMAGE_PROCESS_FAILED"),
    ],
)
async def test_a_board_whose_picture_is_refused_goes_as_text(stage, hangman, status, description):
    alice = stage.person("Alice")
    await hangman(alice, WORD)
    for method in ("sendPhoto", "editMessageMedia"):
        stage.server.fail(method, status, times=None, description=description)

    assert "C _ _" in await alice.say("/pendu c", alice.group)
    assert "C H _" in await alice.say("/pendu h", alice.group)
    assert [message.photo for message in alice.group.bot_messages] == [None]


async def test_the_descriptions_are_set_only_when_they_differ(stage):
    await stage.server.wait_for(lambda: all(stage.server.descriptions.values()))
    wanted = dict(stage.server.descriptions)
    stage.server.descriptions["short_description"] = "Un autre bot"
    stage.server.calls.clear()

    await stage.restart()

    await stage.server.wait_for(lambda: stage.server.descriptions == wanted)
    assert stage.server.calls["setMyDescription"] == 0


async def test_a_second_try_takes_its_turn_under_the_rate_limit(staged, monkeypatch):
    monkeypatch.setattr("bot.adapters.telegram.service._LAST_REPLIES_SECONDS", 0)
    async with staged("telegram", pace=replace(UNPACED, group_burst=2, group_seconds=3600)) as stage:
        alice = stage.person("Alice")
        stage.server.fail("sendMessage", 503)
        await alice.say("/start@motamot_bot", alice.group)

        stage.server.say(alice.user, "/start@motamot_bot", alice.group)
        await alice.say("/wordle")

        assert len(alice.group.bot_messages) == 1


@pytest.mark.parametrize(("refused", "boards"), [(6, 1), (None, 0)])
async def test_a_reply_outlasts_a_run_of_short_429s_but_not_an_endless_one(stage, retries, refused, boards):
    alice = stage.person("Alice")
    stage.server.fail("sendPhoto", 429, times=refused)
    retries.may_go.set()

    await alice.say("/wordle")

    assert len(alice.private.bot_messages) == boards


async def test_a_second_try_passes_those_that_wait_for_their_first():
    throttle, calls = Throttle(Pace(per_second=200, retry_seconds=0)), []

    async def send(chat_id):
        calls.append(chat_id)
        if calls == [1]:
            raise NotTakenError("unavailable")

    await asyncio.gather(
        *(throttle.process_request(send, [n], {}, "sendMessage", {"chat_id": n}, None) for n in range(1, 20))
    )

    assert calls.count(1) == 2
    assert calls[-1] == 19
