"""The WorldWise table: draws the referee's view, and turns clicks into actions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.prompts import Option, Prompt
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.worldwise.cards import WILDS
from worldwise_wonders.rules.worldwise.events import Drew, Played, Questioned, Rewarded
from worldwise_wonders.rules.worldwise.state import Phase
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Tween
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.card_art import CardArt
from worldwise_wonders.ui.shared.read_aloud import repeat_button
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.click_guard import SLOW_DOUBLE_CLICK_SECONDS, ClickGuard
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.table.game_table import GameTable, words_of
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, columns
from worldwise_wonders.ui.worldwise import table_panels as panels
from worldwise_wonders.ui.worldwise.card_viewer import CardViewer
from worldwise_wonders.ui.worldwise.challenge import Challenge
from worldwise_wonders.ui.worldwise.look_away import CallBackDialog
from worldwise_wonders.ui.worldwise.place_picker import PlacePicker
from worldwise_wonders.ui.worldwise.table_bar import TableBar
from worldwise_wonders.ui.worldwise.table_cards import TableCards
from worldwise_wonders.ui.worldwise.table_faces import TableFaces, order_faces
from worldwise_wonders.ui.worldwise.table_hand import TableHand
from worldwise_wonders.ui.worldwise.table_layout import TableLayout
from worldwise_wonders.ui.worldwise.table_map import TableMap
from worldwise_wonders.ui.worldwise.table_moods import moods_after
from worldwise_wonders.ui.worldwise.table_speech import table_speech
from worldwise_wonders.words import tr, trc, trn

_LAST_LOOK_SECONDS = 1.2  # At the table, before the result.


class WorldWiseTable(GameTable[WorldWiseMatch]):
    def __init__(
        self,
        screen: Screen,
        settings: LiveSettings,
        autosave: Autosave,
        match: WorldWiseMatch,
        *,
        resumed: bool = False,
    ) -> None:
        super().__init__(screen, settings, autosave, match)
        self.view = match.view(SCREEN)
        self._art = CardArt(screen, match.deck)
        self._cards = TableCards(screen.clock, self._art, self.view, dealt=resumed)
        self._untold: list[object] = []
        self._latest: Sequence[object] = match.history[-1].events if match.history else ()
        self._hand = TableHand(screen, match.deck, self._cards, self.take, self._study)
        self._map = TableMap(self, match.deck, match.seats, match.region_places)
        self._faces = TableFaces(self, match.deck)
        self._interrupted: int | None = None  # Who was playing on when a computer spoke up.
        self._log_open = self.view.route is None and not match.script
        self._arranged: object = None
        self._bar = TableBar(self, lambda: self._study(self.lifted))
        self._guard = ClickGuard(screen.clock, SLOW_DOUBLE_CLICK_SECONDS)
        self._settle()
        screen.pictures.forget_waiting()
        if not resumed:
            screen.sounds.play("deal")

    @property
    def hand(self) -> tuple[int, ...]:
        """The one that lies open, in the order that its owner chose."""
        return self.view.sorted_hands[self.view.actor]

    @property
    def lifted(self) -> int | None:
        return self._hand.lifted

    def layout(self, area: FRect) -> TableLayout:
        return TableLayout(area, len(self.match.seats), with_map=self.view.route is not None)

    def reopened(self) -> "WorldWiseTable":
        table = WorldWiseTable(self.screen, self._settings, self._autosave, self.match, resumed=True)
        table._latest = ()  # Unlike players who come back to a save, these have just seen any challenge.
        return table

    def shown(self) -> None:
        super().shown()
        self._settle()

    def first_focus(self) -> str:
        view = self.view
        if self.guide or not view.awaits_human or view.phase not in (Phase.TURN, Phase.DRAWN, Phase.REWARD):
            return ""
        return f"card:{self.hand[0] if view.drawn is None else view.drawn}"

    def own_speech(self) -> str:
        return table_speech(self.match, self.view, self.lifted)

    def back(self) -> None:
        if self.lifted is None:
            super().back()
        self._hand.put_down()

    def take(self, option: Option) -> list[object]:
        events = super().take(option)
        if events and isinstance(events[0], Questioned) and events[0].questioner != option.seat:
            self._interrupted = option.seat
        return events

    def show(self, events: Sequence[object]) -> None:
        self.view, self._latest = self.match.view(SCREEN), self.match.history[-1].events
        self._untold += events
        self._hand.put_down()
        self._settle()
        if self.view.awaits_human and not (self.view.open_card and self.focus.startswith("question:")):
            self.focus = ""  # So that the next arrow lands in the hand.
        if isinstance(self._latest[0], Played | Drew | Rewarded):
            self.screen.sounds.play("card")

    def update(self) -> None:
        if self.match.view(SCREEN).looking_away:
            self.open(CallBackDialog(self))
        elif not self._open_challenge():
            self.tick()
            self.view = self.match.view(SCREEN)
            if not self._open_challenge():
                for event in self._untold:
                    self.tell(event)
                    for seat, mood in moods_after(event, self.view, self.match.seats).items():
                        self.react(seat, mood)
                self._untold = []
                self._arrange()
                self._faces.update(self.view)
                self._move_on()

    def widgets(self, area: FRect) -> Iterator[Widget]:
        self.view = self.match.view(SCREEN)
        prompt = self.prompt_with(self.view)
        layout, painter = self.layout(area), self.screen.painter
        if layout.map:
            yield self._map.widget(layout.map)
            # The map lags by a card, as it would otherwise give a bluff away.
            yield Label(
                layout.map_note,
                tr("A card shows on the map once nobody can question it."),
                theme.NOTE,
                "centre",
            )
        yield from self._seats(layout, prompt)
        yield from self._buttons(layout.buttons, prompt)
        if not self.match.script:
            yield from panels.countdown(layout.goal, self.view, self.match.seats, self.match.opening_notes())
        if self._log_open:
            if layout.map:
                yield Panel(layout.log, key="log:panel", focusable=False)
            yield from self._log_panel.build(layout.log, painter)
        yield from self._bar.widgets(layout.prompt, self.view, prompt, arriving=self._guard.is_active)
        yield from self._piles(layout, prompt.options["deck"])
        yield from self._hand.widgets(
            self.view, layout, prompt, arriving=self._guard.is_active, show_fits=self._bar.show_fits
        )
        if advice := self._key_advice():
            foot = area.centerx, min(area.bottom - 2, layout.hand.bottom + 22)
            yield from panels.key_advice(painter, foot, advice)

    def _settle(self) -> None:
        """Something has changed, so the pauses in which players take it in begin again."""
        self._guard.restart()
        self._lead_in: Tween | None = None

    def _open_challenge(self) -> bool:
        events, self._latest = self._latest, ()
        if is_challenge := bool(events) and isinstance(events[0], Questioned):
            interrupted, self._interrupted = self._interrupted, None
            self.open(Challenge(self, self._settings.current.computer_speed, events, interrupted))
        return is_challenge

    def _move_on(self) -> None:
        """To the result, or to the naming of a super wild, once the last card has been seen to land."""
        view = self.view
        if view.outcome or (view.phase is Phase.NAMING and view.awaits_human):
            seconds = (
                _LAST_LOOK_SECONDS if view.outcome else theme.SLOW
            ) / self._settings.current.computer_speed
            self._lead_in = self._lead_in or self.screen.clock.pause(seconds)
            if self._lead_in.done and view.outcome:
                self.finish()
            elif self._lead_in.done:
                self.open(PlacePicker(self))

    def _arrange(self) -> None:
        view, hand, painter = self.view, self._hand, self.screen.painter
        layout, pointed_at, dragged = (
            self.layout(painter.area),
            self.screen.controls.pointed_at(self),
            hand.dragged,
        )
        places = (
            view.hands,
            view.pile,
            view.actor,
            view.hint,
            self.hand,
            hand.lifted,
            pointed_at,
            painter.size,
            not dragged,
        )
        is_new, self._arranged = places != self._arranged, places
        if is_new or dragged or self._cards.leaving:
            self._cards.arrange(
                view,
                layout,
                hand.poses(view, layout, pointed_at),
                hand.tucked(view, layout, view.actor),
                dragged,
            )
        if is_new:
            order_faces(self._art, view, layout, hand)
        if layout.map and view.route is not None:
            self._map.update(layout.map, view.route)

    def _key_advice(self) -> str:
        controls = self.screen.controls
        if self.guide or not (controls.by_keyboard and self.view.awaits_human):
            return ""
        if self.lifted is not None:
            return tr("Enter again confirms  ·  Esc puts it down")
        in_hand = controls.pointed_at(self).startswith("card:")
        return tr("← → choose  ·  Enter lifts  ·  T looks closer") if in_hand else ""

    def _seats(self, layout: TableLayout, prompt: Prompt) -> Iterator[Widget]:
        for index, (seat, rect) in enumerate(zip(self.match.seats, layout.seats, strict=True)):
            cards, view = len(self.view.hands[index]), partial(self._view_hand, index)
            panel = panels.SeatPanel(
                rect, index == self.view.actor, seat, cards, key=f"seat:{index}", on_click=view
            )
            yield panel
            yield self.portrait(panel.portrait, index)
            if cards == 1:
                yield from panels.last_card_flag(self.screen.painter, rect)
            if seat.level:
                yield panels.computer_label(panel.button, seat.level)
            else:
                option = prompt.options[f"question:{index}"]
                hint = tr("Key: {key}", key=str(index + 1))
                yield self.button(panel.button, option, theme.ALARM, hint=hint, shortcut=pygame.K_1 + index)

    def _buttons(self, rect: FRect, prompt: Prompt) -> Iterator[Widget]:
        row = Space(rect)
        repeat = row.right(rect.h, 6)
        menu, undo, log = columns(row.rest, 3, 6)
        yield replace(self.menu_button(log if self.match.script else menu), on_click=super().back)
        if not self.match.script:
            yield self.undo_button(undo, prompt.options["undo"])
            yield Button(
                log,
                trc("what has happened", "Log"),
                theme.CHOSEN if self._log_open else theme.PLAIN,
                key="log",
                hint=tr("Fold the log away") if self._log_open else tr("Show what has happened"),
                on_click=partial(setattr, self, "_log_open", not self._log_open),
            )
        yield repeat_button(self.screen, repeat)

    def _piles(self, layout: TableLayout, draw: Option) -> Iterator[Widget]:
        view, cards = self.view, self._cards
        under = [card for card in cards.sprites if cards.is_going_under_deck(card)]
        yield Drawing(layout.deck, lambda *_: cards.draw(layout, under))
        yield panels.DrawDeck(
            layout.deck,
            self._art,
            view.deck_size,
            key=draw.id,
            shortcut=pygame.K_d,
            hint=tr("Key: {key}", key="D"),
            arriving=self._guard.is_active,
            disabled=words_of(draw.refusal),
            on_click=partial(self.take, draw),
        )

        def paint(painter: Painter, look: Look) -> None:
            if look.hovered or (self._hand.dragged and self._hand.would_drop(layout)):
                target = layout.deck if view.phase is Phase.REWARD and not look.hovered else layout.pile
                painter.ring(target.inflate(14, 14), theme.BRASS_LIGHT, 16)
            cards.draw(layout, [card for card in cards.sprites if card not in under])

        enlarge = partial(self._view, tr("The top card"), view.pile[-1:], view.pile[-1])
        yield Drawing(layout.pile, paint, key="pile", on_click=enlarge, on_right_click=enlarge)
        yield from panels.super_wild_ribbon(layout.pile, view, self.match.deck)

    def _study(self, card: int | None) -> None:
        self._view_hand(self.view.actor, card, turn_over=True)

    def _view_hand(self, seat: int, card: int | None = None, *, turn_over: bool = False) -> None:
        if cards := self.hand if seat == self.view.actor else self.view.hands[seat]:
            name = self.match.seats[seat].shown_name
            title = trn("{name}’s hand: {count} card", "{name}’s hand: {count} cards", len(cards), name=name)
            self._view(title, cards, self._first_to_show(cards) if card is None else card, turn_over)

    def _first_to_show(self, cards: Sequence[int]) -> int:
        """The card that has the keyboard or was just drawn, or else the first with a map on its back."""
        wanted = [card for card in cards if self.screen.controls.by_keyboard and self.focus == f"card:{card}"]
        wanted += [card for card in cards if card == self.view.drawn]
        return next((card for card in (*wanted, *cards) if self.view.faces[card] not in WILDS), cards[0])

    def _view(self, title: str, cards: Sequence[int], card: int, turn_over: bool = False) -> None:
        self.open(viewer := CardViewer(self, title, cards, card))
        if turn_over and not viewer.refusal:
            viewer.turn_over()
