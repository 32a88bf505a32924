"""The open row of cards, and the one that has been taken from it."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from worldwise_wonders.matches.prompts import Form, Option, Prompt
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Clock
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.sprites import Pose, Sprite
from worldwise_wonders.ui.mapmaker.layout import TableLayout
from worldwise_wonders.ui.shared.card_art import CardArt
from worldwise_wonders.ui.table.game_table import words_of
from worldwise_wonders.ui.widgets.base import Drawing, Look, Widget
from worldwise_wonders.ui.widgets.layout import centred


@dataclass
class _Slot(Widget):
    name: str

    @property
    def spoken(self) -> str:
        return self.name

    def draw(self, painter: Painter, look: Look) -> None:
        painter.box(self.rect.inflate(-4, -4), theme.GLASS, theme.PANEL_EDGE, radius=8)
        if look.hovered and not self.disabled:
            painter.shadow(self.rect, 9, (*theme.BRASS_LIGHT, 255), drop=0)


class CardRow:
    def __init__(self, clock: Clock, art: CardArt, take: Callable[[Option], object], *, dealt: bool) -> None:
        self._clock, self._art, self._take, self._is_dealt = clock, art, take, dealt
        self._sprites: dict[str, Sprite] = {}

    def arrange(self, layout: TableLayout, row: tuple[str, ...], held: str | None) -> None:
        """A new card comes in from the right."""
        is_first = not self._sprites
        self._sprites = {card: sprite for card, sprite in self._sprites.items() if card in row}
        for at, (card, slot) in enumerate(zip(row, layout.slots, strict=False)):
            rect = layout.held if card == held else slot
            pose, delay = Pose(*rect.center, rect.w), 0.0
            if card not in self._sprites:
                outside = Pose(layout.whole.right + 2 * slot.w, slot.centery, slot.w)
                self._sprites[card] = Sprite(self._clock, pose if is_first and self._is_dealt else outside)
                delay = at * 0.06 if is_first else theme.SLOW
            self._sprites[card].move_to(pose, theme.SLOW, delay)

    def widgets(self, layout: TableLayout, prompt: Prompt) -> Iterator[Widget]:
        for option, slot in zip(prompt.of_form(Form.CARD), layout.slots, strict=False):
            take = partial(self._take, option)
            yield _Slot(slot, option.label, key=option.id, disabled=words_of(option.refusal), on_click=take)

    def cards(self, area: FRect, starred: Container[str]) -> Widget:
        """Over all else, as one may be crossing the map."""

        def paint(painter: Painter, look: Look) -> None:
            for card, sprite in sorted(self._sprites.items(), key=lambda it: it[1].target.width):
                self._art.draw_sprite(sprite, card, sprite.target.width, tucked=False)
                if card in starred:
                    _draw_star(painter, sprite.pose)

        return Drawing(area, paint)


def _draw_star(painter: Painter, card: Pose) -> None:
    disc = centred((card.x + card.width / 2 - 16, card.y + card.width * theme.CARD_ASPECT / 2 - 16), 36, 36)
    painter.box(disc, theme.RIGHT, theme.WHITE, radius=18, edge_width=2)
    painter.text("★", theme.HEADING.coloured(theme.WHITE), disc.move(0, 1.5), "centre")
