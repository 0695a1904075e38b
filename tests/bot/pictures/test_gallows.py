from io import BytesIO

import pytest
from PIL import Image

from bot.pictures.gallows import draw_gallows


def scene(pattern, lives):
    return Image.open(BytesIO(draw_gallows(pattern, "", lives))).crop((0, 0, 310, 280)).tobytes()


@pytest.mark.parametrize("lives", [1, 3, 6])
def test_a_found_word_saves_the_whole_man_however_close_it_was(lives):
    assert scene("MOT", lives) == scene("MOT", 2)
    assert scene("MOT", lives) != scene("MO_", lives)
