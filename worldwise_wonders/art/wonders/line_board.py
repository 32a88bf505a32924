"""The board of Wonders in black lines on white."""

from itertools import pairwise

import numpy as np
import shapely
from PIL import Image
from shapely import LineString, MultiLineString
from shapely.affinity import translate

from worldwise_wonders.art.canvas import Canvas, Font, dashes, rounded_box, shrunk_to_fit
from worldwise_wonders.art.style import BLACK, SERIF_BOLD, SERIF_ITALIC, WHITE
from worldwise_wonders.art.wonders.board import signposts
from worldwise_wonders.art.wonders.board_geometry import BoardGeometry
from worldwise_wonders.art.wonders.board_spaces import JOKER_LETTER
from worldwise_wonders.art.world.viewport import Viewport
from worldwise_wonders.art.world.world_layers import in_view
from worldwise_wonders.content.world.board import Board
from worldwise_wonders.content.world.world_plane import WIDTH
from worldwise_wonders.content.world.world_shapes import load_layer
from worldwise_wonders.rules.wonders.track import CONTINENTS, SpaceKind
from worldwise_wonders.words import PLACE, local_name, tr


def render_line_board(board: Board, size: tuple[int, int]) -> Image.Image:
    geometry = BoardGeometry(board, size)
    unit, frame, (width, height) = geometry.scale, geometry.frame, geometry.size
    canvas, inner = Canvas(geometry.size, WHITE), (width - 2 * frame, height - 2 * frame)
    coasts = in_view(load_layer("continents"), Viewport(inner, (WIDTH / 2, inner[1] / 2 / unit), unit))
    canvas.stroke(translate(coasts, frame, frame), BLACK, 2.5)
    for ocean in board.oceans:
        canvas.text(
            geometry.to_pixel(ocean.at),
            local_name(ocean.text, PLACE),
            Font(SERIF_ITALIC, unit * 4.6),
            BLACK,
        )
    title = tr("Wonders of the World")
    canvas.text(
        geometry.to_pixel(board.title),
        title,
        shrunk_to_fit(Font(SERIF_BOLD, unit * 9), title, 70 * unit),
        BLACK,
    )
    for start, end in board.track.flights:
        for stroke in geometry.flight(start, end).strokes:
            canvas.stroke(dashes(LineString(stroke), unit * 2, unit * 1.7), BLACK, unit * 0.4)
    steps = [geometry.step(*pair) for chain in board.track.chains for pair in pairwise(chain)]
    roads = shapely.line_merge(MultiLineString([stroke for step in steps for stroke in step.strokes]))
    canvas.stroke(roads, BLACK, unit * 2.6)
    canvas.stroke(roads, WHITE, unit * 2)
    canvas.stroke(
        shapely.Point(geometry.spinner_centre).buffer(geometry.spinner_radius, 32), BLACK, unit * 0.3
    )
    for centre, radius, kind in zip(geometry.centres, geometry.radii, board.track.kinds, strict=True):
        _draw_space(canvas, centre, radius, kind, unit)
    for continent in CONTINENTS:
        squares = geometry.squares[continent]
        (first, y), (last, _), half = squares[0].centre, squares[-1].centre, squares[0].side / 2
        plaque = rounded_box(
            first - half - unit, y - half - unit * 5.6, last + half + unit, y + half + unit, unit
        )
        canvas.fill(plaque, WHITE)
        boxes = [shapely.Point(it.centre).buffer(half * 0.9, cap_style="square") for it in squares]
        canvas.stroke(shapely.GeometryCollection([plaque, *boxes]), BLACK, unit * 0.25)
        name = continent.text.upper()
        font = shrunk_to_fit(Font(SERIF_BOLD, unit * 4), name, last - first + 2 * half)
        canvas.text(((first + last) / 2, y - half - unit * 2.6), name, font, BLACK)
    for arrow, middle, text, font in signposts(board, geometry):
        canvas.fill(arrow, BLACK)
        canvas.text(middle, text, font, BLACK, halo=WHITE, halo_width=unit * 0.5)
    edge = shapely.box(frame, frame, width - frame, height - frame)
    canvas.fill(shapely.box(0, 0, width, height) - edge, WHITE)
    canvas.stroke(edge, BLACK, unit * 0.4)
    return canvas.image


def _draw_space(
    canvas: Canvas, centre: tuple[float, float], radius: float, kind: SpaceKind, unit: float
) -> None:
    canvas.disc(centre, radius, BLACK)
    canvas.disc(centre, radius - unit * (0.7 if kind is SpaceKind.QUESTION else 0.35), WHITE)
    if kind is SpaceKind.SPINNER:
        turns = np.arange(7) * 2 * np.pi / 7
        ends = np.c_[np.sin(turns), -np.cos(turns)] * radius * 0.9 + centre
        canvas.stroke(MultiLineString([[centre, end] for end in ends]), BLACK, unit * 0.3)
    elif kind in (SpaceKind.QUESTION, SpaceKind.JOKER):
        canvas.text(
            centre, JOKER_LETTER() if kind is SpaceKind.JOKER else "?", Font(SERIF_BOLD, radius * 1.4), BLACK
        )
