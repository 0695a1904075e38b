"""Subcommands that run the bot."""
