"""Sheets of poker-size cards, each with its backs mirrored on the next page."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from worldwise_wonders.art import style
from worldwise_wonders.art.printing.document import UNPRINTABLE, Box, Document, Progress
from worldwise_wonders.words import tr

CARD_WIDTH, CARD_HEIGHT = 63.5, 88.9
_MARK_GAP, _LONGEST_MARK, _SHORTEST_MARK, _CROSS = 0.6, 5.0, 2.5, 1.0


class TwoSided(NamedTuple):
    """Each side is drawn into the box that it is given. A `wide` card is held with its long edge on top."""

    front: Callable[[Box], None]
    back: Callable[[Box], None]
    wide: bool = False


class Grid(NamedTuple):
    """Cards touch, so that one cut serves two. `width` and `height` are a card's, as it lies on the sheet."""

    columns: int
    rows: int
    width: float
    height: float

    def outline(self, page: Box) -> Box:
        """It is centred, so a sheet turned on its long edge has each back behind its front."""
        width, height = self.columns * self.width, self.rows * self.height
        return Box((page.width - width) / 2, (page.height - height) / 2, width, height)

    def slot(self, page: Box, position: int, back: bool) -> Box:
        row, column = divmod(position, self.columns)
        if back:
            column = self.columns - 1 - column
        outline = self.outline(page)
        return Box(outline.x + column * self.width, outline.y + row * self.height, self.width, self.height)


_NINE, _EIGHT = Grid(3, 3, CARD_WIDTH, CARD_HEIGHT), Grid(2, 4, CARD_HEIGHT, CARD_WIDTH)


def add_card_sheets(document: Document, cards: Sequence[TwoSided], progress: Progress) -> None:
    document.start_two_sided()
    first_page = document.pdf.page + 1
    grid = _grid_for(document.paper)
    per_sheet = grid.columns * grid.rows
    sheets = [cards[start : start + per_sheet] for start in range(0, len(cards), per_sheet)]
    for number, sheet in enumerate(sheets, 1):
        progress(tr("Laying out the cards"), number - 1, len(sheets))
        for back in (False, True):
            page = document.new_page(tr("Cards (print on both sides)") if number == 1 and not back else "")
            for position, card in enumerate(sheet):
                _draw_side(document, card, grid.slot(page, position, back), back)
            _cut_marks(document, grid, page, crosses=not back)
            _captions(document, grid, page, [document.title, _sheet_caption(number, len(sheets), back)])
    progress(tr("Laying out the cards"), len(sheets), len(sheets))
    document.notes.append(
        tr(
            "Print pages {first} to {last} on both sides, flipped on the long edge, at actual size (100%).",
            first=first_page,
            last=document.pdf.page,
        )
    )


def _sheet_caption(number: int, total: int, back: bool) -> str:
    if back:
        return tr("Sheet {number} of {total} · backs · flip on the long edge", number=number, total=total)
    return tr("Sheet {number} of {total} · fronts · cut from this side", number=number, total=total)


def _grid_for(paper: Box) -> Grid:
    """On Letter, nine cards would leave no room for cut marks that a home printer can reach."""
    outline = _NINE.outline(paper)
    return _NINE if min(outline.x, outline.y) >= UNPRINTABLE + _MARK_GAP + _SHORTEST_MARK else _EIGHT


def _draw_side(document: Document, card: TwoSided, slot: Box, back: bool) -> None:
    draw = card.back if back else card.front
    if card.wide == (slot.width > slot.height):
        draw(slot)
        return
    # Turning the sheet over swaps left and right, so the back leans the other way to share the front's top.
    x, y = slot.middle
    with document.pdf.rotation(-90 if back else 90, x, y):
        draw(Box(x - slot.height / 2, y - slot.width / 2, slot.height, slot.width))


def _cut_marks(document: Document, grid: Grid, page: Box, crosses: bool) -> None:
    """Ticks in the margins. The crosses still guide the knife once the margins are cut off."""
    outline = grid.outline(page)
    xs = [outline.x + column * grid.width for column in range(grid.columns + 1)]
    ys = [outline.y + row * grid.height for row in range(grid.rows + 1)]
    across, down = (min(_LONGEST_MARK, margin - UNPRINTABLE) for margin in (outline.x, outline.y))
    for end, out in ((0, -1), (-1, 1)):
        for x in xs:
            document.line([(x, ys[end] + out * _MARK_GAP), (x, ys[end] + out * down)])
        for y in ys:
            document.line([(xs[end] + out * _MARK_GAP, y), (xs[end] + out * across, y)])
    for x in xs if crosses else ():
        for y in ys:
            document.line([(x - _CROSS, y), (x + _CROSS, y)], style.BRASS_DARK, 0.1)
            document.line([(x, y - _CROSS), (x, y + _CROSS)], style.BRASS_DARK, 0.1)


def _captions(document: Document, grid: Grid, page: Box, texts: Sequence[str]) -> None:
    """One above each column, between its marks."""
    for column, text in enumerate(texts):
        slot = grid.slot(page, column, back=False)
        size = document.fitting_size(text, style.SANS, 6.5, slot.width - 4)
        document.centred((slot.middle[0], slot.y - 3), text, style.SANS, size, style.INK_SOFT)
