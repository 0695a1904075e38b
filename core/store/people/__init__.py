"""Queries on players and communities."""
