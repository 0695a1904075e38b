"""Simulated players, on whom the ratings are measured."""
