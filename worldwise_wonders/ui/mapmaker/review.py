"""After a game of Mapmaker: each turn again, on the map as it then stood."""

from collections.abc import Iterator

from pygame import FRect

from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
from worldwise_wonders.matches.mapmaker.narration import borders_told, names_of, rulings_told, signed
from worldwise_wonders.rules.mapmaker.moves import Landed, Verdict
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.mapmaker.markers import draw_verdict
from worldwise_wonders.ui.mapmaker.panels import tally
from worldwise_wonders.ui.mapmaker.sheet_view import SheetView, inking_of
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.review_list import Entry, EntryList, nothing_to_show
from worldwise_wonders.ui.widgets.base import Label, Widget
from worldwise_wonders.ui.widgets.choices import one_of
from worldwise_wonders.ui.widgets.frames import corner, page
from worldwise_wonders.words import tr


class MapmakerReview(Scene):
    """It opens on the turns in which a human went wrong, if there are any."""

    def __init__(self, screen: Screen, match: MapmakerMatch) -> None:
        super().__init__(screen)
        self._match, self._inked = match, match.view(SCREEN).inked
        self._all = match.turns
        self._slips = [turn for turn in self._all if self._has_slip(turn)]
        self.sheet = SheetView(self, match, inking_of(match, self._inked))
        self.sheet.overlay = self._draw_overlay
        self._open(bool(self._slips))

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("Turn by turn"), self.back)
        yield from frame
        match, tabs = self._match, corner(area)
        labels = {False: tr("All turns"), True: tr("To learn · {count}", count=len(self._slips))}
        yield from one_of(
            FRect(tabs.right - 290, tabs.y, 290, tabs.h), "slips", labels, self._only_slips, self._open
        )
        if not self._turns:
            text = (
                tr("Every border was named, and no guess was wrong.")
                if self._all
                else tr("No card was played.")
            )
            yield from nothing_to_show(space.rest, tr("Nothing to learn here"), text)
            return
        turn = self._turns[self._list.chosen]
        yield from self._list.build(space.right(290, 14))
        yield from tally(space.left(204, 14), turn, len(turn.findings), match.seats, match.deck)
        words = " ".join([self._borders(turn), *rulings_told(turn, match.deck)[:1]])
        yield Label(space.bottom(50, 6), words, theme.BODY, "centre", wrap=True)
        played = [place for place, _ in self._inked].index(turn.card) + 1
        self.sheet.inking = inking_of(match, self._inked[:played])
        yield from self.sheet.widgets(space.rest.inflate(-4, -4))
        self.sheet.show_only((turn.card, *(it.place for it in turn.findings)))

    def _borders(self, turn: Landed) -> str:
        deck = self._match.deck
        if any(it.touches for it in turn.findings) or not deck.graph[turn.card]:
            return borders_told(turn, deck)
        others = names_of(deck, deck.by_name(deck.graph[turn.card]))
        return tr(
            "The neighbours of {place:the} were not on the map yet: {others:the}.",
            place=deck.in_sentence(turn.card),
            others=others,
        )

    def _has_slip(self, turn: Landed) -> bool:
        humans = self._match.humans
        is_left_out = any(it.touches and it.seat != turn.seat for it in turn.findings)
        slipped = {it.seat for it in turn.findings if it.verdict is not Verdict.RIGHT}
        return not slipped.union([turn.seat] * is_left_out).isdisjoint(humans)

    def _open(self, only_slips: bool) -> None:
        self._only_slips, self._turns = only_slips, self._slips if only_slips else self._all
        self._list = EntryList(list(map(self._entry, self._turns)))

    def _entry(self, turn: Landed) -> Entry:
        seat = self._match.seats[turn.seat]
        detail = tr("{name} · {points}", name=seat.shown_name, points=signed(turn.points(turn.seat)))
        return Entry(seat, self._match.deck.name_of(turn.card), detail)

    def _draw_overlay(self, painter: Painter) -> None:
        if self.sheet.sheet and self.sheet.sheet.inking == self.sheet.inking:
            draw_verdict(painter, self.sheet, self._turns[self._list.chosen], self._match.seats)
