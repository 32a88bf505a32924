"""Explore and practise: the menu that leads to the atlas, the gallery, practice and the profiles."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from PIL.Image import Image
from pygame import FRect

from worldwise_wonders.art.decor import hub_art
from worldwise_wonders.content.decks.catalogue import deck_entries
from worldwise_wonders.learning.library import Library
from worldwise_wonders.learning.rounds import due
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.profiles import Profile
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.learning.atlas import AtlasPage
from worldwise_wonders.ui.learning.gallery import Gallery
from worldwise_wonders.ui.learning.practice import open_practice
from worldwise_wonders.ui.learning.profile_dialogs import make_profile
from worldwise_wonders.ui.learning.profiles import ProfilesPage
from worldwise_wonders.ui.shared.chooser import Chooser, ListItem, profile_options
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.shell.window_entry import WindowEntry
from worldwise_wonders.ui.widgets.base import Drawing, Label, Look, Widget
from worldwise_wonders.ui.widgets.frames import page
from worldwise_wonders.ui.widgets.layout import Space, columns
from worldwise_wonders.words import tr, trn

# Where the players' pieces stand on the picture of the profiles, as shares of its size.
_PIECES = {"red": (0.3, 0.5), "blue": (0.66, 0.2), "yellow": (0.56, 0.76), "green": (0.8, 0.47)}


@dataclass(frozen=True)
class _Tile:
    id: str
    title: str
    blurb: str
    picture: Callable[[tuple[int, int]], Image]
    open: Callable[[], object]


class Hub(Scene):
    def __init__(
        self, screen: Screen, settings: LiveSettings, profiles: ProfileBook, games: Sequence[WindowEntry]
    ) -> None:
        super().__init__(screen)
        self._profiles = profiles
        self._profile_set, self._visit = self._profiles.refresh(), object()
        self._reading = threading.Lock()
        self._read: Library | None = None
        self._tiles = (
            _Tile(
                "atlas",
                tr("Atlas"),
                tr("Every country’s neighbours, flag, capital and rivers."),
                lambda size: hub_art.atlas_picture(self._library.first_deck, size),
                lambda: screen.nav.push(AtlasPage(screen, self._library)),
            ),
            _Tile(
                "gallery",
                tr("Gallery"),
                tr("A poster for every wonder that you have met."),
                hub_art.gallery_picture,
                lambda: screen.nav.push(Gallery(screen, self._library, profiles.profile_set)),
            ),
            _Tile(
                "practice",
                tr("Practice"),
                tr("Ten quick questions, to get right what you missed."),
                lambda size: hub_art.practice_picture(self._library.first_deck, size),
                self._ask_who_practises,
            ),
            _Tile(
                "profiles",
                tr("Profiles"),
                tr("Your wins, your settings, and the map of what you know."),
                hub_art.profiles_picture,
                lambda: screen.nav.push(ProfilesPage(screen, settings, profiles, games, self._library)),
            ),
        )

    @property
    def _library(self) -> Library:
        """Slow to load. The picture loader's thread loads it first, and a click meanwhile waits for that."""
        with self._reading:
            if self._read is None:
                self._read = Library(self._profile_set, self.screen.notices.add)
                for inheritance in self._read.inheritances:
                    self._profiles.change(inheritance.apply)
            return self._read

    def shown(self) -> None:
        self._profile_set, self._visit = self._profiles.refresh(), object()

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("Explore and practise"), self.back)
        yield from frame
        cards = space.rest.inflate(0, min(-24, 590 - space.rest.h))
        statuses = self.screen.pictures.get("tile_statuses", self._visit, self._statuses, 0) or {}
        for tile, rect in zip(self._tiles, columns(cards, len(self._tiles), 22), strict=True):
            inside = Space(rect.inflate(-24, -24))
            status, blurb, title = inside.bottom(34, 4), inside.bottom(84, 0), inside.bottom(54, 10)
            paint = partial(self._draw_tile, tile, rect, inside.rest)
            yield Drawing(rect, paint, key=tile.id, on_click=tile.open)
            yield Label(title, tile.title, theme.TITLE.on_paper(), "centre")
            yield Label(blurb, tile.blurb, theme.BODY.coloured(theme.INK_SOFT), "centre", wrap=True)
            style = theme.CAPTION.coloured(theme.BRASS_DARK)
            yield Label(status, statuses.get(tile.id, "").upper(), style, "centre")

    def _statuses(self) -> dict[str, str]:
        """The line at the foot of each tile, by the tile's id."""
        library, profiles = self._library, list(self._profile_set.profiles)
        met = sum(wonder.among(self._profile_set.met) for wonder in library.wonders)
        waiting = sum(len(due(profile, library, datetime.now(UTC))) for profile in profiles)
        return {
            "atlas": trn("{count} map", "{count} maps", len(deck_entries())),
            "gallery": trn("{count} wonder met", "{count} wonders met", met)
            if met
            else tr("Waiting to be filled"),
            "practice": trn("{count} to practise", "{count} to practise", waiting)
            if waiting
            else tr("Nothing is due"),
            "profiles": trn("{count} player", "{count} players", len(profiles))
            if profiles
            else tr("Make your own"),
        }

    def practise(self, profile: Profile) -> None:
        open_practice(self.screen, self._profiles, self._library, profile)

    def _ask_who_practises(self) -> None:
        screen, begin = self.screen, self.practise
        newcomer = partial(make_profile, screen, self._profiles, begin)
        if options := profile_options(self._profiles.profile_set.profiles, begin):
            screen.nav.push(
                Chooser(
                    screen, tr("Who is practising?"), [*options, ListItem("", tr("+  Someone new"), newcomer)]
                )
            )
        else:
            newcomer()

    def _draw_tile(self, tile: _Tile, rect: FRect, frame: FRect, painter: Painter, look: Look) -> None:
        painter.shadow(rect)
        edge = theme.BRASS if look.hovered else theme.PAPER.edge
        fill = theme.WHITE if look.hovered else theme.IVORY
        painter.box(rect, fill, edge, radius=16, edge_width=4 if look.hovered else 1)
        size = painter.px_size(frame.size)
        picture = self.screen.pictures.picture(("tile", tile.id), size, partial(tile.picture, size))
        if picture is None:
            painter.box(frame, theme.PARCHMENT, radius=9)
        painter.picture(picture, frame)
        if tile.picture is hub_art.profiles_picture:
            for colour, (across, down) in _PIECES.items():
                spot = FRect(frame.x + across * frame.w, frame.y + down * frame.h, 0, 0).inflate(62, 62)
                painter.box(spot, theme.IVORY, theme.BRASS_DARK, radius=31)
                painter.emblem(colour, spot.center, 52)
