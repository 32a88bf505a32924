"""Mapmaker on a phone: the row of cards, and then the map, on which a tap marks or calls."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from PIL.Image import Image

from worldwise_wonders.art.decks.chart import ChartView
from worldwise_wonders.art.decks.faces import card_image
from worldwise_wonders.art.mapmaker.ground import ground_of
from worldwise_wonders.art.mapmaker.sheet import Finder, Inking, render_sheet
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
from worldwise_wonders.matches.mapmaker.narration import borders_told, names_of, points_told
from worldwise_wonders.matches.mapmaker.view import MapmakerView
from worldwise_wonders.matches.prompts import Blank, Form, Option, Prompt
from worldwise_wonders.phones.handsets.handset import Handset, button
from worldwise_wonders.phones.messages import Card, Field, Look, Map, Page
from worldwise_wonders.phones.pictures import Picture
from worldwise_wonders.words import tr, trc

_SIZE, _CARD_WIDTH = (1400, 1300), 500
_LETTERING = 1.7  # A phone shows the whole map at a quarter of its size.
_BUTTONS: tuple[tuple[str, Look], ...] = ("finish", "main"), ("pass", "main"), ("put_back", "quiet")


class MapmakerHandset(Handset[MapmakerMatch]):
    def occasion(self, seat: int) -> object:
        """The others' calls leave this seat's as it is."""
        view = self.match.view(seat)
        return len(view.inked), view.card, view.marks, view.calls is None, seat in view.deciding

    def pulse(self) -> Hashable:
        return super().pulse(), self.is_ready

    def prompt(self, seat: int) -> Prompt:
        """A place can also be picked from a list, by one who cannot see the map."""
        prompt = super().prompt(seat)
        if blank := prompt.blanks.get("place"):
            prompt.blanks["name"] = replace(blank, id="name", form=Form.TEXT)
        return prompt

    def chart(self, blank: Blank) -> Picture | None:
        return self._sheet() if blank.form is Form.PIN else None

    def fill(self, page: Page, seat: int, prompt: Prompt, now: float) -> None:
        view, deck = self.match.view(seat), self.match.deck
        page.score, page.tone = points_told(view.scores[seat]), "turn" if view.asked == seat else ""
        self._last_chart = sheet = self._sheet()  # Ordered now, so that it is drawn before it is needed.
        if blank := prompt.blanks.get("place"):
            self._add_map(page, view, blank, sheet)
            page.buttons = [button(prompt.options[it], look) for it, look in _BUTTONS if it in prompt.options]
            if limit := self.match.call_time:
                page.seconds = round(max(0, limit.end - now), 1), limit.seconds
        elif view.card is None:
            page.cards = [self._card(card, prompt.options[f"card:{card}"]) for card in view.row]
            page.note = borders_told(self.match.turns[-1], deck) if self.match.turns else ""
            if view.scoring and view.asked == seat:
                page.advice = tr(
                    "Take a card that scores: {places:the}.", places=names_of(deck, view.scoring)
                )

    def _add_map(self, page: Page, view: MapmakerView, blank: Blank, sheet: Picture) -> None:
        deck, claimed = self.match.deck, [*view.marks, *(place for _, place in view.calls or ())]
        finder = sheet.drawn.result().reading if sheet.drawn.done() else None
        pins = [_tip(finder, it) for it in claimed if isinstance(finder, Finder) and it in finder.spots]
        page.map = Map(sheet.address, blank.label, pins=pins)
        # There is always a note, so that the first mark does not move the map.
        page.note = (
            tr("Marked: {places:the}", places=names_of(deck, claimed)) if claimed else tr("No marks yet.")
        )
        if view.shown_where and view.calls is None:
            page.advice = " ".join([page.advice, tr("The ring is on the big screen.")])
        names = [(place, deck.name_of(place)) for place in deck.by_name(dict(view.inked))]
        page.fields = [Field(blank.id, blank.label, "tap"), Field("name", blank.label, "list", names)]

    def _card(self, card: str, option: Option) -> Card:
        draw = partial(card_image, self.match.deck, card, "playing", _CARD_WIDTH)
        take = button(replace(option, label=trc("take a card from the row", "Take")), "main")
        return Card(option.label, self.pictures.order(card, draw).address, take)

    def _sheet(self) -> Picture:
        match = self.match
        inking = Inking.of(match.view(SCREEN).inked, [seat.colour for seat in match.seats])

        def draw() -> tuple[Image, Finder]:
            return render_sheet(
                ground_of(match.deck, match.places, ChartView.whole(_SIZE)), inking, _LETTERING
            )

        return self.pictures.order(inking, draw)


def _tip(finder: Finder, place: str) -> tuple[float, float]:
    """A pin stands on top of the place's name, and leaves it clear."""
    label = finder.labels.get(place)
    x, y = (label.centre[0], label.centre[1] - label.size / 2) if label else finder.spots[place]
    return x / _SIZE[0], y / _SIZE[1]
