"""The loose parts of Wonders: the spinner and its needle, a die, pawns, boarding passes and puzzles."""

from collections.abc import Sequence
from pathlib import Path

import shapely
from PIL import Image

from worldwise_wonders.art import style
from worldwise_wonders.art.printing.board_sheets import BOARD
from worldwise_wonders.art.printing.document import Box, Document, pixels
from worldwise_wonders.art.style import PLAYER_COLOURS, Colour, mix
from worldwise_wonders.art.wonders.board_geometry import BoardGeometry
from worldwise_wonders.art.wonders.puzzle import CELLS, render_puzzle
from worldwise_wonders.art.wonders.spinner import WONDER_COLOURS, render_spinner
from worldwise_wonders.art.wonders.tokens import PASS_SHAPE, render_boarding_pass, render_die, render_pawn
from worldwise_wonders.content.questions.cards import ancient_name
from worldwise_wonders.content.world.board import Board
from worldwise_wonders.words import tr, trc

_MARGIN, _HEADING_ROOM = 14.0, 12.0
_DIE, _TAB = 18.0, 5.0
# A cross that folds into a cube whose opposite faces add up to seven: each face's column and row.
DIE_NET = {2: (1, 0), 3: (0, 1), 1: (1, 1), 4: (2, 1), 6: (3, 1), 5: (1, 2)}
_PAWN_WIDTH, _PAWN_HEIGHT, _PAWN_FOOT = 16.0, 24.0, 8.0
_PASS_WIDTH, _PUZZLE_WIDTH = 57.0, 84.0


def add_pieces(document: Document, board: Board, ancient_pictures: Sequence[Path]) -> None:
    room = document.new_page(tr("Spinner, die and pawns")).inset(_MARGIN)
    y = _spinner(document, room, board, ancient_pictures)
    _pawns(document, room._replace(y=y + 8, width=len(PLAYER_COLOURS) * _PAWN_WIDTH))
    die_width = 4 * _DIE + _TAB
    _die(document, room._replace(x=room.right - die_width, y=y + 8, width=die_width))
    room = document.new_page(tr("Puzzles and boarding passes")).inset(_MARGIN)
    y = _puzzles(document, room)
    _passes(document, room._replace(y=y))
    if document.saves_ink:
        document.notes.append(tr("Colour in each player’s pawn, puzzle and boarding pass, and the spinner."))


def _heading(document: Document, room: Box, title: str, advice: str) -> float:
    document.text((room.x, room.y + 4), title, style.SERIF_BOLD, 13, style.TABLE)
    size = document.fitting_size(advice, style.SANS, 8, room.width)
    document.text((room.x, room.y + 8.5), advice, style.SANS, size, style.INK_SOFT)
    return room.y + _HEADING_ROOM


def _spinner(document: Document, room: Box, board: Board, pictures: Sequence[Path]) -> float:
    advice = tr(
        "Glue both to card and cut them out. Join them loosely with a paper fastener through the crosses."
    )
    top = _heading(document, room, tr("Spinner and needle"), advice)
    geometry = BoardGeometry(board, (round(BOARD.width), round(BOARD.height)))
    diameter = 2 * geometry.spinner_radius
    wheel = Box(room.x, top, diameter, diameter)
    document.picture(render_spinner(pictures, pixels(diameter)), wheel)
    _pivot(document, wheel.middle)
    x = wheel.right + 6
    for wonder, colour in enumerate(WONDER_COLOURS):
        y = top + 2 + wonder * 5.5
        document.fill(Box(x, y, 3.6, 3.6), colour)
        size = document.fitting_size(ancient_name(wonder), style.SANS, 8, room.right - x - 5.5)
        document.text((x + 5.5, y + 2.9), ancient_name(wonder), style.SANS, size, style.INK)
    _needle(document, ((x + room.right) / 2, wheel.bottom - diameter * 0.22), diameter * 0.39)
    return wheel.bottom


def _needle(document: Document, pivot: tuple[float, float], length: float) -> None:
    """The broad tail balances the point, so that the needle favours no side."""
    half = [(0, -length), (5, 12 - length), (2.5, 11 - length), (4, 0), (8, length * 0.5), (0, length * 0.42)]
    blade = shapely.Polygon([*half, *((-x, y) for x, y in reversed(half[1:-1]))])
    outline = shapely.get_coordinates(blade | shapely.Point(0, 0).buffer(6.5)) + pivot
    document.polygon([(x, y) for x, y in outline], style.WRONG)
    document.line([(x, y) for x, y in outline], width=0.3)
    document.disc(pivot, 4, style.BRASS_LIGHT)
    _pivot(document, pivot)


def _pivot(document: Document, middle: tuple[float, float]) -> None:
    x, y = middle
    document.line([(x - 2, y), (x + 2, y)])
    document.line([(x, y - 2), (x, y + 2)])


def _pawns(document: Document, room: Box) -> None:
    top = _heading(document, room, tr("Pawns"), tr("Fold each into a tent, and glue one foot on the other."))
    for seat, colour in enumerate(PLAYER_COLOURS.values()):
        strip = Box(room.x + seat * _PAWN_WIDTH, top, _PAWN_WIDTH, 2 * (_PAWN_HEIGHT + _PAWN_FOOT))
        document.fill(strip, colour)
        side = Image.new("RGB", (pixels(_PAWN_WIDTH), pixels(_PAWN_HEIGHT)), mix(colour, style.IVORY, 0.7))
        pawn = render_pawn(colour, pixels(_PAWN_HEIGHT - 3))
        side.paste(pawn, ((side.width - pawn.width) // 2, (side.height - pawn.height) // 2), pawn)
        ridge = strip.middle[1]
        document.picture(side.rotate(180), strip._replace(y=ridge - _PAWN_HEIGHT, height=_PAWN_HEIGHT))
        document.picture(side, strip._replace(y=ridge, height=_PAWN_HEIGHT))
        for y in (ridge - _PAWN_HEIGHT, ridge, ridge + _PAWN_HEIGHT):
            document.line([(strip.x, y), (strip.right, y)], dash=0.6)
        document.frame(strip)


def _die(document: Document, room: Box) -> None:
    top = (
        _heading(
            document,
            room,
            trc("for rolling", "Die"),
            tr("If you have none: fold it, and glue the tabs inside."),
        )
        + _TAB
    )
    faces = {
        face: Box(room.x + column * _DIE, top + row * _DIE, _DIE, _DIE)
        for face, (column, row) in DIE_NET.items()
    }
    tabs = [(face, 0, down) for face in (3, 4, 6) for down in (-1, 1)] + [(6, 1, 0)]
    for face, right, down in tabs:
        x, y = faces[face].middle
        steps = ((0, -1), (_TAB, -0.45), (_TAB, 0.45), (0, 1))
        corners = [(_DIE / 2 + out, along * _DIE / 2) for out, along in steps]
        document.line(
            [(x + out * right + along * down, y + out * down + along * right) for out, along in corners]
        )
    for face, box in faces.items():
        document.picture(render_die(face, pixels(_DIE)), box)
        document.frame(box, style.INK_SOFT)


def _puzzles(document: Document, room: Box) -> float:
    top = _heading(document, room, tr("Puzzles"), tr("Cut out each one, then cut it into its six pieces."))
    height = _PUZZLE_WIDTH * 2 / 3
    for seat, colour in enumerate(PLAYER_COLOURS.values()):
        row, column = divmod(seat, 2)
        x = room.right - _PUZZLE_WIDTH if column else room.x
        _puzzle(document, Box(x, top + row * (height + 1), _PUZZLE_WIDTH, height), colour)
    return top + 3 * (height + 1) + 4


def _puzzle(document: Document, box: Box, colour: Colour) -> None:
    puzzle = render_puzzle(colour, pixels(box.width))
    whole = Image.new("RGB", puzzle.tray.size, style.WHITE)
    for piece in puzzle.pieces.values():
        whole.paste(piece.image, piece.offset, piece.image)
    document.picture(whole, box)
    for continent, (column, row) in CELLS.items():
        x = box.middle[0] + (column - 1) * box.width * 0.32
        y = box.y + box.height * (0.925 if row else 0.075)
        width = document.width_of(continent.text, style.SANS_BOLD, 6) + 2
        document.fill(Box(x - width / 2, y - 1.4, width, 2.8), mix(colour, style.TABLE_DEEP, 0.65))
        document.centred((x, y), continent.text, style.SANS_BOLD, 6, style.IVORY)


def _passes(document: Document, room: Box) -> None:
    top = _heading(document, room, tr("Boarding passes"), tr("One for each player."))
    height = _PASS_WIDTH / PASS_SHAPE
    for seat, colour in enumerate(PLAYER_COLOURS.values()):
        row, column = divmod(seat, 3)
        x = room.x + column * (room.width - _PASS_WIDTH) / 2
        box = Box(x, top + row * (height + 2), _PASS_WIDTH, height)
        document.picture(render_boarding_pass(colour, pixels(_PASS_WIDTH)), box)
        document.frame(box, style.INK_SOFT, 0.1)
