"""Challenges: starting one, joining it, its standings and its end."""
