"""`/devine`: the bot's questions."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.screen import Audience, Block, Button, Key, Screen, Span, Strong, Style, Text, in_rows
from bot.chat.typography import counted, listing, note, ordinal, percent, say, title
from bot.features import navigation
from bot.features.hangman.look import gallows
from bot.features.reverse_hangman.verbs import PickPlace, PlayReverse, TellPlaces, UndoAnswer
from core.play.games.reverse_hangman import Question
from core.solver.hangman.blind import BlindGuess
from core.solver.hangman.reverse import ReverseHangman

_OFFERED_LENGTHS = range(4, 14)


def ask_length() -> Screen:
    lengths = [Button(str(length), PlayReverse(length)) for length in _OFFERED_LENGTHS]
    return Screen(
        Audience.PLAYER,
        [
            title("À moi de deviner"),
            say("Pense à un mot, et garde-le pour toi. Choisis son nombre de lettres :"),
            note("Je joue sans dictionnaire : je ne connais que les habitudes de l’orthographe française."),
        ],
        [*in_rows(lengths, 5), [navigation.HOME]],
    )


def screen(question: Question, refusal: Sequence[Span] = ()) -> Screen:
    state, guess, answered = question.state, question.guess, len(question.state.answers)
    position = state.position
    lives = note(f"Il me reste {counted(state.lives_left, 'vie')}.")
    drawing = replace(
        gallows(position.pattern, position.missed, state.lives_left),
        numbered=guess is not None,
        instead=(lives,) if guess else (),
    )
    blocks: list[Block] = [title("À moi de deviner"), drawing, *[say("⚠️ ", *refusal)] * bool(refusal)]
    undo = [Button("↩️ Annuler", UndoAnswer(question.game_id, answered))] if answered else []
    if guess is None:
        rows = [[Button("🔁 Rejouer", PlayReverse(), Style.MAIN)], [*undo, navigation.HOME]]
        return Screen(Audience.PLAYER, [*blocks, _ending(state)], rows, board_of=question.game_id)
    ticked, places = question.ticked_places, [str(place) for place in question.ticked_places]
    label = f"Oui, en {listing(places)}"[:80] if places else f"Non, pas de {guess.letter}"
    answer = Button(label, TellPlaces(question.game_id, answered, " ".join(places) or "non"), Style.MAIN)
    keys = [
        Key(
            str(place),
            PickPlace(question.game_id, answered, place, place not in ticked),
            Style.GOOD if place in ticked else Style.PLAIN,
        )
        for place in state.free_places
    ]
    rows = [[answer], [*undo, navigation.HOME]]
    return Screen(Audience.PLAYER, [*blocks, *_question(guess)], rows, keys, board_of=question.game_id)


def _question(guess: BlindGuess) -> list[Text]:
    others = listing([f"{letter} ({percent(chance)})" for letter, chance in guess.runners_up[:2]])
    return [
        say("Y a-t-il un ", Strong(guess.letter), " ? Indique toutes ses places, ou réponds « non »."),
        note(
            f"J’y crois à {percent(guess.chance)}, surtout en {ordinal(guess.place, feminine=True)} place."
            + (f" J’hésitais avec {others}." if others else "")
        ),
    ]


def _ending(state: ReverseHangman) -> Text:
    if not state.won:
        return say("🏆 ", Strong("Tu as gagné !"), " Je n’ai plus de vie : ton mot reste un mystère.")
    misses = len(state.position.missed)
    how = f"avec {counted(misses, 'erreur')}" if misses else "sans une erreur"
    return say("😎 Trouvé, ", how, " : c’est ", Strong(state.position.pattern), " !")
