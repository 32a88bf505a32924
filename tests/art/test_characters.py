from itertools import combinations
from typing import get_args

import numpy as np
import pytest
from PIL import Image

from worldwise_wonders.art import style
from worldwise_wonders.art.characters.portrait import Mood, render_character
from worldwise_wonders.matches.seating import CHARACTERS

MOODS = get_args(Mood)
RED, BLUE = style.PLAYER_COLOURS["red"], style.PLAYER_COLOURS["blue"]
GROUNDS = style.TABLE, style.IVORY

# Shares of the area that either of two pictures covers.
OUTLINE_MARGIN = 0.15
TONE_MARGIN = 0.35


def covered(picture):
    return np.asarray(picture.getchannel("A")) > 127


def grey(picture, ground):
    laid = Image.alpha_composite(Image.new("RGBA", picture.size, ground), picture)
    return np.asarray(laid.convert("L"), int)


def outline_gap(one, other):
    return (covered(one) ^ covered(other)).sum() / (covered(one) | covered(other)).sum()


def tone_gap(one, other):
    """The share that differs by over an eighth of the way from black to white, on the worse ground."""
    either = covered(one) | covered(other)
    return min((abs(grey(one, ground) - grey(other, ground)) > 32)[either].mean() for ground in GROUNDS)


def told_apart(one, other):
    return outline_gap(one, other) > OUTLINE_MARGIN and tone_gap(one, other) > TONE_MARGIN


def test_the_dozen_come_in_order():
    assert " ".join(CHARACTERS) == (
        "fox penguin lion frog octopus rabbit panda elephant koala toucan turtle giraffe"
    )


@pytest.mark.parametrize("mood", MOODS)
def test_every_two_differ_in_greyscale_when_small(mood):
    small = {name: render_character(name, 40, RED, mood) for name in CHARACTERS}
    assert [(a, b) for a, b in combinations(small, 2) if not told_apart(small[a], small[b])] == []


def test_a_recoloured_copy_is_not_told_apart():
    fox = render_character("fox", 40, RED)
    negative = Image.fromarray(np.asarray(fox) ^ np.array([255, 255, 255, 0], np.uint8))
    assert tone_gap(fox, negative) > TONE_MARGIN
    assert not told_apart(fox, negative)


@pytest.mark.parametrize("name", CHARACTERS)
def test_the_moods_differ_when_small(name):
    for one, other in combinations([render_character(name, 40, RED, mood) for mood in MOODS], 2):
        assert tone_gap(one, other) > 0.15


@pytest.mark.parametrize("mood", MOODS)
@pytest.mark.parametrize("name", CHARACTERS)
class TestEachPicture:
    def test_nothing_is_cut_off(self, name, mood):
        picture = render_character(name, 200, RED, mood)
        assert (picture.mode, picture.size) == ("RGBA", (200, 200))
        left, top, right, bottom = picture.getbbox()
        assert min(left, top) > 0 and max(right, bottom) < 200

    def test_the_players_colour_shows_at_the_smallest_size(self, name, mood):
        red, blue = (np.asarray(render_character(name, 28, colour, mood), int) for colour in (RED, BLUE))
        assert (red[..., 0] - blue[..., 0] > 100).sum() >= 12
        assert (
            abs(np.asarray(render_character(name, 100, BLUE, mood)) - (*BLUE, 255)).sum(axis=2) == 0
        ).any()

    def test_its_edge_stands_out_on_the_table_and_on_ivory(self, name, mood):
        picture = render_character(name, 200, RED, mood)
        solid = np.asarray(picture.getchannel("A")) == 255
        inner = np.logical_and.reduce([np.roll(solid, step, axis) for step in (-1, 1) for axis in (0, 1)])
        for ground in GROUNDS:
            tones = grey(picture, ground)
            assert (abs(tones - tones[0, 0]) > 24)[solid & ~inner].mean() > 0.9
