"""What the tables of all games share. A table draws its match's views, and sends it actions and the time."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

import pygame
from pygame import FRect

from worldwise_wonders.art.characters.portrait import Mood
from worldwise_wonders.matches.actions import SCREEN, EndedEarly, Hurry
from worldwise_wonders.matches.match import AnyMatch
from worldwise_wonders.matches.prompts import Option, Prompt
from worldwise_wonders.matches.reactions import Reaction, reaction_to
from worldwise_wonders.matches.stream import Rewound
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Tween
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.phone_signs import draw_phone
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.shared.settings_dialog import COMPUTER_SPEEDS
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.routes import ToLesson
from worldwise_wonders.ui.shell.scene import Overlay, Scene, Screen
from worldwise_wonders.ui.table.game_menu import GameMenu
from worldwise_wonders.ui.table.log import LogPanel
from worldwise_wonders.ui.table.result import ResultPage
from worldwise_wonders.ui.widgets.base import Button, Drawing, Look, Widget
from worldwise_wonders.words import Worded, language, numeral, tr

MatchT = TypeVar("MatchT", bound=AnyMatch)

_MOOD_SECONDS, _HOPS = 1.8, 3


class TableGuide(Overlay, Protocol):
    """What a guided game lays over an ordinary table."""

    reads_aloud: bool

    def lie_over(self, dialog: Scene) -> None: ...

    def ending(self) -> Scene: ...


def words_of(refusal: Worded | None) -> str | None:
    return refusal.text if refusal else None


class GameTable(Scene, Generic[MatchT]):
    def __init__(self, screen: Screen, settings: LiveSettings, autosave: Autosave, match: MatchT) -> None:
        super().__init__(screen)
        self.match, self._settings, self._autosave = match, settings, autosave
        self.guide: TableGuide | None = None
        self.refuses_files = match.script is not None
        self.log = match.log()
        self._log_panel = LogPanel(self.log)
        self._seen = match.events_since(0)[-1].number
        self._prompt: tuple[object, Prompt] | None = None
        self._moods: dict[int, tuple[Mood, Tween]] = {}
        self.hold()

    def widgets(self, area: FRect) -> Iterable[Widget]:
        raise NotImplementedError

    def show(self, events: Sequence[object]) -> None:
        """Begin to show these. Pass each to `tell` once it is seen, so that the log gives nothing away."""
        raise NotImplementedError

    def reopened(self) -> "GameTable[MatchT]":
        """A table that shows the match as it stands now."""
        raise NotImplementedError

    @property
    def prompt(self) -> Prompt:
        return self.prompt_with(self.match.view(SCREEN))

    def prompt_with(self, view: object) -> Prompt:
        """The screen's prompt, given its view. It is kept until that changes, or a wait begins or ends."""
        moment = view, self.match.due, language()
        if self._prompt is None or self._prompt[0] != moment:
            self._prompt = moment, self.match.prompt(SCREEN)
        return self._prompt[1]

    def build(self, area: FRect) -> Iterable[Widget]:
        # Behind a dialog the table is only a backdrop, and the guide is with the dialog.
        if self.guide and self.nav.top is self:
            return self.guide.annotate(self, list(self.widgets(area)))
        return self.widgets(area)

    def reads_aloud(self) -> bool:
        return self.guide.reads_aloud if self.guide else any(seat.reads_aloud for seat in self.match.seats)

    @property
    def last_players_read_aloud(self) -> bool:
        """A lesson has no set-up, so it goes by the last game's players."""
        return any(seat.reads_aloud for seat in self._settings.current.last_seats)

    def speech(self) -> str:
        return self.guide.words if self.guide else self.own_speech()

    def own_speech(self) -> str:
        """What the voice reads when there is no guide."""
        raise NotImplementedError

    def trophy(self, rect: FRect) -> Iterable[Widget]:
        """What the result page shows beside the podium, if anything."""
        return ()

    def result_page(self) -> Scene:
        return ResultPage(self.screen, self.match, self.trophy)

    def welcomes_phones(self) -> bool:
        return True

    def follow_phones(self) -> None:
        self.follow()

    def follow_language(self) -> None:
        if self.guide:  # A lesson's words are written as it begins.
            self.nav.go(ToLesson(self.match.name))
        else:
            self.nav.reset_to(self.reopened())

    def shown(self) -> None:
        self.hold()  # So that a computer does not move the instant that a dialog closes.

    def back(self) -> None:
        self.open(
            GameMenu(self.screen, self._settings, self._autosave, self.match, partial(self.send, SCREEN))
        )

    def open(self, dialog: Scene) -> None:
        if self.guide:
            self.guide.lie_over(dialog)
        self.nav.push(dialog)

    def send(self, seat: int | None, action: object) -> list[object]:
        self.match.submit(seat, action)
        self._prompt = None  # A guided game may go on with no change to the view.
        return self.follow()

    def take(self, option: Option) -> list[object]:
        return self.send(option.seat, option.action)

    def tick(self) -> list[object]:
        """Let computers play, once the voice has finished. A click on nothing hurries them."""
        clock = self.screen.clock
        if self._skips != clock.skips:
            self.screen.voice.hush()
            self.match.submit(SCREEN, Hurry())
        if self.screen.voice.speaking:
            self.hold()
            return self.follow()
        self.match.tick(clock.now, self._settings.current.computer_speed)
        self._keep_time()
        return self.follow()

    def hold(self) -> None:
        """Let time pass, but keep the computers waiting."""
        self.match.hold(self.screen.clock.now)
        self._keep_time()

    def tell(self, event: object) -> None:
        if line := self.match.log_line(event):
            self.log.append(line)

    def react(self, seat: int, mood: Mood) -> None:
        """The seat's character cheers or groans for a moment."""
        self._moods[seat] = mood, self.screen.clock.timer(_MOOD_SECONDS)

    def react_to_answer(self, seat: int, *, right: bool) -> Reaction:
        """Its sound is left to the caller, as several answers may be shown at once."""
        reaction = reaction_to(self.match.seats[seat], right=right)
        if reaction.mood:
            self.react(seat, reaction.mood)
        else:
            self._moods.pop(seat, None)  # A cheer does not outlast an answer that is overruled.
        return reaction

    def portrait(self, rect: FRect, seat: int, **more: Any) -> Widget:
        face, phones = self._face(rect, seat, **more), self.match.phones
        if seat not in phones.seats:
            return face

        def paint(painter: Painter, look: Look) -> None:
            face.draw(painter, look)
            draw_phone(painter, rect, is_away=seat in phones.away)

        return Drawing(face.rect, paint, **more)

    def _face(self, rect: FRect, seat: int, **more: Any) -> Widget:
        if seat not in self._moods or self._moods[seat][1].done:
            return portrait(self.screen, rect, self.match.seats[seat], **more)
        mood, lasts = self._moods[seat]
        if mood == "cheer" and not self.screen.clock.reduced_motion:
            rect = rect.move(0, -rect.h / 10 * abs(math.sin(lasts.share * _HOPS * math.pi)))
        return portrait(self.screen, rect, self.match.seats[seat], mood, **more)

    def finish(self) -> None:
        """The game is over, so its save goes."""
        ending = self.guide.ending() if self.guide else self.result_page()
        if self._autosave.match is self.match:
            self._autosave.put_away(finished=True)
        self.nav.reset_to(ending)

    def button(
        self, rect: FRect, option: Option, style: theme.ButtonStyle = theme.PLAIN, **more: Any
    ) -> Button:
        fields: dict[str, Any] = {
            "key": option.id,
            "disabled": words_of(option.refusal),
            "on_click": partial(self.take, option),
        }
        return Button(rect, option.label, style, **(fields | more))

    def menu_button(self, rect: FRect) -> Widget:
        hint = tr("Players, length, rules, settings, leave (Esc)")
        return Button(rect, tr("Menu"), key="menu", hint=hint, on_click=self.back)

    def undo_button(self, rect: FRect, undo: Option) -> Widget:
        return self.button(rect, undo, shortcut=pygame.K_u, hint=tr("Take back your move (U)"))

    def speed_button(self, rect: FRect) -> Widget:
        speed = self._settings.current.computer_speed
        faster = next((other for other in COMPUTER_SPEEDS if other > speed), min(COMPUTER_SPEEDS))
        change = partial(self._settings.change, computer_speed=faster)
        text = tr("Speed {speed}×", speed=numeral(speed))
        return Button(rect, text, key="speed", hint=tr("How fast computers play"), on_click=change)

    def _keep_time(self) -> None:
        self._skips = self.screen.clock.skips
        if (due := self.match.due) is not None:
            self.screen.clock.wake_at(due)

    def follow(self) -> list[object]:
        """Take in all that has happened since the last call, whoever did it."""
        fresh = self.match.events_since(self._seen)
        events = [event for _, event in fresh]
        if fresh:
            self._seen = fresh[-1].number
            if isinstance(events[-1], EndedEarly):
                self.finish()
            elif isinstance(events[0], Rewound):
                self.nav.reset_to(self.reopened())
            else:
                self.show(events)
        return events
