"""Queries on puzzles, games, and what they earn."""
