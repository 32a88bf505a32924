"""The reference side of a place card. Only the place and what it touches are coloured or named (W2)."""

from dataclasses import replace

import shapely
from PIL import Image
from shapely.affinity import scale, translate

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import XY, Canvas, Font, rounded_box, shape_mask
from worldwise_wonders.art.decks.atlas import BACKDROP, Atlas, Drawing
from worldwise_wonders.art.decks.card_stock import HEIGHT, WIDTH, CardStock, fitting_size, fitting_title
from worldwise_wonders.art.decks.labels import name_face
from worldwise_wonders.art.decks.line_art import paint_lines, paint_pattern
from worldwise_wonders.art.decks.locator import draw_locator
from worldwise_wonders.art.decks.map_paint import (
    MUTED,
    NATURAL,
    SEA_INK,
    Ground,
    card_colour,
    paint_dot,
    paint_labels,
    paint_map,
    tints,
)
from worldwise_wonders.art.decks.reference_frames import CAPTION_HEIGHT
from worldwise_wonders.art.decks.reference_key import paint_key
from worldwise_wonders.art.decks.reference_plan import (
    INDENT,
    MAP_SIZE,
    MARKER_RADIUS,
    NOTE_LINE,
    NOTE_SIZE,
    Panel,
    ReferencePlan,
    plan_reference,
)
from worldwise_wonders.art.line_drawing import line_drawing
from worldwise_wonders.art.style import Colour, mix
from worldwise_wonders.words import tr, trn

_LEFT, _TOP = 26, 184
_LOCATOR = 150
_CARDLESS_LAND: Colour = (238, 224, 192)
_CARDLESS_SEAS: tuple[Colour, ...] = ((200, 222, 234), (186, 212, 226), (206, 230, 232))
_OWN_SEA: Colour = (52, 128, 180)


def draw_reference_side(atlas: Atlas, place: str, width: int, *, in_lines: bool = False) -> Image.Image:
    """`in_lines`, it is black on white, and what does not touch is hatched."""
    plan = plan_reference(atlas, place)
    card = CardStock(width, style.WHITE if in_lines else style.IVORY)
    colours = reference_colours(atlas, place)
    if atlas.worldwide and not any(card.cardless_neighbours for card in atlas.deck.places.values()):
        # Grey would say that foreign land does not touch, which a deck without any cannot tell.
        colours[BACKDROP] = _CARDLESS_LAND
    inks = _inks(atlas, place)
    if in_lines:
        colours, inks = dict.fromkeys(colours, style.WHITE), dict.fromkeys(inks, style.BLACK)

    def paint(drawing: Drawing, unit: float) -> Canvas:
        if in_lines:
            return paint_lines(atlas, drawing, colours, unit, place)
        return paint_map(drawing, colours, _ground(atlas), unit, raised=[place])

    for panel in plan.panels:
        drawing = panel.drawing if card.zoom == 1 else atlas.draw(panel.drawing.view.zoomed(card.zoom))
        picture = paint(drawing, 1.3 * card.zoom)
        _mark_panel(picture, atlas, place, panel, colours, inks, card.zoom)
        left, top = _LEFT + panel.corner[0], _TOP + panel.corner[1]
        _mount(card, picture, (left, top), panel.drawing.view.size, 16)
        for inset in panel.insets:
            corner = left + inset.corner[0], top + inset.corner[1]
            small = paint(atlas.draw(inset.view.zoomed(card.zoom)), card.zoom)
            _caption(small, inset.caption, card.zoom)
            _mount(card, small, corner, inset.view.size, 10)
    if plan.key:
        labels = [label for panel in plan.panels for label in panel.labels]
        numbers = {label.request.place: label.text for label in labels if label.is_number}
        corner = _LEFT + INDENT, top + panel.drawing.view.size[1]
        paint_key(card, plan.key, corner, numbers, colours, inks)
    for row, line in enumerate(plan.notes, -len(plan.notes)):
        start = _LEFT + INDENT + 4, _TOP + MAP_SIZE[1] + (row + 0.8) * NOTE_LINE
        card.text_from(start, line, style.SANS_ITALIC, NOTE_SIZE, style.INK_SOFT)
    _header(card, atlas, place, in_lines)
    _legend(card, atlas, place, plan, in_lines)
    return card.canvas.image


def reference_colours(atlas: Atlas, place: str) -> dict[str, Colour]:
    """The place, its neighbours, and nothing else."""
    colours = tints(atlas, atlas.deck.graph[place])
    cardless = atlas.deck.places[place].cardless_neighbours
    colours |= dict.fromkeys(cardless, _CARDLESS_LAND)
    # In order of longitude, seas that lie side by side get different shades.
    seas = sorted(filter(atlas.is_sea, cardless), key=lambda sea: atlas.border(place, sea).centroid.x)
    colours |= {sea: _CARDLESS_SEAS[index % len(_CARDLESS_SEAS)] for index, sea in enumerate(seas)}
    return colours | {place: _OWN_SEA if atlas.is_sea(place) else card_colour(atlas, place)}


def _ground(atlas: Atlas) -> Ground:
    """Pale water means a sea that does not touch. In a deck without seas it can simply be blue."""
    return MUTED if atlas.stored.seas else replace(MUTED, water=NATURAL.water, lake=NATURAL.lake)


def _inks(atlas: Atlas, place: str) -> dict[str, Colour]:
    cardless = atlas.deck.places[place].cardless_neighbours
    inks = {
        other: SEA_INK if atlas.is_sea(other) else style.INK
        for other in (*atlas.deck.graph[place], *cardless)
    }
    return inks | {other: mix(inks[other], style.WHITE, 0.18) for other in cardless} | {place: style.WHITE}


def _mark_panel(
    canvas: Canvas,
    atlas: Atlas,
    place: str,
    panel: Panel,
    colours: dict[str, Colour],
    inks: dict[str, Colour],
    zoom: float,
) -> None:
    for other, line in panel.borders.items():
        if atlas.is_sea(place) and atlas.is_sea(other) and colours[place] != style.WHITE:
            canvas.stroke(scale(line, zoom, zoom, origin=(0, 0)), style.WHITE, 2 * zoom)
    for x, y in panel.markers:
        ring = shapely.Point(x * zoom, y * zoom).buffer(MARKER_RADIUS * zoom)
        canvas.stroke(ring, style.WHITE, 6 * zoom, 0.85)
        canvas.stroke(ring, style.INK, 2.4 * zoom)
    paint_labels(canvas, panel.labels, colours, inks, zoom)
    for other, (x, y) in panel.dots.items():
        paint_dot(canvas, (x * zoom, y * zoom), colours[other], panel.dot_radius * zoom)
    _caption(canvas, panel.caption, zoom)


def _caption(canvas: Canvas, text: str, zoom: float) -> None:
    width, height = canvas.size
    if text:
        canvas.fill(shapely.box(0, height - CAPTION_HEIGHT * zoom, width, height), style.IVORY)
        size = fitting_size(text, style.SANS, 20, width / zoom - 14)
        canvas.text((width / 2, height - 17 * zoom), text, Font(style.SANS, size * zoom), style.INK)


def _mount(card: CardStock, picture: Canvas, corner: XY, size: XY, radius: float) -> None:
    """Sets a map into the card, with round corners and a fine frame."""
    card.canvas.paste_rounded(picture, card.at(*corner), radius * card.zoom)
    card.stroke(translate(rounded_box(0, 0, *size, radius), *corner), style.BRASS_DARK, 2.2)


def _header(card: CardStock, atlas: Atlas, place: str, in_lines: bool) -> None:
    colour = style.BLACK if in_lines else card_colour(atlas, place)
    title = atlas.deck.name_of(place)
    face = name_face(title, style.SERIF_ITALIC if atlas.is_sea(place) else style.SERIF_BOLD)
    text, size = fitting_title(title, face, 80, WIDTH - _LOCATOR - 92, 50)
    lines = text.split("\n")
    for row, line in enumerate(lines):
        y = (78 if len(lines) == 1 else 54) + row * size
        card.text_from((_LEFT + 12, y), line, face, size, mix(colour, style.INK, 0.2))
    # Translators: this stands under the name of a place.
    touches = trn("touches {count} card", "touches {count} cards", len(atlas.deck.graph[place]))
    card.text_from((_LEFT + 14, 142 if len(lines) == 1 else 152), touches, style.SANS, 27, style.INK_SOFT)

    locator = draw_locator(atlas, place, round(_LOCATOR * card.zoom), card.zoom)
    if in_lines:
        locator.paste(line_drawing(locator.image))
    _mount(card, locator, (WIDTH - _LEFT - _LOCATOR, 22), (_LOCATOR, _LOCATOR), _LOCATOR / 2 - 0.5)


def _legend(card: CardStock, atlas: Atlas, place: str, plan: ReferencePlan, in_lines: bool) -> None:
    y, x = (_TOP + MAP_SIZE[1] + HEIGHT) / 2 - 3, _LEFT + 16.0
    room = WIDTH - _LEFT - x
    if plan.partial:
        note = tr("( ) has no card. Only the neighbours in this region are named.")
        card.text_from((x, y), note, style.SANS, fitting_size(note, style.SANS, 21, room), style.INK_SOFT)
        return
    # Translators: the key of a map. Grey places do not touch the card's place.
    grey = tr("does not touch")
    # Translators: the key of a map. A place whose name is in parentheses has no card.
    cardless = tr("( ) has no card") if atlas.deck.places[place].cardless_neighbours else ""
    # Translators: the key of a map. A ring marks a border that is too short to see.
    ringed = tr("short border") if any(panel.markers for panel in plan.panels) else ""
    swatch_width, ring_width, gap = 34, 29, 24
    room -= swatch_width + gap * bool(cardless) + (gap + ring_width) * bool(ringed)
    size = fitting_size(grey + cardless + ringed, style.SANS, 21, room)

    def entry(text: str) -> float:
        return card.text_from((x, y), text, style.SANS, size, style.INK_SOFT) + gap

    swatch = rounded_box(x, y - 10, x + 26, y + 10, 4)
    if in_lines:
        inside = shape_mask(card.canvas.size, scale(swatch, card.zoom, card.zoom, origin=(0, 0)))
        paint_pattern(card.canvas, inside, "hatch", 1.3 * card.zoom)
    else:
        card.fill(swatch, MUTED.land)
    card.stroke(swatch, style.BLACK if in_lines else MUTED.line, 1.5)
    x += swatch_width
    x = entry(grey)
    if cardless:
        x = entry(cardless)
    if ringed:
        card.stroke(shapely.Point(x + 10, y).buffer(10), style.INK, 2)
        x += ring_width
        entry(ringed)
