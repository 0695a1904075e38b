"""Subcommands that check, save and restore an installation."""
