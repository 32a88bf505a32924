"""Every reference side, as laid out (W2, W3)."""

from functools import lru_cache
from itertools import combinations

import pytest
import shapely

from worldwise_wonders.art.canvas import Font, text_size
from worldwise_wonders.art.decks.atlas import atlas_of
from worldwise_wonders.art.decks.reference_plan import plan_reference
from worldwise_wonders.art.decks.reference_side import reference_colours
from worldwise_wonders.content.decks.deck import read_deck
from worldwise_wonders.paths import MAPS

DECKS = {folder.name: read_deck(folder) for folder in sorted((MAPS / "decks").iterdir())}


@lru_cache(maxsize=1)
def panels(deck, name):
    return plan_reference(atlas_of(deck), name).panels


@pytest.mark.parametrize(("deck_id", "name"), [(key, name) for key in DECKS for name in DECKS[key].places])
def test_every_card_is_well_labelled(deck_id, name):
    deck = DECKS[deck_id]
    check_the_labelled_and_coloured_neighbours_are_the_graphs(deck, name)
    check_no_label_meets_another_a_leader_an_inset_or_the_edge(deck, name)
    check_each_label_lies_on_its_place_or_points_at_it(deck, name)
    check_a_neighbour_with_a_card_is_named_large_and_its_border_is_in_sight(deck, name)


def check_the_labelled_and_coloured_neighbours_are_the_graphs(deck, name):
    cardless = deck.places[name].cardless_neighbours
    written = [label.text.replace("\n", " ") for panel in panels(deck, name) for label in panel.labels]
    assert sorted(text for text in written if text != name) == sorted(
        [*deck.graph[name], *(f"({other})" for other in cardless)]
    )
    assert reference_colours(atlas_of(deck), name).keys() == {name, *deck.graph[name], *cardless}


def check_no_label_meets_another_a_leader_an_inset_or_the_edge(deck, name):
    for panel in panels(deck, name):
        free = shapely.box(0, 0, *panel.drawing.view.size)
        for inset in panel.insets:
            free -= shapely.box(*inset.rect)
        for label in panel.labels:
            assert free.contains(label.box), label.text
            width, height = text_size(label.text, Font(label.request.face, label.size))
            assert label.box.area > 0.8 * width * height
        for a, b in combinations(panel.labels, 2):
            for ours in filter(None, (a.box, a.leader)):
                for theirs in filter(None, (b.box, b.leader)):
                    assert not ours.intersects(theirs), (a.text, b.text)


def check_each_label_lies_on_its_place_or_points_at_it(deck, name):
    for panel in panels(deck, name):
        for label in panel.labels:
            place = panel.drawing.shape(label.request.place)
            if label.anchor:
                assert place.distance(shapely.Point(label.anchor)) < 3, label.text
            else:
                under = sum((shapely.make_valid(part) & label.box).area for part in place.geoms)
                assert under > 0.9 * label.box.area, label.text


def check_a_neighbour_with_a_card_is_named_large_and_its_border_is_in_sight(deck, name):
    for panel in panels(deck, name):
        picture = shapely.box(0, 0, *panel.drawing.view.size)
        assert all(line.intersects(picture) for line in panel.borders.values())
        assert all(label.size >= 25 for label in panel.labels if label.request.place in deck.places)


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Italy", "Vatican City"),
        ("Vatican City", "Italy"),
        ("France", "Monaco"),
        ("Turkey", "Azerbaijan"),
        ("Azerbaijan", "Turkey"),
        ("Bosnia and Herzegovina", "Adriatic Sea"),
        ("Adriatic Sea", "Bosnia and Herzegovina"),
        ("Adriatic Sea", "Slovenia"),
    ],
)
def test_a_very_short_contact_has_a_marker(name, other):
    (panel,) = panels(DECKS["europe"], name)
    assert shapely.MultiPoint([*panel.markers, *panel.dots.values()]).distance(panel.borders[other]) < 8


@pytest.mark.parametrize(
    ("name", "captions"), [("Portugal", ["Azores", "Madeira"]), ("Spain", ["Canary Islands"])]
)
def test_far_islands_go_in_insets(name, captions):
    assert [inset.caption for inset in panels(DECKS["europe"], name)[0].insets] == captions
