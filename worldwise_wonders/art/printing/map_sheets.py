"""A blank numbered map of a deck, and its answer key."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

import numpy as np
import shapely

from worldwise_wonders.art import style
from worldwise_wonders.art.decks.atlas import atlas_of
from worldwise_wonders.art.decks.chart import ChartView, chart_of
from worldwise_wonders.art.decks.line_art import paint_lines
from worldwise_wonders.art.decks.overview import Overview
from worldwise_wonders.art.decks.projection import WorldView
from worldwise_wonders.art.printing.document import (
    PAPER_WHITE,
    Box,
    Document,
    Paper,
    Printout,
    Progress,
    as_png,
    pixels,
)
from worldwise_wonders.art.printing.numbering import Tag, crowds, spots_of, tags_for
from worldwise_wonders.art.printing.worksheet import Worksheet
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.user_text import isolated
from worldwise_wonders.words import tr

_RADIUS, _ROW = 2.3, 7.6  # Millimetres: a number's disc, and a line to write on.
_PIXEL = 1 / pixels(1000) * 1000
_LINE = 1.7  # Pixels.
_MOST_DETAILS, _LEAST_HEIGHT = 6, 118


@dataclass
class _Map:
    """`frames` mark the parts that are shown larger, each with its letter."""

    picture: bytes
    tags: dict[str, Tag]
    letter: str = ""
    frames: list[tuple[str, Sequence[float]]] = field(default_factory=list)


class NumberedMap:
    """These places of a deck, numbered from the top down. Crowded parts get larger maps of their own."""

    def __init__(self, deck: Deck, places: Collection[str], width: float, height: float) -> None:
        self._deck, self._size = deck, (width, height)
        whole, radius = ChartView.whole((pixels(width), pixels(height))), pixels(_RADIUS)
        chart = chart_of(deck, whole)
        spots = spots_of(chart.drawing, [place for place in deck.places if place in places], radius)
        band = whole.size[1] / max(2, len(spots) ** 0.5 * 0.7)
        order = sorted(spots, key=lambda place: (spots[place][0][1] // band, spots[place][0][0]))
        self.numbers = {place: number for number, place in enumerate(order, 1)}
        self._maps, frames = [], []
        for letter, crowd in zip(ascii_uppercase[:_MOST_DETAILS], crowds(spots, radius), strict=False):
            crowd = [place for place in crowd if place in spots]
            bounds = (
                shapely.MultiPoint([spots[it][0] for it in crowd]).buffer(radius).bounds
                if crowd
                else (0, 0, *whole.size)
            )
            low, high = np.reshape(bounds, (2, 2))
            scale = min(12, 0.86 * float((np.array(whole.size) / (high - low)).min()))
            if scale > 1.4:
                part = chart_of(deck, ChartView(whole.size, tuple((low + high) / 2), scale).clamped())
                self._maps.append(self._drawn(part, spots_of(part.drawing, crowd, radius), letter))
                frames.append((letter, bounds))
                spots = {place: spot for place, spot in spots.items() if place not in crowd}
        self._maps.insert(0, self._drawn(chart, spots, ""))
        self._maps[0].frames += frames

    def _drawn(
        self, chart: Overview, spots: dict[str, tuple[tuple[float, float], bool]], letter: str
    ) -> _Map:
        atlas = atlas_of(self._deck)
        canvas = chart.painted(lambda drawing: paint_lines(atlas, drawing, self._deck.places, _LINE), _LINE)
        return _Map(as_png(canvas.image), tags_for(chart.drawing, spots, pixels(_RADIUS)), letter)

    def add_to(self, sheet: Worksheet) -> None:
        document = sheet.document
        for chart in self._maps:
            box = sheet.take(self._size[1] + 4)._replace(height=self._size[1])
            document.picture(chart.picture, box)
            document.frame(box, style.BLACK, 0.3)

            def at(x: float, y: float, box: Box = box) -> tuple[float, float]:
                return box.x + x * _PIXEL, box.y + y * _PIXEL

            lettered = [(chart.letter, box)] if chart.letter else []
            for letter, (left, top, right, bottom) in chart.frames:
                lettered.append(
                    (letter, Box(*at(left, top), (right - left) * _PIXEL, (bottom - top) * _PIXEL))
                )
            for letter, frame in lettered:
                document.frame(frame, style.BLACK, 0.5)
                corner = Box(frame.x, frame.y, 5, 5)
                document.fill(corner, PAPER_WHITE)
                document.frame(corner, style.BLACK, 0.5)
                document.centred(corner.middle, letter, style.SANS_BOLD, 10, style.BLACK)
            for tag in chart.tags.values():
                if tag.anchor:
                    document.line([at(*tag.anchor), at(*tag.centre)], style.BLACK, 0.25)
                    document.pdf.set_fill_color(style.BLACK)
                    document.pdf.circle(*at(*tag.anchor), 0.5, "F")
            for place, tag in chart.tags.items():
                number = str(self.numbers[place])
                document.disc(at(*tag.centre), _RADIUS, PAPER_WHITE)
                document.pdf.set_line_width(0.2)
                document.pdf.circle(*at(*tag.centre), _RADIUS, "D")
                document.centred(
                    at(*tag.centre), number, style.SANS_BOLD, 6 if len(number) > 2 else 8, style.BLACK
                )


def is_wide(deck: Deck) -> bool:
    """Whether its map needs the page on its side."""
    return isinstance(atlas_of(deck).lens, WorldView)


def numbered_map(deck: Deck, places: Collection[str], sheet: Worksheet, below: float) -> NumberedMap:
    """It leaves `below` millimetres of the page free, unless that would make it too small."""
    room = sheet.rest.height - 4.1
    if is_wide(deck):
        return NumberedMap(deck, places, sheet.rest.width, min(room, sheet.rest.width * 0.56))
    crowded = len(places) > 40 or room - below < _LEAST_HEIGHT
    return NumberedMap(
        deck, places, sheet.rest.width, min(room if crowded else room - below, sheet.rest.width * 1.1)
    )


def add_blanks(sheet: Worksheet, rows: Sequence[tuple[str, str]]) -> None:
    """Each row is what is given, and the answer that the key writes on its line."""
    document, columns = sheet.document, int(sheet.rest.width // 60)
    while rows:
        down = min(-(-len(rows) // columns), max(1, int(sheet.rest.height // _ROW)))
        if sheet.rest.height < _ROW:
            down = min(-(-len(rows) // columns), 22)
        block, width = sheet.take(down * _ROW), sheet.rest.width / columns
        for index, (given, answer) in enumerate(rows[: down * columns]):
            x, y = block.x + index // down * width, block.y + (index % down + 0.8) * _ROW
            size = document.fitting_size(given, style.SANS_BOLD, 9.5, width - 18)
            document.text((x, y), given, style.SANS_BOLD, size, style.BLACK)
            start = x + (
                max(8, document.width_of(given, style.SANS_BOLD, size) + 2)
                if given[0].isdigit()
                else width - 16
            )
            document.line([(start, y + 0.8), (x + width - 4, y + 0.8)], style.BLACK)
            if sheet.is_key:
                size = document.fitting_size(answer, style.SANS, 10, x + width - start - 5)
                document.text((start + 1, y), answer, style.SANS, size, style.BLACK)
        rows = rows[down * columns :]


def add_map_drill(
    document: Document, deck: Deck, places: Collection[str], progress: Progress, *, by_name: bool
) -> None:
    """Pupils write each number's name or, `by_name`, each name's number."""
    chart = None
    for is_key in (False, True):
        progress(tr("Drawing the map"), is_key, 2)
        sheet = Worksheet(document, is_key=is_key, landscape=is_wide(deck))
        sheet.say(
            tr("Find each place on the map, and write its number.")
            if by_name
            else tr("Write the name of each numbered place.")
        )
        chart = chart or numbered_map(deck, places, sheet, -(-len(places) // 3) * _ROW + 0.1)
        chart.add_to(sheet)
        if by_name:
            rows = [(isolated(deck.name_of(it)), str(chart.numbers[it])) for it in deck.by_name(places)]
        else:
            rows = [(f"{number}.", isolated(deck.name_of(it))) for it, number in chart.numbers.items()]
        add_blanks(sheet, rows)
        sheet.finish()


def print_blank_map(deck: Deck, paper: Paper, progress: Progress, places: Collection[str] = ()) -> Printout:
    """Of these `places`, or of all."""
    document = Document(deck.shown_title, paper._replace(saves_ink=True))
    add_map_drill(document, deck, places or deck.places, progress, by_name=False)
    return document.finish()
