from itertools import combinations, permutations

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from shapely import box

from worldwise_wonders.geodata.contacts import shared_lines

pytestmark = pytest.mark.quick


def lengths(shapes, tolerance=1e-9):
    return {pair: round(line.length, 6) for pair, line in shared_lines(shapes, tolerance).items()}


@pytest.mark.parametrize("tolerance", [1e-9, 0.05])
def test_a_corner_is_not_enough(tolerance):
    four_corners = [box(0, 0, 1, 1), box(1, 0, 2, 1), box(0, 1, 1, 2), box(1, 1, 2, 2)]
    assert lengths(four_corners, tolerance) == {(0, 1): 1, (0, 2): 1, (1, 3): 1, (2, 3): 1}


def test_a_shared_line_needs_no_shared_vertex():
    assert lengths([box(0, 0, 1, 3), box(1, 1, 2, 2)]) == {(0, 1): 1}


def test_an_enclave_touches_its_host():
    enclave = box(1, 1, 2, 2)
    assert lengths([box(0, 0, 3, 3) - enclave, enclave]) == {(0, 1): 4}


@pytest.mark.parametrize("offset", [0.01, -0.01])
def test_the_tolerance_closes_a_sliver_or_an_overlap(offset):
    shapes = [box(0, 0, 1, 3), box(1 + offset, 1, 2, 2)]
    assert lengths(shapes) == {}
    assert lengths(shapes, 0.02) == {(0, 1): 1}


def test_shapes_far_apart_share_nothing():
    assert lengths([box(0, 0, 1, 1), shapely.MultiPolygon(), box(5, 5, 6, 6)]) == {}


@given(st.lists(st.integers(0, 4), min_size=25, max_size=25))
def test_agrees_with_an_overlay_of_the_outlines(owners):
    cells = [box(i % 5, i // 5, i % 5 + 1, i // 5 + 1) for i in range(25)]
    shapes = [
        shapely.union_all([cell for cell, its in zip(cells, owners, strict=True) if its == owner]).simplify(0)
        for owner in sorted(set(owners))
    ]
    overlay = {
        (a, b): (shapes[a].boundary & shapes[b].boundary).length
        for a, b in combinations(range(len(shapes)), 2)
    }
    assert lengths(shapes) == {pair: length for pair, length in overlay.items() if length}


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_three_shapes_on_one_segment_all_meet_in_any_order(order):
    west, county, city = box(0, 0, 1, 1), box(1, 0, 3, 1), box(1, 0, 2, 1)
    found = lengths([(west, county, city)[index] for index in order])
    for other in (1, 2):
        assert found[tuple(sorted((order.index(0), order.index(other))))] == 1
