"""A hint, and its price."""

from bot.chat import notices
from bot.chat.illustration import spaced
from bot.chat.screen import Audience, Button, Code, Notice, Screen, Strong, Style, Text
from bot.chat.typography import about, counted, note, percent, say, title
from bot.chat.verb import Verb
from bot.features import navigation, phrases
from bot.features.games.table import LOOKS
from bot.features.games.verbs import ResumeGame
from bot.features.help.verbs import ShowHelp, Topic
from bot.features.solver.verbs import TakeHint
from core.model.game import WordGame
from core.play.games.dealers.dealer import Clues
from core.play.games.hints import Hint, HintStep
from core.play.games.modes.terms import HintCost
from core.play.games.prices import Price
from core.rules.refusal import Refusal


def price(asked: Price) -> Screen:
    game = asked.game
    lines = [title("💡 Un autre indice ?" if asked.number > 1 else "💡 Un indice ?"), *_word_so_far(game)]
    if asked.best_result is not None:
        lines.append(say(f"Cette partie est classée. {_cost(asked)} Ta grille partagée portera un 💡."))
    else:
        lines.append(say("C’est une partie commune. " * bool(game.room) + _cost(asked)))
    definition = "" if game.setup.clue else " la définition,"
    steps = note(f"Dans l’ordre : une lettre à tenter,{definition} puis le meilleur coup.")
    return Screen(
        Audience.PLAYER,
        [*lines, *_stakes(asked, "cet indice"), steps],
        [[Button("💡 Prendre l’indice", _take(asked), Style.MAIN)], [_back(game)]],
    )


def hint(given: Hint) -> Screen:
    following, clues = given.next_price, given.clues
    game, is_last = following.game, given.step is HintStep.BEST_GUESS
    lines = [title(f"💡 Indice n° {given.taken}"), *_word_so_far(game), _remaining(clues.remaining)]
    if not is_last or clues.letter_chance:
        lines.append(_letter(clues))
    if given.definition:
        lines.append(say(Strong("Définition :"), f" {given.definition}", phrases.CREDIT * given.is_quoted))
    if is_last:
        return Screen(Audience.PLAYER, [*lines, *_best_guess(clues), note(_cost(following))], [[_back(game)]])
    return Screen(
        Audience.PLAYER,
        [*lines, note(_cost(following)), *_stakes(following, "l’indice suivant")],
        [[_back(game)], [Button("💡 Indice suivant", _take(following))]],
    )


def opener(game: WordGame, word: str) -> Screen:
    lines = [say("💡 Pour commencer, essaie ", Strong(word), "."), note("Ce conseil est gratuit.")]
    return Screen(Audience.PLAYER, lines, [[_back(game)]])


def offer(next_step: Verb | Notice) -> Screen:
    """The answer to a pasted grid: the button that solves it, or else what the solver still needs."""
    line = say("💡 Une grille jouée ailleurs ? Mon solveur peut t’aider à la finir.")
    if isinstance(next_step, Notice):
        how = Button("❔ Le solveur", ShowHelp(Topic.HINTS))
        return Screen(Audience.PLAYER, [line, say(*next_step.spans)], [[how, navigation.HOME]])
    return Screen(Audience.PLAYER, [line], [[Button("💡 Solveur", next_step, Style.MAIN), navigation.HOME]])


def no_hint(refused: Refusal, back: Verb) -> Screen:
    buttons = [Button("Revenir à la partie", back, Style.MAIN)]
    return Screen(Audience.PLAYER, [say(*notices.refusal(refused).spans)], [buttons, [navigation.HOME]])


def _take(asked: Price) -> TakeHint:
    return TakeHint(asked.game.id, asked.number, asked.best_result)


def _word_so_far(game: WordGame) -> list[Text]:
    return [say(Code(spaced(pattern)))] if (pattern := LOOKS[game.variant].pattern(game)) else []


def _cost(asked: Price) -> str:
    match asked.cost:
        case HintCost.ALL_XP:
            return "Avec un indice, tu renonces à tes XP et à tes points sur cette partie."
        case HintCost.SOME_XP:
            return "Chaque indice coûte un quart des XP de la partie."
        case HintCost.XP_AND_RESULT:
            extra = LOOKS[asked.game.variant].one_miss
            return f"Chaque indice coûte un quart des XP et compte comme {extra} de plus au classement."


def _stakes(asked: Price, which: str) -> list[Text]:
    """The lines that say what the hint would do to a rated result."""
    if asked.best_result is None:
        return []
    if asked.misses_to_a_loss == 0:
        lost = Strong("la partie comptera comme perdue au classement")
        return [say(f"⚠️ Avec {which}, ", lost, ", même si tu trouves le mot.")]
    best = LOOKS[asked.game.variant].score(asked.best_result)
    last_chance = " Au prochain raté, ce sera une défaite au classement." * (asked.misses_to_a_loss == 1)
    return [say(f"Avec {which}, ton résultat classé sera au mieux : {best}.{last_chance}")]


def _back(game: WordGame) -> Button:
    """The button that leaves a hint. A room's board is still in its room, and must not be posted again."""
    return navigation.HOME if game.room else Button("Revenir à la partie", ResumeGame(game.id))


def _letter(clues: Clues) -> Text:
    if clues.letter is None:
        return say("Tu as déjà essayé toutes les lettres utiles : reste à les mettre dans l’ordre.")
    chance = f" : {percent(clues.letter_chance)} de chances." if clues.letter_chance else "."
    return say("Une lettre à tenter, le ", Strong(clues.letter), chance)


def _remaining(count: int) -> Text:
    if count == 0:
        return say("Aucun mot que je connais ne correspond.")
    return say("Il reste ", Strong(counted(count, "mot possible", "mots possibles")), ".")


def _best_guess(clues: Clues) -> list[Text]:
    if clues.likeliest:
        return [say("Le plus courant de ces mots est ", Strong(clues.likeliest), ".")]
    if (best := clues.best) is None:
        return []
    if clues.remaining == 1:
        return [say("Joue ", Strong(best.word), " : c’est le seul qui convient.")]
    why = (
        "Il peut être la solution"
        if best.can_be_answer
        else "Il ne peut pas être la solution, mais il élimine plus de mots"
    )
    outlook = f"il faut en moyenne {about(best.expected_guesses, 'essai')} pour finir, lui compris"
    return [say("Le meilleur coup : ", Strong(best.word), f". {why} ; {outlook}.")]
