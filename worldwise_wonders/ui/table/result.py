"""The end of either game: who won, how everyone stood, a review and a rematch."""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect

from worldwise_wonders.matches.honours import Honour
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shell.routes import AnyMatch, ToReview, ToTable
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.confetti import Confetti
from worldwise_wonders.ui.table.podium import Standing, podium
from worldwise_wonders.ui.widgets.base import Button, Emblem, Label, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, columns
from worldwise_wonders.words import listed_briefly


class Result(Scene):
    def __init__(
        self,
        screen: Screen,
        standings: Sequence[Standing],
        why: str,
        honours: Sequence[Honour],
        rematch: Callable[[], AnyMatch],
        review: ToReview,
    ) -> None:
        """`standings` are in the order of the seats."""
        super().__init__(screen)
        self.standings = sorted(standings, key=lambda standing: -standing.score)
        self._seats = [standing.seat for standing in standings]
        self._winners = [standing.seat for standing in self.standings if standing.won]
        self._why, self._honours, self._rematch, self._review = why, honours, rematch, review
        screen.sounds.play("win")
        self._rising = screen.clock.tween(theme.SLOW, delay=theme.QUICK)
        self._confetti = Confetti(screen.clock, [seat.colour for seat in self._winners], delay=theme.SLOW)

    @property
    def headline(self) -> str:
        names = [seat.shown_name for seat in self._winners]
        return f"{names[0]} wins!" if len(names) == 1 else f"{listed_briefly(names)} share the win!"

    def build(self, area: FRect) -> Iterator[Widget]:
        screen, space = self.screen, Space(centred(area.center, 1180, 680 if self._honours else 584))
        headline, why = space.top(92, 0), space.top(34, 0)
        buttons = space.bottom(54, 22)
        honours = space.bottom(78, 22) if self._honours else None
        yield from podium(screen, space.rest, self.standings, self._rising.eased)
        yield Label(headline, self.headline, theme.LOGO, "centre")
        yield Label(why, self._why, theme.MOTTO.coloured(theme.IVORY), "centre")
        if honours:
            count = len(self._honours)
            cells = columns(centred(honours.center, 330 * count, honours.h), count, 14)
            for honour, cell in zip(self._honours, cells, strict=True):
                yield from self._honour(honour, cell)
        title, review, rematch = columns(centred(buttons.center, 720, buttons.h), 3, 14)
        yield Button(title, "Title screen", key="title", on_click=self.back)
        yield Button(review, "Review the game", key="review", on_click=lambda: self.nav.go(self._review))
        yield Button(
            rematch,
            "Rematch",
            theme.PRIMARY,
            key="rematch",
            on_click=lambda: self.nav.go(ToTable(self._rematch())),
        )
        yield self._confetti.widget(area)

    def _honour(self, honour: Honour, rect: FRect) -> Iterator[Widget]:
        seats = [self._seats[index] for index in honour.seats]
        yield Panel(rect, theme.GLASS, theme.PANEL_EDGE)
        space = Space(rect.inflate(-28, -12))
        badges = space.left(44 + 10 * (len(seats) - 1), 14)
        for index, seat in reversed(list(enumerate(seats))):
            yield Emblem(centred((badges.x + 22 + 10 * index, badges.centery), 44, 44), seat.colour)
        yield Label(space.top(19, 0), honour.title.upper(), theme.CAPTION)
        yield Label(space.top(26, 0), listed_briefly([seat.shown_name for seat in seats], 36), theme.NAME)
        yield Label(space.rest, honour.deed, theme.NOTE)
