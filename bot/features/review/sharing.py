"""A result without its letters, and where to post it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.illustration import squares
from bot.chat.screen import Audience, Button, Name, Notice, Screen, Strong, Style, in_rows
from bot.chat.typography import note, notice, say
from bot.features import navigation
from bot.features.games.table import LOOKS
from bot.features.paging import CHOICES_SHOWN
from bot.features.review.verbs import ShareGame
from core.model.game import WordGame
from core.model.people import Community, Member
from core.play.games.daily import DailyReport
from core.play.games.modes.table import TERMS
from core.play.games.modes.terms import HintCost
from core.rules.results import daily_result


def grid(game: WordGame, day: DailyReport, name: str, accessible: bool) -> Screen:
    look = LOOKS[game.variant]
    played = daily_result(game.variant, game.board, hints=0)
    score = look.score(played) + "*" * look.is_hard(game)
    hints = " " + "💡" * taken if (taken := game.hints_taken(game.player_id)) else ""
    # The squares show one result and the ranking another, which may even be a loss.
    if game.result != played and TERMS[game.mode].hint_cost is HintCost.XP_AND_RESULT:
        hints += f" (au classement : {look.score(game.result)})"
    streak = f" · 🔥 {day.streak}" if day.streak > 1 else ""
    summary = say(Name(name), f" · {look.shared_as} n° {day.puzzle.number} · ", Strong(score), hints + streak)
    rows = (say(squares(marks, accessible)) for marks in look.letterless(game))
    return Screen(Audience.CHANNEL, [summary, *rows], [[look.daily_button]])


def choose(share: ShareGame, choices: Sequence[Member], here: Community | None) -> Screen:
    buttons = [
        Button("Ici", replace(share, to=each.id), Style.MAIN)
        if here and each.id == here.id
        else Button(each.name, replace(share, to=each.id))
        for each in (member.community for member in choices)
    ]
    buttons.sort(key=lambda button: button.style is not Style.MAIN)
    return Screen(Audience.PLAYER, [say("Où veux-tu partager ?")], in_rows(buttons[:CHOICES_SHOWN], 3))


def nowhere(screen: Screen) -> Screen:
    advice = note(
        "Transfère ce message à qui tu veux. Joue une fois dans un groupe, et je pourrai l’y publier."
    )
    return replace(screen, audience=Audience.PLAYER, blocks=[*screen.blocks, advice], buttons=())


def still_secret() -> Notice:
    return notice("Pas maintenant : l’analyse montre le mot, et d’autres peuvent encore le chercher.")


def already_shared() -> Notice:
    return notice("C’est déjà partagé à cet endroit.")


def done(community: Community) -> Screen:
    text = say("📣 C’est partagé dans ", Name(community.name), " !")
    return Screen(Audience.PLAYER, [text], [[navigation.LEADERBOARD, navigation.FREE_WORDLE]])


def unsure(community: Community) -> Screen:
    doubt = ", mais je ne sais pas s’il est arrivé. Pour éviter un doublon, je ne le renverrai pas."
    return Screen(Audience.PLAYER, [say("J’ai envoyé le message dans ", Name(community.name), doubt)])


def failed(community: Community) -> Screen:
    return Screen(
        Audience.PLAYER,
        [say("Je n’arrive pas à écrire dans ", Name(community.name), ". Réessaie plus tard.")],
    )
