"""The playing sides and special cards of a deck in black lines on white."""

import numpy as np
import shapely
from PIL import Image
from shapely.affinity import translate

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import Canvas, rounded_box, shape_mask
from worldwise_wonders.art.decks.atlas import Atlas
from worldwise_wonders.art.decks.card_stock import BAND, HEIGHT, MIDDLE, WIDTH, CardStock, fitting_size
from worldwise_wonders.art.decks.framing import arrange, island_groups
from worldwise_wonders.art.decks.line_art import paint_pattern
from worldwise_wonders.art.decks.projection import Floats, View
from worldwise_wonders.art.style import BLACK
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILDS
from worldwise_wonders.words import tr

_CORNER, _SIZE = (BAND + 22, 206), (WIDTH - BAND - 44, HEIGHT - 294)


def draw_line_card(atlas: Atlas, face: str | None) -> Image.Image:
    """A place's playing side, a wild, or with None the cover card."""
    card = CardStock(WIDTH, style.WHITE)
    title = atlas.deck.name_of(face) if face else tr("WorldWise")
    if face is None or face in WILDS:
        turns = np.linspace(0, 2 * np.pi, 32 if face == SUPER_WILD else 10 if face else 8, endpoint=False)
        reach = np.tile([230, 150 if face == SUPER_WILD else 95], len(turns) // 2)
        star = shapely.Polygon(np.c_[reach * np.sin(turns), -reach * np.cos(turns)])
        card.stroke(translate(star, MIDDLE, HEIGHT / 2 + 30), BLACK, 6)
    else:
        main, *far = island_groups(atlas, face)
        view, insets = arrange(main.vectors, far, _SIZE, 26, (190, 170))
        card.canvas.paste(_outline(atlas, face, view, main.vectors), _CORNER)
        for inset, group in zip(insets, far, strict=True):
            left, top, right, bottom = np.add(inset.rect, _CORNER * 2)
            card.canvas.paste(_outline(atlas, face, inset.view, group.vectors), card.at(left, top))
            card.stroke(rounded_box(left, top, right, bottom, 10), BLACK, 2)
            size = fitting_size(inset.caption, style.SERIF_ITALIC, 26, right - left - 16)
            card.text(((left + right) / 2, bottom - 22), inset.caption, style.SERIF_ITALIC, size, BLACK)
    card.name_on_band(title, BLACK)
    is_sea = face is not None and atlas.is_sea(face)
    card.heading(
        title, style.SERIF_ITALIC if is_sea else style.SERIF_BOLD, BLACK, atlas.deck.shown_title, BLACK, BLACK
    )
    return card.canvas.image


def _outline(atlas: Atlas, place: str, view: View, group: Floats) -> Canvas:
    canvas, shape = (
        Canvas(view.size, style.WHITE),
        atlas.draw(view, (place,)).whole_within(place, view.project(group)),
    )
    if atlas.is_sea(place):
        paint_pattern(canvas, shape_mask(view.size, shape), "waves", 1.6)
    canvas.stroke(atlas.without_seam(place, shape), BLACK, 2.6)
    return canvas
