"""One word of a challenge: which it is, and then the next one, or the player's rank."""

from typing import Any

from bot.chat.screen import Button, Strong, Text
from bot.chat.turn import Turn
from bot.chat.typography import note, ordinal, say
from bot.features import navigation
from bot.features.challenge import card, edits
from bot.features.games.frames import free
from bot.features.games.look import Frame, Look, details_button, hint_button
from bot.features.games.verbs import StopGame
from bot.features.their_words.verbs import THEIR_WORDS, ShowEntrantsWords
from core.model.challenge import Challenge, Origin
from core.play.challenges import joining, standings, words
from core.play.games.reports import WordReport
from core.play.people import their_words


async def frame(turn: Turn, report: WordReport, look: Look[Any]) -> Frame:
    game = report.game
    challenge, number = await joining.of_game(turn.world, game)
    # Every way to join or to end a word leads to this screen, so this is where the card follows.
    edits.soon(turn.world, turn.senders, challenge)
    count, scores = len(challenge.words), card.scores_button(challenge)
    name = f"Défi · mot {number}/{count}" if count > 1 else "Défi"
    if not report.is_over:
        moves = [button for button in look.move_buttons(game) if button != hint_button(game)]
        give_up = Button("Passer ce mot" if number < count else "Abandonner", StopGame(game.id))
        shown = [*free.clue(turn, game), *([] if game.moves else await _to_beat(turn, challenge))]
        if not all(words.is_known(turn.world.lexicon, each) for each in challenge.spellings):
            shown.append(
                note("Dans ce défi, un mot peut être hors dictionnaire : un nom propre, par exemple.")
            )
        return Frame(name, shown, [[*moves, give_up]])
    lines: list[Text] = []
    if not challenge.is_open(turn.world.clock.now()):
        lines.append(say("🏁 Ce défi est clos."))
        if challenge.is_duel:
            lines.append(card.verdict(await standings.table_of(turn.world, challenge)))
        buttons = [card.rematch_button(challenge), scores]
    elif number < count:
        lines.append(note(f"Le mot suivant a {len(challenge.words[number])} lettres."))
        buttons = [card.play_button(challenge, "▶️ Mot suivant"), scores]
    else:
        lines += await _rank(turn, challenge)
        buttons = [scores, navigation.CHALLENGE]
    spelling, entry = challenge.spellings[number - 1], turn.world.lexicon.entry(game.answer)
    is_as_in_lexicon = entry is not None and entry.spelling.upper() == spelling
    more = [details_button(game)] * (challenge.origin is not Origin.CHOSEN and bool(game.moves))
    has_finished = await their_words.has_finished(turn.world, turn.visitor, challenge)
    theirs = [Button(THEIR_WORDS, ShowEntrantsWords(challenge.code))] * has_finished
    rows = [buttons, [*theirs, *more, navigation.HOME]]
    return Frame(name, lines, rows, spelling="" if is_as_in_lexicon else spelling)


async def _to_beat(turn: Turn, challenge: Challenge) -> list[Text]:
    if challenge.origin is not Origin.REPLAYED:
        return []
    return card.to_beat(await standings.table_of(turn.world, challenge))


async def _rank(turn: Turn, challenge: Challenge) -> list[Text]:
    if (own := await standings.own_rank(turn.world, challenge, turn.visitor.id)) is None:
        return []
    entrant, rank, ranked = own
    lines = [say("🏁 Ton résultat : ", Strong(card.score(challenge, entrant)))]
    if ranked > 1:
        lines.append(note(f"Pour l’instant, {ordinal(rank, feminine=True)} place sur {ranked}."))
    return lines
