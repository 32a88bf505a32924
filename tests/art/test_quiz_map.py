import numpy as np
import pytest

from worldwise_wonders.art.decks.chart import ChartView
from worldwise_wonders.art.decks.quiz_map import Marks, render_quiz_map
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.decks.deck_folders import RESERVED_IDS

WHOLE = ChartView.whole((640, 480))


@pytest.mark.parametrize("deck_id", [*RESERVED_IDS, "world"])
def test_every_place_can_be_clicked_on_the_whole_map_in_the_smallest_window(deck_id):
    deck = load_deck(deck_id)
    drawn = render_quiz_map(deck, WHOLE, Marks())
    assert [place for place in deck.places if drawn.place_at(*drawn.spot(place)) != place] == []
    assert not drawn.named


@pytest.mark.parametrize("place", ["Vatican City", "Monaco", "Malta", "San Marino"])
def test_a_tiny_place_has_room_for_a_finger(place):
    drawn = render_quiz_map(load_deck(), WHOLE, Marks())
    x, y = drawn.spot(place)
    assert {drawn.place_at(x + dx, y + dy) for dx in (-3, 3) for dy in (-3, 3)} == {place}


def test_a_place_that_was_asked_takes_a_colour_and_its_name():
    bare, known, missed = (
        render_quiz_map(load_deck(), WHOLE, Marks(filled=filled))
        for filled in ((), (("Spain", True),), (("Spain", False),))
    )
    x, y = bare.spot("Spain")
    shades = [
        np.asarray(it.image.crop((x - 9, y + 12, x + 9, y + 20))).mean(axis=(0, 1))
        for it in (bare, known, missed)
    ]
    assert min(np.abs(shades[at] - shades[at - 1]).max() for at in range(3)) > 15
    assert set(known.named) == {"Spain"}
