import pytest

from core.play.words.pools import Pools


@pytest.fixture(scope="session")
def pools(lexicon):
    return Pools(lexicon)
