"""Talking to Telegram: HTTP, rate limits, and fetching each update so that it counts once."""
