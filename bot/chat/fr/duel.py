"""`/devine`: the bot's questions."""

from dataclasses import replace

from bot.chat.fr import common
from bot.chat.fr.hangman import gallows
from bot.chat.fr.typography import counted, listing, note, ordinal, percent, say, title
from bot.chat.request import action
from bot.chat.screen import Audience, Block, Button, Key, Screen, Strong, Style, Text
from core.play.games.reverse_hangman import Question
from core.solver.hangman.blind import BlindGuess
from core.solver.hangman.reverse import ReverseHangman

UNDO_WORDS = frozenset({"ANNULER", "ANNULE", "RETOUR", "OUPS"})
_OFFERED_LENGTHS = range(4, 14)


def ask_length() -> Screen:
    lengths = [Button(str(length), action("devine", length)) for length in _OFFERED_LENGTHS]
    return Screen(
        Audience.PLAYER,
        [
            title("À moi de deviner"),
            say("Pense à un mot, et garde-le pour toi. Choisis son nombre de lettres :"),
            note("Je joue sans dictionnaire : je ne connais que les habitudes de l’orthographe française."),
        ],
        common.in_rows(lengths, 5),
    )


def screen(question: Question, ticked: int = 0) -> Screen:
    """`ticked` has one bit for each place chosen so far."""
    duel, guess, turn = question.duel, question.guess, len(question.duel.answers)
    position = duel.position
    drawing = replace(gallows(position.pattern, position.missed, duel.lives_left), numbered=guess is not None)
    blocks: list[Block] = [title("À moi de deviner"), drawing]
    undo = [Button("↩️ Annuler", action("undo", question.game_id, turn))] if turn else []
    if guess is None:
        again = Button("Rejouer", action("devine"), Style.MAIN)
        return Screen(Audience.PLAYER, [*blocks, _ending(duel)], [[again, *undo]])
    places = [str(place) for place in duel.free_places if ticked >> place & 1]
    label = f"Oui, en {listing(places)}"[:80] if places else f"Non, pas de {guess.letter}"
    answer = Button(label, action("tell", question.game_id, turn, " ".join(places) or "non"), Style.MAIN)
    keys = [
        Key(
            str(place),
            action("pick", question.game_id, turn, ticked ^ 1 << place),
            Style.GOOD if ticked >> place & 1 else Style.PLAIN,
        )
        for place in duel.free_places
    ]
    return Screen(Audience.PLAYER, [*blocks, *_question(duel, guess)], [[answer, *undo]], keys)


def _question(duel: ReverseHangman, guess: BlindGuess) -> list[Text]:
    others = listing([f"{letter} ({percent(chance)})" for letter, chance in guess.runners_up[:2]])
    return [
        say("Y a-t-il un ", Strong(guess.letter), " ? Indique toutes ses places, ou réponds « non »."),
        note(
            f"J’y crois à {percent(guess.chance)}, surtout en {ordinal(guess.place, feminine=True)} place."
            + (f" J’hésitais avec {others}." if others else "")
            + f" Il me reste {counted(duel.lives_left, 'vie')}."
        ),
    ]


def _ending(duel: ReverseHangman) -> Text:
    if not duel.won:
        return say("🏆 ", Strong("Tu as gagné !"), " Je n’ai plus de vie : ton mot reste un mystère.")
    misses = len(duel.position.missed)
    how = f"avec {counted(misses, 'erreur')}" if misses else "sans une erreur"
    return say("😎 Trouvé, ", how, " : c’est ", Strong(duel.position.pattern), " !")
