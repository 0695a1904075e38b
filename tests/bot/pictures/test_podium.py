from io import BytesIO
from itertools import groupby

import pytest
from PIL import Image, ImageColor

from bot.pictures import canvas, theme
from bot.pictures.podium import Winner, draw_podium, named_on_podium, podium_stand_ins


def ranked(*ranks):
    return [Winner(rank, f"Nom {number}", "3/6") for number, rank in enumerate(ranks)]


def steps_of(winners):
    """The colour, left and right of each step, just above the floor."""
    image = Image.open(BytesIO(draw_podium(winners, "Titre", "")))
    y, steps = image.height - canvas.MARGIN - 6, []
    for colour, run in groupby(range(image.width), lambda x: image.getpixel((x, y))):
        if len(xs := list(run)) > 100 and colour != ImageColor.getrgb(theme.BACKGROUND):
            steps.append((colour, xs[0], xs[-1]))
    return steps


@pytest.mark.parametrize(
    ("ranks", "count"),
    [
        ((1,), 1),
        ((1, 2), 2),
        ((1, 1), 1),
        ((1, 2, 3), 3),
        ((1, 1, 3, 3), 2),
        ((1, 2, 3, 3, 3), 3),
        ((1,) * 40, 1),
    ],
)
def test_each_rank_has_one_step_and_the_whole_is_centred(ranks, count):
    steps = steps_of(ranked(*ranks))

    assert len(steps) == count
    assert steps[0][1] == pytest.approx(canvas.WIDTH - steps[-1][2], abs=3)
    assert steps[count // 3][0] == ImageColor.getrgb(theme.YELLOW)


@pytest.mark.parametrize(
    ("ranks", "named"), [((1,) * 18, 18), ((1,) * 19, 17), ((1, *[2] * 6), 7), ((1, *[2] * 7), 6)]
)
def test_those_who_tie_are_drawn_by_name_while_there_is_room(ranks, named):
    winners = ranked(*ranks)
    renamed = [*winners[: named - 1], winners[named - 1]._replace(name="Autre"), *winners[named:]]

    assert named_on_podium(winners) == winners[:named]
    assert draw_podium(renamed, "", "") != draw_podium(winners, "", "")


def test_the_legend_explains_only_the_stand_ins_that_are_drawn():
    winners = [Winner(1, "田中", "3/6"), *ranked(*[2] * 6), Winner(2, "🌸", "4/6")]

    assert podium_stand_ins(winners) == {"田中": "Joueur O"}
