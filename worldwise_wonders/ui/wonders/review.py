"""After a game of Wonders: the cards that were missed, with their answers."""

from collections.abc import Iterator

from pygame import FRect

from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.matches.wonders.misses import Miss, misses, tallies
from worldwise_wonders.matches.wonders.narration import answer_read_out, kind_name
from worldwise_wonders.rules.wonders.cards import Kind
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared import card_face
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.shared.read_aloud import repeat_button
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.review_list import LIST_WIDTH, Entry, EntryList, nothing_to_show
from worldwise_wonders.ui.widgets.base import Emblem, Label, Panel, Widget
from worldwise_wonders.ui.widgets.frames import page
from worldwise_wonders.ui.widgets.layout import Space, centred, columns
from worldwise_wonders.words import isolated, listed_briefly, tr, trn


class WondersReview(Scene):
    def __init__(self, screen: Screen, match: WondersMatch) -> None:
        super().__init__(screen)
        self._seats, self._misses = match.seats, misses(match)
        self._tallies = tallies(match)
        self._faultless = tr("Every answer in this game was right.")
        if any(right < asked for right, asked in self._tallies):
            self._faultless = tr("Only the computer got any wrong.")
        self._list = EntryList(
            [
                Entry(
                    match.seats[miss.seats[0]],
                    miss.posed.title,
                    f"{kind_name(miss.kind, miss.number)} · {self._names(miss)}",
                )
                for miss in self._misses
            ]
        )

    def speech(self) -> str:
        if not self._misses:
            return self._faultless
        posed = self._misses[self._list.chosen].posed
        return "\n".join([posed.title, posed.text, answer_read_out(posed), posed.note])

    def build(self, area: FRect) -> Iterator[Widget]:
        count = len(self._misses)
        title = (
            trn("{count} question to remember", "{count} questions to remember", count)
            if count
            else tr("The review")
        )
        frame, space = page(area, title, self.back)
        yield from frame
        foot = Space(space.bottom(50, 10))
        yield repeat_button(self.screen, foot.right(50))
        yield from self._scores(foot.rest)
        if not self._misses:
            yield from nothing_to_show(space.rest, tr("Not one card was missed"), self._faultless)
            return
        yield from self._list.build(space.left(LIST_WIDTH, 18))
        yield Panel(space.rest, theme.IVORY, theme.BRASS, 18)
        yield from self._card(Space(space.rest.inflate(-48, -36)), self._misses[self._list.chosen])

    def _scores(self, rect: FRect) -> Iterator[Widget]:
        rect.w = min(rect.w, LIST_WIDTH * len(self._seats))
        cells = columns(rect, len(self._seats), 8)
        for seat, (right, asked), cell in zip(self._seats, self._tallies, cells, strict=True):
            yield Panel(cell)
            row = Space(cell.inflate(-24, -4))
            yield portrait(self.screen, centred(row.left(40, 8).center, 44, 44), seat)
            yield Label(row.top(25, 0), seat.shown_name, theme.STRONG)
            score = tr("{right} of {asked} right", right=right, asked=asked) if asked else tr("No questions")
            yield Label(row.rest, score, theme.NOTE)

    def _names(self, miss: Miss) -> str:
        return listed_briefly([self._seats[seat].shown_name for seat in miss.seats], 36)

    def _card(self, space: Space, miss: Miss) -> Iterator[Widget]:
        posed = miss.posed
        head = Space(space.top(48, 10))
        who, asked_of = theme.BODY.coloured(theme.INK_SOFT), tr("Asked of {names}", names=self._names(miss))
        yield Label(
            head.right(min(260, self.screen.painter.text_width(asked_of, who) + 4)), asked_of, who, "right"
        )
        for seat in reversed(miss.seats):
            yield Emblem(centred(head.right(28, 4).center, 28, 28), self._seats[seat].colour)
        yield Label(head.rest, posed.title, theme.TITLE.on_paper())
        picture, chart = columns(
            space.top(min((space.rest.w - 20) / 2 * 0.75, space.rest.h * 0.54), 12), 2, 20
        )
        picture.w = picture.h / 0.75
        chart = FRect(picture.right + 20, chart.y, chart.right - picture.right - 20, chart.h)
        yield card_face.poster(self.screen, posed.picture, picture)
        given = [(self._seats[seat].shown_name, reply) for seat, reply in miss.replies.items()]
        player, country = (given[0][0], given[0][1].country) if given else ("", None)
        if miss.kind is Kind.COUNTRY:
            yield card_face.answer_map(self.screen, miss.site, country, chart, player)
        else:
            yield card_face.site_map(self.screen, miss.site, chart)
        info = isolated(miss.site.info)
        about = info if miss.kind is Kind.COUNTRY else tr("About the wonder: {info}", info=info)
        notes = filter(None, dict.fromkeys((posed.note, about)))
        lines = [
            (posed.text, theme.HEADING.on_paper()),
            (f"✓  {posed.answer}", theme.LEAD.coloured(theme.RIGHT)),
            *((note, theme.BODY.coloured(theme.INK_SOFT)) for note in notes),
        ]
        if posed.starred:
            lines[1] = tr("Not true: {statement}", statement=posed.answer), theme.LEAD.coloured(theme.WRONG)
        has_two_notes = len(lines) > 3
        if given:
            said = " · ".join(
                tr("{name} answered: {answer}", name=name, answer=isolated(reply.said))
                for name, reply in given
            )
            lines.insert(2, (f"✗  {said}", theme.STRONG.coloured(theme.WRONG)))
        heights = [self.screen.painter.text_height(text, style, space.rest.w) for text, style in lines]
        if has_two_notes and sum(heights) + 8 * len(lines) > space.rest.h:
            # The footnote matters more than the card's information, which comes last.
            del lines[-1], heights[-1]
        squeeze = min(1, (space.rest.h - 8 * len(lines)) / sum(heights))
        for (text, style), height in zip(lines, heights, strict=True):
            yield Label(space.top(height * squeeze), text, style, wrap=True)
