"""`/devine`: the bot guesses the player's word."""
