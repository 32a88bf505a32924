"""Rewrites the maps that stand for Quiz and Mapmaker on the title screen. They have no words."""

from worldwise_wonders.art.canvas import Canvas, Font
from worldwise_wonders.art.decks.chart import ChartView
from worldwise_wonders.art.decks.quiz_map import Marks, render_quiz_map
from worldwise_wonders.art.decor.title_art import QUIZ_PICTURE
from worldwise_wonders.art.mapmaker.ground import ground_of
from worldwise_wonders.art.mapmaker.sheet import Inking, render_sheet
from worldwise_wonders.art.mapmaker.title import PICTURE
from worldwise_wonders.art.style import INK, PLAYER_COLOURS, SERIF_BOLD
from worldwise_wonders.content.decks.deck import bundled_deck

_SIDE = 640
_FILLED = ("Spain", "Portugal", "Germany", "Italy", "Ireland", "United Kingdom", "Switzerland", "Austria")


_INKED = (
    ("France", None),
    ("Germany", 0),
    ("Italy", 3),
    ("Switzerland", 2),
    ("Belgium", 1),
    ("Austria", 1),
    ("Czechia", 2),
    ("Adriatic Sea", 1),
    ("Mediterranean Sea", None),
    ("English Channel", 1),
)


def mapmaker() -> None:
    deck, whole = bundled_deck(), ChartView.whole((_SIDE, _SIDE))
    places = frozenset(deck.places)
    view = ChartView(whole.size, ground_of(deck, places, whole).spot("Switzerland"), 3.6).clamped()
    image, _ = render_sheet(
        ground_of(deck, places, view), Inking.of(_INKED, list(PLAYER_COLOURS)), lettering=0
    )
    image.save(PICTURE, quality=85)


def quiz() -> None:
    deck, whole = bundled_deck(), ChartView.whole((_SIDE, _SIDE))
    view = ChartView(whole.size, render_quiz_map(deck, whole, Marks()).spot("France"), 2.9).clamped()
    marks = Marks(tuple((place, True) for place in _FILLED), lit="France", names_filled=False)
    chart = render_quiz_map(deck, view, marks)
    canvas = Canvas(view.size, INK)
    canvas.paste(chart.image)
    canvas.text(chart.spot("France"), "?", Font(SERIF_BOLD, 190), INK)
    canvas.image.save(QUIZ_PICTURE, quality=85)


if __name__ == "__main__":
    quiz()
    mapmaker()
