"""The page's style sheet repeats the window's colours."""

import re
from pathlib import Path

from worldwise_wonders import phones
from worldwise_wonders.art import style
from worldwise_wonders.ui import theme

SHEET = (Path(phones.__file__).parent / "page" / "style.css").read_text("utf-8")
OTHER_NAMES = {"deep": style.TABLE_DEEP, "panel": theme.PANEL_LIT, "edge": theme.PANEL_EDGE}


def colours(pattern, text):
    return {name: tuple(bytes.fromhex(code)) for name, code in re.findall(pattern, text)}


def test_the_pages_colours_are_the_windows():
    named = colours(r"--([\w-]+): #(\w{6});", re.search(r":root \{.*?\}", SHEET, re.DOTALL)[0])
    del named["brass-dark"]  # The style sheet says why.
    assert named == {
        name: OTHER_NAMES.get(name) or getattr(theme, name.upper().replace("-", "_")) for name in named
    }


def test_each_player_has_the_colour_that_they_have_in_the_window():
    assert colours(r'data-colour="(\w+)"\] \{\s*--colour: #(\w{6});', SHEET) == style.PLAYER_COLOURS
