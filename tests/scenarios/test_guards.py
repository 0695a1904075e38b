import asyncio

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.chat.screen import Audience, Notice, Screen
from bot.features.catalogue import CATALOGUE
from bot.features.review.analysis import nothing_to_analyse


async def test_another_players_button_is_refused(terminal_stage):
    await terminal_stage.rig("PLAGE")
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await alice.command("wordle", mot="tarie")
    running = (await alice.game()).id

    for forged in ("move:{}:PLAGE", "resume:{}"):
        assert "pas pour toi" in (await bob.send(forged.format(running))).text
    assert isinstance(await bob.send(f"buy:{running}:1:3"), Notice)
    await alice.write("plage")
    terminal_stage.clock.go_to(1)  # her analysis is no longer a secret, but is still hers to publish
    for forged in ("share:{}:grid", "share:{}:analysis", "resume:{}"):
        assert "pas pour toi" in (await bob.send(forged.format(running))).text
    assert await bob.send(f"review:{running}") == nothing_to_analyse()
    for own in ("share:{}:grid", "share:{}:analysis"):
        assert (await alice.send(own.format(running))).audience is Audience.CHANNEL

    assert len((await alice.game()).moves) == 2
    assert (await alice.game()).hints == {}


@pytest.mark.parametrize(
    ("opening", "forged"),
    [
        ("libre", "stop:{}"),
        ("run:1", "lap:{}:PLAGE"),
        ("devine:6", "tell:{}:0:1"),
        ("devine:6", "tick:{}:0:2:on"),
        ("devine:6", "undo:{}:0"),
    ],
)
async def test_not_even_an_admin_touches_a_private_game(terminal_stage, opening, forged):
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await alice.send(opening)
    game = await alice.game()

    assert "pas pour toi" in (await bob.send(forged.format(game.id), admin=True)).text
    assert await alice.game() == game


async def test_a_forged_button_cannot_publish_or_skip_todays_game(terminal_stage):
    await terminal_stage.rig("PLAGE")
    alice = terminal_stage.person("Alice")
    await alice.command("wordle", mot="tarie")
    game_id = (await alice.game()).id

    assert isinstance(await alice.send(f"stop:{game_id}"), Notice)
    assert isinstance(await alice.send(f"move:{game_id}:PLAGE", can_whisper=False), Notice)
    assert "Trouvé en 2 essais" in await alice.write("plage")
    assert isinstance(await alice.send(f"share:{game_id}:analysis"), Notice)


async def test_a_shared_game_is_played_from_its_own_community_only(terminal_stage):
    alice, zoe = terminal_stage.person("Alice"), terminal_stage.person("Zoé", "Bureau")
    await alice.command("pendu")
    game_id = (await alice.game()).id

    for forged in ("move:{}:E", "stop:{}", "hint:{}", "buy:{}:1"):
        assert isinstance(await zoe.send(forged.format(game_id), admin=True), Notice)
    assert (await alice.game()).moves == ()


@pytest.mark.parametrize("action", ["hint:{}:1", "pick:{}:0:36", "set:reminder:on", "move"])
async def test_a_button_that_can_no_longer_be_read_is_stale(terminal_stage, action):
    alice = terminal_stage.person("Alice")
    await alice.command("libre", mot="tarie")
    game = await alice.game()

    assert "plus d’actualité" in (await alice.send(action.format(game.id))).text
    assert await alice.game() == game


@pytest.mark.parametrize(
    "openings", [[], ["/wordle"], ["/pendu jour e", "/pendu facile"], ["/parcours"], ["/defi", "/initiale"]]
)
async def test_no_long_word_ends_up_in_a_buttons_id(terminal_stage, openings):
    alice = terminal_stage.person("Alice")
    for opening in openings:
        await alice.write(opening)

    for command in ("", *(f"/{name} " for name, verb in CATALOGUE.verbs.items() if verb.description)):
        for word in ("a" * 70, "é" * 30, "я" * 30):
            assert "Oups" not in await alice.write(command + word)


ARGUMENTS = st.sampled_from(
    ["", "0", "1", "2", "3", "5", "-1", "9" * 30, "on", "jour", "grid", "wordle", "E", "é", "'; --", "\x00"]
)


@settings(max_examples=400, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from([*CATALOGUE.verbs, "nothing", ""]), st.lists(ARGUMENTS, max_size=3), st.booleans())
async def test_no_button_id_causes_an_error_or_a_private_screen_in_public(
    terminal_stage, verb, arguments, can_whisper
):
    alice = terminal_stage.person("Alice")

    reply = await alice.send(":".join([verb, *arguments]), can_whisper=can_whisper, admin=True)

    assert "Oups" not in getattr(reply, "text", "")
    assert can_whisper or not (isinstance(reply, Screen) and reply.audience is Audience.PLAYER)


async def test_a_flood_is_slowed_without_touching_others(chat_stage):
    chat_stage.seconds_per_action = 0
    await chat_stage.rig("PLAGE")
    alice, bob = chat_stage.person("Alice"), chat_stage.person("Bob")
    await alice.command("wordle")

    for _ in range(30):
        if "Doucement" in (told := await alice.write("chat")):
            break

    assert "Doucement" in told
    assert "Encore 5 essais" in await bob.command("wordle", mot="tarie")
    chat_stage.clock.advance(seconds=2)
    assert "Encore 5 essais" in await alice.write("tarie")


async def test_the_terminal_has_no_flood_limit(terminal_stage):
    terminal_stage.seconds_per_action = 0
    alice = terminal_stage.person("Alice")

    for _ in range(40):
        assert "Comment jouer" in await alice.command("aide")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("/PENDU Difficile", "Pendu difficile"),
        ("/libre salon 7", "Grille commune · 7 lettres"),
        ("/libre 9", "de 5 à 8. Mode d’emploi : /libre"),
        ("/config annonce 8h", "chaque jour à 8 h"),
        ("/config annonce midi", "chaque jour à midi"),
        ("/config annonce 8h30", "Il me faut une heure pile"),
        ("/classement tortue", "Je ne connais pas ce choix"),
        ("/devine 5 demain", "en trop"),
        ("/help", "Comment jouer"),
        ("/erase 1", "Je ne connais pas cette commande"),
        ("/mot", "juste après la commande"),
        ("/mot zzz", "pas dans mon dictionnaire"),
    ],
)
async def test_commands_as_people_type_them(terminal_stage, line, answer):
    assert answer in await terminal_stage.person("Alice").write(line)


async def test_every_command_and_every_button_it_leads_to_answers(stage):
    """Each platform also checks its own limits on what is sent."""
    alice = stage.person("Alice", admin=True)
    await stage.person("Bob").win_today()
    await alice.win_today(misses=1)
    pressed = {"Continuer en privé"}

    async def explore(seen):
        assert seen.said
        assert "Oups" not in seen
        assert "plus d’actualité" not in seen
        for label in (*seen.buttons, *seen.choices):
            if (
                label not in pressed
                and len(label) > 2
                and not label.startswith(("✏️", "J’ai déjà", "Oui, tout", "Rôle "))
            ):
                pressed.add(label)
                await explore(await (alice.choose if label in seen.choices else alice.press)(label, seen))
                return True
        return False

    for verb in CATALOGUE.commands:
        while await explore(await alice.command(verb.name)):
            pass
    while await explore(await alice.press("Mon compte", await alice.command("options"))):
        pass

    assert {
        "Confidentialité",
        "Séries",
        "Sans W ni K",
        "⏱️ Lancer le chrono",
        "📄 Exporter",
    } <= pressed


async def test_a_line_sent_right_behind_a_command_goes_to_the_game_that_it_opens(terminal_stage):
    await terminal_stage.rig("PLAGE")
    alice = terminal_stage.person("Alice")

    await asyncio.gather(alice.send("wordle"), alice.session.send("plage"))

    assert "Trouvé en 1 essai" in alice.session.last
