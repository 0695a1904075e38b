"""Each daily game's presentation, from the feature that bears its variant's name."""

from collections.abc import Mapping
from importlib import import_module

from bot.features.presentation import Presentation
from core.rules.variants import DAILY_VARIANTS, Variant

PRESENTATIONS: Mapping[Variant, Presentation] = {
    variant: import_module(f"{__package__}.{variant.name.lower()}.presentation").PRESENTATION
    for variant in DAILY_VARIANTS
}


def by_name(daily_word: str) -> dict[str, Variant]:
    """The games as a command takes them. Each command has its own word for the main one."""
    return {
        daily_word if variant is Variant.WORDLE else game.name: variant
        for variant, game in PRESENTATIONS.items()
    }
