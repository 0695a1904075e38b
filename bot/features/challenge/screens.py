"""What one player is told about a challenge, around its boards and its card."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.screen import Audience, Button, Code, Name, Notice, Screen, Span, Strong, Style, Text, in_rows
from bot.chat.typography import counted, listing, note, notice, say, title
from bot.features import navigation
from bot.features.challenge import card, reading
from bot.features.challenge.verbs import (
    AskChallenge,
    ChooseWords,
    CloseChallenge,
    ConfirmWords,
    ListChallenges,
    PostCard,
    ShowScores,
)
from bot.features.paging import CHOICES_SHOWN
from core.model.challenge import Challenge, Origin
from core.model.people import Community
from core.play.challenges import limits
from core.play.challenges.standings import HeadToHead
from core.rules.variants import Variant

MINE = Button("Mes défis", ListChallenges())
_OWN_WORDS = Button("✍️ Choisir mes mots", ChooseWords())


def started(challenge: Challenge, where: Text, places: Sequence[Community]) -> Screen:
    """For its author. `where` tells what became of the card, and `places` are those it can still go to."""
    lines = [title("⚔️ Ton défi est lancé !"), say(card.summary(challenge))]
    if challenge.origin is Origin.CHOSEN:
        lines.append(say("🤫 ", Strong(", ".join(challenge.spellings))))
    if challenge.origin is Origin.DRAWN:
        buttons = [card.play_button(challenge), _OWN_WORDS]
    else:
        buttons = [card.scores_button(challenge)]
    return Screen(Audience.PLAYER, [*lines, where], [*post_buttons(challenge, places), [*buttons, MINE]])


def posted_in(community: Community) -> Text:
    return note("📣 Sa carte est publiée dans ", Name(community.name), ".")


def not_posted(challenge: Challenge, community: Community) -> Text:
    return say(
        "Je n’arrive pas à écrire dans ", Name(community.name), ". ", *card.invitation(challenge).spans
    )


def to_pass_on(challenge: Challenge) -> Text:
    _, *ways = card.invitation(challenge).spans
    return say("Envoie ceci à tes amis : ", *ways)


def post_buttons(challenge: Challenge, places: Sequence[Community]) -> list[Sequence[Button]]:
    return [
        [Button(f"📣 Publier dans {each.name}", PostCard(challenge.code, each.id), Style.GOOD)]
        for each in places[:CHOICES_SHOWN]
    ]


def started_here() -> Notice:
    """In a group, the card says it all."""
    return replace(notice("Le défi est lancé !"), optional=True)


def already_posted() -> Notice:
    return notice("La carte de ce défi est déjà publiée.")


def confirm_words(draft: Challenge, unknown: Sequence[str]) -> Screen:
    verb = "ne sont" if len(unknown) > 1 else "n’est"
    lines = [
        say(Strong(listing(unknown)), f" {verb} pas dans mon dictionnaire."),
        say("Un prénom, un mot à vous ? Confirme, et je l’accepterai dans ce défi."),
        note("Une faute de frappe ? Refais simplement /defi avec tes mots."),
    ]
    if not unknown:
        lines = [
            say("Veux-tu faire deviner le mot ", Strong(draft.spellings[0]), " ?"),
            note(
                "Sinon, /defi tire un mot au hasard, /defi mes défis retrouve les tiens, et /aide t’explique."
            ),
        ]
    return Screen(Audience.PLAYER, lines, [[Button("Confirmer", ConfirmWords(draft.code), Style.GOOD)]])


def ask_words(verb: ChooseWords) -> Screen:
    """The command repeats what was asked for in the group, where the words could not be taken."""
    games = [name for name, variant in reading.GAMES.items() if variant == verb.variant != Variant.WORDLE]
    hours = (verb.seconds or limits.USUAL_SECONDS) // limits.HOUR
    duration = [] if hours == 24 else [f"{hours} h" if hours % 24 else f"{hours // 24} jours"]
    lengths = limits.WORD_LENGTHS
    lines = [
        title("✍️ Fais deviner tes mots"),
        say("Écris ici ", Code(" ".join(["/defi", *games, *duration])), ", suivi de tes mots."),
        note(
            f"Jusqu’à {limits.MOST_WORDS} mots, de {lengths[0]} à {lengths[-1]} lettres. "
            "Personne d’autre ne les verra avant de les jouer."
        ),
    ]
    return Screen(Audience.PLAYER, lines, [[navigation.CHALLENGE, MINE]])


def recent(challenges: Sequence[Challenge], now: float) -> Screen:
    lines = [title("⚔️ Mes défis")]
    for each in challenges:
        author: list[Span] = [" · ", Name(each.author_name)] if each.author_id else []
        lines.append(
            say("⏳ " if each.is_open(now) else "🏁 ", Code(each.code), *author, f" · {card.summary(each)}")
        )
    kept = f"Un défi est gardé {limits.DAYS_KEPT} jours après sa fin."
    lines.append(note(kept) if challenges else say("Aucun défi pour l’instant."))
    buttons = [Button(each.code, ShowScores(each.code)) for each in challenges]
    new = Button("⚔️ Nouveau défi", AskChallenge(), Style.MAIN)
    return Screen(Audience.PLAYER, lines, [*in_rows(buttons, 3), [new, _OWN_WORDS]])


def name_will_show(name: str) -> Text:
    return say("👋 Si tu joues, ton nom (", Name(name), ") sera visible de tous ceux qui voient ce défi.")


def confirm_closing(challenge: Challenge) -> Screen:
    text = say("Clore ce défi maintenant ? Plus personne ne pourra jouer, et ses mots seront révélés.")
    close = Button("Oui, clore", CloseChallenge(challenge.code, confirmed=True), Style.DANGER)
    return Screen(Audience.ASKER, [text], [[close, card.scores_button(challenge)]])


def closed(challenge: Challenge) -> Screen:
    buttons = [card.rematch_button(challenge), card.scores_button(challenge)]
    return Screen(Audience.ASKER, [say("🏁 Le défi est clos.")], [buttons], in_place=True)


def head_to_head(record: HeadToHead, rival: str) -> Text:
    draws = f", {counted(record.draws, 'égalité')}" if record.draws else ""
    tally = f"{counted(record.wins, 'victoire')}, {counted(record.losses, 'défaite')}{draws}"
    return say("⚔️ Défis contre ", Name(rival), f" : {tally}")
