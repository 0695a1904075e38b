"""Challenges, their entrants and their cards."""
