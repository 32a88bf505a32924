"""Mapmaker's map: what it shows, what it keeps back, and what can be pointed at."""

import numpy as np
import pytest
import shapely
from PIL import ImageChops

from worldwise_wonders.art.decks.chart import ChartView
from worldwise_wonders.art.mapmaker.ground import ground_of
from worldwise_wonders.art.mapmaker.sheet import Inking, render_sheet
from worldwise_wonders.art.mapmaker.washes import halo, lit_border, ring_round
from worldwise_wonders.content.decks.deck import load_deck

SMALLEST = (630, 552)  # The map in a window of 1024 x 640.
DECKS = ["europe", "africa", "americas", "asia", "united-states"]


def ground(deck_id, view=None):
    deck = load_deck(deck_id)
    return ground_of(deck, frozenset(deck.places), view or ChartView.whole(SMALLEST))


def sheet(on, places, **more):
    return render_sheet(on, Inking.of([(place, 0) for place in places], ["red"], **more))


@pytest.mark.parametrize("deck_id", DECKS)
def test_on_a_full_map_every_place_can_be_pointed_at_and_no_two_names_overlap(deck_id):
    on = ground(deck_id)
    _, finder = sheet(on, sorted(on.places))
    assert finder.spots.keys() == on.places
    assert [place for place, spot in finder.spots.items() if finder(*spot) != place] == []
    boxes = [label.box for label in finder.labels.values()]
    assert len(shapely.STRtree(boxes).query(boxes, "overlaps")[0]) == 0
    assert all(finder(*it.centre) == place for place, it in finder.labels.items() if it.anchor)


@pytest.mark.parametrize("deck_id", DECKS)
def test_a_bare_map_shows_no_coast_no_inset_and_answers_to_no_click(deck_id):
    on = ground(deck_id)
    image, finder = sheet(on, [])
    marked = np.argwhere(np.asarray(ImageChops.difference(image, on.paper).convert("L")) > 0)[:, ::-1]
    inside = (
        shapely.box(0, 0, *SMALLEST)
        .buffer(-14 * on.unit)
        .difference(shapely.union_all(on.ornaments).buffer(6))
    )
    assert not shapely.contains_xy(inside, *marked.T).any()
    assert not any(finder(*on.spot(place)) for place in on.places)


def test_an_inset_comes_with_its_first_place_and_the_rest_of_the_world_with_the_end():
    on = ground("united-states")
    bare, alaska, finished = sheet(on, [])[0], sheet(on, ["Alaska"])[0], sheet(on, [], finished=True)[0]
    (inset,) = [box for box in on.overview.boxes if box.contains(shapely.Point(on.spot("Alaska")))]
    assert shapely.box(*ImageChops.difference(bare, alaska).getbbox()).contains(inset)
    assert shapely.box(*ImageChops.difference(bare, finished).getbbox()).area > 0.8 * np.prod(SMALLEST)


def test_a_sea_has_no_hole_where_an_islands_card_will_go():
    on, sea = ground("africa"), "Indian Ocean"
    x, y = map(round, on.spot("Madagascar"))
    (image, finder), (_, later) = sheet(on, [sea]), sheet(on, [sea, "Madagascar"])
    here, beside = (
        np.asarray(image.crop((at - 3, y - 20, at + 3, y + 20))).mean((0, 1)) for at in (x, x + 40)
    )
    assert np.abs(here - beside).max() < 8
    assert (finder(x, y), later(x, y)) == (sea, "Madagascar")


def test_a_tiny_place_has_a_dot_a_name_and_a_border_that_shows():
    on = ground("europe")
    _, finder = sheet(on, ["Italy", "Vatican City", "San Marino"])
    x, y = on.dots["Vatican City"]
    assert (finder(x + 3, y), finder(*on.spot("Italy"))) == ("Vatican City", "Italy")
    assert finder.labels["Vatican City"].anchor


@pytest.mark.parametrize("deck_id", ["europe", "united-states"])
def test_every_border_in_sight_lights_up(deck_id):
    on = ground(deck_id)
    pairs = [(one, other) for one, near in on.deck.graph.items() for other in near if one < other]
    lands = [pair for pair in pairs if not any(map(on.atlas.is_sea, pair))]
    assert [
        it for it in lands if lit_border(on, *it, (255, 0, 0)).image.getchannel("A").getextrema()[1] < 255
    ] == []


def test_a_glow_hides_no_name():
    on = ground("europe")
    _, finder = sheet(on, ["Ireland", "Netherlands", "Norway"])
    for place, label in finder.labels.items():
        image, corner = finder.under_names(halo(on, place, (255, 0, 0)))
        xs, ys = np.argwhere(np.asarray(image.getchannel("A")) > 60).T[::-1] + np.reshape(corner, (2, 1))
        assert len(xs) and not shapely.contains_xy(label.box.buffer(-2), xs, ys).any()


def test_a_childs_ring_holds_the_place_and_zooming_in_tells_no_more():
    whole = ground("europe")
    spot = whole.spot("Austria")
    image, corner = ring_round(whole, "Austria")
    middle = np.add(corner, np.divide(image.size, 2))
    assert 0.15 * image.width < np.hypot(*(middle - spot)) < 0.3 * image.width
    closer = ground("europe", ChartView(SMALLEST, tuple(middle), 2))
    assert ring_round(closer, "Austria").image.width > 1.8 * image.width
