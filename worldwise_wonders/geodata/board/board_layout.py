"""Turns the board's layout, written in longitude and latitude, into spaces and curves on the world plane."""

import math
from itertools import combinations, pairwise
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np
from shapely import LineString, Point
from shapely.ops import substring

from worldwise_wonders.content import formats
from worldwise_wonders.content.toml_file import read_toml
from worldwise_wonders.content.world.board import (
    DIE_SIZE,
    QUESTION_RADIUS,
    SPACE_RADIUS,
    SPINNER_RADIUS,
    SQUARE_SIZE,
    Board,
    Label,
    Line,
)
from worldwise_wonders.content.world.world_plane import BOARD_HEIGHT, WIDTH, XY, project
from worldwise_wonders.errors import UserError
from worldwise_wonders.rules.wonders.state import MAX_PLAYERS
from worldwise_wonders.rules.wonders.track import CONTINENTS, Continent, Route, Track
from worldwise_wonders.words import tr

# A route that leaves the board keeps this much of each edge free for its signpost.
_EDGE_ROOM = 5.0
_SAMPLES_PER_BEND = 16

Position = tuple[
    Annotated[float, msgspec.Meta(ge=-180, le=180)], Annotated[float, msgspec.Meta(ge=-90, le=90)]
]


class _Home(msgspec.Struct, forbid_unknown_fields=True):
    space: Position
    tray: Position


class _Flight(msgspec.Struct, forbid_unknown_fields=True):
    start: Continent
    end: Continent
    via: list[Position]


class _Route(_Flight):
    spaces: str


class _Ocean(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    at: Position


class _Layout(msgspec.Struct, forbid_unknown_fields=True):
    spinner: Position
    die: Position
    title: Position
    compass: Position
    continents: dict[Continent, _Home]
    route: list[_Route]
    flight: list[_Flight] = []
    ocean: list[_Ocean] = []


def lay_out(path: Path) -> Board:
    table = read_toml(path, formats.BOARD_LAYOUT)
    try:
        board = _board(msgspec.convert(table, _Layout))
        _check_room(board)
    except (msgspec.ValidationError, UserError) as error:
        raise UserError(f"{path}: {error}") from error
    return board


def _board(layout: _Layout) -> Board:
    if missing := [continent for continent in CONTINENTS if continent not in layout.continents]:
        raise UserError(tr("[continents] lacks {keys}", keys=", ".join(missing)))
    track = Track(
        tuple(Route(route.start, route.end, route.spaces) for route in layout.route),
        tuple((flight.start, flight.end) for flight in layout.flight),
    )
    spaces = [_at(layout.continents[continent].space) for continent in CONTINENTS]
    steps = []
    for route in layout.route:
        curve = _curve(layout, route)
        stops = [0, *_spread(curve, len(route.spaces)), curve.length]
        lines = tuple(_rounded(substring(curve, start, end)) for start, end in pairwise(stops))
        spaces += [(round(line[0][0] % WIDTH, 2), line[0][1]) for line in lines[1:]]
        steps.append(lines)
    return Board(
        track=track,
        spaces=tuple(spaces),
        steps=tuple(steps),
        flights=tuple(_rounded(_curve(layout, flight)) for flight in layout.flight),
        trays={continent: _at(layout.continents[continent].tray) for continent in CONTINENTS},
        spinner=_at(layout.spinner),
        die=_at(layout.die),
        title=_at(layout.title),
        compass=_at(layout.compass),
        oceans=tuple(Label(ocean.name, _at(ocean.at)) for ocean in layout.ocean),
    )


def _at(position: Position) -> XY:
    x, y = project(*position)
    return round(x, 2), round(y, 2)


def _rounded(line: LineString | Point) -> Line:
    return tuple((round(x, 2), round(y, 2)) for x, y in line.coords)


def _curve(layout: _Layout, way: _Flight) -> LineString:
    """A Catmull-Rom spline through the way's points, each taken the short way round from the last."""
    ends = layout.continents[way.start].space, layout.continents[way.end].space
    points = np.array([_at(position) for position in (ends[0], *way.via, ends[1])])
    points[:, 0] = np.unwrap(points[:, 0], period=WIDTH)
    padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    t = np.linspace(0, 1, _SAMPLES_PER_BEND, endpoint=False)[:, None]
    bends = [
        b + t * (c - a) / 2 + t**2 * (a - 2.5 * b + 2 * c - d / 2) + t**3 * (1.5 * (b - c) + (d - a) / 2)
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    ]
    curve = LineString(np.vstack([*bends, points[-1:]]))
    if curve.length < 3 * QUESTION_RADIUS:
        raise UserError(
            tr("the way from {start} to {end} is too short", start=way.start.text, end=way.end.text)
        )
    return curve


def _spread(curve: LineString, count: int) -> list[float]:
    """Distances along the curve that leave equal gaps between spaces, and keep spaces off the edges."""
    start, end = QUESTION_RADIUS, curve.length - QUESTION_RADIUS
    stretches = [(start, end, count)]
    for edge in (0, WIDTH):
        crossing = curve & LineString([(edge, -WIDTH), (edge, WIDTH)])
        if not crossing.is_empty:
            at = curve.project(crossing.centroid)
            before = round(count * (at - start - _EDGE_ROOM) / (end - start - 2 * _EDGE_ROOM))
            before = min(max(before, 0), count)
            stretches = [(start, at - _EDGE_ROOM, before), (at + _EDGE_ROOM, end, count - before)]
    distances = []
    for first, last, spaces in stretches:
        gap = (last - first - 2 * SPACE_RADIUS * spaces) / (spaces + 1)
        distances += [
            first + gap + SPACE_RADIUS + (gap + 2 * SPACE_RADIUS) * index for index in range(spaces)
        ]
    return distances


def _check_room(board: Board) -> None:
    discs = [(tr("the spinner"), board.spinner, SPINNER_RADIUS), (tr("the die"), board.die, DIE_SIZE * 0.7)]
    for space, continent in enumerate(CONTINENTS):
        discs.append(
            (
                tr("the question space of {continent}", continent=continent.text),
                board.spaces[space],
                QUESTION_RADIUS,
            )
        )
        x, y = board.trays[continent]
        for square in range(MAX_PLAYERS):
            centre = x + (square - (MAX_PLAYERS - 1) / 2) * SQUARE_SIZE, y
            discs.append(
                (tr("the tray of {continent}", continent=continent.text), centre, SQUARE_SIZE / 2 - 0.01)
            )
    for route, chain in zip(board.track.routes, board.track.chains, strict=True):
        for number, space in enumerate(chain[1:-1], 1):
            discs.append(
                (
                    tr(
                        "space {number} from {start} to {end}",
                        number=number,
                        start=route.start.text,
                        end=route.end.text,
                    ),
                    board.spaces[space],
                    SPACE_RADIUS,
                )
            )
    problems = [
        # Translators: {part} is a part of the board, such as "the spinner".
        tr("{part} is off the board", part=name)
        for name, (x, y), radius in discs
        if not (radius <= x <= WIDTH - radius and radius <= y <= BOARD_HEIGHT - radius)
    ]
    problems += [
        tr("{part} overlaps {other}", part=name, other=other)
        for (name, centre, radius), (other, other_centre, other_radius) in combinations(discs, 2)
        if math.dist(centre, other_centre) < radius + other_radius
    ]
    if problems:
        raise UserError("; ".join(dict.fromkeys(problems)))
