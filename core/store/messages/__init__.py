"""The messages that the bot has posted, and must find again."""
