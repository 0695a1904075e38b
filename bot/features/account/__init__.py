"""`/options`: preferences, linked accounts, and the player's data."""
