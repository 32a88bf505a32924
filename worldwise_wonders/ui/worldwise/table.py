"""The WorldWise table: turns clicks into actions, and events into what is shown next."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect, Vector2

from worldwise_wonders.matches.honours import worldwise_honours
from worldwise_wonders.matches.wording import counted
from worldwise_wonders.matches.worldwise import WorldWiseMatch
from worldwise_wonders.rules.worldwise.actions import Action, Draw, LetStand, Pass, Play, Question, Shed
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILDS, is_appropriate
from worldwise_wonders.rules.worldwise.events import Drew, Event, Played, Questioned, Rewarded
from worldwise_wonders.rules.worldwise.state import Phase, ReferenceSides
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.card_art import CardArt
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.routes import ToReview
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.game_table import GameTable
from worldwise_wonders.ui.table.log import LogPanel
from worldwise_wonders.ui.table.podium import Standing
from worldwise_wonders.ui.table.result import Result
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, columns
from worldwise_wonders.ui.widgets.prompt import Prompt
from worldwise_wonders.ui.worldwise.card_viewer import CardViewer
from worldwise_wonders.ui.worldwise.challenge import Challenge
from worldwise_wonders.ui.worldwise.place_picker import PlacePicker
from worldwise_wonders.ui.worldwise.table_cards import TableCards
from worldwise_wonders.ui.worldwise.table_layout import TableLayout
from worldwise_wonders.ui.worldwise.table_pace import TablePace
from worldwise_wonders.ui.worldwise.table_panels import (
    DrawDeck,
    HandCard,
    SeatPanel,
    countdown,
    hand_label,
    last_card_flag,
)

WAITING = "One moment: anyone may question that play first."
_SORTS = ("A to Z", "by kind")


class Table(GameTable):
    match: WorldWiseMatch

    def __init__(
        self,
        screen: Screen,
        settings: LiveSettings,
        autosave: Autosave,
        match: WorldWiseMatch,
        *,
        resumed: bool = False,
    ) -> None:
        super().__init__(screen, settings, autosave)
        self.match = match
        self._game, self._state = match.game, match.game.state
        self._art = CardArt(screen, match.deck)
        self._cards = TableCards(screen.clock, self._art, self._state, dealt=resumed)
        self._log = LogPanel(match.log)
        self._untold: list[Event] = []
        self._pace = TablePace(screen.clock, settings, match)
        self._dragged: int | None = None
        self._show_fits = False
        self._challenge = match.history[-1].events if match.history else None
        if not resumed:
            screen.sounds.play("deal")

    @property
    def waiting(self) -> bool:
        return self._pace.waiting

    def reopened(self) -> "Table":
        table = Table(self.screen, self._settings, self._autosave, self.match, resumed=True)
        table._challenge = None  # Unlike players who come back to a save, these have just seen it.
        return table

    def shown(self) -> None:
        # A computer does not move the instant that a dialog closes.
        self._pace.restart()

    def first_stop(self) -> str:
        state = self._state
        if not self.match.awaits_human or state.phase not in (Phase.TURN, Phase.DRAWN, Phase.REWARD):
            return ""
        return f"card:{state.hands[state.turn][-1] if state.phase is Phase.DRAWN else self._hand()[0]}"

    def act(self, action: Action) -> None:
        events = self.match.act(action)
        self._untold += events
        self._challenge = events
        self._pace.after_action()
        if self.match.awaits_human and not (self._state.open_play and self.focus.startswith("question:")):
            self.focus = ""  # So that the next arrow lands in the hand.
        if isinstance(events[0], Played | Drew | Rewarded):
            self.screen.sounds.play("card")

    def update(self) -> None:
        events, self._challenge = self._challenge, None
        if events and isinstance(events[0], Questioned):
            self._open(Challenge(self.screen, self._settings, self.match, events))
            return
        self._move_on()
        if self._challenge:
            self.update()
            return
        self.match.tell(self._untold)
        self._untold = []
        self._arrange()

    def _move_on(self) -> None:
        """Do what needs no human, each thing after a pause in which the last can be taken in."""
        if self._pace.holds_computers:
            return
        if question := self.match.computer_question():
            self.act(question)
            return
        over, human = self._game.outcome is not None, self.match.awaits_human
        if human and not over and self._state.phase is not Phase.NAMING:
            return
        if not self._pace.lead_in(for_human=human and not over).done:
            return
        if over:
            self.finish(self._result())
        elif human:
            self._open(PlacePicker(self.screen, self.match, self.act, self.back, self._undo))
        else:
            self.act(LetStand() if self._state.phase is Phase.LAST_CARD else self.match.computer_action())

    def _arrange(self) -> None:
        layout = TableLayout(self.screen.painter.area, len(self.match.seats))
        controls, hand = self.screen.controls, self._hand()
        if not controls.dragging or self._dragged not in hand:
            self._dragged = None
        lifted = self._state.hands[self._state.turn][-1:] if self._state.phase is Phase.DRAWN else []
        lifted += [card for card in hand if controls.attended(self) == f"card:{card}"]
        dragged = None if self._dragged is None else (self._dragged, controls.pointer)
        self._cards.arrange(layout, hand, lifted, dragged)
        # The next hand is ordered ahead, so that it slides in whole.
        for card in hand + self._state.hands[(self._game.actor + 1) % len(self.match.seats)]:
            self._art.surface(self._state.faces[card], "playing", layout.card_width)

    def build(self, area: FRect) -> Iterator[Widget]:
        layout = TableLayout(area, len(self.match.seats))
        yield from self._seats(layout)
        side = Space(layout.side)
        menu, undo = columns(side.top(40), 2)
        yield self.menu_button(menu)
        yield self.undo_button(undo)
        yield from countdown(side.rest, self._state, self.match.seats)
        yield from self._log.build(layout.log, self.screen.painter)
        yield from self._prompt(layout)
        yield from self._piles(layout)
        yield from self._hand_cards(layout)
        foot = Vector2(area.centerx, area.bottom - 4)
        yield from hand_label(
            self.screen.painter, foot, self.match.seats[self._game.actor], self._card_advice()
        )

    def _card_advice(self) -> str:
        """A play is final, so whoever points at a card is told how to only look at it."""
        controls = self.screen.controls
        if not (self.match.awaits_human and controls.attended(self).startswith("card:")):
            return ""
        if controls.by_keyboard:
            return "  ·  ← → choose  ·  Enter picks  ·  T turns over"
        verb = "gives it up" if self._state.phase is Phase.REWARD else "plays it"
        return f"  ·  a click {verb} for good  ·  a right click only looks"

    def _refusal(self, action: Action) -> str | None:
        if isinstance(action, Question):
            return self._game.refusal(action)
        # Input comes before `update`, so the time may be up before the computers have had their say.
        if self.waiting or (self._state.open_play and self.match.computer_question()):
            return WAITING
        return self._game.refusal(action) or (None if self.match.awaits_human else "The computer is playing.")

    def _button(
        self, rect: FRect, text: str, style: theme.ButtonStyle, key: str, action: Action, shortcut: int
    ) -> Button:
        is_move = not isinstance(action, Question)
        return Button(
            rect,
            text,
            style,
            key=key,
            shortcut=shortcut,
            hint=f"Key: {chr(shortcut).upper()}" if is_move else "",
            disabled=self._refusal(action),
            arriving=is_move and self._pace.arriving,
            on_click=partial(self.act, action),
        )

    def _move_with(self, card: int) -> Action:
        return Shed(card) if self._state.phase is Phase.REWARD else Play(card)

    def _hand(self) -> list[int]:
        """The open hand, in the order that its owner chose."""
        seat, faces, places = self._game.actor, self._state.faces, self.match.deck.places
        hand, sorts = self._state.hands[seat], self.match.sorts.get(seat, 0)
        if not sorts:
            return list(hand)

        def order(card: int) -> tuple[bool, bool, str]:
            face = faces[card]
            return face in WILDS, sorts % 2 == 0 and face in places and places[face].kind == "sea", face

        return sorted(hand, key=order)

    def _seats(self, layout: TableLayout) -> Iterator[Widget]:
        for index, (seat, rect) in enumerate(zip(self.match.seats, layout.seats, strict=True)):
            cards = self._state.hands[index]
            yield SeatPanel(
                rect,
                index == self._game.actor,
                seat,
                len(cards),
                key=f"seat:{index}",
                on_click=partial(self._view_hand, index),
            )
            if len(cards) == 1:
                yield from last_card_flag(rect)
            button = FRect(rect.x + 8, rect.bottom - 46, rect.w - 16, 38)
            if seat.level:
                yield Label(button, f"{seat.level.title()} computer", theme.NOTE, "centre")
            else:
                text, key = f"I question that  [{index + 1}]", f"question:{index}"
                yield self._button(button, text, theme.ALARM, key, Question(index), pygame.K_1 + index)

    def _prompt(self, layout: TableLayout) -> Iterator[Widget]:
        row = Space(layout.prompt.inflate(-18, -18))
        buttons: list[Widget] = []
        if self._state.phase is Phase.LAST_CARD:
            stand = self._button(
                row.right(150), "Let it stand", theme.PRIMARY, "stand", LetStand(), pygame.K_l
            )
            buttons.append(stand)
        elif self._state.phase is Phase.REWARD:
            buttons.append(
                self._button(row.right(150), "No, thanks", theme.PLAIN, "keep", Shed(None), pygame.K_n)
            )
        else:
            buttons.append(self._button(row.right(100), "Pass", theme.PRIMARY, "pass", Pass(), pygame.K_p))
        seat, sides = self._game.actor, self._state.options.reference_sides
        sorts = self.match.sorts.get(seat, 0)
        sort = partial(self.match.sorts.update, {seat: sorts + 1})
        hint = f"Sort your hand {_SORTS[sorts % 2]} (S)"
        buttons.append(
            Button(row.right(80), "Sort", key="sort", hint=hint, shortcut=pygame.K_s, on_click=sort)
        )
        study = "Enlarge" if sides is ReferenceSides.EXPERT else "Turn over"
        view = partial(self._view_hand, seat, turn_over=True)
        buttons.append(
            Button(row.right(120), study, key="study", hint="Key: T", shortcut=pygame.K_t, on_click=view)
        )
        if sides is ReferenceSides.LEARNING:
            style = theme.CHOSEN if self._show_fits else theme.PLAIN
            toggle = partial(setattr, self, "_show_fits", not self._show_fits)
            buttons.append(Button(row.right(120), "What fits?", style, key="fits", on_click=toggle))
        if len(self.match.humans) < len(self.match.seats):
            buttons.append(self.speed_button(row.right(112)))
        play = self._state.open_play
        bar = self._pace.chance_to_question
        asking = play is not None and not bar.done
        speaker = play.seat if play and (asking or self._state.phase is Phase.LAST_CARD) else seat
        yield Prompt(
            layout.prompt,
            self.match.seats[speaker].colour,
            *self.match.narrator.prompt(asking),
            button_room=layout.prompt.right - row.rest.right - 14,
            time_left=1 - bar.share if asking else 0,
        )
        yield from reversed(buttons)

    def _piles(self, layout: TableLayout) -> Iterator[Widget]:
        state, cards = self._state, self._cards
        under = [card for card in cards.sprites if cards.is_going_under_deck(card)]
        yield Drawing(layout.deck, lambda *_: cards.draw(layout.card_width, under))
        yield DrawDeck(
            layout.deck,
            self._art,
            len(state.deck),
            key="deck",
            shortcut=pygame.K_d,
            hint="Key: D",
            arriving=self._pace.arriving,
            disabled=self._refusal(Draw()),
            on_click=partial(self.act, Draw()),
        )

        def paint(painter: Painter, look: Look) -> None:
            if look.hovered or (self._dragged is not None and self._would_drop(layout)):
                target = layout.deck if state.phase is Phase.REWARD and not look.hovered else layout.pile
                painter.ring(target.inflate(14, 14), theme.BRASS_LIGHT, 16)
            cards.draw(layout.card_width, [card for card in cards.sprites if card not in under])

        view = partial(self._view, "The top card", state.pile[-1:], state.pile[-1])
        yield Drawing(layout.pile, paint, key="pile", on_click=view, on_right_click=view)
        if state.up and state.faces[state.pile[-1]] == SUPER_WILD:
            ribbon = centred((layout.pile.centerx, layout.pile.bottom - 44), layout.pile.w + 36, 52)
            yield Panel(ribbon, theme.BRASS_LIGHT, theme.BRASS_DARK)
            yield Label(ribbon.inflate(-16, 0), state.up, theme.HEADING.on_paper(), "centre")
        elif state.open_play and state.faces[state.pile[-2]] == SUPER_WILD:
            ribbon = centred((layout.pile.centerx - 24, layout.pile.bottom - 26), layout.pile.w + 84, 36)
            yield Panel(ribbon, theme.BRASS_LIGHT, theme.BRASS_DARK)
            named = f"on {self.match.narrator.face(state.open_play.on)}"
            yield Label(ribbon.inflate(-16, 0), named, theme.NAME.on_paper(), "centre")

    def _hand_cards(self, layout: TableLayout) -> Iterator[Widget]:
        state, hand = self._state, self._hand()
        for index, card in enumerate(hand):
            pose = layout.in_hand(index, len(hand))
            rect = layout.card_rect(pose)
            action = self._move_with(card)
            yield HandCard(
                rect,
                pose.angle,
                self._cards.sprites.get(card),
                key=f"card:{card}",
                arriving=self._pace.arriving,
                tap_twice=True,
                disabled=self._refusal(action),
                on_click=partial(self.act, action),
                on_right_click=partial(self._view_hand, self._game.actor, card, turn_over=True),
                on_drag=partial(self._drag, card),
                on_drop=partial(self._drop, action, layout),
            )
            if self._show_fits and is_appropriate(state.graph, state.faces[card], state.up):
                tick = centred((rect.x + 16, rect.y - 2), 30, 30)
                yield Panel(tick, theme.RIGHT, theme.IVORY, 15)
                yield Label(tick, "✓", theme.STRONG, "centre")

    def _drag(self, card: int, moved: Vector2) -> None:
        self._dragged = card

    def _would_drop(self, layout: TableLayout) -> bool:
        return layout.middle.inflate(120, 60).collidepoint(self.screen.controls.pointer)

    def _drop(self, action: Action, layout: TableLayout) -> None:
        if self._would_drop(layout):
            self.act(action)

    def _view_hand(self, seat: int, card: int | None = None, *, turn_over: bool = False) -> None:
        cards = self._hand() if seat == self._game.actor else self._state.hands[seat]
        if cards:
            title = f"{self.match.seats[seat].shown_name}’s hand: {counted(len(cards), 'card')}"
            self._view(title, cards, self._first_to_show(cards) if card is None else card, turn_over)

    def _first_to_show(self, cards: list[int]) -> int:
        """The card that has the keyboard or was just drawn, or else the first with a map on its back."""
        wanted = [card for card in cards if self.screen.controls.by_keyboard and self.focus == f"card:{card}"]
        if self._state.phase is Phase.DRAWN and (drawn := self._state.hands[self._state.turn][-1]) in cards:
            wanted.append(drawn)
        return next((card for card in wanted + cards if self._state.faces[card] not in WILDS), cards[0])

    def _play_button(self, rect: FRect, card: int) -> Widget:
        """The viewer's way to make a move with the card that it shows."""
        action = self._move_with(card)

        def play() -> None:
            self.nav.pop()
            self.act(action)

        text = f"{'Get rid of' if isinstance(action, Shed) else 'Play'} {self.match.narrator.card(card)}"
        return Button(
            rect,
            text,
            key="play",
            hint="Key: P",
            shortcut=pygame.K_p,
            disabled=self._refusal(action),
            on_click=play,
        )

    def _view(self, title: str, cards: list[int], card: int, turn_over: bool = False) -> None:
        own = self._game.actor in self.match.humans and card in self._state.hands[self._game.actor]
        viewer = CardViewer(self.screen, self.match, title, cards, card, self._play_button if own else None)
        self._open(viewer)
        if turn_over and self.match.may_turn_over(card):
            viewer.turn_over()

    def _open(self, dialog: Scene) -> None:
        self.nav.push(dialog)

    def _result(self) -> Scene:
        outcome = self._game.outcome
        assert outcome
        standings = [
            Standing(seat, -len(hand), f"{counted(len(hand), 'card')} left", index in outcome.winners)
            for index, (seat, hand) in enumerate(zip(self.match.seats, self._state.hands, strict=True))
        ]
        match = self.match
        why, honours = match.narrator.ending(), worldwise_honours(match)
        return Result(self.screen, standings, why, honours, match.rematch, ToReview(match))
