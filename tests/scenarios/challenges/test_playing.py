import re

import pytest

from bot.features.challenge import edits
from core.play.challenges import joining
from core.rules.variants import Variant
from core.store.games import progress
from tests.scenarios.challenges.acts import card, join, latest, play, solve, start


async def test_a_race_from_its_card_to_its_winner_across_a_restart(stage, monkeypatch):
    monkeypatch.setattr(edits, "PAUSE_SECONDS", {})
    alice, bob = stage.person("Alice"), stage.person("Bob")
    challenge = await start(alice, "2")
    await play(alice, challenge, 1, 0)
    await join(bob, challenge)
    first = await solve(bob)
    assert not first.public
    await card(stage)

    await stage.restart()
    assert "mot 2/2" in await bob.press("Mot suivant")
    assert "1re place sur 2" in await solve(bob)

    shown = await card(stage)
    assert re.search(r"lancé par Alice.*🥇 Bob · 2/2 · 2 essais.*🥈 Alice · 2/2 · 3 essais", shown.text, re.S)
    assert "jusqu’au mardi 5 janvier à 12 h 00" in shown
    assert f"/defi {'mots:' * (stage.platform == 'discord')}{challenge.code}" in shown
    assert not any(word in seen for seen in stage.channel() for word in challenge.spellings)
    assert not re.search(r"\b(tu|ton|ta|tes|toi)\b", shown.text, re.I)

    stage.clock.advance(days=1)
    shown = await card(stage)
    assert ", ".join(challenge.spellings) in shown
    assert "Bob remporte le défi" in shown
    assert shown.label("Revanche")
    assert sum("lancé par" in seen for seen in stage.channel()) == 1


async def test_a_newcomer_plays_in_two_taps(chat_stage):
    alice = chat_stage.person("Alice")

    await alice.command("defi")
    board = await alice.press("Jouer", on=await card(chat_stage))

    assert "Défi · 5 lettres" in board
    assert "ton nom" not in board
    assert not board.public


@pytest.mark.parametrize(
    ("game", "variant"),
    [("", Variant.WORDLE), ("initiale", Variant.FIRST_LETTER), ("pendu", Variant.HANGMAN)],
)
async def test_drawn_words_go_from_short_to_long(terminal_stage, game, variant):
    challenge = await start(terminal_stage.person("Alice"), f"20 {game}")

    lengths = list(map(len, challenge.words))
    assert challenge.variant is variant
    assert len(set(challenge.words)) == 20
    assert lengths == sorted(lengths)
    assert lengths[0] < lengths[-1]


@pytest.mark.parametrize("game", ["grille", "initiale", "pendu"])
@pytest.mark.parametrize(
    ("typed", "lengths"),
    [("6 lettres", [6]), ("20 mots de douze lettres", [12] * 20), ("3 mots de 4 à 6 lettres", [4, 5, 6])],
)
async def test_drawn_words_have_the_length_asked_for_and_so_has_the_rematch(
    terminal_stage, game, typed, lengths
):
    alice = terminal_stage.person("Alice")
    first = await start(alice, f"{typed} {game}")
    terminal_stage.clock.advance(days=1)
    await alice.send(f"rematch:{first.code}")

    second = await latest(terminal_stage)
    assert second.id != first.id
    assert [list(map(len, each.words)) for each in (first, second)] == [lengths, lengths]


async def test_the_days_word_is_never_drawn(terminal_stage, monkeypatch):
    await terminal_stage.rig("PLAGE")
    monkeypatch.setattr(terminal_stage.lexicon, "answers", lambda length: ("PLAGE", "TIGRE"))

    drawn = [(await start(terminal_stage.person("Alice"))).words for _ in range(8)]

    assert drawn == [["TIGRE"]] * 8


async def test_words_found_then_guesses_then_time_from_ones_own_start(terminal_stage):
    stage = terminal_stage
    challenge = await start(stage.person("Prof"), "plage tigre")
    await play(stage.person("Perdu"), challenge, 0, 6)
    await play(stage.person("Brouillon"), challenge, 2, 2)
    slow = stage.person("Lent")
    await join(slow, challenge)
    stage.clock.advance(minutes=10)
    await play(slow, challenge, 1, 1)
    await play(stage.person("Tard"), challenge, 1, 1)

    assert re.findall(r"^(?:[🥇🥈🥉]|\d\.) (\w+)", (await card(stage)).text, re.M) == [
        *("Tard", "Lent", "Brouillon", "Perdu")
    ]


async def test_a_hangman_counts_misses_and_twelve_letters_fit(stage):
    challenge, bob = await start(stage.person("Prof"), "pendu bibliothèque"), stage.person("Bob")

    assert not any("Indice" in label for label in (await join(bob, challenge)).buttons)
    await bob.key("Z")
    await bob.write("bibliotheque")

    assert "Bob · 1 erreur" in await card(stage)


async def test_a_word_can_be_passed_and_typing_opens_the_next(terminal_stage):
    challenge = await start(terminal_stage.person("Prof"), "initiale bibliothèque kiwi")
    bob = terminal_stage.person("Bob")
    await join(bob, challenge)

    assert "BIBLIOTHÈQUE" in await bob.press("Passer")
    assert "1/2 · 1 essai" in await bob.press("Jouer KIWI", await bob.write("kiwi"))


async def test_a_code_joins_from_elsewhere_with_a_warning_before_any_name_shows(stage):
    challenge, zoe = await start(stage.person("Alice")), stage.person("Zoé", "Ailleurs")

    board = await (
        zoe.say(f"/defi {challenge.code}") if stage.platform == "telegram" else join(zoe, challenge)
    )
    assert "ton nom (Zoé)" in board
    assert "Zoé" not in await card(stage)
    await solve(zoe)

    assert "🥇 Zoé" in await card(stage)


async def test_telegrams_card_has_a_link_that_joins(telegram_stage):
    stage = telegram_stage
    await start(stage.person("Alice"))
    zoe = stage.person("Zoé", "Ailleurs")

    await stage.handled(stage.server.follow(zoe.user, (await card(stage)).text.split()[-1]).update)

    assert "Trouve le mot" in zoe.private.writes[-1].text


async def test_wrong_codes_are_limited_but_ones_own_card_still_works(terminal_stage):
    challenge = await start(terminal_stage.person("Alice"))
    zoe, bob = terminal_stage.person("Zoé", "Ailleurs"), terminal_stage.person("Bob")
    for person in (zoe, bob):
        for digit in range(10):
            assert "Je ne trouve pas" in await person.command("defi", mots=f"A{digit}BCDEFG")

    assert "Trop de codes faux" in await join(zoe, challenge)
    assert "Trouve le mot" in await join(bob, challenge)
    terminal_stage.clock.advance(hours=1)
    assert "Trouve le mot" in await join(zoe, challenge)


async def test_only_its_author_or_an_admin_of_its_community_closes_it(chat_stage):
    stage = chat_stage
    challenge, bob = await start(stage.person("Alice")), stage.person("Bob")
    await join(bob, challenge)
    board = await bob.write(stage.wrong_words(challenge.words[0], 1)[0])
    admin, stranger = stage.person("Admin", admin=True), stage.person("Zoé", "Ailleurs")

    assert "il faut l’avoir lancé" in await bob.press("Clore", on=await card(stage))
    assert "il faut" in (await stranger.send(f"close:{challenge.code}:confirmed", admin=True)).text
    await admin.press("Clore", on=await card(stage))
    await admin.press("Oui")

    assert "Ce défi est clos" in await bob.write(challenge.words[0], on=board)
    assert "Bob · pas trouvé" in await card(stage)


async def test_a_move_after_the_closing_time_does_not_count_even_before_a_tick(terminal_stage):
    alice = terminal_stage.person("Alice")
    challenge = await start(alice, "2 semaines")
    terminal_stage.clock.advance(days=13, hours=23)
    await join(alice, challenge)
    terminal_stage.clock.advance(hours=1)

    assert "Ce défi est clos" in await alice.write(challenge.words[0])
    assert (await alice.game()).moves == ()


async def test_everyone_who_asks_for_a_rematch_gets_the_same_one(chat_stage):
    stage = chat_stage
    first = await start(stage.person("Alice"), "pendu volcan séisme")
    stage.clock.advance(days=1)
    closed = await card(stage)

    await stage.person("Bob").press("Revanche", on=closed)
    board = await stage.person("Chloé").press("Revanche", on=closed)

    second = await latest(stage)
    assert (second.id, second.variant, len(second.words)) == (first.id + 1, Variant.HANGMAN, 2)
    assert "mot 1/2" in board
    assert "lancé par Bob" in await card(stage)


async def test_a_finished_free_game_becomes_a_score_to_beat_and_a_head_to_head(terminal_stage):
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await alice.command("libre")
    finished = await solve(alice, 2)

    if "Publier" in str((await alice.press("Défier")).buttons):
        await alice.press("Publier")
    await alice.press("Défier", on=finished)

    challenge = await latest(terminal_stage)
    assert (challenge.id, challenge.words) == (1, [(await alice.game()).answer])
    assert "Score à battre : 3 essais" in await card(terminal_stage)
    assert "Score à battre : 3 essais" in await join(bob, challenge)
    await solve(bob, 1)
    assert "Défis contre Bob : 0 victoire, 1 défaite" in await bob.command("profil", joueur=alice)
    assert "Défis contre" not in await bob.command("profil")


async def test_an_analysis_is_not_published_while_others_are_dared_to_find_its_word(terminal_stage):
    stage, alice = terminal_stage, terminal_stage.person("Alice")
    await alice.command("libre")
    await solve(alice, 2)
    game = await alice.game()
    await alice.press("Défier")

    assert "Publier" not in str((await alice.command("analyse")).buttons)
    assert "peuvent encore le chercher" in (await alice.send(f"share:{game.id}:analysis")).text
    assert not any(game.answer in seen for seen in stage.channel())

    stage.clock.advance(days=1)
    await alice.command("analyse")
    assert game.answer in await alice.press("Publier")


async def test_an_archived_game_can_be_sent_but_not_todays_nor_anothers(terminal_stage):
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await bob.win_today()
    assert "ne peut pas" in (await bob.send(f"dare:{(await bob.game()).id}")).text
    terminal_stage.clock.go_to(2)
    await terminal_stage.tick()
    await alice.command("archives", numéro=1)
    assert "ne peut pas" in (await alice.send(f"dare:{(await alice.game()).id}")).text
    await solve(alice)
    assert "ne peut pas" in (await bob.send(f"dare:{(await alice.game()).id}")).text

    await alice.press("Défier")

    assert (await latest(terminal_stage)).words == [(await bob.game()).answer]


async def test_drawn_words_give_capped_xp_chosen_ones_none_and_neither_is_rated(terminal_stage):
    bob, reader = terminal_stage.person("Bob"), terminal_stage.world.db.reader
    await play(bob, await start(terminal_stage.person("Prof"), "volcan"), 0)
    player_id = (await bob.game()).player_id
    assert await progress.total_xp(reader, player_id) == 0

    await play(bob, await start(bob, "8"), *[0] * 8)

    assert await progress.total_xp(reader, player_id) == 50
    assert await reader.all("SELECT 1 FROM results UNION ALL SELECT 1 FROM streaks") == []


async def test_there_is_no_hint_and_no_analysis_to_publish(terminal_stage):
    bob = terminal_stage.person("Bob")
    challenge = await start(terminal_stage.person("Prof"), "plages bibliothèque")
    await join(bob, challenge)
    await bob.write("volcan")
    game = await bob.game()

    assert "Pas d’indice pendant un défi" in await bob.command("solveur")
    await bob.command("libre")
    assert "Pas d’indice pendant un défi" in await bob.command("solveur", grille="VOLCAN=001010")
    assert "Pour commencer, essaie" in await bob.command("solveur")
    await join(bob, challenge)
    await bob.send(f"buy:{game.id}:3")
    assert (await bob.game()).hints == {}

    await solve(bob)
    assert "PLAGES" in await bob.command("analyse")
    assert "pas pour toi" in (await bob.send(f"share:{game.id}:analysis")).text
    await play(bob, challenge, 0)
    assert "PLAGES" in await bob.command("analyse")


async def test_each_limit_is_named_when_it_is_reached(terminal_stage, monkeypatch):
    stage, alice = terminal_stage, terminal_stage.person("Alice")
    for _ in range(10):
        await start(alice, "1 h")
    assert "déjà 10 défis ouverts" in await alice.command("defi")
    assert (await alice.command("defi", mots="mes defis")).text.count("⏳") == 6
    assert (await alice.press("Suivant")).text.count("⏳") == 4
    stage.clock.advance(hours=1)
    for _ in range(10):
        challenge = await start(alice)
    assert "20 défis aujourd’hui" in await alice.command("defi")

    monkeypatch.setattr(joining, "MOST_ENTRANTS", 1)
    await play(alice, challenge, 0)
    assert "complet" in await join(stage.person("Bob"), challenge)

    stage.clock.advance(days=92)
    await edits.chore(stage.world, stage.ticker.senders.by_platform)  # a tick would also close each day
    assert "90 jours" in await join(alice, challenge)
    assert await stage.world.db.reader.all("SELECT 1 FROM games UNION ALL SELECT 1 FROM entrants") == []


async def test_a_word_cut_short_by_the_closing_is_not_said_to_be_passed(terminal_stage):
    bob = terminal_stage.person("Bob")
    await join(bob, await start(terminal_stage.person("Prof"), "volcan cratère"))
    assert "Mot passé" in await bob.press("Passer")
    await bob.press("Mot suivant")
    await bob.guess("voiture")
    terminal_stage.clock.advance(days=1)

    assert "Mot non trouvé" in await bob.write("cratère")
