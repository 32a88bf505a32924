import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from worldwise_wonders.art.canvas import Canvas, dashes, shape_mask


def test_a_fill_is_exact_and_keeps_its_holes_and_its_colour_at_soft_edges():
    canvas = Canvas((20, 20))
    canvas.fill(shapely.box(2.5, 2, 18, 18) - shapely.box(6, 6, 12, 12), (255, 100, 0))
    row = [canvas.image.getpixel((x, 8)) for x in (1, 2, 3, 8)]
    assert [pixel[3] for pixel in row] == pytest.approx([0, 127, 255, 0], abs=1)
    assert row[1][:3] == pytest.approx((255, 100, 0), abs=3)


def test_a_dashed_line_starts_and_ends_with_a_dash():
    broken = dashes(shapely.LineString([(0, 0), (50, 0)]), 10, 10)
    assert shapely.get_coordinates(broken)[:, 0] == pytest.approx([0, 10, 20, 30, 40, 50])


coordinate = st.one_of(st.integers(-5, 17), st.floats(-30, 40, width=16))


@given(st.lists(st.tuples(coordinate, coordinate), min_size=3, max_size=7))
def test_each_pixel_is_covered_by_its_share_of_the_shape_even_past_the_edges(corners):
    shape = shapely.make_valid(shapely.Polygon(corners), method="structure", keep_collapsed=False)
    x, y = np.meshgrid(range(12), range(9))
    shares = shapely.area(shapely.intersection(shapely.box(x, y, x + 1, y + 1), shape))
    assert np.asarray(shape_mask((12, 9), shape)) == pytest.approx(255 * shares, abs=1)


@pytest.mark.parametrize("width", [0.4, 1, 2.5, 6])
def test_lines_lay_on_as_much_ink_as_their_length_and_width_ask_for(width):
    lines = shapely.MultiLineString([[(10, 10), (90, 20), (90, 20), (80, 90)], [(10, 40), (10, 90)]])
    canvas = Canvas((100, 100), (0, 0, 0))
    canvas.stroke(lines, (255, 255, 255), width)
    ink = np.asarray(canvas.image)[..., 0] / 255
    assert ink.sum() == pytest.approx(lines.buffer(width / 2).area, rel=0.03)
    assert ink[55, 45] == 0


def test_nothing_is_drawn_for_what_is_empty_or_out_of_sight():
    canvas = Canvas((10, 10))
    for shape in (shapely.Polygon(), shapely.box(20, 20, 30, 30), shapely.LineString([(5, 5), (5, 5)])):
        canvas.fill(shape, (9, 9, 9))
        canvas.stroke(shape, (9, 9, 9), 1)
    assert canvas.image.getbbox() is None
