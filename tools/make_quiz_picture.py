"""Rewrites the map that stands for Quiz on the title screen."""

from worldwise_wonders.art.canvas import Canvas, Font
from worldwise_wonders.art.decks.chart import ChartView
from worldwise_wonders.art.decks.quiz_map import Marks, render_quiz_map
from worldwise_wonders.art.decor.title_art import QUIZ_PICTURE
from worldwise_wonders.art.style import INK, SERIF_BOLD
from worldwise_wonders.content.decks.deck import bundled_deck

_SIDE = 640
_FILLED = ("Spain", "Portugal", "Germany", "Italy", "Ireland", "United Kingdom", "Switzerland", "Austria")


def main() -> None:
    deck, whole = bundled_deck(), ChartView.whole((_SIDE, _SIDE))
    view = ChartView(whole.size, render_quiz_map(deck, whole, Marks()).spot("France"), 2.9).clamped()
    chart = render_quiz_map(deck, view, Marks(tuple((place, True) for place in _FILLED), lit="France"))
    canvas = Canvas(view.size, INK)
    canvas.paste(chart.image)
    canvas.text(chart.spot("France"), "?", Font(SERIF_BOLD, 190), INK)
    canvas.image.save(QUIZ_PICTURE, quality=85)


if __name__ == "__main__":
    main()
