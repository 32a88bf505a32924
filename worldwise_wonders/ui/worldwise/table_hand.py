"""The open hand. One click lifts a card, and only a second one lets it go."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.matches.prompts import Option, Prompt
from worldwise_wonders.matches.worldwise.view import WorldWiseView
from worldwise_wonders.rules.worldwise.actions import Shed
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.sprites import Pose
from worldwise_wonders.ui.shell.click_guard import SLOW_DOUBLE_CLICK_SECONDS, ClickGuard
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.table.game_table import words_of
from worldwise_wonders.ui.widgets.base import Button, Widget
from worldwise_wonders.ui.widgets.layout import centred
from worldwise_wonders.ui.worldwise import table_panels as panels
from worldwise_wonders.ui.worldwise.table_cards import TableCards
from worldwise_wonders.ui.worldwise.table_layout import LIFT, TableLayout
from worldwise_wonders.words import trc

_NUDGE = 7
_LONGEST_TITLE = 18  # Letters.


class TableHand:
    def __init__(
        self,
        screen: Screen,
        deck: Deck,
        cards: TableCards,
        take: Callable[[Option], object],
        enlarge: Callable[[int], object],
    ) -> None:
        self._screen, self._cards, self._take, self._enlarge = screen, cards, take, enlarge
        self._deck = deck
        self.lifted: int | None = None
        self._guard = ClickGuard(screen.clock, SLOW_DOUBLE_CLICK_SECONDS)
        self._dragged: int | None = None

    @property
    def dragged(self) -> tuple[int, Vector2] | None:
        controls = self._screen.controls
        return (self._dragged, controls.pointer) if controls.dragging and self._dragged is not None else None

    def put_down(self) -> None:
        self.lifted = self._dragged = None

    def would_drop(self, layout: TableLayout) -> bool:
        return layout.upper.collidepoint(self._screen.controls.pointer)

    def poses(self, view: WorldWiseView, layout: TableLayout, pointed_at: str = "") -> dict[int, Pose]:
        hand, opened = view.sorted_hands[view.actor], self._opened(view)
        poses = layout.in_hand(len(hand), None if opened is None else hand.index(opened))

        def rise(card: int) -> float:
            if card == self.lifted:
                return LIFT
            return _NUDGE * (card in (view.drawn, _hinted(view)) or pointed_at == f"card:{card}")

        return {card: replace(pose, y=pose.y - rise(card)) for card, pose in zip(hand, poses, strict=True)}

    def tucked(self, view: WorldWiseView, layout: TableLayout, seat: int) -> set[int]:
        """The cards of this seat's hand whose titles would be cut, or too small to read."""
        hand, opened = view.hands[seat], self._opened(view)
        overlaps = layout.overlaps(len(hand))
        return {
            card
            for card in hand
            if (overlaps and card != opened) or len(self._deck.name_of(view.faces[card])) > _LONGEST_TITLE
        }

    def widgets(
        self, view: WorldWiseView, layout: TableLayout, prompt: Prompt, *, arriving: bool, show_fits: bool
    ) -> Iterator[Widget]:
        rects = {card: layout.card_rect(pose) for card, pose in self.poses(view, layout).items()}
        just_lifted, lit = self._guard.is_active, view.lit_by_hint
        lefts = [rect.left for rect in rects.values()]
        for (card, rect), next_left in zip(rects.items(), [*lefts[1:], math.inf], strict=False):
            option = prompt.options[f"card:{card}"]
            is_out = view.awaits_human and view.drawn not in (None, card)  # W9
            seen = FRect(rect.topleft, (min(rect.w, next_left - rect.left), rect.h)) if is_out else rect
            yield panels.HandCard(
                seen.union(seen.move(0, LIFT * (card == self.lifted))),  # It stays under the pointer.
                self._cards.sprites.get(card),
                option.label,
                is_out,
                key=option.id,
                arriving=arriving or (just_lifted and card == self.lifted),
                disabled=words_of(option.refusal),
                on_click=partial(self._pick, card, option),
                on_right_click=partial(self._enlarge, card),
                on_drag=partial(self._drag, card),
                on_drop=partial(self._drop, card, option, layout),
            )
        for card, rect in rects.items():
            if card in lit or (show_fits and card in view.fitting):
                yield from panels.fits_mark(rect)
        if self.lifted in rects and not self.dragged:
            yield self._play_button(rects[self.lifted], prompt.options[f"card:{self.lifted}"], just_lifted)

    def _opened(self, view: WorldWiseView) -> int | None:
        wanted = self.lifted, _hinted(view), view.drawn
        return next((card for card in wanted if card in view.hands[view.actor]), None)

    def _play_button(self, card: FRect, option: Option, just_lifted: bool) -> Widget:
        return Button(
            centred((card.centerx, card.bottom - 26), card.w - 14, 38),
            trc("give up a card, as a reward", "Discard")
            if isinstance(option.action, Shed)
            else trc("play a card", "Play"),
            theme.PRIMARY,
            key="play",
            arriving=just_lifted,
            disabled=words_of(option.refusal),
            on_click=partial(self._take, option),
        )

    def _pick(self, card: int, option: Option) -> None:
        if card == self.lifted:
            self._take(option)
        else:
            self._lift(card)

    def _lift(self, card: int) -> None:
        self.lifted = card
        self._guard.restart()

    def _drag(self, card: int, moved: Vector2) -> None:
        self._dragged = card

    def _drop(self, card: int, option: Option, layout: TableLayout) -> None:
        """A child's click often slides a little, so a drop on the hand lifts the card as a click would."""
        self._dragged = None
        if self.would_drop(layout):
            self._take(option)
        else:
            self._lift(card)


def _hinted(view: WorldWiseView) -> int | None:
    return view.hint.card if view.hint else None
