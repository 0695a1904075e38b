"""What only Telegram needs to say."""

from bot.chat.typography import note, notice

RIGHTS_UNKNOWN = notice("Telegram ne me dit pas qui est admin ici. Réessaie dans un instant.")
RESTARTED = notice(
    "J’ai redémarré pendant ta demande. Pour ne pas la compter deux fois, je ne la rejoue pas."
)
RESTARTED_NOTE = note("J’ai redémarré pendant ta demande : voici où en est la partie.")
