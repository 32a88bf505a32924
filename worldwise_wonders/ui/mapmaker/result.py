"""The end of a game of Mapmaker: the finished map, with the standings beside it."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect

from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
from worldwise_wonders.matches.mapmaker.narration import figure, points_told
from worldwise_wonders.matches.results import place_among
from worldwise_wonders.matches.seating import profile_of
from worldwise_wonders.storage.profiles import ProfileSet
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.mapmaker.layout import TableLayout
from worldwise_wonders.ui.mapmaker.sheet_view import Sheet, SheetView, inking_of
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.shared.read_aloud import repeat_button
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.table.podium import laurels
from worldwise_wonders.ui.table.result import ResultPage
from worldwise_wonders.ui.widgets.base import Label, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, rows
from worldwise_wonders.words import tr, trn

_ROW, _CREST = 84, 200
_HEADLINE = theme.TITLE.coloured(theme.BRASS_LIGHT)
_SCORE = replace(_HEADLINE, font=theme.FIGURE.font)  # The serif's 1 looks like an I.


class FinishedMap(ResultPage):
    """The map keeps the size that it had on the table, so the table's `sheet` can stand in for it."""

    def __init__(
        self, screen: Screen, match: MapmakerMatch, profile_set: ProfileSet, sheet: Sheet | None
    ) -> None:
        super().__init__(screen, match)
        self.sheet = SheetView(self, match, inking_of(match, match.view(SCREEN).inked, finished=True))
        self.sheet.sheet, self._news, self._why = sheet, _news(match, profile_set), self.result.why
        if match.bests():
            self._why += "\n" + tr("An expert computer gets {points}.", points=points_told(match.par()))

    @property
    def headline(self) -> str:
        if self._match.is_contest or self._match.ended_early:
            return super().headline
        return points_told(self.result.standings[0].score)

    def speech(self) -> str:
        return f"{super().speech()}\n{self._news}".strip()

    def build(self, area: FRect) -> Iterator[Widget]:
        layout = TableLayout(area, len(self._match.seats))
        space, standings = Space(layout.whole), self.result.standings
        chart = Space(space.right(layout.map.w + 4, 18))
        yield from self.sheet.widgets(FRect(chart.rest.x + 2, layout.map.y, *layout.map.size))
        foot = Space(chart.bottom(54))
        again = tr("Rematch") if self._match.is_contest else tr("Another map")
        yield from self.buttons(foot.rest, again)
        yield repeat_button(self.screen, Space(space.bottom(54)).right(54))
        why = 36 + 26 * self._why.count("\n")
        words = 88 + why + 30 * bool(self._news)
        height = min(len(standings) * (_ROW + 6) - 6, space.rest.h - words)
        has_crest = space.rest.h - height >= words + _CREST
        space = Space(centred(space.rest.center, space.rest.w, height + words + has_crest * _CREST))
        ranked = sorted(range(len(standings)), key=lambda seat: -standings[seat].score)
        if has_crest:
            crest = space.top(_CREST, 0).center
            yield laurels(self.screen, "wreath", crest, _CREST)
            yield portrait(self.screen, centred(crest, 132, 132), standings[ranked[0]].seat, "cheer")
        yield Label(
            space.top(76, 0),
            self.headline,
            _HEADLINE if self._match.is_contest else _SCORE,
            "centre",
            wrap=True,
        )
        if self._news:
            yield Label(space.top(30, 0), self._news, theme.LEAD, "centre")
        yield Label(space.top(why, 12), self._why, theme.BODY.coloured(theme.MIST), "centre", wrap=True)
        for seat, rect in zip(ranked, rows(space.rest, len(ranked), 6), strict=True):
            yield from self._standing(rect, seat)
        yield self._confetti.widget(area)

    def _standing(self, rect: FRect, seat: int) -> Iterator[Widget]:
        match, standing = self._match, self.result.standings[seat]
        ink, soft, brass = (
            (theme.INK, theme.INK_SOFT, theme.BRASS_DARK)
            if standing.won
            else (theme.IVORY, theme.MIST, theme.BRASS_LIGHT)
        )
        yield Panel(
            rect, theme.IVORY if standing.won else theme.PANEL, theme.PLAYER_COLOURS[standing.seat.colour]
        )
        row = Space(rect.inflate(-20, -12))
        if match.is_contest:
            place = place_among(standing.score, (it.score for it in self.result.standings))
            yield Label(row.left(18, 4), str(place), theme.LEAD.coloured(brass), "centre")
        yield portrait(self.screen, centred(row.left(62, 10).center, 62, 62), standing.seat)
        yield Label(row.right(52, 4), figure(standing.score), theme.FIGURE.coloured(ink), "right")
        if award := self.result.awards.get(seat):
            yield Label(row.bottom(20, 0), award.deed, theme.NOTE.coloured(soft))
            yield Label(row.bottom(18, 0), award.title, theme.CAPTION.coloured(brass))
        if match.earlier_wins and match.is_contest:
            wins = trn("★ {count} win so far", "★ {count} wins so far", match.evening[seat])
            yield Label(row.right(112, 4), wins, theme.CAPTION.coloured(soft), "right")
        yield Label(row.rest, standing.seat.shown_name, theme.NAME.coloured(ink))


def _news(match: MapmakerMatch, profile_set: ProfileSet) -> str:
    """About the best score of one who has played alone."""
    score = match.bests().get(0)
    if score is None or not match.humans:
        return ""
    if (profile := profile_of(profile_set, match.seats[0])) is None:
        return tr("Play under a name to keep your best.")
    best = profile.high_score(score.game, score.course, score.day)
    if best is None or best.match == match.id:
        return tr("Your best today!") if score.day else tr("A new best score!")
    return tr("Your best is {points}.", points=points_told(best.points))
