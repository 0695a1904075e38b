"""A challenge's card. It is public, so it says « tu » to nobody, and shows no letter until the end."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from itertools import groupby

from bot.chat.screen import Audience, Button, Code, Copy, Name, PrivateLink, Screen, Span, Strong, Style, Text
from bot.chat.typography import counted, delay, joined, long_date, note, say, stopwatch, title
from bot.features import navigation
from bot.features.challenge.verbs import AskChallenge, CloseChallenge, Rematch, ShowCard, ShowScores
from bot.features.presentations import PRESENTATIONS
from core.model.challenge import Challenge, Entrant, Origin, Phase
from core.model.clock import Clock
from core.play.challenges import words
from core.play.challenges.limits import DAY, HOUR
from core.play.challenges.standings import ChallengeTable
from core.play.challenges.words import ListedWord
from core.play.games.dealers.table import DEALERS
from core.rules.hangman import letters_of
from core.rules.letters import fold
from core.rules.variants import Variant

LINES = 10
_MOST_NAMED, _LONGEST_NAME = 40, 24  # a whole class, within the 4,000 characters of a Discord message
_WINNERS_NAMED = 3
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def screen(table: ChallengeTable, clock: Clock, is_kept_fresh: bool = True) -> Screen:
    """The card's screen.

    Where the bot may only answer, the card changes when one of its buttons is pressed, and says so.
    """
    challenge = table.challenge
    if challenge.phase is Phase.WITHDRAWN:
        return Screen(
            Audience.CHANNEL, [title("⚔️ Défi"), say("Ce défi a été retiré.")], [[navigation.CHALLENGE]]
        )
    lines = _standings(table)
    first = play_button(challenge) if table.is_open else rematch_button(challenge)
    others = [scores_button(challenge), *[close_button(challenge)] * table.is_open]
    lines += footing(table, clock)
    if table.is_open and not is_kept_fresh:
        lines.append(note("Ici, je ne peux pas tenir les scores à jour : « Actualiser » le fait."))
        others.insert(0, Button("🔄 Actualiser", ShowCard(challenge.code)))
    copy = code_to_copy(challenge) if table.is_open else None
    return Screen(Audience.CHANNEL, [*heading(table), *lines], [[first], others], copy=copy)


def heading(table: ChallengeTable) -> list[Text]:
    challenge = table.challenge
    author: list[Span] = [" lancé par ", Name(challenge.author_name)] if challenge.author_id else []
    lines = [title("⚔️ Défi", *author), say(summary(challenge))]
    if not table.is_open:
        intro = "Les mots étaient " if len(challenge.spellings) > 1 else "Le mot était "
        return [*lines, say(intro, Strong(", ".join(challenge.spellings)), "."), verdict(table)]
    return [*lines, *to_beat(table)]


def to_beat(table: ChallengeTable) -> list[Text]:
    challenge = table.challenge
    sender = table.line_of(challenge.author_id) if challenge.origin is Origin.REPLAYED else None
    return [say("🎯 Score à battre : ", Strong(score(challenge, sender[1])))] if sender else []


def footing(table: ChallengeTable, clock: Clock) -> list[Text]:
    if not table.is_open:
        return []
    players = f"👥 {counted(table.joined, 'joueur')} · " if table.joined else ""
    return [note(f"{players}⏳ {deadline(table.challenge, clock)}"), invitation(table.challenge)]


def summary(challenge: Challenge) -> str:
    return summary_of(challenge.variant, words.of(challenge))


def summary_of(variant: Variant, listed: Sequence[ListedWord]) -> str:
    count, lengths = len(listed), sorted({len(letters_of(fold(word.text))) for word in listed})
    span = f"{lengths[0]} à {lengths[-1]}" if len(lengths) > 2 else " et ".join(map(str, lengths))
    clues = ", avec indice" + "s" * (count > 1) if any(word.clue for word in listed) else ""
    return f"{PRESENTATIONS[variant].title} · {counted(count, 'mot')} de {span} lettres{clues}"


def deadline(challenge: Challenge, clock: Clock) -> str:
    end = datetime.fromtimestamp(challenge.closes_at, clock.zone)
    return f"Ouvert jusqu’au {long_date(end.date())} à {end.hour} h {end:%M}"


def invitation(challenge: Challenge) -> Text:
    link = PrivateLink(" ou ce lien", AskChallenge(challenge.code))
    return say("🔑 Pour inviter : ", Code(f"/defi {challenge.code}"), link)


def code_to_copy(challenge: Challenge) -> Copy:
    return Copy("📋 Copier le code", f"/defi {challenge.code}")


def line(challenge: Challenge, rank: int, entrant: Entrant, marks: str = "") -> Text:
    badge = _MEDALS[rank] if rank in _MEDALS and entrant.found else f"{rank}." if entrant.has_played else "–"
    return say(f"{badge} ", Name(entrant.name), f" · {score(challenge, entrant, marks)}")


def score(challenge: Challenge, entrant: Entrant, marks: str = "") -> str:
    """An entrant's score as text. `marks`, one for each word, replace the number of words found."""
    if not entrant.costs:
        return _under_way(challenge, entrant)
    count = len(challenge.words)
    tally = marks or f"{entrant.found}/{count}"
    if not entrant.found:
        return tally if count > 1 else "pas trouvé"
    found = f"{tally} · " if count > 1 else ""
    return f"{found}{counted(entrant.cost, unit(challenge))} · {_time_taken(entrant.seconds)}"


def _time_taken(seconds: float) -> str:
    """A list may be played over several days, and then its minutes say nothing."""
    if seconds >= DAY:
        return counted(round(seconds / DAY), "jour")
    return delay(seconds) if seconds >= HOUR else stopwatch(seconds)


def unit(challenge: Challenge) -> str:
    return "essai" if DEALERS[challenge.variant].is_grid else "erreur"


def play_button(challenge: Challenge, label: str = "▶️ Jouer") -> Button:
    return Button(label, AskChallenge(challenge.code), Style.MAIN)


def scores_button(challenge: Challenge) -> Button:
    return Button("📊 Résultats", ShowScores(challenge.code))


def close_button(challenge: Challenge) -> Button:
    return Button("Clore", CloseChallenge(challenge.code))


def rematch_button(challenge: Challenge) -> Button:
    return Button("🔁 Revanche", Rematch(challenge.code), Style.MAIN)


def _under_way(challenge: Challenge, entrant: Entrant) -> str:
    """How far someone has got who has finished no word."""
    return f"en cours · {counted(entrant.spent, unit(challenge))}" if entrant.has_played else "pas commencé"


def _standings(table: ChallengeTable) -> list[Text]:
    """The card's ranked lines.

    In a crowd, the first three have a line each, and the others one for each score.
    """
    challenge, ranked = table.challenge, table.ranked
    alone = len(ranked) if len(ranked) <= LINES else len(_MEDALS)
    lines = [line(challenge, *each) for each in ranked[:alone]]
    others = (entrant for _, entrant in ranked[alone:_MOST_NAMED])
    for label, group in groupby(others, partial(_rough_score, challenge)):
        lines.append(say(Strong(label), " : ", *joined([_short(each.name)] for each in group)))
    hidden = len(ranked) - _MOST_NAMED
    return lines + [note(f"… et {counted(hidden, 'autre')}.")] * (hidden > 0)


def _rough_score(challenge: Challenge, entrant: Entrant) -> str:
    if len(challenge.words) > 1:
        return f"{entrant.found}/{len(challenge.words)}"
    return counted(entrant.cost, unit(challenge)) if entrant.found else "Pas trouvé"


def _short(name: str) -> Name:
    return Name(name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…")


def verdict(table: ChallengeTable) -> Text:
    winners = table.winners
    if not winners:
        return say("Défi terminé : personne n’a trouvé." if table.ranked else "Défi terminé, sans joueur.")
    if len(winners) == 1:
        return say("🏆 ", Name(winners[0].name), " remporte le défi !")
    names = joined([Name(each.name)] for each in winners[:_WINNERS_NAMED])
    return say("🏆 À égalité : ", *names, "…" if len(winners) > _WINNERS_NAMED else " !")
