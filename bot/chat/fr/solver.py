"""Hints, and advice on games played elsewhere."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.fr import common
from bot.chat.fr.typography import about, counted, decimal, note, notice, percent, say, title
from bot.chat.illustration import spaced, squares
from bot.chat.request import action
from bot.chat.screen import Audience, Button, Code, Notice, Screen, Strong, Style, Text
from core.model.game import Game
from core.play.games.hints import Hint, HintStep
from core.rules.variants import Variant
from core.rules.wordle import Row
from core.solver.hangman import dictionary
from core.solver.hangman.position import Position
from core.solver.wordle.ranking import Suggestion
from core.solver.wordle.solver import GuessAdvice

_WORDS_SHOWN = 12
_BITS = "En tête, ce qui fait finir le plus vite. Chaque bit divise par deux les mots possibles, en moyenne."


def price(game: Game) -> Screen:
    return Screen(
        Audience.PLAYER,
        [
            title("💡 Un indice ?"),
            *_word_so_far(game),
            say(
                f"Cette partie est classée. {_cost(game)} Ta grille partagée portera un 💡."
                if game.is_daily
                else f"C’est la partie du salon. {_cost(game)}"
            ),
            note("Dans l’ordre : le nombre de mots possibles, une lettre à tenter, puis le meilleur coup."),
        ],
        [[Button("💡 Prendre l’indice", action("hint", game.id, 1), Style.MAIN), *_back(game)]],
    )


def hint(given: Hint) -> Screen:
    game = given.game
    lines = [title(f"💡 Indice n° {given.taken}"), *_word_so_far(game), _remaining(given.remaining)]
    if given.step is HintStep.LETTER or (
        given.step is HintStep.BEST_GUESS and game.variant is Variant.HANGMAN
    ):
        lines.append(_letter(given))
    if given.step is HintStep.BEST_GUESS:
        lines += _best_guess(given)
    further = Button("💡 Indice suivant", action("hint", game.id, given.taken + 1))
    buttons = [*_back(game), *([further] if given.step < HintStep.BEST_GUESS else [])]
    return Screen(Audience.PLAYER, [*lines, note(_cost(game))], [buttons])


def no_hint_in(variant: Variant) -> Notice:
    if variant is Variant.COURSE:
        return notice("Pas d’indice pendant un parcours : le chrono tourne, à toi de jouer !")
    return notice(
        "Dans cette partie, c’est moi qui cherche ! Pour un autre jeu : /solveur, suivi de ta grille."
    )


def play_a_letter_first(game: Game) -> Notice:
    told = notice("Joue d’abord une lettre : le E est un bon début, et ce conseil est gratuit.")
    return replace(told, pattern=game.hangman.pattern)


def openers(length: int, advice: GuessAdvice) -> Screen:
    return Screen(
        Audience.PLAYER,
        [
            title(f"Meilleures ouvertures en {length} lettres"),
            *(say(Code(guess.word), f" · {decimal(guess.bits, 2)} bits") for guess in advice.best),
            note(_BITS),
            say(
                "Tu joues ailleurs ? Envoie ",
                Code("/solveur TARIE=01002"),
                " ou ",
                Code("/solveur _A__ON ers"),
                ".",
            ),
            note("2 : bien placée, 1 : mal placée, 0 : absente. Les carrés de couleur marchent aussi."),
        ],
        [[common.DAILY_WORD, common.FREE_WORDLE]],
    )


def wordle_advice(rows: Sequence[Row], advice: GuessAdvice, accessible: bool) -> Screen:
    lines = [title("Solveur"), *(say(Code(row.word), " ", squares(row.marks, accessible)) for row in rows)]
    if not advice.candidates:
        return Screen(
            Audience.PLAYER, [*lines, say("Aucun mot que je connais ne correspond. Vérifie les couleurs !")]
        )
    if advice.widened:
        lines.append(note("Aucun mot courant ne correspond : j’ai cherché dans tout le dictionnaire."))
    lines.append(_some_of(advice.candidates, counted(advice.count, "mot possible", "mots possibles")))
    if advice.others:
        lines.append(_some_of(advice.others, "Plus rares, ou conjugués"))
    if advice.count > 1:
        lines += [say(Strong("À jouer :")), *map(_suggestion, advice.best[:3]), note(_BITS)]
        lines.append(note("Pour la suite, renvoie /solveur avec toutes tes lignes."))
    return Screen(Audience.PLAYER, lines)


def hangman_advice(position: Position, advice: dictionary.LetterAdvice) -> Screen:
    lines = [title("Solveur de pendu"), say(Code(spaced(position.pattern)))]
    if position.missed:
        lines.append(note(f"Sans {', '.join(position.missed)}."))
    if advice.words:
        lines.append(_some_of(advice.words, counted(len(advice.words), "mot possible", "mots possibles")))
    else:
        lines.append(say("Aucun mot que je connais ne correspond : je me fie à l’orthographe."))
    lines.append(say("Tente le ", Strong(advice.letter), f" : {percent(advice.chance)} de chances."))
    lines.append(note("Pour la suite, renvoie /solveur avec le mot à jour et les lettres ratées."))
    return Screen(Audience.PLAYER, lines)


def _word_so_far(game: Game) -> list[Text]:
    return [say(Code(spaced(game.hangman.pattern)))] if game.variant is Variant.HANGMAN else []


def _cost(game: Game) -> str:
    if game.room:
        return "Avec un indice, tu renonces à tes XP sur cette partie."
    if not game.is_daily:
        return "Chaque indice coûte un quart des XP de la partie."
    extra = "un essai" if game.variant is Variant.WORDLE else "une erreur"
    return f"Chaque indice coûte un quart des XP et compte comme {extra} de plus au classement."


def _back(game: Game) -> list[Button]:
    return [] if game.room else [Button("Revenir à la partie", action("resume", game.id))]


def _remaining(count: int) -> Text:
    if count == 0:
        return say("Aucun mot que je connais ne correspond.")
    return say("Il reste ", Strong(counted(count, "mot possible", "mots possibles")), ".")


def _letter(given: Hint) -> Text:
    if given.letter is None:
        return say("Tu as déjà essayé toutes les lettres utiles : reste à les mettre dans l’ordre.")
    chance = f" : {percent(given.letter_chance)} de chances." if given.letter_chance else "."
    return say("Une lettre à tenter, le ", Strong(given.letter), chance)


def _best_guess(given: Hint) -> list[Text]:
    if given.likeliest:
        return [say("Le plus courant de ces mots est ", Strong(given.likeliest), ".")]
    if (best := given.best) is None:
        return []
    if given.remaining == 1:
        return [say("Joue ", Strong(best.word), " : c’est le seul qui convient.")]
    why = (
        "Il peut être la solution"
        if best.can_be_answer
        else "Il ne peut pas être la solution, mais il élimine plus de mots"
    )
    outlook = f"il faut en moyenne {about(best.expected_guesses, 'essai')} pour finir, lui compris"
    return [say("Le meilleur coup : ", Strong(best.word), f". {why} ; {outlook}.")]


def _suggestion(guess: Suggestion) -> Text:
    probe = "" if guess.can_be_answer else " · ne peut pas être la solution"
    return say(Code(guess.word), f" · {about(guess.bits, 'bit')}{probe}")


def _some_of(words: Sequence[str], heading: str) -> Text:
    return say(
        Strong(f"{heading} :"), " " + ", ".join(words[:_WORDS_SHOWN]) + "…" * (len(words) > _WORDS_SHOWN)
    )
