"""A game on one word: its screen is a variant's look inside a mode's frame."""
