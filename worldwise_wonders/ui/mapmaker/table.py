"""Mapmaker's table: draws the referee's view, and turns clicks into actions."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame
from pygame import FRect

from worldwise_wonders.art.decks.chart import ChartView
from worldwise_wonders.art.mapmaker.washes import ring_round
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
from worldwise_wonders.matches.mapmaker.narration import points_told
from worldwise_wonders.matches.prompts import Option, Prompt
from worldwise_wonders.matches.reactions import reaction_to
from worldwise_wonders.rules.mapmaker.moves import Called, Finding, Landed, Marked, Taken
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.mapmaker.landing import Landing
from worldwise_wonders.ui.mapmaker.layout import TableLayout
from worldwise_wonders.ui.mapmaker.markers import draw_mark, draw_verdict
from worldwise_wonders.ui.mapmaker.panels import SeatPanel, tally
from worldwise_wonders.ui.mapmaker.result import FinishedMap
from worldwise_wonders.ui.mapmaker.row import CardRow
from worldwise_wonders.ui.mapmaker.sheet_view import SheetView, inking_of
from worldwise_wonders.ui.shared.card_art import CardArt
from worldwise_wonders.ui.shared.read_aloud import repeat_button
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.click_guard import SLOW_DOUBLE_CLICK_SECONDS, ClickGuard
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.game_table import GameTable, words_of
from worldwise_wonders.ui.table.log import LogDialog
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Widget
from worldwise_wonders.ui.widgets.layout import Space, columns
from worldwise_wonders.ui.widgets.prompt import PromptBar
from worldwise_wonders.words import tr, trc

_SECONDS_TO_RUB_OUT = 0.3


class MapmakerTable(GameTable[MapmakerMatch]):
    def __init__(
        self,
        screen: Screen,
        settings: LiveSettings,
        autosave: Autosave,
        match: MapmakerMatch,
        *,
        resumed: bool = False,
    ) -> None:
        super().__init__(screen, settings, autosave, match)
        self.view = view = match.view(SCREEN)
        self._art = CardArt(screen, match.deck)
        self._row = CardRow(screen.clock, self._art, self.take, dealt=resumed)
        self.sheet = SheetView(self, match, inking_of(match, view.inked))
        self.sheet.overlay = self._draw_overlay
        self.landing: Landing | None = None
        # The last card's verdict stays on the map until the next card is taken.
        self._verdict: Landed | None = match.turns[-1] if match.turns and not view.card else None
        self._guard = ClickGuard(screen.clock, SLOW_DOUBLE_CLICK_SECONDS)
        self._round = view.round
        self._picked = "", screen.clock.timer(0)
        self._looked_at = self.sheet.view, ""
        screen.pictures.forget_waiting()
        if not resumed:
            screen.sounds.play("deal")

    def layout(self, area: FRect) -> TableLayout:
        return TableLayout(area, len(self.match.seats))

    def reopened(self) -> "MapmakerTable":
        table = MapmakerTable(self.screen, self._settings, self._autosave, self.match, resumed=True)
        table.sheet.sheet = self.sheet.sheet
        return table

    def result_page(self) -> Scene:
        return FinishedMap(self.screen, self.match, self._autosave.profiles.profile_set, self.sheet.sheet)

    def first_focus(self) -> str:
        view = self.view
        if self.guide or view.asked not in self.match.humans:
            return ""
        return f"place:{view.inked[-1][0]}" if view.card else f"card:{view.row[0]}"

    def own_speech(self) -> str:
        """The table waits for the voice, so a turn in which all was right gets few words."""
        if (landing := self.landing) and landing.is_told and landing.event.is_perfect:
            return points_told(landing.event.points(landing.event.seat))
        return "\n".join(self._words(self.prompt)[1:])

    def welcomes_phones(self) -> bool:
        return self.landing is None or self.landing.is_told

    def show(self, events: Sequence[object]) -> None:
        self.screen.notices.set_problem(MapmakerTable, None)
        asked, self.view = (self.view.asked, self.view.calls is None), self.match.view(SCREEN)
        if asked != (self.view.asked, self.view.calls is None):
            self._guard.restart()
            if self.view.calls is not None:
                self.focus = ""  # Or Enter would call the place that it was on.
        for event in events:
            match event:
                case Taken():
                    self._end_landing()
                    self._verdict = None
                    self.screen.sounds.play("card")
                    if self.screen.controls.by_keyboard:
                        self.focus = self.first_focus()
                case Marked() | Called(place=str()):
                    self.screen.sounds.play("tick")
                case Landed():
                    self._end_landing()
                    after = inking_of(self.match, self.view.inked)
                    self._verdict, self.focus = event, ""
                    self.landing = Landing(
                        self.screen, self.sheet, event, self.match.deck, after, self._show_finding
                    )
                    continue
            self.tell(event)

    def update(self) -> None:
        sheet = self.sheet
        if self.landing:
            self.landing.update(self._settings.current.computer_speed)
            if self.landing.is_over:
                self._end_landing()
        looks_at = sheet.view, sheet.pointed if self.match.call_time else self._looked_at[1]
        is_moved, self._looked_at = looks_at != self._looked_at, looks_at
        if self.view.outcome and not self.landing:
            self.finish()
            return
        # Whoever is searching the map is not hurried.
        if self.landing or is_moved or not (sheet.is_ready and self.screen.phones.are_ready):
            self.hold()
            self.screen.clock.wake_at(self.screen.clock.now + theme.QUICK * is_moved)
        else:
            self.tick()
        self.view = view = self.match.view(SCREEN)
        self._row.arrange(self.layout(self.screen.painter.area), view.row, view.card)
        if view.card and sheet.is_ready:
            coming = inking_of(self.match, (*view.inked, (view.card, view.marker)))
            sheet.ordered(coming, ChartView.whole(sheet.view.size), "ahead")

    def widgets(self, area: FRect) -> Iterator[Widget]:
        self.view = view = self.match.view(SCREEN)
        layout, prompt, landing = self.layout(area), self.prompt_with(view), self.landing
        is_asked = "place" in prompt.blanks
        self.sheet.pick = self._pick if is_asked else None
        yield from self._row.widgets(layout, prompt)
        yield from self.sheet.widgets(layout.map, arriving=is_asked and self._guard.is_active)
        yield from self._bar(layout.bar, prompt)
        yield from self._seats(layout, prompt)
        yield from self._buttons(layout.buttons)
        if self._verdict and (landing is None or landing.is_down):
            told = landing.told if landing else len(self._verdict.findings)
            yield from tally(layout.easel, self._verdict, told, self.match.seats, self.match.deck)
        is_choosing = landing is None and view.calls is None
        yield self._row.cards(area, {*view.scoring} - {view.card} if is_choosing else ())
        if landing:
            yield Drawing(area, lambda painter, _: landing.draw_card(painter, self._art, layout.held))

    def _pick(self, place: str) -> None:
        if place == self._picked[0] and not self._picked[1].done:
            return  # A double click must not rub out its own mark.
        self._picked = place, self.screen.clock.timer(_SECONDS_TO_RUB_OUT)
        if blank := self.prompt.blanks.get("place"):
            action = blank.action(place)
            if refusal := self.match.refusal(blank.seat, action):
                self.screen.notices.set_problem(MapmakerTable, refusal.text)
            else:
                self.send(blank.seat, action)

    def _speak_up(self, option: Option) -> None:
        self.take(option)
        self._guard.stop()

    def _show_finding(self, finding: Finding) -> None:
        reaction = reaction_to(self.match.seats[finding.seat], right=finding.points > 0)
        self.screen.sounds.play(reaction.sound if finding.points else "tick")
        if finding.points and reaction.mood:
            self.react(finding.seat, reaction.mood)

    def _end_landing(self) -> None:
        if self.landing:
            self.tell(self.landing.event)
            self.sheet.inking, self.landing = self.landing.after, None

    def _draw_overlay(self, painter: Painter) -> None:
        view, sheet, seats, landing = self.view, self.sheet, self.match.seats, self.landing
        if landing:
            landing.draw_shape(painter)
        if verdict := self._verdict:
            draw_verdict(painter, sheet, verdict, seats, landing.shares if landing else None)
        if view.shown_where and view.card:
            sheet.draw_patch(("ring", view.card), partial(ring_round, place=view.card))
        for seat, place in (*((view.marker, it) for it in view.marks), *(view.calls or ())):
            draw_mark(painter, sheet, place, seats[seat])

    def _words(self, prompt: Prompt) -> tuple[int, str, str]:
        if (landing := self.landing) is None:
            return prompt.about, prompt.headline, prompt.advice
        event = landing.event
        return event.seat, self.match.deck.name_of(event.card), landing.words if landing.is_told else ""

    def _bar(self, rect: FRect, prompt: Prompt) -> Iterator[Widget]:
        row, options = Space(rect.inflate(-18, -16)), prompt.options
        buttons: list[Widget] = []
        main = next((options[name] for name in ("close", "finish", "pass") if name in options), None)
        arriving = self._guard.is_active
        if main:
            cell, hint = row.right(156), tr("Key: Enter, or D")
            buttons.append(
                self.button(cell, main, theme.PRIMARY, shortcut=pygame.K_RETURN, hint=hint, arriving=arriving)
            )
            # While the keyboard is on the map, Enter marks a place.
            buttons.append(
                Widget(
                    FRect(cell.center, (0, 0)),
                    key="done key",
                    focusable=False,
                    shortcut=pygame.K_d,
                    arriving=arriving,
                    disabled=words_of(main.refusal),
                    on_click=partial(self.take, main),
                )
            )
        about, headline, advice = self._words(prompt)
        room = rect.right - row.rest.right - 14
        yield PromptBar(rect, self.match.seats[about].colour, headline, advice, room, self.view.time_left)
        yield from reversed(buttons)

    def _seats(self, layout: TableLayout, prompt: Prompt) -> Iterator[Widget]:
        view, landing = self.view, self.landing
        untold = landing.event.findings[landing.told :] if landing else ()
        if landing is None:
            self._round = view.round
        text = tr("Round {number} of {total}", number=self._round, total=view.rounds)
        yield Label(layout.round, text.upper(), theme.CAPTION, "centre")
        for index, (seat, rect) in enumerate(zip(self.match.seats, layout.seats, strict=True)):
            score = view.scores[index] - sum(it.points for it in untold if it.seat == index)
            panel = SeatPanel(rect, index == self._words(prompt)[0], seat, score, self._note(index))
            if option := prompt.options.get(f"seat:{index}"):
                panel.key, panel.shortcut, panel.focusable = option.id, pygame.K_1 + index, False
                panel.on_click = partial(self._speak_up, option)
                panel.offer = f"{option.label}  [{index + 1}]" if index != view.asked else ""
            yield panel
            yield self.portrait(panel.portrait, index)

    def _note(self, seat: int) -> str:
        view = self.view
        if view.calls is not None or self.landing or seat != view.next_marker or len(view.scores) == 1:
            return ""
        return tr("Two turns") if seat == view.marker else trc("whose turn is next", "Next")

    def _buttons(self, rect: FRect) -> Iterator[Widget]:
        row = Space(rect)
        repeat = row.right(rect.h, 5)
        menu, log = columns(row.rest, 2, 5)
        yield self.menu_button(menu)
        yield Button(
            log,
            trc("what has happened", "Log"),
            key="log",
            hint=tr("Show what has happened"),
            on_click=lambda: self.open(LogDialog(self.screen, self._log_panel)),
        )
        yield repeat_button(self.screen, repeat)
