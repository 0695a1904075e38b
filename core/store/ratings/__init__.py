"""Queries on ratings and forecasts."""
