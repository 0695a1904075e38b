"""Keeping ratings and forecasts up to date."""
