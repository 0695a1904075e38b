from unittest.mock import AsyncMock

import pytest

from bot.adapters.discord import wire


@pytest.fixture(autouse=True)
def discord_unpaced(monkeypatch):
    """simcord stops the clock of a bot's own tasks, so a card's edits would wait for ever for their turn."""
    monkeypatch.setattr(wire, "AsyncLimiter", lambda *_: AsyncMock())
