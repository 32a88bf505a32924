"""The end of a game: who won, how everyone stood, a review and a rematch."""

from collections.abc import Callable, Iterable, Iterator

from pygame import FRect

from worldwise_wonders.matches.match import AnyMatch
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.dialogs import attempt
from worldwise_wonders.ui.shared.read_aloud import repeat_button
from worldwise_wonders.ui.shell.routes import ToReview, ToTable
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.confetti import Confetti
from worldwise_wonders.ui.table.podium import STEP_WIDTH, podium
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, columns
from worldwise_wonders.words import listed_briefly, tr

_TROPHY = 300


class ResultPage(Scene):
    def __init__(
        self, screen: Screen, match: AnyMatch, trophy: Callable[[FRect], Iterable[Widget]] = lambda _: ()
    ) -> None:
        super().__init__(screen)
        self._match, self.result, self._trophy = match, match.result(), trophy
        self._winners = [standing.seat for standing in self.result.standings if standing.won]
        screen.sounds.play("win")
        self._rising = screen.clock.tween(theme.SLOW, delay=theme.QUICK)
        self._confetti = Confetti(screen.clock, [seat.colour for seat in self._winners], delay=theme.SLOW)

    @property
    def headline(self) -> str:
        names = [seat.shown_name for seat in self._winners]
        if not self._match.ended_early:
            if len(names) == 1:
                return tr("{name} wins!", name=names[0])
            return tr("{names} share the win!", names=listed_briefly(names))
        if len(names) == len(self._match.seats):
            return tr("Well played!")
        if len(names) == 1:
            return tr("{name} is in the lead!", name=names[0])
        return tr("{names} share the lead!", names=listed_briefly(names))

    def reads_aloud(self) -> bool:
        return any(seat.reads_aloud for seat in self._match.seats)

    def speech(self) -> str:
        awards = (
            tr(
                "{name} gets the award {title}: {deed}.",
                name=self._match.seats[seat].shown_name,
                title=award.title.lower(),  # A voice would spell capitals out.
                deed=award.deed,
            )
            for seat, award in self.result.awards.items()
        )
        return "\n".join([self.headline, *awards])

    def build(self, area: FRect) -> Iterator[Widget]:
        screen, match, space = self.screen, self._match, Space(centred(area.center, 1220, 690))
        headline, why = space.top(88, 0), space.top(32, 0)
        buttons = space.bottom(54, 14)
        steps = min(STEP_WIDTH * len(match.seats), space.rest.w - _TROPHY - 50)
        both = Space(centred(space.rest.center, steps + 50 + _TROPHY, space.rest.h))
        trophy = list(self._trophy(centred(both.right(_TROPHY, 50).center, _TROPHY, _TROPHY)))
        evening = match.evening if match.earlier_wins else ()
        yield from podium(
            screen, both.rest if trophy else space.rest, self.result, evening, self._rising.eased
        )
        yield from trophy
        yield Label(headline, self.headline, theme.LOGO, "centre")
        yield Label(why, self.result.why, theme.MOTTO.coloured(theme.IVORY), "centre")
        yield repeat_button(screen, FRect(buttons.topleft, (buttons.h, buttons.h)))
        yield from self.buttons(centred(buttons.center, 720, buttons.h), tr("Rematch"))
        yield self._confetti.widget(area)

    def buttons(self, rect: FRect, again: str) -> Iterator[Widget]:
        title, review, rematch = columns(rect, 3, 14)
        yield Button(title, tr("Title screen"), key="title", on_click=self.back)
        yield Button(
            review, tr("Review the game"), key="review", on_click=lambda: self.nav.go(ToReview(self._match))
        )
        yield Button(
            rematch,
            again,
            theme.PRIMARY,
            key="rematch",
            on_click=self._rematch,
        )

    def _rematch(self) -> None:
        # A level changed in mid-game may ask for more cards than a tiny deck has.
        attempt(self.screen, lambda: self.nav.go(ToTable(self._match.rematch())))
