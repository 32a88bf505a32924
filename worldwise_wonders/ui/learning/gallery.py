"""The gallery: a poster for every wonder that the players have met in a game."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame
from pygame import FRect

from worldwise_wonders.content.questions.asking import country_names
from worldwise_wonders.content.user_text import shown_name
from worldwise_wonders.learning.library import ANCIENT, Library, Wonder
from worldwise_wonders.rules.wonders.track import CONTINENTS
from worldwise_wonders.storage.profiles import Profile, ProfileSet
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared import card_face
from worldwise_wonders.ui.shared.chooser import Chooser, ListItem, profile_options
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages, one_of, pager
from worldwise_wonders.ui.widgets.frames import page, sheet
from worldwise_wonders.ui.widgets.layout import Space, columns, fitted, rows
from worldwise_wonders.words import alphabetical, isolated, tr, trc, trn

_ACROSS, _DOWN = 6, 3
_ALL = "all"


def _section_names() -> dict[str, str]:
    continents = {continent.value: continent.text for continent in CONTINENTS}
    return {_ALL: trc("wonders", "All"), **continents, ANCIENT: trc("wonders", "Ancient")}


class Gallery(Scene):
    def __init__(self, screen: Screen, library: Library, profile_set: ProfileSet) -> None:
        super().__init__(screen)
        self._library, self._pages = library, Pages()
        self._profile_set = profile_set
        self._filter(_ALL, None)

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("Gallery"), self.back)
        yield from frame
        yield from one_of(
            space.top(38, 12),
            "section",
            _section_names(),
            self._section,
            lambda it: self._filter(it, self._whose),
        )
        foot = space.bottom(40, 12)
        each, count = _ACROSS * _DOWN, self._count
        # Empty frames fill up the last page of posters, but get no pages of their own.
        frames = min(count, each * max(1, -(-len(self.met) // each)))
        cells = [cell for row in rows(space.rest, _DOWN, 12) for cell in columns(row, _ACROSS, 12)]
        for cell, index in zip(cells, self._pages.of(range(frames), each), strict=False):
            yield from (
                poster_button(self.screen, cell, self.met, index) if index < len(self.met) else _blank(cell)
            )
        if self.met:
            # Translators: how many of the wonders have come up in a game.
            tally = trn("{count} of {total} met", "{count} of {total} met", len(self.met), total=count)
        else:
            tally = tr("Play Wonders of the World to fill the wall")
        yield Label(Space(foot).left(420), tally, theme.MOTTO)
        yield from self._pages.page_buttons(foot, frames, each)
        if self._profile_set.profiles:
            text = (
                tr("Met by: {name}", name=shown_name(self._whose.name))
                if self._whose
                else tr("Met by: anyone")
            )
            yield Button(Space(foot).right(280), text, key="whose", on_click=self._choose_whose)

    def _filter(self, section: str, whose: Profile | None) -> None:
        self._section, self._whose, self._pages.at = section, whose, 0
        wanted = [wonder for wonder in self._library.wonders if section in (_ALL, wonder.section)]
        met = (whose or self._profile_set).met
        self.met = sorted(
            (wonder for wonder in wanted if wonder.among(met)), key=lambda it: alphabetical(it.name)
        )
        self._count = len(wanted)

    def _choose_whose(self) -> None:
        show_for = partial(self._filter, self._section)
        options = [
            ListItem("", tr("Anyone at this table"), partial(show_for, None)),
            *profile_options(self._profile_set.profiles, show_for),
        ]
        self.nav.push(Chooser(self.screen, tr("Whose wonders?"), options))


def poster_button(screen: Screen, cell: FRect, wonders: Sequence[Wonder], index: int) -> Iterator[Widget]:
    """A small poster with its name, which opens when clicked."""

    def draw_frame(painter: Painter, look: Look) -> None:
        edge, width = (theme.BRASS, 3) if look.hovered else (theme.PAPER.edge, 1)
        painter.box(cell, theme.WHITE if look.hovered else theme.IVORY, edge, radius=8, edge_width=width)

    yield Drawing(
        cell, draw_frame, key=f"wonder:{index}", on_click=partial(open_wonder, screen, wonders, index)
    )
    inside, wonder = Space(cell.inflate(-18, -10).move(0, 4)), wonders[index]
    yield Label(
        inside.bottom(34, 2), isolated(wonder.name), theme.CAPTION.coloured(theme.INK), "centre", wrap=True
    )
    yield card_face.poster(screen, wonder.picture, inside.rest)


def _blank(cell: FRect) -> Iterator[Widget]:
    yield Panel(cell, theme.DISABLED.fill, theme.DISABLED.edge, 8)
    yield Label(cell, "?", theme.TITLE.coloured(theme.PANEL_EDGE), "centre")


def open_wonder(screen: Screen, wonders: Sequence[Wonder], index: int) -> None:
    screen.nav.push(WonderPage(screen, wonders, index))


class WonderPage(Scene):
    """A wonder's picture, country and information. The answers to its other questions stay hidden."""

    is_dialog = True

    def __init__(self, screen: Screen, wonders: Sequence[Wonder], index: int) -> None:
        super().__init__(screen)
        self._wonders, self._index, self.focus = wonders, index, "close"

    def build(self, area: FRect) -> Iterator[Widget]:
        panel, space = sheet(area)
        yield Panel(panel.rect, theme.IVORY, theme.BRASS, 18)
        wonder, foot = self._wonders[self._index], space.bottom(theme.BUTTON_HEIGHT, 12)
        yield Label(space.top(54, 0), isolated(wonder.name), theme.TITLE.on_paper(), "centre")
        where = (
            country_names(wonder.card) if wonder.card else tr("One of the Seven Wonders of the Ancient World")
        )
        yield Label(space.top(32, 12), where, theme.MOTTO.on_paper(), "centre")
        if card := wonder.card:
            picture = fitted(space.left(space.rest.w * 0.54, 24), 0.75)
            yield card_face.poster(self.screen, wonder.picture, picture)
            right = Space(FRect(space.rest.x, picture.y, space.rest.w, picture.h))
            style = theme.BODY.on_paper()
            height = min(170, self.screen.painter.text_height(card.info, style, right.rest.w))
            yield Label(right.top(height, 14), isolated(card.info), style, wrap=True)
            yield card_face.answer_map(self.screen, card, None, right.rest)
        else:
            yield card_face.poster(self.screen, wonder.picture, fitted(space.rest, 0.75))
        if len(self._wonders) > 1:
            turn_to = partial(setattr, self, "_index")
            yield from pager(foot, self._index, len(self._wonders), turn_to, on_paper=True)
        yield Button(
            Space(foot).right(150),
            tr("Close"),
            theme.PRIMARY,
            key="close",
            shortcut=pygame.K_RETURN,
            on_click=self.back,
        )
