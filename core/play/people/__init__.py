"""Accounts, options, privacy and a community's settings."""
