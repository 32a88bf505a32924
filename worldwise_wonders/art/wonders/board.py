"""The whole board of Wonders of the World, at any size."""

from collections.abc import Iterator
from itertools import pairwise

import shapely
from PIL import Image
from shapely import LineString, MultiLineString

from worldwise_wonders.art.canvas import XY, Canvas, Font, dashes, rounded_box, text_size
from worldwise_wonders.art.sprites import AEROPLANE, NIGHT, centred, css, sprite
from worldwise_wonders.art.style import (
    BRASS,
    BRASS_LIGHT,
    IVORY,
    SANS_BOLD,
    SERIF_BOLD,
    SERIF_ITALIC,
    TABLE_DEEP,
    mix,
)
from worldwise_wonders.art.wonders.board_geometry import BoardGeometry, Trail
from worldwise_wonders.art.wonders.board_map import CONTINENT_COLOURS, paint_map
from worldwise_wonders.art.wonders.board_ornaments import draw_compass, draw_frame, draw_title
from worldwise_wonders.art.wonders.board_spaces import question_space_picture, route_space_picture
from worldwise_wonders.art.world.viewport import Viewport
from worldwise_wonders.content.world.board import Board
from worldwise_wonders.content.world.world_plane import WIDTH
from worldwise_wonders.rules.wonders.track import CONTINENTS, Continent, SpaceKind
from worldwise_wonders.words import PLACE, local_name, tr


class BoardPicture(BoardGeometry):
    """`image` is RGB. The places for the spinner's wheel, the die and the pieces are left empty."""

    image: Image.Image


def render_board(board: Board, size: tuple[int, int]) -> BoardPicture:
    """Draws the largest board that fits in `size`."""
    picture = BoardPicture(board, size)
    unit, frame = picture.scale, picture.frame
    inner = picture.size[0] - 2 * frame, picture.size[1] - 2 * frame
    world = paint_map(Viewport(inner, (WIDTH / 2, inner[1] / 2 / unit), unit), board.compass)
    canvas = Canvas(picture.size, TABLE_DEEP)
    canvas.paste(world, (frame, frame))
    del world
    for ocean in board.oceans:
        name, italic = local_name(ocean.text, PLACE), Font(SERIF_ITALIC, unit * 4.6)
        # The layout leaves it little more room than the English needs.
        room = 1.1 * text_size(ocean.text, italic)[0] / text_size(name, italic)[0]
        italic = Font(SERIF_ITALIC, unit * 4.6 * min(1, room))
        canvas.text(
            picture.to_pixel(ocean.at), name, italic, (140, 198, 200), tracking=unit * 0.55 * min(1, room)
        )
    draw_compass(canvas, picture.to_pixel(board.compass), unit)
    draw_title(canvas, picture.to_pixel(board.title), unit)
    _draw_rests(canvas, picture)
    flights = [picture.flight(start, end) for start, end in board.track.flights]
    for flight in flights:
        _draw_flight(canvas, flight, [other for other in flights if other != flight], unit)
    steps = [picture.step(*pair) for chain in board.track.chains for pair in pairwise(chain)]
    _draw_roads(canvas, steps, unit)
    _draw_spaces(canvas, board, picture)
    for continent in CONTINENTS:
        _draw_tray(canvas, picture, continent)
    for arrow, middle, text, font in signposts(board, picture):
        canvas.stroke(arrow, NIGHT, unit * 0.8, 0.6)
        canvas.fill(arrow, BRASS_LIGHT)
        canvas.text(middle, text, font, BRASS_LIGHT, halo=NIGHT, halo_width=unit * 0.5, halo_opacity=0.45)
    draw_frame(canvas, picture)
    picture.image = canvas.image
    return picture


def _draw_rests(canvas: Canvas, geometry: BoardGeometry) -> None:
    """Where the spinner and the die lie."""
    unit = geometry.scale
    x, y = geometry.spinner_centre
    for spread in range(6):
        canvas.disc(
            (x + unit * 0.4, y + unit * 0.9), geometry.spinner_radius + unit * spread * 0.3, NIGHT, 0.12
        )
    mat = shapely.Point(geometry.die.centre).buffer(geometry.die.side * 0.8, quad_segs=24)
    canvas.fill(mat, NIGHT, 0.35)
    canvas.stroke(mat, BRASS, unit * 0.3, 0.9)
    canvas.stroke(dashes(LineString(mat.buffer(-unit).exterior), unit * 0.3, unit), BRASS, unit * 0.3, 0.7)


def _draw_flight(canvas: Canvas, trail: Trail, others: list[Trail], unit: float) -> None:
    for stroke in trail.strokes:
        line = dashes(LineString(stroke), unit * 2, unit * 1.7)
        canvas.stroke(line, NIGHT, unit * 1.15, 0.55)
        canvas.stroke(line, IVORY, unit * 0.5)
    traffic = MultiLineString([stroke for other in others for stroke in other.strokes])
    share = min((0.55, 0.35, 0.7), key=lambda at: traffic.dwithin(shapely.Point(trail.at(at)), unit * 14))
    plane = sprite(
        f'<g transform="rotate({-trail.heading(share)})"><path d="{AEROPLANE}" fill="{css(IVORY)}" '
        f'stroke="{css(NIGHT)}" stroke-opacity="0.6" stroke-width="9" stroke-linejoin="round" '
        'paint-order="stroke"/></g>',
        (140, 140),
        (round(unit * 12),) * 2,
    )
    canvas.paste(plane, centred(plane, trail.at(share)))


def _draw_roads(canvas: Canvas, steps: list[Trail], unit: float) -> None:
    roads = shapely.line_merge(MultiLineString([stroke for step in steps for stroke in step.strokes]))
    shadow = shapely.transform(roads, lambda points: points + unit * 0.35)
    canvas.stroke(shadow, NIGHT, unit * 3.9, 0.3)
    for colour, width in ((mix(BRASS, NIGHT, 0.7), 3.5), (BRASS_LIGHT, 3.0), (mix(BRASS, NIGHT, 0.62), 1.9)):
        canvas.stroke(roads, colour, unit * width)


def _draw_spaces(canvas: Canvas, board: Board, geometry: BoardGeometry) -> None:
    kinds = set(board.track.kinds) - {SpaceKind.QUESTION}
    pictures = {kind: route_space_picture(geometry.radii[-1], kind) for kind in kinds}
    for space, kind in enumerate(board.track.kinds):
        if kind is SpaceKind.QUESTION:
            picture = question_space_picture(geometry.radii[space], CONTINENT_COLOURS[CONTINENTS[space]])
        else:
            picture = pictures[kind]
        canvas.paste(picture, centred(picture, geometry.centres[space]))


def _draw_tray(canvas: Canvas, geometry: BoardGeometry, continent: Continent) -> None:
    """A plaque with the continent's name over its row of squares."""
    unit, squares, colour = geometry.scale, geometry.squares[continent], CONTINENT_COLOURS[continent]
    (first, y), (last, _), half = squares[0].centre, squares[-1].centre, squares[0].side / 2
    edges = first - half - unit, y - half - unit * 5.6, last + half + unit, y + half + unit
    plaque = rounded_box(*edges, unit * 1.4)
    canvas.fill(shapely.transform(plaque, lambda points: points + unit * 0.5), NIGHT, 0.35)
    canvas.fill(plaque, mix(TABLE_DEEP, colour, 0.1), 0.94)
    canvas.stroke(plaque, BRASS, unit * 0.35)
    for square in squares:
        x, inner = square.centre[0], half - unit * 0.3
        box = rounded_box(x - inner, y - inner, x + inner, y + inner, unit * 0.6)
        canvas.fill(box, colour, 0.16)
        canvas.stroke(box, colour, unit * 0.18, 0.7)
    name, size = continent.text.upper(), unit * 4
    size *= min(1, (last - first + 2 * half) / text_size(name, Font(SERIF_BOLD, size), unit * 0.1)[0])
    centre = (first + last) / 2, y - half - unit * 2.6
    canvas.text(centre, name, Font(SERIF_BOLD, size), mix(colour, IVORY, 0.6), tracking=unit * 0.1)


def signposts(board: Board, geometry: BoardGeometry) -> Iterator[tuple[shapely.Polygon, XY, str, Font]]:
    """Where a route leaves the board, an arrow at each edge, and the words that say where it leads."""
    unit = geometry.scale
    font = Font(SANS_BOLD, unit * 3.5)
    ends = [
        end
        for route, chain in zip(board.track.routes, board.track.chains, strict=True)
        for pair in pairwise(chain)
        if len(strokes := geometry.step(*pair).strokes) > 1
        for end in ((strokes[0][-1], route.end), (strokes[1][0], route.start))
    ]
    for (x, y), goal in ends:
        out = 1 if x > geometry.size[0] / 2 else -1
        arrow = shapely.Polygon(
            [(x, y), *((x - out * unit * 4.6, y + side * unit * 3.4) for side in (-1, 1))]
        )
        # Translators: a signpost at the edge of the board, where a route leaves it.
        text = (
            tr("← to {continent:the}", continent=goal.in_sentence)
            if out < 0
            else tr("to {continent:the} →", continent=goal.in_sentence)
        )
        yield arrow, (x - out * (text_size(text, font)[0] / 2 + unit * 1.8), y + unit * 9), text, font
