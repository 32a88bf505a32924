"""The bar above the hand: whose turn it is, and the buttons of a turn."""

from collections.abc import Callable, Iterator

import pygame
from pygame import FRect

from worldwise_wonders.matches.prompts import Prompt
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.matches.worldwise.view import WorldWiseView
from worldwise_wonders.rules.worldwise.state import ReferenceSides
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.table.game_table import GameTable
from worldwise_wonders.ui.widgets.base import Button, Widget
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.ui.widgets.prompt import PromptBar
from worldwise_wonders.words import tr

# The ways to end a turn, of which the prompt has one: the button's width, style and key.
_TURN_ENDS = {
    "stand": (150, theme.PRIMARY, pygame.K_l),
    "keep": (150, theme.PLAIN, pygame.K_n),
    "pass": (92, theme.PRIMARY, pygame.K_p),
}


class TableBar:
    def __init__(self, table: GameTable[WorldWiseMatch], study: Callable[[], object]) -> None:
        self._table, self._study = table, study
        self.show_fits = False

    def widgets(
        self, rect: FRect, view: WorldWiseView, prompt: Prompt, *, arriving: bool
    ) -> Iterator[Widget]:
        row = Space(rect.inflate(-18, -18))
        buttons = list(self._buttons(row, view, prompt, arriving))
        yield PromptBar(
            rect,
            self._table.match.seats[prompt.about].colour,
            prompt.headline,
            "" if self._table.match.script else prompt.advice,  # In a lesson the owl says what to do.
            button_room=rect.right - row.rest.right - 14,
            time_left=view.open_card.time_left if view.open_card else 0,
        )
        yield from reversed(buttons)

    def _buttons(self, row: Space, view: WorldWiseView, prompt: Prompt, arriving: bool) -> Iterator[Widget]:
        """From the right."""
        table, match = self._table, self._table.match
        for name, (width, style, key) in _TURN_ENDS.items():
            if option := prompt.options.get(name):
                yield table.button(
                    row.right(width), option, style, shortcut=key, hint=_key_hint(key), arriving=arriving
                )
        if not match.script:
            hint = (
                tr("Sort your hand by kind (S)")
                if view.sorts[view.actor] % 2
                else tr("Sort your hand A to Z (S)")
            )
            yield table.button(row.right(76), prompt.options["sort"], hint=hint, shortcut=pygame.K_s)
        sides = match.rules.options.reference_sides
        text, key = tr("Enlarge") if sides is ReferenceSides.EXPERT else tr("See the backs"), pygame.K_t
        room = max(112, table.screen.painter.text_width(text, theme.STRONG) + 24)
        yield Button(
            row.right(room), text, key="study", hint=_key_hint(key), shortcut=key, on_click=self._study
        )
        if sides is ReferenceSides.LEARNING:  # What fits is free to see, so no hint need be spent.
            style = theme.CHOSEN if self.show_fits else theme.PLAIN
            yield Button(row.right(120), tr("What fits?"), style, key="fits", on_click=self._toggle_fits)
        elif option := prompt.options.get("hint"):
            hint = tr("Light a place that fits (H)")
            yield table.button(
                row.right(108), option, theme.APPROVE, hint=hint, shortcut=pygame.K_h, arriving=arriving
            )
        if len(match.humans) < len(match.seats) and not match.script:
            yield table.speed_button(row.right(112))

    def _toggle_fits(self) -> None:
        self.show_fits = not self.show_fits


def _key_hint(key: int) -> str:
    return tr("Key: {key}", key=chr(key).upper())
