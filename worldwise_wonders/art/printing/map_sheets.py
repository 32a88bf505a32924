"""A blank numbered map of a deck, and its answer key."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

import numpy as np

from worldwise_wonders.art import style
from worldwise_wonders.art.decks.atlas import atlas_of
from worldwise_wonders.art.decks.chart import ChartView, chart_of
from worldwise_wonders.art.decks.line_art import paint_lines
from worldwise_wonders.art.decks.projection import WorldView
from worldwise_wonders.art.printing.document import (
    DPI,
    MM_PER_INCH,
    Box,
    Document,
    Paper,
    Printout,
    Progress,
    as_png,
    pixels,
)
from worldwise_wonders.art.printing.numbering import Tag, crowd, spots_of, tags_for
from worldwise_wonders.art.printing.worksheet import Worksheet
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.words import isolated, tr

_RADIUS, _ROW = 2.3, 7.2  # Millimetres: a number's disc, and a line to write on.
_PIXEL = MM_PER_INCH / DPI
_LINE = 1.7  # Pixels.
_MOST_MAPS, _LEAST_ZOOM = 10, 3.5


@dataclass
class _Map:
    """`frames` mark the parts that are shown larger, each with its letter."""

    picture: bytes
    letter: str
    tags: dict[str, Tag] = field(default_factory=dict)
    frames: list[tuple[str, Sequence[float]]] = field(default_factory=list)


class NumberedMap:
    """These places of a deck, numbered from the top down. Crowded parts get larger maps of their own."""

    def __init__(
        self, deck: Deck, places: Collection[str], size: tuple[float, float], progress: Progress
    ) -> None:
        self._deck, self._height, self._progress, self._total = deck, size[1], progress, len(places)
        self.maps: list[_Map] = []
        self.numbers: dict[str, int] = {}
        whole = ChartView.whole((pixels(size[0]), pixels(size[1])))
        self._draw(whole, [place for place in deck.places if place in places], "")

    def _draw(self, view: ChartView, places: list[str], letter: str) -> None:
        self._progress(tr("Drawing the map"), len(self.numbers), self._total)
        atlas, chart, radius = atlas_of(self._deck), chart_of(self._deck, view), pixels(_RADIUS)
        canvas = chart.painted(
            lambda drawing: paint_lines(atlas, drawing, self._deck.places, _LINE), 2 * _LINE
        )
        self.maps.append(drawn := _Map(as_png(canvas.image), letter))
        spots = spots_of(chart.drawing, places, radius)
        parts: list[tuple[ChartView, list[str], Sequence[float]]] = []
        most = view.size[0] / _LEAST_ZOOM, view.size[1] / _LEAST_ZOOM
        while len(self.maps) + len(parts) < _MOST_MAPS and (bounds := crowd(spots, radius, most)):
            low, high = np.reshape(bounds, (2, 2))
            zoom = 0.85 * float((np.array(view.size) / (high - low)).min())
            part = ChartView(view.size, view.to_plane(tuple((low + high) / 2)), view.scale * zoom).clamped()
            if part.scale < 1.5 * view.scale:
                break
            inside = [it for it, (spot, _) in spots.items() if (low <= spot).all() and (spot <= high).all()]
            parts.append((part, inside, bounds))
            spots = {place: spot for place, spot in spots.items() if place not in inside}
        band = view.size[1] / max(2, len(spots) ** 0.5 * 0.7)
        for place in sorted(spots, key=lambda it: (spots[it][0][1] // band, spots[it][0][0])):
            self.numbers[place] = len(self.numbers) + 1
        drawn.tags = tags_for(chart.drawing, spots, radius)
        for part, inside, bounds in parts:
            drawn.frames.append((ascii_uppercase[(len(self.maps) - 1) % 26], bounds))
            self._draw(part, inside, drawn.frames[-1][0])

    def add(self, chart: _Map, sheet: Worksheet) -> None:
        document, box = sheet.document, sheet.take(self._height + 3)._replace(height=self._height)
        document.picture(chart.picture, box)
        document.frame(box, style.BLACK, 0.3)

        def at(x: float, y: float) -> tuple[float, float]:
            return box.x + x * _PIXEL, box.y + y * _PIXEL

        lettered = [(chart.letter, box)] if chart.letter else []
        for letter, (left, top, right, bottom) in chart.frames:
            lettered.append((letter, Box(*at(left, top), (right - left) * _PIXEL, (bottom - top) * _PIXEL)))
        for letter, frame in lettered:
            document.frame(frame, style.BLACK, 0.5)
            corner = Box(frame.x, frame.y, 5, 5)
            document.fill(corner, style.WHITE)
            document.frame(corner, style.BLACK, 0.5)
            document.centred(corner.middle, letter, style.SANS_BOLD, 10, style.BLACK)
        for tag in chart.tags.values():
            if tag.anchor:
                document.line([at(*tag.anchor), at(*tag.centre)], style.BLACK, 0.3)
                document.pdf.set_fill_color(style.BLACK)
                document.pdf.circle(*at(*tag.anchor), 0.55, "F")
        for place, tag in chart.tags.items():
            number = str(self.numbers[place])
            document.disc(at(*tag.centre), _RADIUS, style.WHITE)
            document.pdf.set_line_width(0.2)
            document.pdf.circle(*at(*tag.centre), _RADIUS, "D")
            document.centred(
                at(*tag.centre), number, style.SANS_BOLD, 6 if len(number) > 2 else 8, style.BLACK
            )


def is_wide(deck: Deck) -> bool:
    """Whether its map needs the page on its side."""
    return isinstance(atlas_of(deck).lens, WorldView)


def _map_size(deck: Deck, rest: Box, rows: int) -> tuple[float, float]:
    """In the shape of the deck. It leaves room for the lines, unless that makes it too small."""
    atlas, room = atlas_of(deck), rest.height - 3.1
    width, height = np.ptp(atlas.lens.project(atlas.core), axis=0)
    fitting = min(room, rest.width * float(np.clip(height / max(width, 1e-9) * 1.05, 0.56, 1.15)))
    spare = room - rows * _ROW
    return rest.width, min(fitting, spare) if spare > 0.8 * fitting else fitting


def _add_blanks(sheet: Worksheet, rows: list[tuple[str, str]], *, by_name: bool) -> None:
    """Takes from `rows` as many as fit on this page. Each is what is given, and the key's answer."""
    document, columns = sheet.document, int(sheet.rest.width // 60)
    down = min(-(-len(rows) // columns), int(sheet.rest.height // _ROW))
    block, width = sheet.take(down * _ROW), sheet.rest.width / columns
    for index, (given, answer) in enumerate(rows[: down * columns]):
        x, y = block.x + index // down * width, block.y + (index % down + 0.8) * _ROW
        size = document.fitting_size(given, style.SANS_BOLD, 9.5, width - 18)
        document.text((x, y), given, style.SANS_BOLD, size, style.BLACK)
        start = x + (width - 16 if by_name else 9)
        document.line([(start, y + 0.8), (x + width - 4, y + 0.8)], style.BLACK)
        if sheet.is_key:
            size = document.fitting_size(answer, style.SANS, 10, x + width - start - 5)
            document.text((start + 1, y), answer, style.SANS, size, style.BLACK)
    del rows[: down * columns]


def add_map_drill(
    document: Document, deck: Deck, places: Collection[str], progress: Progress, *, by_name: bool
) -> None:
    """Pupils write each number's name or, `by_name`, each name's number."""
    sheet = Worksheet(document, is_key=False, landscape=is_wide(deck))
    sheet.say(
        tr("Find each place on the map, and write its number.")
        if by_name
        else tr("Write the name of each numbered place.")
    )
    chart = NumberedMap(deck, places, _map_size(deck, sheet.rest, -(-len(places) // 3)), progress)
    if by_name:
        rows = [(isolated(deck.name_of(it)), str(chart.numbers[it])) for it in deck.by_name(places)]
    else:
        rows = [(f"{number}.", isolated(deck.name_of(it))) for it, number in chart.numbers.items()]

    def fill(sheet: Worksheet, maps: Sequence[_Map]) -> None:
        left = list(rows)
        for drawn in maps:
            chart.add(drawn, sheet)
            if len(maps) <= 2:  # Under one of many maps, the lines would be for another's numbers.
                _add_blanks(sheet, left, by_name=by_name)
        while left:
            sheet.make_room(_ROW)
            _add_blanks(sheet, left, by_name=by_name)
        sheet.finish()

    fill(sheet, chart.maps)
    # The key repeats the map only where that takes no more pages.
    fill(
        Worksheet(document, is_key=True, landscape=is_wide(deck)),
        chart.maps if document.pdf.page == sheet.first_page + 1 else [],
    )
    progress(tr("Drawing the map"), len(places), len(places))


def print_blank_map(deck: Deck, paper: Paper, progress: Progress, places: Collection[str] = ()) -> Printout:
    """Of these `places`, or of all."""
    document = Document(deck.shown_title, paper._replace(saves_ink=True))
    add_map_drill(document, deck, places or deck.places, progress, by_name=False)
    return document.finish()
