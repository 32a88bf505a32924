"""Choosing a file's encoding by how a few of its words look in each."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from worldwise_wonders.content.code_pages import ENCODINGS
from worldwise_wonders.content.user_file import telling_words
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.frames import dialog
from worldwise_wonders.ui.widgets.layout import Space, centred, columns, rows
from worldwise_wonders.words import tr

_DOWN = -(-len(ENCODINGS) // 2)


class EncodingDialog(Scene):
    is_dialog = True

    def __init__(self, screen: Screen, data: bytes, current: str, choose: Callable[[str], object]) -> None:
        super().__init__(screen)
        self._words = {encoding: telling_words(data, encoding) for encoding in ENCODINGS}
        self._current, self._choose = current, choose

    def build(self, area: FRect) -> Iterator[Widget]:
        advice = tr(
            "This file does not say which encoding it is in. Your choice is remembered for this file."
        )
        frame, space = dialog(
            area, 1160, 206 + 52 * _DOWN, tr("Which words look right?"), advice, theme.HEADING
        )
        yield from frame
        foot = space.bottom(theme.BUTTON_HEIGHT, 18)
        cells = [cell for half in columns(space.rest, 2, 24) for cell in rows(half, _DOWN, 6)]
        # Names may shrink by a fifth to fit their column. For longer translations, the column grows.
        widest = max(self.screen.painter.text_width(name(), theme.NOTE) for name in ENCODINGS.values())
        name_width = max(236, 0.8 * widest)
        for rect, (encoding, words) in zip(cells, self._words.items(), strict=False):
            row = Space(rect)
            style = theme.CHOSEN if encoding == self._current else theme.PLAIN
            yield Label(row.left(name_width), ENCODINGS[encoding](), theme.NOTE.coloured(theme.IVORY))
            pick = partial(self._pick, encoding)
            yield Button(row.rest, words, style, align="left", key=f"encoding:{encoding}", on_click=pick)
        yield Button(centred(foot.center, 200, foot.h), tr("Cancel"), key="cancel", on_click=self.back)

    def _pick(self, encoding: str) -> None:
        self.nav.pop()
        self._choose(encoding)


def encoding_button(
    screen: Screen,
    rect: FRect,
    guessed: tuple[bytes, str],
    chosen: str | None,
    choose: Callable[[str], object],
) -> Widget:
    """`guessed` is the file's bytes, and the encoding that they seem to be in."""
    return Button(
        rect,
        tr("Wrong letters?"),
        key="encoding",
        hint=tr("Choose the file’s encoding"),
        on_click=lambda: screen.nav.push(EncodingDialog(screen, guessed[0], chosen or guessed[1], choose)),
    )
