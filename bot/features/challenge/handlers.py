"""Setting, joining, posting and closing a challenge, and showing its results."""

import re
from dataclasses import replace

from bot.chat import notices
from bot.chat.screen import Notice, Reply, Screen
from bot.chat.turn import Turn, handles
from bot.features.challenge import drafts, edits, posting, reading, refusals, results, screens, settings
from bot.features.challenge.verbs import (
    AskChallenge,
    ChooseWords,
    CloseChallenge,
    ConfirmWords,
    Dare,
    DownloadScores,
    ListChallenges,
    PickChallenge,
    PostCard,
    Rematch,
    ReuseWords,
    ShowCard,
    ShowDraft,
    ShowScores,
    ShowScoresByWord,
)
from bot.features.games import screens as games
from core.model.challenge import Challenge, Origin
from core.play.challenges import codes, ending, joining, standings, starting, words
from core.play.challenges.standings import ChallengeTable
from core.play.challenges.starting import Started
from core.play.meaning import move_or_talk, which_game
from core.rules.refusal import Reason, Refusal

_MOST_LISTED = 120
_FEWEST_PASTED = 3  # words, for a message to be taken for a list


@handles
async def ask(turn: Turn, verb: AskChallenge) -> Reply:
    outcome = await _ask(turn, verb)
    reply = notices.refusal(outcome) if isinstance(outcome, Refusal) else outcome
    # After a press, the screen that was pressed is still there; in a group, a refusal stays brief.
    if isinstance(reply, Notice) and not (turn.request.is_press or turn.visitor.is_overheard):
        return refusals.with_way_on(reply)
    return reply


async def _ask(turn: Turn, verb: AskChallenge) -> Reply | Refusal:
    world, visitor, wanted = turn.world, turn.visitor, verb.wanted
    if code := settings.code_in(verb.text):
        found = await codes.find(world, visitor, code)
        return found if isinstance(found, Refusal) else await _join(turn, found)
    if settings.asks_for_list(verb.text):
        return await list_recent(turn, ListChallenges())
    if wanted.is_a_list:
        return await _on_list(turn, wanted)
    count = 1 if wanted.count is None else wanted.count
    drawn = await words.draw(
        world, visitor, wanted.variant, count, wanted.lengths, wanted.is_easy, wanted.has_definitions
    )
    if isinstance(drawn, Refusal):
        return drawn
    started = await starting.on_words(world, visitor, Origin.DRAWN, wanted.variant, drawn, wanted.seconds)
    if isinstance(started, Started) and not visitor.is_overheard:
        await which_game.put_aside(world, visitor)  # they may type on without pressing Jouer
    return await _start(turn, started)


async def on_pasted_list(turn: Turn, text: str) -> Reply | Refusal | None:
    """The draft of a challenge on a list that came without its command. None if the text is no list."""
    wanted = reading.read(text, None, None)
    known = [
        word
        for word in wanted.words
        if not move_or_talk.is_small_talk(word.text) and words.is_known(turn.world.lexicon, word.text)
    ]
    is_a_list = re.search(r"[,;\n]", text) and len(known) >= max(_FEWEST_PASTED, 0.6 * len(wanted.words))
    is_prose = "?" in text or len(text.split()) > 3 * len(re.split(r"[,;:\n]", text))
    is_a_glossary = "\n" in text and sum(bool(word.clue) for word in known) > max(1, len(wanted.words) / 2)
    if is_a_glossary or (is_a_list and not is_prose):
        return await _on_list(turn, replace(wanted, is_doubtful=True))
    return None


async def _on_list(turn: Turn, wanted: reading.Wanted, mastered: int = 0) -> Reply | Refusal:
    """Starts a challenge on a list that was taken as typed. Any other is shown to its author as a draft."""
    world, visitor, variant = turn.world, turn.visitor, wanted.variant
    found = words.sort(world.lexicon, variant, wanted.words, wanted.has_definitions)
    found.set_aside += wanted.set_aside
    if found.kept and found.is_as_typed and not wanted.is_doubtful:
        started = await starting.on_words(world, visitor, Origin.CHOSEN, variant, found.kept, wanted.seconds)
        return await _start(turn, started, may_be_reply=False)
    if not (listed := words.for_any_game(world.lexicon, wanted.words, wanted.has_definitions)):
        return drafts.nothing_kept(found.set_aside)
    draft = await starting.save_draft(world, visitor, listed, wanted.seconds)
    if isinstance(draft, Refusal):
        return draft
    shown = ShowDraft(draft.challenge.code, variant, wanted.seconds, mastered=mastered)
    return drafts.to_confirm(shown, listed, found, wanted.other_reading)


@handles
async def show_draft(turn: Turn, verb: ShowDraft) -> Reply | Refusal:
    listed = await starting.words_of_draft(turn.world, turn.visitor, verb.code)
    if isinstance(listed, Refusal):
        return listed
    if verb.variant not in settings.GAMES.values():
        return notices.stale_button()
    found = words.sort(turn.world.lexicon, verb.variant, words.without(listed, verb.without))
    return replace(drafts.to_confirm(verb, listed, found), in_place=True)


@handles
async def pick(turn: Turn, verb: PickChallenge) -> Reply:
    return screens.kinds()


@handles
async def reuse_words(turn: Turn, verb: ReuseWords) -> Reply | Refusal:
    """Starts a challenge on an earlier one's words, through a draft so that two presses make only one."""
    earlier = await _set_by_visitor(turn, verb.code)
    if isinstance(earlier, Refusal):
        return earlier
    table = await standings.table_of(turn.world, earlier, with_everyone=True)
    wanted = reading.Wanted(earlier.variant, words=words.of(earlier), is_doubtful=True)
    return await _on_list(turn, wanted, sum(1 << number - 1 for number in table.mastered))


@handles
async def choose_words(turn: Turn, verb: ChooseWords) -> Reply:
    await which_game.put_aside(
        turn.world, turn.visitor
    )  # a word typed without the command must cost no guess
    return screens.ask_words(verb)


@handles
async def list_recent(turn: Turn, verb: ListChallenges) -> Reply:
    found = await joining.recent(turn.world, turn.visitor, _MOST_LISTED)
    listed = screens.recent(found, verb.page or 1, turn.visitor.id, turn.visitor.clock)
    return replace(listed, in_place=turn.request.is_press)


@handles
async def confirm(turn: Turn, verb: ConfirmWords) -> Reply | Refusal:
    started = await starting.confirm(
        turn.world, turn.visitor, verb.code, verb.variant, verb.seconds, verb.without
    )
    return await _start(turn, started, may_be_reply=False)


@handles
async def dare(turn: Turn, verb: Dare) -> Reply | Refusal:
    return await _start(turn, await starting.on_finished_game(turn.world, turn.visitor, verb.game))


@handles
async def rematch(turn: Turn, verb: Rematch) -> Reply | Refusal:
    found = await codes.find(turn.world, turn.visitor, verb.code)
    return await _start(
        turn,
        found if isinstance(found, Refusal) else await starting.rematch(turn.world, turn.visitor, found),
    )


@handles
async def post_card(turn: Turn, verb: PostCard) -> Reply | Refusal:
    found = await codes.find(turn.world, turn.visitor, verb.code)
    if isinstance(found, Refusal):
        return found
    if found.author_id != turn.visitor.id:
        return Refusal(Reason.NOT_YOUR_CHALLENGE)
    if found.has_card:
        return screens.already_posted()
    room = next((each for each in (await posting.rooms(turn)).values() if each.community_id == verb.to), None)
    return await posting.announce(turn, found, room, may_be_reply=True) if room else notices.stale_button()


@handles
async def show_card(turn: Turn, verb: ShowCard) -> Reply | Refusal:
    found = await codes.find(turn.world, turn.visitor, verb.code)
    if isinstance(found, Refusal):
        return found
    return replace(await posting.card_here(turn, found), in_place=True)


@handles
async def show_scores(turn: Turn, verb: ShowScores) -> Reply | Refusal:
    found = await codes.find(turn.world, turn.visitor, verb.code)
    if isinstance(found, Refusal):
        return found
    return replace(await _scores(turn, found, verb.page or 1), in_place=verb.page is not None)


@handles
async def show_by_word(turn: Turn, verb: ShowScoresByWord) -> Reply | Refusal:
    table = await _setters_table(turn, verb.code)
    return table if isinstance(table, Refusal) else results.by_word(table)


@handles
async def download(turn: Turn, verb: DownloadScores) -> Reply | Refusal:
    table = await _setters_table(turn, verb.code)
    return table if isinstance(table, Refusal) else results.spreadsheet(table)


@handles
async def close(turn: Turn, verb: CloseChallenge) -> Reply | Refusal:
    found = await codes.find(turn.world, turn.visitor, verb.code)
    if isinstance(found, Refusal):
        return found
    if not await ending.may_close(turn.visitor, found, turn.request.is_admin):
        return Refusal(Reason.MAY_NOT_CLOSE_CHALLENGE)
    if not verb.confirmed and found.is_open(turn.world.clock.now()):
        return screens.confirm_closing(found)
    closed = await ending.close(turn.world, found.id) or found
    edits.soon(turn.world, turn.senders, closed)
    if turn.visitor.is_overheard:
        return screens.closed()
    return replace(await _scores(turn, closed, 1), in_place=True)


async def _start(turn: Turn, started: Started | Refusal, may_be_reply: bool = True) -> Reply | Refusal:
    if isinstance(started, Refusal):
        return started
    challenge = started.challenge
    if started.is_new:
        return await posting.announce(turn, challenge, challenge.room or turn.visitor.room, may_be_reply)
    if turn.visitor.is_overheard:
        return notices.handoff(AskChallenge(challenge.code).action, conceal=False)
    return await _join(turn, challenge)


async def _join(turn: Turn, challenge: Challenge) -> Reply | Refusal:
    joined = await joining.join(turn.world, turn.visitor, challenge)
    if joined is None:
        return await _scores(turn, challenge, 1)
    if isinstance(joined, Refusal):
        return joined
    board = await games.screen(turn, joined.game)
    warning = [screens.name_will_show(joined.outsider_name)] if joined.outsider_name else []
    return replace(board, blocks=[*warning, *board.blocks])


async def _scores(turn: Turn, challenge: Challenge, page: int) -> Screen:
    return results.by_player(
        await standings.table_of(turn.world, challenge, challenge.is_set_by(turn.visitor.id)),
        turn.visitor.clock,
        turn.visitor.id,
        page,
        await joining.has_words_left(turn.world, turn.visitor, challenge),
        await posting.post_buttons(turn, challenge),
    )


async def _setters_table(turn: Turn, code: str) -> ChallengeTable | Refusal:
    found = await _set_by_visitor(turn, code)
    return (
        found
        if isinstance(found, Refusal)
        else await standings.table_of(turn.world, found, with_everyone=True)
    )


async def _set_by_visitor(turn: Turn, code: str) -> Challenge | Refusal:
    """The challenge with that code, if this player chose its words: nobody else may see them named."""
    found = await codes.find(turn.world, turn.visitor, code)
    is_allowed = isinstance(found, Refusal) or found.is_set_by(turn.visitor.id)
    return found if is_allowed else Refusal(Reason.NOT_YOUR_CHALLENGE)
