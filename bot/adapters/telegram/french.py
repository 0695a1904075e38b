"""What only Telegram needs to say."""

from bot.chat.typography import note, notice, typeset

# An empty chat shows the first, above its start button. The bot's profile shows the second.
DESCRIPTION = typeset(
    "🟩 Un mot à trouver chaque jour, en six essais, le même pour tout le monde.\n\n"
    "Et aussi : le pendu, des parties libres et des défis entre amis.\n\n"
    "Joue ici, ou ajoute-moi à un groupe pour comparer vos grilles."
)
SHORT_DESCRIPTION = "Le mot du jour, le pendu et des défis, en français. En solo ou en groupe."
WORD_SET_ASIDE = typeset("🤫 Pas ici, tout le monde le verrait ! Je garde ton mot : viens le jouer en privé.")
PLAY_IN_PRIVATE = "Jouer en privé"
RIGHTS_UNKNOWN = notice("Telegram ne me dit pas qui est admin ici. Réessaie dans un instant.")
RESTARTED = notice(
    "J’ai redémarré pendant ta demande. Pour ne pas la compter deux fois, je ne la rejoue pas."
)
RESTARTED_NOTE = note("J’ai redémarré pendant ta demande : voici où en est la partie.")
