"""Each daily game, through all that the bot does with one. A new variant is covered once it is declared."""

import json

import pytest

from bot.features.announcement.reminding import reminder
from bot.features.presentations import PRESENTATIONS, by_name
from core.play.announcing import reminders
from core.rules.variants import DAILY_VARIANTS
from core.variants.table import GRIDS, discipline_of
from tests.scenarios.challenges import acts


def name_after(daily_word, variant):
    return next(name for name, each in by_name(daily_word).items() if each is variant)


async def win(person):
    return await person.guess((await person.game()).answer)


@pytest.mark.parametrize("variant", DAILY_VARIANTS)
async def test_it_is_opened_finished_announced_closed_ranked_archived_and_challenged(stage, variant):
    game, alice, bob = PRESENTATIONS[variant], stage.person("Alice", admin=True), stage.person("Bob")
    await alice.command("config", action="annonce")
    await bob.command("classement")
    await stage.tick()

    await alice.command("aide", sujet=name_after("règles", variant))
    opened = await alice.press(game.button.label)
    word = (await alice.game()).answer
    won = await win(alice)
    assert f"{game.daily_title} n° 1" in opened
    assert "Série : 1 jour" in won
    assert "Pronostic" in await alice.press("Détails")
    await alice.press("Retour")
    await alice.press("Partager")
    assert f"{game.shared_title} n° 1" in stage.channel()[-1]
    assert "Alice" in await bob.command("classement", vue=name_after("jour", variant))

    stage.clock.go_to(1, 0, 0)
    await stage.tick()
    assert "Alice" in stage.channel()[-1]
    assert game.button.label in stage.channel()[-1].buttons
    standing = await stage.world.ratings.standing((await alice.game()).player_id, discipline_of(variant))
    assert standing.games == 1

    archived = await bob.command("archives", numéro="1", jeu=name_after("mot", variant))
    assert f"Archives · {game.daily_title} n° 1" in archived
    assert (await bob.game()).answer == word
    assert "1 réussite sur 1" in await win(bob)

    challenge = await acts.start(alice, name_after("grille", variant))
    await acts.join(bob, challenge)
    assert (await bob.game()).variant is variant
    assert "Ton résultat" in await win(bob)
    assert f"{game.title} · 1 mot" in await acts.card(stage)


@pytest.mark.parametrize("variant", DAILY_VARIANTS)
async def test_it_has_its_words_its_reminder_and_its_place_in_a_profile(terminal_stage, variant):
    stage, game, alice = terminal_stage, PRESENTATIONS[variant], terminal_stage.person("Alice")
    asked = await alice.say(game.asked_as[-1].replace("_", " "))
    await alice.press(game.button.label, on=await alice.say("/start"))
    await win(alice)
    await alice.command("profil")
    details = await alice.press("Détails")
    exported = json.loads((await alice.send("export")).blocks[-1].content)
    await alice.say("/options rappel 8")
    stage.clock.go_to(1, 9)
    (due,) = await reminders.due(stage.world, stage.platform)

    assert game.button.label in asked.buttons or f"{game.daily_title} n° 1" in asked
    assert f"{game.daily_title} · 1 partie" in details
    assert [each["kind"] for each in exported["streaks"]] == [variant]
    assert game.button in reminder(due).buttons[0]


@pytest.mark.parametrize("variant", GRIDS)
async def test_a_grid_is_played_freely_with_a_hint_and_analysed(terminal_stage, variant):
    alice = terminal_stage.person("Alice")
    await alice.say(f"/libre {name_after('', variant)}")
    game = await alice.game()
    wrong = next(
        word
        for word in terminal_stage.lexicon.valid(len(game.answer))
        if word != game.answer and word.startswith(game.board.first)
    )
    await alice.write(wrong)
    await alice.press("Indice")

    assert "Indice n° 1" in await alice.press("Prendre")
    won = await win(alice)
    assert "Analyse" in await alice.command("analyse")
    await alice.press("Rejouer", on=won)
    assert (game.variant, (await alice.game()).variant) == (variant, variant)


async def test_the_announcement_holds_every_games_results(chat_stage):
    alice = chat_stage.person("Alice", admin=True)
    for variant, game in PRESENTATIONS.items():
        await alice.command("aide", sujet=name_after("règles", variant))
        await alice.press(game.button.label)
        await win(alice)
    await alice.command("config", action="annonce")
    await chat_stage.tick()

    post = [seen for seen in chat_stage.channel() if "Motamot · " in seen][-1]

    assert post.picture
    assert post.said.count("Alice") == len(DAILY_VARIANTS)
