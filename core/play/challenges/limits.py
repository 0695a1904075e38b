"""The limits on challenges: their size, length and number."""

HOUR, DAY = 3600, 86400

MOST_WORDS = 20
DRAWN_LENGTHS = range(4, 13)
GRID_LENGTHS, HANGMAN_LENGTHS = range(3, 13), range(3, 21)  # of the words that an author chooses
USUAL_SECONDS, LONGEST_SECONDS = DAY, 14 * DAY
MOST_OPEN = 10  # for one author
# Draws avoid the day's words, so drawing a whole pool would find them by elimination.
MOST_A_DAY = 20
MOST_ENTRANTS = 500
DAYS_KEPT = 90  # after it closes
DUEL_GRACE_SECONDS = 15 * 60  # for others who are playing when a duel's second player finishes
DRAFT_SECONDS = HOUR
WRONG_CODES_AN_HOUR = 10
