"""The Wonders board, as six overlapping sheets."""

from worldwise_wonders.art import style
from worldwise_wonders.art.printing.document import Box, Document, as_jpeg, as_png, pixels
from worldwise_wonders.art.wonders.board import render_board
from worldwise_wonders.art.wonders.line_board import render_line_board
from worldwise_wonders.content.world.board import Board
from worldwise_wonders.words import tr

BOARD = Box(0, 0, 720, 360)
COLUMNS, ROWS = 3, 2
OVERLAP = 8.0
_MARK = 4.5


def tile(column: int, row: int) -> Box:
    """Its part of the board. It runs on under its neighbours to the right and below."""
    width, height = BOARD.width / COLUMNS, BOARD.height / ROWS
    x, y = column * width, row * height
    return Box(x, y, min(width + OVERLAP, BOARD.width - x), min(height + OVERLAP, BOARD.height - y))


def add_board(document: Document, board: Board) -> None:
    size = pixels(BOARD.width), pixels(BOARD.height)
    picture = render_line_board(board, size) if document.saves_ink else render_board(board, size).image
    scale = picture.width / BOARD.width
    for index in range(COLUMNS * ROWS):
        row, column = divmod(index, COLUMNS)
        part = tile(column, row)
        page = document.new_page("" if index else tr("Board (print on one side)"), landscape=True)
        left, top, right, bottom = (round(edge * scale) for edge in (*part[:2], part.right, part.bottom))
        box = part._replace(x=(page.width - part.width) / 2, y=(page.height - part.height) / 2)
        document.picture(
            (as_png if document.saves_ink else as_jpeg)(picture.crop((left, top, right, bottom))), box
        )
        _marks(document, box, column, row)
        caption = _caption(column, row)
        points = document.fitting_size(caption, style.SANS, 7, box.width - 8)
        document.text((box.x + 4, box.y - 2), caption, style.SANS, points, style.INK_SOFT)


def _caption(column: int, row: int) -> str:
    number, total = row * COLUMNS + column + 1, COLUMNS * ROWS
    sentences = [
        tr(
            "Board, sheet {number} of {total}: row {row}, column {column}.",
            number=number,
            total=total,
            row=row + 1,
            column=column + 1,
        ),
        tr("Print on one side. Cut along the solid marks."),
    ]
    if number < total:
        sentences.append(tr("The dashed marks show how far its neighbours overlap it."))
    return " ".join(sentences)


def _marks(document: Document, box: Box, column: int, row: int) -> None:
    """Only in the margins and on the strips that get covered, so that the finished board shows none."""
    for x, outwards in ((box.x, -1), (box.right, 1)):
        for y, downwards in ((box.y, -1), (box.bottom, 1)):
            document.line([(x + outwards, y), (x + _MARK * outwards, y)])
            document.line([(x, y + downwards), (x, y + _MARK * downwards)])
    number = row * COLUMNS + column + 1
    if column < COLUMNS - 1:
        x = box.right - OVERLAP
        for y, outwards in ((box.y, -1), (box.bottom, 1)):
            document.line([(x, y), (x, y + _MARK * outwards)], width=0.25, dash=0.6)
        middle = x + OVERLAP * 0.6, box.middle[1]
        with document.pdf.rotation(90, *middle):
            _glue_label(document, middle, number + 1)
    if row < ROWS - 1:
        y = box.bottom - OVERLAP
        for x, outwards in ((box.x, -1), (box.right, 1)):
            document.line([(x, y), (x + _MARK * outwards, y)], width=0.25, dash=0.6)
        _glue_label(document, (box.middle[0], y + OVERLAP * 0.6), number + COLUMNS)


def _glue_label(document: Document, middle: tuple[float, float], sheet: int) -> None:
    text = tr("Glue sheet {number} over this strip", number=sheet)
    width = max(34, document.width_of(text, style.SANS, 6.5) + 2)
    document.fill(Box(middle[0] - width / 2, middle[1] - 2, width, 4), style.WHITE)
    document.centred(middle, text, style.SANS, 6.5, style.INK)
