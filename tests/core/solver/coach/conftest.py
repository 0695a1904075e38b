import pytest

from core.play.coaching.pools import Pools


@pytest.fixture(scope="session")
def pools(lexicon):
    return Pools(lexicon)
