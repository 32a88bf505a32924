from collections import Counter
from dataclasses import replace

import pytest

from tests.art.printing import sheets
from worldwise_wonders.art.decks.faces import card_image
from worldwise_wonders.art.printing.document import Paper
from worldwise_wonders.art.printing.worldwise_kit import print_deck
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILD, WildMix

PLACES = ["Albania", "Baltic Sea", "France", "Italy", "Malta", "Norway", "Spain"]
WILDS = {"standard": WildMix(2, 1), "quick": WildMix(3, 1), "few": WildMix(1, 2)}
TITLE = r"Côte **{nb}** (d\) $places"


@pytest.fixture(scope="module", params=sheets.PAPERS)
def paper(request):
    return request.param


@pytest.fixture(scope="module")
def pages(paper):
    europe = load_deck()
    deck = replace(europe, title=TITLE, places={name: europe.places[name] for name in PLACES}, wilds=WILDS)
    return sheets.pages_of(print_deck(deck, Paper(paper), sheets.quietly).pdf)


def test_every_page_is_of_the_paper_and_within_a_home_printers_reach(pages, paper):
    for page in pages:
        assert sheets.size_of(page) == pytest.approx(sheets.PAPERS[paper], abs=0.01)
        assert sheets.narrowest_margin(page) > 6.1


def test_cards_are_poker_size_at_300_dpi(pages):
    cards = [card for page in pages for card in sheets.pictures_on(page)]
    assert len(cards) == 2 * (7 + 3 + 2 + 1)
    for card in cards:
        assert sorted(card.size) == pytest.approx([63.5, 88.9], abs=0.02)
        assert card.dpi == pytest.approx((300, 300), abs=0.1)


def test_each_card_has_its_own_reference_side_behind_it_the_same_way_up(pages):
    deck = load_deck()
    faces = [(card, side) for card in PLACES for side in ("playing", "reference")]
    faces += [(WILD, "playing"), (SUPER_WILD, "playing"), (WILD, "back")]
    pictures = {face: card_image(deck, *face, 150) for face in faces}

    def identify(placed):
        small = placed.picture.reduce(5)
        return min(faces, key=lambda face: sheets.difference(pictures[face], small))

    found = Counter()
    for odd, even in zip(pages[::2], pages[1::2], strict=True):
        backs = sheets.pictures_on(even)
        for front in sheets.pictures_on(odd):
            place = pytest.approx(sheets.behind(front.bounds, odd), abs=0.02)
            (back,) = (back for back in backs if back.bounds == place)
            assert back.up == (-front.up[0], front.up[1])
            found[identify(front), identify(back)] += 1
    expected = {((card, "playing"), (card, "reference")): 1 for card in PLACES}
    expected |= {(face, face): count for face, count in zip(faces[-3:], (3, 2, 1), strict=True)}
    assert found == expected


def test_every_edge_of_a_card_has_a_cut_mark_in_both_margins(pages):
    cards = [card.bounds for card in sheets.pictures_on(pages[2])]
    paths = sheets.paths_on(pages[2])
    for axis, other in ((0, 1), (1, 0)):
        low, high = min(card[other] for card in cards), max(card[other + 2] for card in cards)
        for edge in {card[axis + end] for card in cards for end in (0, 2)}:
            marks = [path for path in paths if abs((path[axis] + path[axis + 2]) / 2 - edge) < 0.02]
            assert any(mark[other + 2] < low and mark[other] < low - 3 for mark in marks)
            assert any(mark[other] > high and mark[other + 2] > high + 3 for mark in marks)


def test_the_rules_give_the_title_as_written_and_this_decks_wilds(pages):
    text = sheets.text_on(pages[0])
    assert f"WorldWise: {TITLE}" in text
    assert "7 place cards, 3 wilds and 2 super wilds" in text
    assert "Few: 1 wild and 2 super wilds. Print a second copy" in text
