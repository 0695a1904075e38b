"""Asking a player whether to show their words, and saying why the others' are not shown."""

from typing import assert_never

from bot.chat.screen import Audience, Button, Notice, Screen, Strong, Style
from bot.chat.typography import note, notice, say, title
from bot.features import navigation
from bot.features.account.verbs import ShowAccount
from bot.features.their_words.verbs import SetConsent
from core.play.people.their_words import Barred

_WHO = say(
    Strong("Qui les voit"),
    " : les membres de toutes tes communautés ou, dans un défi, ses autres joueurs. "
    "Seulement ceux qui ont dit oui et fini le même mot, et en privé.",
)
_WAYS_OUT = [Button("👤 Mon compte", ShowAccount()), navigation.HOME]


def question() -> Screen:
    lines = [
        title("👀 Montrer tes mots, et voir les leurs ?"),
        say("Si tu dis oui, ton nom et tes essais sont montrés, aux jeux du jour et dans les défis."),
        _WHO,
        note(
            "Cela vaut dans les deux sens à partir de ta prochaine partie, jamais pour celles d’avant. "
            "Tu peux arrêter à tout moment : /options, puis « Mon compte »."
        ),
    ]
    buttons = [Button("Oui, je montre", SetConsent(on=True), Style.MAIN), Button("Non merci", SetConsent())]
    return Screen(Audience.PLAYER, lines, [buttons])


def standing() -> Screen:
    """What a player who has agreed is showing, and the way to withdraw."""
    lines = [
        title("👀 Tu montres tes mots"),
        say("Ce sont tes essais aux jeux du jour et dans les défis, depuis ton oui."),
        _WHO,
        note("Si tu arrêtes, toutes ces parties sont cachées pour de bon, et tu ne vois plus leurs mots."),
    ]
    return Screen(
        Audience.PLAYER, lines, [[Button("Ne plus montrer", SetConsent(), Style.DANGER)], _WAYS_OUT]
    )


def given() -> Screen:
    text = say("✅ C’est noté. À la fin de ta prochaine partie, « Leurs mots » te montrera leurs grilles.")
    return Screen(Audience.PLAYER, [text], [_WAYS_OUT])


def declined() -> Screen:
    text = say("🔒 Tes mots restent à toi : je ne les montre à personne, et tu ne vois pas les leurs.")
    return Screen(Audience.PLAYER, [text], [_WAYS_OUT])


def barred(why: Barred) -> Screen | Notice:
    match why:
        case Barred.NOT_AGREED:
            return question()
        case Barred.UNFINISHED:
            return notice("Leurs mots ne se montrent qu’à qui a joué jusqu’au bout.")
        case Barred.NOT_COVERED:
            return notice(
                "Tu vois leurs mots là où tu montres les tiens : dans les parties commencées après ton oui."
            )
        case Barred.NOT_LISTED:
            return notice("Leurs mots sont réservés aux membres qui figurent dans le classement.")
        case _:
            assert_never(why)
