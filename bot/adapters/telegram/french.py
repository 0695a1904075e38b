"""What only Telegram needs to say."""

from bot.chat.typography import notice, typeset

# An empty chat shows the first, above its start button. The bot's profile shows the second.
DESCRIPTION = typeset(
    "🟩 Un mot à trouver chaque jour, en six essais, le même pour tout le monde.\n\n"
    "Et aussi : le pendu, des parties libres et des défis entre amis.\n\n"
    "Joue ici, ou ajoute-moi à un groupe pour comparer vos grilles."
)
SHORT_DESCRIPTION = "Le mot du jour, le pendu et des défis, en français. En solo ou en groupe."
STILL_VISIBLE = typeset("⚠️ Je n’ai pas pu effacer ce message : il reste visible, mieux vaut le supprimer.")
PLAYED_IN_PRIVATE = "Ça se joue en privé."
RIGHTS_UNKNOWN = notice("Telegram ne me dit pas qui est admin ici. À réessayer dans un instant.")
