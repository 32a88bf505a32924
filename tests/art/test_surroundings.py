"""What maps show round a deck, and where they put its far places."""

import numpy as np
import pytest
import shapely
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.geodata.grid_map import write_recipe
from tests.geodata.staleness import stored
from worldwise_wonders.art.decks.atlas import BACKDROP, LAKES, Atlas, atlas_of
from worldwise_wonders.art.decks.framing import island_groups
from worldwise_wonders.art.decks.locator import draw_locator
from worldwise_wonders.art.decks.map_paint import card_colour
from worldwise_wonders.art.decks.overview import overview_of
from worldwise_wonders.art.decks.projection import circle_around, frame, lonlat_of, unit_vectors
from worldwise_wonders.content.decks.deck import bundled_deck
from worldwise_wonders.geodata.derive import derive
from worldwise_wonders.geodata.provinces.build_graph import derive_country
from worldwise_wonders.geodata.provinces.divisions import read_provinces


def users_atlas(folder, lands, head=""):
    return Atlas(stored(derive(write_recipe(folder, lands, head=f"rough = true\n{head}")), folder))


def squares(west, south, side):
    corners = {f"{x}-{y}": (west + x * side, south + y * side) for x in range(2) for y in range(2)}
    return {name: shapely.box(x, y, x + side, y + side) for name, (x, y) in corners.items()}


def shown_at(atlas, lon, lat):
    """What lies on top at that spot. None is open water."""
    view = frame(circle_around(unit_vectors(np.array([[lon, lat]]))[0], 20), (200, 200), 0)
    drawing = atlas.draw(view)
    return next(iter(drawing.places[shapely.contains_xy(drawing.polygons, 100, 100)][::-1]), None)


@pytest.mark.parametrize("stray", [0, 0.05], ids=["from the Earth's source", "drawn by someone else"])
def test_a_users_map_gets_foreign_land_and_the_sea(tmp_path, stray):
    lands = {it.name: shapely.affinity.translate(it.shape, stray / 5) for it in read_provinces("poland")}
    atlas = users_atlas(tmp_path, {name: shape.simplify(stray / 5) for name, shape in lands.items()})
    assert atlas.worldwide
    berlin, baltic, warsaw = (13.4, 52.5), (18, 55.5), (21, 52.2)
    assert (shown_at(atlas, *berlin), shown_at(atlas, *baltic)) == (BACKDROP, None)
    assert shown_at(atlas, *warsaw) in lands


def test_a_plan_that_is_not_on_the_globe_stays_on_paper(tmp_path):
    assert not users_atlas(tmp_path, squares(0, 0, 1), "on_globe = false\n").worldwide


@settings(max_examples=12)
@given(st.integers(-175, 160), st.integers(-80, 65), st.sampled_from([0.02, 0.3, 1, 8]))
@example(100, -30, 1)  # Out at sea.
@example(-88, 42, 1)  # Across a lake.
def test_a_map_may_lie_anywhere(tmp_path_factory, west, south, side):
    atlas = users_atlas(tmp_path_factory.mktemp("map"), squares(west, south, side))
    assert shown_at(atlas, west + side / 2, south + side / 2) in ("0-0", LAKES)


def test_far_islands_go_in_insets_and_leave_the_mainland_large(tmp_path):
    atlas = users_atlas(tmp_path, {it.name: it.shape for it in read_provinces("japan")})
    main, *far = island_groups(atlas, "Tokyo")
    assert far and lonlat_of(main.vectors)[:, 1].min() > 35
    assert overview_of(atlas, (800, 600), 20, captioned=True).captioned == ["Okinawa"]


def test_islands_that_begin_beside_the_mainland_get_no_inset(tmp_path):
    assert not overview_of(Atlas(stored(derive_country("greece"), tmp_path)), (660, 460), 20).insets


@pytest.mark.parametrize("place", ["Brittany", "Réunion"])
def test_the_locator_shows_a_place_however_far_it_is(tmp_path, place):
    atlas = atlas_of(stored(derive_country("france"), tmp_path))
    pixels = np.asarray(draw_locator(atlas, place, 150, 1).image)
    assert (pixels == card_colour(atlas, place)).all(axis=2).sum() > 20


def test_a_lake_with_a_card_is_not_painted_over(tmp_path):
    atlas = Atlas(stored(derive_country("kenya"), tmp_path))
    assert shown_at(atlas, 33, -1) == "Lake Victoria"


@pytest.mark.parametrize(("lon", "lat"), [(83, -22), (34, 77), (-19, 79), (-34, 8), (111, 12)])
def test_land_on_the_far_side_of_the_globe_hides_no_sea(lon, lat):
    view = frame(circle_around(unit_vectors(np.array([[lon, lat]]))[0], 8000), (700, 500), 0)
    drawing = atlas_of(bundled_deck("world")).draw(view)
    assert (drawing.raster(4)[20:-20, 30:-30] >= 0).mean() > 0.9
    assert not shapely.contains_xy(drawing.polygons[drawing.is_land], 350, 250).any()


def test_the_map_of_canada_shows_all_of_newfoundland(tmp_path):
    atlas = Atlas(stored(derive_country("canada"), tmp_path))
    cape_spear = unit_vectors(np.array([[-52.63, 47.52]]))
    assert overview_of(atlas, (1000, 1000), 20).main.view.shows(cape_spear).all()
