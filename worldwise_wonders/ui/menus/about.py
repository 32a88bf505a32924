"""The About page: the version, the credits, and the way to the licences and the data folder."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pygame import FRect

from worldwise_wonders import paths
from worldwise_wonders.art.bundled_svg import draw_bundled
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.dialogs import attempt
from worldwise_wonders.ui.shell.file_manager import show_path
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.frames import page
from worldwise_wonders.ui.widgets.layout import Space, centred, rows
from worldwise_wonders.version import version
from worldwise_wonders.words import tr


def _credits() -> list[tuple[str, str]]:
    return [
        (tr("Maps"), tr("Natural Earth, GeoNames (CC BY 4.0) and Unicode CLDR. Relief by Jeffrey Whitaker.")),
        (tr("Flags"), tr("flag-icons, by Panayiotis Lipiridis and others.")),
        (tr("Photographs"), tr("From Wikimedia Commons, by way of GCompris. Each names its author.")),
        (
            tr("Typefaces"),
            tr("Vollkorn, by Friedrich Althausen and Jan Gerner. Inter, by The Inter Project Authors."),
        ),
        (
            tr("Libraries"),
            tr(
                "Python and many free libraries. pygame-ce, fpdf2, GEOS and some others are under "
                "the GNU LGPL, and © their contributors."
            ),
        ),
    ]


def _draw_rule(row: FRect, painter: Painter, _: Look) -> None:
    painter.bar(FRect(row.x, row.y - 4, row.w, 1), theme.BRASS)


def _show_data_folder() -> None:
    with suppress(OSError):
        paths.user_home().mkdir(parents=True, exist_ok=True)
    show_path(paths.user_home())


class About(Scene):
    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("About"), self.back)
        yield from frame
        yield from self._game(Space(space.left(440, 32).inflate(-24, -16)))
        yield Panel(space.rest, theme.IVORY, theme.BRASS)
        paper = Space(space.rest.inflate(-72, -48))
        yield Label(paper.top(52, 10), tr("Credits"), theme.TITLE.on_paper())
        credits = _credits()
        for (what, who), rect in zip(credits, rows(paper.rest, len(credits), 8), strict=True):
            yield Drawing(rect, partial(_draw_rule, rect))
            row = Space(rect)
            yield Label(row.left(160, 16), what, theme.STRONG.on_paper())
            yield Label(row.rest, who, theme.BODY.on_paper(), wrap=True)

    def _game(self, space: Space) -> Iterator[Widget]:
        icon = centred(space.top(150, 10).center, 150, 150)
        size = self.screen.painter.px_size(icon.size)
        draw = partial(draw_bundled, paths.ASSETS / "icon.svg", *size)
        picture = self.screen.pictures.picture("icon", size, draw)
        yield Drawing(icon, lambda painter, _: painter.picture(picture, icon))
        yield Label(space.top(48, 0), tr("WorldWise Wonders"), replace(theme.TITLE, size=36), "centre")
        yield Label(space.top(30, 6), tr("Version {number}", number=version()), theme.STRONG, "centre")
        for key, label, show in (
            ("licences", tr("Read the licences"), partial(show_path, paths.licences())),
            ("data", tr("Open your data folder"), _show_data_folder),
        ):
            rect = space.bottom(theme.BUTTON_HEIGHT, 10)
            yield Button(rect, label, key=key, on_click=partial(attempt, self.screen, show))
        words = tr(
            "An independent edition of two printed games, and two games of our own. It is free software, "
            "under the MIT licence. AI models wrote its questions and translations, and drew its pictures."
        )
        yield Label(space.rest, words, theme.BODY.coloured(theme.MIST), "centre", wrap=True)
