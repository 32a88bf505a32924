"""Lays out a reference side: its maps, where each neighbour's name goes (W2, W3), and its small print."""

from contextlib import suppress
from dataclasses import dataclass, replace

import shapely
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import XY
from worldwise_wonders.art.decks.atlas import Atlas, Drawing
from worldwise_wonders.art.decks.framing import Inset
from worldwise_wonders.art.decks.label_placing import place_labels, place_numbers
from worldwise_wonders.art.decks.labels import Label, NoRoom, Request
from worldwise_wonders.art.decks.map_paint import TINY, short_contact, tiny_spot
from worldwise_wonders.art.decks.reference_frames import CAPTION_HEIGHT, Sketch, Subject
from worldwise_wonders.art.decks.reference_key import Key, lay_out_key
from worldwise_wonders.art.text.layout import lay_out
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.words import alphabetical, either, together, tr

MAP_SIZE = 698, 800
"""The room that the maps share with the key and the notes."""
MARKER_RADIUS = 15
NOTE_SIZE, NOTE_LINE, INDENT = 20, 25, 12

_SHORT = 20  # Pixels: a shared line that spans less is ringed.
_CROWD = 20  # Neighbours. More never fit one map well, and finding that out is slow.
_THRONG = 30  # Neighbours. With more, numbers are smaller and nothing is ringed.
_MOST_TAGS = 7  # More would hide the map that they explain.
_MOST_RINGS_WITH_A_KEY = 3
_LOWEST_MAP = 330
_ISLET = 2500  # Square pixels. If a place has nothing larger, the sea's name keeps off it all.


@dataclass(frozen=True)
class Panel:
    drawing: Drawing
    corner: tuple[int, int]
    labels: list[Label]
    borders: dict[str, BaseGeometry]
    """The line shared with each neighbour that this panel names, in pixels."""
    markers: list[XY]
    dots: dict[str, XY]
    """Places too small to see."""
    dot_radius: float
    insets: list[Inset]
    caption: str


@dataclass(frozen=True)
class ReferencePlan:
    panels: list[Panel]
    key: Key | None
    """Stands under the maps, if they cannot hold every name."""
    notes: list[str]
    """Lines of small print, which come last."""
    partial: bool
    """The place goes on beyond the deck's region, where its neighbours are not shown."""


def plan_reference(atlas: Atlas, place: str) -> ReferencePlan:
    """Every name goes on the map. Where that would crowd it, the small places get numbers and a key."""
    deck, (width, height) = atlas.deck, MAP_SIZE
    neighbours = [
        other
        for group in (deck.graph[place], deck.places[place].cardless_neighbours)
        for other in sorted(group, key=lambda other: (alphabetical(deck.name_of(other)), other))
    ]
    ems = (width - 2 * INDENT) / NOTE_SIZE
    notes = [line.text for note in notes_on(deck, place) for line in lay_out(note, style.SANS_ITALIC, ems)]
    height -= NOTE_LINE * len(notes) + 4 * bool(notes)
    subject, partial = Subject(atlas, place, neighbours), place in atlas.stored.partial
    if len(neighbours) <= _CROWD:
        with suppress(NoRoom):
            panels = [_panel(atlas, place, sketch) for sketch in subject.sketches((width, height))]
            return ReferencePlan(panels, None, notes, partial)
    key = None
    if neighbours:
        names = [_request(atlas, other, None) for other in neighbours]
        spare = max(height - max(subject.height_at(width), _LOWEST_MAP), height * 0.25)
        key = lay_out_key(names, width - INDENT, spare, height - _LOWEST_MAP)
    sketches = subject.sketches((width, height - (key.height if key else 0)), crowded=True)
    radius = 14 if len(neighbours) <= _THRONG else 11.5 if len(neighbours) <= 70 else 9
    panels = [_panel(atlas, place, sketch, radius) for sketch in sketches]
    return ReferencePlan(_numbered(panels, neighbours), key, notes, partial)


def notes_on(deck: Deck, place: str) -> list[str]:
    """What the map cannot show. A face is the same with W29 on or off, so this is true of both."""
    notes = []
    if wider := deck.wider_seas(place):
        seas = together([deck.in_sentence(sea) for sea in deck.by_name(wider)])
        # Translators: "seas count widely" is the name of a house rule.
        notes.append(tr("If seas count widely, it also touches {seas:the}.", seas=seas))
    if place in deck.parts.values():
        parts = {part for land in deck.places if (part := deck.wider_seas(land).get(place))}
        if parts:
            seas = together([deck.in_sentence(part, "sea") for part in deck.by_name(parts)], either)
            notes.append(tr("If seas count widely, it also touches all land on {seas:the}.", seas=seas))
    return [*notes, deck.note] if deck.note else notes


def _numbered(panels: list[Panel], neighbours: list[str]) -> list[Panel]:
    """The numbers run in the order of the key."""
    discs = {label.request.place for panel in panels for label in panel.labels if label.is_number}
    numbers = {other: str(number) for number, other in enumerate(filter(discs.__contains__, neighbours), 1)}

    def written(label: Label) -> Label:
        return replace(label, text=numbers[label.request.place]) if label.is_number else label

    return [replace(panel, labels=list(map(written, panel.labels))) for panel in panels]


def _panel(atlas: Atlas, place: str, sketch: Sketch, disc: float | None = None) -> Panel:
    """With `disc`, names that do not fit give way to discs of that radius. Else it may raise `NoRoom`."""
    view, neighbours = sketch.view, sketch.neighbours
    drawing = atlas.draw(view)
    borders = {other: view.shape(atlas.border(place, other)) for other in neighbours}
    tiny, dot_radius = (TINY / 2, 3.5) if disc else (TINY, 6)
    spots = {other: tiny_spot(drawing.shape(other), tiny) for other in (place, *neighbours)}
    dots = {other: spot for other, spot in spots.items() if spot}
    markers = [
        spot
        for other, line in borders.items()
        if other in atlas.deck.places
        and not dots.keys() & {place, other}
        and not (disc and tiny_spot(drawing.shape(other), 2 * TINY))
        and (spot := short_contact(line, _SHORT / 2 if disc else _SHORT))
    ]
    if disc and (len(markers) > _MOST_RINGS_WITH_A_KEY or len(neighbours) > _THRONG):
        markers = []
    keep_clear: list[BaseGeometry] = [
        shapely.box(*inset.rect).buffer(4, quad_segs=1) for inset in sketch.insets
    ]
    keep_clear += [shapely.Point(spot).buffer(MARKER_RADIUS, quad_segs=3) for spot in markers]
    keep_clear += [shapely.Point(spot).buffer(1.5 * dot_radius, quad_segs=2) for spot in dots.values()]
    if sketch.caption:
        keep_clear.append(shapely.box(0, view.size[1] - CAPTION_HEIGHT, *view.size))
    own = drawing.shape(place)
    if not atlas.is_sea(place):
        keep_clear += _islands(atlas, drawing, own, place in dots)
    requests = [_request(atlas, other, line) for other, line in borders.items()]
    face = style.SERIF_ITALIC if atlas.is_sea(place) else style.SERIF_BOLD
    is_main = sketch.corner == (0, 0)
    is_small = tiny_spot(own, 4 * TINY) is not None
    title = Request(place, atlas.deck.name_of(place), face, (50, 42, 35, 29), required=is_small and not disc)
    if disc:
        requests = [
            replace(request, sizes=(request.sizes[-1], request.sizes[-1] - 3)) for request in requests
        ]
        titles = [replace(title, sizes=(35, 29, 24))] * is_main
        labels = place_numbers(drawing, requests + titles, keep_clear, place, disc)
    else:
        labels = place_labels(drawing, requests + [title] * is_main, keep_clear, [place], _MOST_TAGS)
    return Panel(
        drawing, sketch.corner, labels, borders, markers, dots, dot_radius, sketch.insets, sketch.caption
    )


def _islands(atlas: Atlas, drawing: Drawing, own: BaseGeometry, is_dot: bool) -> list[BaseGeometry]:
    """Those of a land's islands that are small enough for a name to lie over, but must stay in sight."""
    parts, islands = shapely.get_parts(own), []
    if len(parts) > 1 and not is_dot and shapely.area(parts).max() < _ISLET:
        islands += list(shapely.buffer(shapely.convex_hull(parts), 4, quad_segs=1))
    if captions := list(atlas.stored.captions.values()):
        spots = shapely.get_parts(drawing.view.shape(shapely.MultiPoint(captions)))
        on_land = shapely.dwithin(spots[:, None], shapely.envelope(parts), 10).any(axis=1)
        islands += list(shapely.buffer(spots[on_land], 10, quad_segs=2))
    return islands


def _request(atlas: Atlas, place: str, line: BaseGeometry | None) -> Request:
    has_card = place in atlas.deck.places
    face = style.SERIF_ITALIC if atlas.is_sea(place) else style.SERIF if has_card else style.SANS
    sizes = (36, 31, 28, 25) if has_card else (27, 24, 22) if atlas.is_sea(place) else (24, 21, 19)
    text = atlas.deck.name_of(place)
    return Request(place, text if has_card else f"({text})", face, sizes, line)
