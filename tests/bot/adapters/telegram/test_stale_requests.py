"""Requests that reach the bot long after they were written in a group, as after an outage."""

from datetime import timedelta


async def test_whoever_has_an_old_guess_taken_down_is_still_led_to_the_private_chat(stage):
    alice = stage.person("Alice")

    invitation = await alice.say("/wordle plage", alice.group, date=stage.server.now() - timedelta(hours=1))

    assert invitation.label("en privé")
    assert not any("plage" in message.text for message in alice.group.messages.values())
