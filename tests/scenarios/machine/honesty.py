"""What the bot says agrees with the database."""

import re

from bot.chat import notices
from bot.chat.request import Typed
from bot.chat.screen import Screen, Tiles
from tests.scenarios.machine.reading import field_of, number_in, text_of

_MISHAPS = {notices.apology().text, notices.cannot_save().text, notices.cut_short().text}
_NOT_PLAYED = "n’a pas été joué|pas tenu compte|ne coûte rien|Aucune vie perdue|déjà terminé"
_PRICE = "Chaque indice coûte|tu renonces à tes XP"
_CONSENT_SECONDS = 120


def check_no_mishap(watch, step, before, after):
    errors = [record.exc_text or record.getMessage() for record in watch.errors()]
    assert not errors, "\n".join(errors)
    assert getattr(step.reply, "text", "") not in _MISHAPS, "an apology"


def check_board(watch, step, before, after):
    """Tries left, XP and streak."""
    if not isinstance(screen := step.reply, Screen):
        return
    game = after.games.get(screen.live.game_id if screen.live else screen.board_of)
    text = text_of(screen)
    if game and (earned := number_in(text, r"^\+(\d+) XP")) is not None:
        assert earned == after.awards.get((game.player_id, game.id), 0), f"+{earned} XP for {game}"
        watch.reach("XP")
    if game is None or not re.search(r"^.* · \d+ lettres", text, re.MULTILINE) or game.variant == "course":
        return
    if (left := 1 if "Dernier essai" in text else number_in(text, r"Encore (\d+) essais")) is not None:
        is_shared = game.mode == "shared"
        tries, latest = (20, game.moves[-5:]) if is_shared else (6, game.moves)
        assert (left, game.outcome) == (tries - len(game.moves), None), f"{left} tries left in {game}"
        (tiles,) = (each for each in screen.blocks if isinstance(each, Tiles))
        assert [row.word for row in tiles.rows] == (latest[-4:] if is_shared and tiles.refused else latest)
        watch.reach("tries left")
    if (lives := number_in(text, r"❤️ (\d+) vie")) is not None:
        (word,) = game.words
        misses = sum(move not in word if len(move) == 1 else move != word for move in game.moves)
        assert (lives, game.outcome) == (game.setup["lives"] - misses, None), f"{lives} lives in {game}"
        watch.reach("lives left")
    if "🎉" in text:
        assert game.outcome == "won", f"cheers for {game}"
    if (streak := 0 if "Nouvelle série" in text else number_in(text, r"Série : (\d+) jour")) is not None:
        _check_streak(watch, after, game.player_id, game.variant, streak)


def check_profile(watch, step, before, after):
    if not isinstance(step.reply, Screen) or not (text := text_of(step.reply)).startswith("👤"):
        return
    if (player := field_of(step.reply, "player")) is not None:
        # The first streak is that of the day's word, unless there is no such game yet.
        shown = 0 if "Mot du jour · aucune" in text else number_in(text, r"Série : (\d+) jour")
        # A card shows the best of the three instead, and names its game.
        game = re.search(r"Série : \d+ jours?( à l’initiale| au pendu)?", text)
        variant = {" à l’initiale": "initiale", " au pendu": "hangman"}.get(game and game[1], "wordle")
        _check_streak(watch, after, player, variant, shown)
        if (xp := number_in(text, r"· ([\d ]+) XP")) is not None:
            # The bonus of a word that is still being played is held back.
            assert xp <= after.xp.get(player, 0) <= xp + after.bonuses.get(player, 0), f"{xp} XP in all"
        watch.reach("profile")


def _check_streak(watch, facts, player, variant, shown):
    assert shown == facts.streak(player, variant), f"a streak of {shown} for player {player}"
    days = [
        won for puzzle, each, _, won in facts.results if (each, facts.puzzles[puzzle][0]) == (player, variant)
    ]
    assert shown <= [*reversed(days), 0].index(0), f"a streak of {shown} after {days}"
    watch.reach("streak of several days" if shown > 1 else "streak")


def check_not_played(watch, step, before, after):
    if step.request is None:
        return
    played = [
        move
        for game in after.games.values()
        for move in game.moves[len(before.games[game.id].moves) if game.id in before.games else 0 :]
        if move.isalpha()  # the course's clock makes moves too
    ]
    if not isinstance(step.reply, Screen) or re.search(_NOT_PLAYED, text_of(step.reply)):
        assert not played, f"{played} was played, and the reply is: {text_of(step.reply)}"
        watch.reach("not played")
        if "n’a pas été joué" in text_of(step.reply):
            watch.reach("move that came too late")
    elif re.search("c’est joué|bien vu|raté", step.reply.toast):
        assert len(played) == 1, f"{played} for the toast {step.reply.toast}"


def check_hints(watch, step, before, after):
    user = step.request and step.request.account.user_id
    for game, taken in after.hints.items():
        if charged := max(0, taken - before.hints.get(game, 0)):
            shown_at = [watch.prices.get((each, game)) for each in after.users_of(after.player_of[user])]
            shown_at = [instant for instant in shown_at if instant is not None]
            assert charged == 1, f"{charged} hints at once"
            assert shown_at, f"a hint in game {game} was charged with no price shown"
            assert "Indice n°" in text_of(step.reply), "a hint was charged and not given"
            if isinstance(step.request.content, Typed) and after.games[game].mode != "shared":
                assert any(0 <= after.now - each <= _CONSENT_SECONDS for each in shown_at), "an old price"
            watch.reach("hint charged")
    if step.request and re.search(_PRICE, text_of(step.reply)):
        # The last hint of a room's game has no button, and costs nothing more.
        watch.prices[user, field_of(step.reply, "game")] = after.now


def check_shares(watch, step, before, after):
    content = step.request and step.request.content
    if getattr(content, "verb", "") != "share":
        return
    text, prefix = text_of(step.reply), f"{content.arguments[1]}{content.arguments[0]}."
    posts = {each.key for each in step.messages if each.how == "post"} | {
        f"{prefix}{after.communities[each.external_id][0]}"
        for each in step.messages
        if each.how == "reply" and getattr(each.content, "on_posted", None)
    }
    assert {key for (key,) in after.shares - before.shares} == posts, f"recorded is not posted: {posts}"
    assert not posts & watch.shared, "shared twice"
    if "C’est partagé" in text:
        assert posts, "said to be shared"
        watch.reach("share said done")
    if "déjà partagé" in text:
        assert any(key.startswith(prefix) for key in watch.shared), "said to be shared already"
        watch.reach("share refused as done")
    if "Je n’arrive pas à écrire" in text:
        assert not posts, "said to have failed"
        watch.reach("share that failed")
    watch.shared |= posts


def check_announcements(watch, step, before, after):
    for message in step.messages:
        if message.how == "reply" or not (text := text_of(message.content)).startswith("Motamot · "):
            continue
        # An edit may turn a post into that of an earlier day.
        days, heading = watch.announced[after.communities[message.external_id][0]], text.partition("\n")[0]
        if message.how == "post":
            assert heading not in days, f"{message.key} is announced twice"
        days[len(days) - (message.how == "edit") :] = [heading]
        if "se joue encore" in text:
            watch.reach("yesterday's word held back")
        if "Hier, le mot était" in text:
            watch.reach("yesterday's word announced")
