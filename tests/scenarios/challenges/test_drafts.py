"""What an author can change in a draft without sending the list again."""

from core.model.challenge import Phase
from tests.scenarios.challenges.acts import join, latest, play, start


async def test_a_draft_loses_a_word_and_changes_its_game_and_duration(chat_stage):
    teacher = chat_stage.person("Prof")
    grid = await teacher.command("defi", mots="cuisine, le four, un porte-clés, la poêle : on y fait frire")
    assert "seulement au pendu : porte-clés" in grid

    assert "CUISINE" not in await teacher.choose("CUISINE")
    await teacher.press("En pendu")
    shown = await teacher.press("Sur 7")
    assert "Pendu · 3 mots" in shown
    assert not shown.public
    await teacher.press("Confirmer")

    started = await latest(chat_stage)
    assert (started.spellings, started.variant) == (("FOUR", "PORTE-CLÉS", "POÊLE"), "hangman")
    assert (started.setups[-1].clue, started.closes_at - started.opened_at) == ("on y fait frire", 7 * 86400)


async def test_the_last_word_of_the_longest_draft_can_be_removed(chat_stage, lexicon):
    teacher, listed = chat_stage.person("Prof"), list(lexicon.answers(7)[:20])
    compounds = [f"{word}-{word}" for word in listed]
    await teacher.command("defi", mots=", ".join([*compounds, *listed]).lower())

    await teacher.choose(lexicon.entry(listed[-1]).spelling.upper())
    await teacher.press("Confirmer")

    assert (await latest(chat_stage)).words == listed[:-1]


async def test_only_its_author_sees_a_draft_and_compounds_alone_lead_to_a_hangman(terminal_stage):
    teacher = terminal_stage.person("Prof")
    await teacher.command("defi", mots="porte-clés, pomme de terre")
    draft = await latest(terminal_stage)

    peek = await terminal_stage.person("Bob").send(f"draft:{draft.code}:hangman:86400")
    assert "plus en attente" in peek.text
    await teacher.press("En pendu")
    await teacher.press("Confirmer")

    assert (await latest(terminal_stage)).phase is Phase.OPEN


async def test_definitions_survive_a_change_of_game(terminal_stage):
    teacher = terminal_stage.person("Prof")
    await teacher.command("defi", mots="définitions le chat, la maison")
    clues = [setup.clue for setup in (await latest(terminal_stage)).setups]

    assert clues[0] not in await teacher.press("En pendu")
    await teacher.press("Confirmer")

    assert [setup.clue for setup in (await latest(terminal_stage)).setups] == clues
    assert all(clues)


async def test_when_every_word_was_missed_by_someone_the_most_missed_come_back(terminal_stage):
    stage, teacher = terminal_stage, terminal_stage.person("Prof")
    first = await start(teacher, "volcan séisme")
    await play(stage.person("Bob"), first, 6, 6)
    await play(stage.person("Chloé"), first, 0, 6)
    stage.clock.advance(days=1)
    await join(teacher, first)

    for label in ("Mêmes mots", "En pendu", "mots ratés (1)", "Confirmer"):
        await teacher.press(label)

    assert (await latest(stage)).words == ["SEISME"]


async def test_words_with_their_clues_need_no_command(telegram_stage):
    pasted = "magma : roche fondue qui sort du volcan\nlave : roche liquide et très chaude"

    assert "Je lance ce défi" in await telegram_stage.person("Prof").say(pasted)
