import re
from dataclasses import replace

import numpy as np
import pytest

from tests.art.printing import sheets
from worldwise_wonders.art.printing import board_sheets
from worldwise_wonders.art.printing.document import Paper
from worldwise_wonders.art.printing.wonders_kit import print_wonders
from worldwise_wonders.art.wonders.board import render_board
from worldwise_wonders.content.questions.asking import country_names
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.world.board import load_board

BOARD_PAGES, FIRST_CARD_PAGE = slice(1, 7), 10


@pytest.fixture(scope="module")
def pack():
    whole = load_pack()
    ancient = [whole.ancient_pile(wonder)[0] for wonder in range(7)]
    cards = list(whole.cards.values())[::90]
    return replace(whole, cards={c.id: c for c in cards}, ancient={c.id: c for c in ancient})


@pytest.fixture(scope="module", params=sheets.PAPERS)
def printout(request, pack):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(board_sheets, "pixels", lambda mm: round(2 * mm))  # Quick to draw.
        return print_wonders(pack, load_board(), Paper(request.param), sheets.quietly)


@pytest.fixture(scope="module")
def pages(printout):
    return sheets.pages_of(printout.pdf)


def test_the_notes_say_which_pages_to_print_how(printout, pages):
    assert [re.findall(r"\d+ to \d+ on \w+", note) for note in printout.notes] == [
        ["1 to 9 on one"],
        [f"{FIRST_CARD_PAGE + 1} to {len(pages)} on both"],
    ]
    assert printout.warnings == []


def test_every_page_is_within_a_home_printers_reach(pages):
    assert min(map(sheets.narrowest_margin, pages)) > 6.1


def test_the_six_sheets_glue_together_into_the_board(pages):
    whole = np.asarray(render_board(load_board(), (1440, 720)).image, float)
    covered = np.zeros(whole.shape[:2], int)
    for number, page in enumerate(pages[BOARD_PAGES]):
        (tile,) = sheets.pictures_on(page)
        assert tile.dpi == pytest.approx((50.8, 50.8), abs=0.01)
        x, y = number % 3 * 480, number // 3 * 360
        part = np.s_[y : y + tile.picture.height, x : x + tile.picture.width]
        assert np.abs(whole[part] - np.asarray(tile.picture)).mean() < 4
        covered[part] += 1
    assert covered.min() == 1
    assert (covered[0] == 2).sum() == 2 * 16


def test_six_players_get_their_pieces_at_300_dpi(pages):
    spinner_pawns_and_die, puzzles_and_passes = map(sheets.pictures_on, pages[7:9])
    assert len(spinner_pawns_and_die) == 1 + 2 * 6 + 6
    assert len({placed.picture.tobytes() for placed in puzzles_and_passes}) == 6 + 6
    for placed in spinner_pawns_and_die + puzzles_and_passes:
        assert placed.dpi == pytest.approx((300, 300), rel=0.01)


def test_a_picture_side_has_only_the_name_and_its_questions_are_behind_it(pages, pack):
    found = []
    for front, back in zip(pages[FIRST_CARD_PAGE::2], pages[FIRST_CARD_PAGE + 1 :: 2], strict=True):
        assert all(p.dpi == pytest.approx((300, 300), abs=0.5) for p in sheets.pictures_on(front))
        for bounds in sheets.paths_on(front):
            if sorted(np.subtract(bounds[2:], bounds[:2])) == pytest.approx([63.5, 88.9], abs=0.02):
                safe = np.add(sheets.behind(bounds, front), (2.5, 2.5, -2.5, -2.5))
                found.append((sheets.text_on(front, bounds), sheets.text_on(back, safe)))
    cards = [*pack.cards.values(), *pack.ancient.values()]
    assert [name for name, _ in found] == [card.name for card in cards]
    for card, (_, text) in zip(cards, found, strict=True):
        wanted = [card.name, *(part for q in card.questions for part in (q.text, *q.choices, q.footnote))]
        if card.id in pack.cards:
            wanted += [country_names(card), card.info, card.joker.text, card.joker.answers[0]]
        # The reader runs the lines of turned text together, in an order of its own.
        assert [word for word in " ".join(wanted).split() if word not in text] == []
