"""The WorldWise table: draws the referee's view, and turns clicks into actions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect, Vector2

from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.prompts import Option, Prompt
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.worldwise.cards import WILDS
from worldwise_wonders.rules.worldwise.events import Drew, Played, Questioned, Rewarded
from worldwise_wonders.rules.worldwise.state import Phase, ReferenceSides
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Tween
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.card_art import CardArt
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.table.game_table import GameTable, words_of
from worldwise_wonders.ui.widgets.base import Button, Drawing, Look, Widget
from worldwise_wonders.ui.widgets.layout import Space, columns
from worldwise_wonders.ui.widgets.prompt import PromptBar
from worldwise_wonders.ui.worldwise import table_panels as panels
from worldwise_wonders.ui.worldwise.card_viewer import CardViewer
from worldwise_wonders.ui.worldwise.challenge import Challenge
from worldwise_wonders.ui.worldwise.place_picker import PlacePicker
from worldwise_wonders.ui.worldwise.table_cards import TableCards
from worldwise_wonders.ui.worldwise.table_layout import TableLayout
from worldwise_wonders.words import tr, trn

_ARRIVING_SECONDS = 0.5  # As long as a slow double click.
_LAST_LOOK_SECONDS = 1.2  # At the table, before the result.
# The ways to end a turn, of which the prompt has one: the button's width, style and key.
_TURN_ENDS = {
    "stand": (150, theme.PRIMARY, pygame.K_l),
    "keep": (150, theme.PLAIN, pygame.K_n),
    "pass": (100, theme.PRIMARY, pygame.K_p),
}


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
        self._dragged: int | None = None
        self._arranged: object = None
        self._show_fits = False
        self._settle()
        if not resumed:
            screen.sounds.play("deal")

    @property
    def hand(self) -> tuple[int, ...]:
        """The one that lies open, in the order that its owner chose."""
        return self.view.sorted_hands[self.view.actor]

    def layout(self, area: FRect) -> TableLayout:
        return TableLayout(area, len(self.match.seats))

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

    def show(self, events: Sequence[object]) -> None:
        self.view, self._latest = self.match.view(SCREEN), self.match.history[-1].events
        self._untold += events
        self._settle()
        if self.view.awaits_human and not (self.view.open_card and self.focus.startswith("question:")):
            self.focus = ""  # So that the next arrow lands in the hand.
        if isinstance(self._latest[0], Played | Drew | Rewarded):
            self.screen.sounds.play("card")

    def update(self) -> None:
        if not self._open_challenge():
            self.tick()
            self.view = self.match.view(SCREEN)
            if not self._open_challenge():
                for event in self._untold:
                    self.tell(event)
                self._untold = []
                self._arrange()
                self._move_on()

    def widgets(self, area: FRect) -> Iterator[Widget]:
        self.view = self.match.view(SCREEN)
        prompt = self.prompt_with(self.view)
        layout, painter = self.layout(area), self.screen.painter
        yield from self._seats(layout, prompt)
        side = Space(layout.side)
        menu, undo = columns(side.top(40), 2)
        yield self.menu_button(menu)
        yield self.undo_button(undo, prompt.options["undo"])
        yield from panels.countdown(side.rest, self.view, self.match.seats)
        yield from self._log_panel.build(layout.log, painter)
        yield from self._prompt_bar(layout, prompt)
        yield from self._piles(layout, prompt.options["deck"])
        yield from self._hand_cards(layout, prompt)
        foot = Vector2(area.centerx, area.bottom - 4)
        yield from panels.hand_label(painter, foot, self.match.seats[self.view.actor], self._card_advice())

    def _settle(self) -> None:
        """Something has changed, so the pauses in which players take it in begin again."""
        self._arrival = self.screen.clock.timer(_ARRIVING_SECONDS)
        self._lead_in: Tween | None = None

    def _open_challenge(self) -> bool:
        events, self._latest = self._latest, ()
        if is_challenge := bool(events) and isinstance(events[0], Questioned):
            self.open(Challenge(self.screen, self._settings.current.computer_speed, self.match, events))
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
        view, hand, controls = self.view, self.hand, self.screen.controls
        if not controls.dragging or self._dragged not in hand:
            self._dragged = None
        lifted = [] if view.drawn is None else [view.drawn]
        pointed_at = controls.pointed_at(self)
        lifted += [card for card in hand if pointed_at == f"card:{card}"]
        dragged = None if self._dragged is None else (self._dragged, controls.pointer)
        places = view.hands, view.pile, view.actor, hand, lifted, self.screen.painter.size, dragged is None
        is_new, self._arranged = places != self._arranged, places
        if is_new or dragged or self._cards.leaving:
            layout = self.layout(self.screen.painter.area)
            self._cards.arrange(view, layout, hand, lifted, dragged)
            # The next hand is ordered ahead, so that it slides in whole.
            for card in hand + view.hands[(view.actor + 1) % len(view.hands)] if is_new else ():
                self._art.surface(view.faces[card], "playing", layout.card_width)

    def _card_advice(self) -> str:
        """A play is final, so whoever points at a card is told how to only look at it."""
        controls = self.screen.controls
        if not (self.view.awaits_human and controls.pointed_at(self).startswith("card:")):
            return ""
        if controls.by_keyboard:
            return tr("← → choose  ·  Enter picks  ·  T turns over")
        if self.view.phase is Phase.REWARD:
            return tr("a click gives it up for good  ·  a right click only looks")
        return tr("a click plays it for good  ·  a right click only looks")

    def _seats(self, layout: TableLayout, prompt: Prompt) -> Iterator[Widget]:
        for index, (seat, rect) in enumerate(zip(self.match.seats, layout.seats, strict=True)):
            cards, view = len(self.view.hands[index]), partial(self._view_hand, index)
            yield panels.SeatPanel(
                rect, index == self.view.actor, seat, cards, key=f"seat:{index}", on_click=view
            )
            if cards == 1:
                yield from panels.last_card_flag(self.screen.painter, rect)
            button = FRect(rect.x + 8, rect.bottom - 46, rect.w - 16, 38)
            if seat.level:
                yield panels.computer_label(button, seat.level)
            else:
                option = prompt.options[f"question:{index}"]
                option = replace(option, label=f"{option.label}  [{index + 1}]")
                yield self.button(button, option, theme.ALARM, shortcut=pygame.K_1 + index)

    def _prompt_bar(self, layout: TableLayout, prompt: Prompt) -> Iterator[Widget]:
        row, view = Space(layout.prompt.inflate(-18, -18)), self.view
        buttons: list[Widget] = [
            self.button(
                row.right(width),
                option,
                style,
                shortcut=key,
                hint=_key_hint(key),
                arriving=not self._arrival.done,
            )
            for name, (width, style, key) in _TURN_ENDS.items()
            if (option := prompt.options.get(name))
        ]
        hint = (
            tr("Sort your hand by kind (S)")
            if view.sorts[view.actor] % 2
            else tr("Sort your hand A to Z (S)")
        )
        buttons.append(self.button(row.right(80), prompt.options["sort"], hint=hint, shortcut=pygame.K_s))
        sides = self.match.rules.options.reference_sides
        text = tr("Enlarge") if sides is ReferenceSides.EXPERT else tr("Turn over")
        study, hint = partial(self._view_hand, view.actor, turn_over=True), _key_hint(pygame.K_t)
        buttons.append(
            Button(row.right(120), text, key="study", hint=hint, shortcut=pygame.K_t, on_click=study)
        )
        if sides is ReferenceSides.LEARNING:
            style = theme.CHOSEN if self._show_fits else theme.PLAIN
            toggle = partial(setattr, self, "_show_fits", not self._show_fits)
            buttons.append(Button(row.right(120), tr("What fits?"), style, key="fits", on_click=toggle))
        if len(self.match.humans) < len(self.match.seats):
            buttons.append(self.speed_button(row.right(112)))
        yield PromptBar(
            layout.prompt,
            self.match.seats[prompt.about].colour,
            prompt.headline,
            prompt.advice,
            button_room=layout.prompt.right - row.rest.right - 14,
            time_left=view.open_card.time_left if view.open_card else 0,
        )
        yield from reversed(buttons)

    def _piles(self, layout: TableLayout, draw: Option) -> Iterator[Widget]:
        view, cards = self.view, self._cards
        under = [card for card in cards.sprites if cards.is_going_under_deck(card)]
        yield Drawing(layout.deck, lambda *_: cards.draw(layout.card_width, under))
        yield panels.DrawDeck(
            layout.deck,
            self._art,
            view.deck_size,
            key=draw.id,
            shortcut=pygame.K_d,
            hint=_key_hint(pygame.K_d),
            arriving=not self._arrival.done,
            disabled=words_of(draw.refusal),
            on_click=partial(self.take, draw),
        )

        def paint(painter: Painter, look: Look) -> None:
            if look.hovered or (self._dragged is not None and self._would_drop(layout)):
                target = layout.deck if view.phase is Phase.REWARD and not look.hovered else layout.pile
                painter.ring(target.inflate(14, 14), theme.BRASS_LIGHT, 16)
            cards.draw(layout.card_width, [card for card in cards.sprites if card not in under])

        enlarge = partial(self._view, tr("The top card"), view.pile[-1:], view.pile[-1])
        yield Drawing(layout.pile, paint, key="pile", on_click=enlarge, on_right_click=enlarge)
        yield from panels.super_wild_ribbon(layout.pile, view, self.match.deck)

    def _hand_cards(self, layout: TableLayout, prompt: Prompt) -> Iterator[Widget]:
        hand = self.hand
        for index, card in enumerate(hand):
            pose, option = layout.in_hand(index, len(hand)), prompt.options[f"card:{card}"]
            rect = layout.card_rect(pose)
            yield panels.HandCard(
                rect,
                pose.angle,
                self._cards.sprites.get(card),
                key=option.id,
                arriving=not self._arrival.done,
                tap_twice=True,
                disabled=words_of(option.refusal),
                on_click=partial(self.take, option),
                on_right_click=partial(self._view_hand, self.view.actor, card, turn_over=True),
                on_drag=partial(self._drag, card),
                on_drop=partial(self._drop, option, layout),
            )
            if self._show_fits and card in self.view.fitting:
                yield from panels.fits_mark(rect)

    def _drag(self, card: int, moved: Vector2) -> None:
        self._dragged = card

    def _would_drop(self, layout: TableLayout) -> bool:
        return layout.middle.inflate(120, 60).collidepoint(self.screen.controls.pointer)

    def _drop(self, option: Option, layout: TableLayout) -> None:
        if self._would_drop(layout):
            self.take(option)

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


def _key_hint(key: int) -> str:
    return tr("Key: {key}", key=chr(key).upper())
