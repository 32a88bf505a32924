"""A bar that shows how far slow work has got."""

from pygame import FRect

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.widgets.base import Panel, Widget
from worldwise_wonders.words import tr


def percentage(share: float) -> str:
    """`share` runs from 0 to 1."""
    return tr("{percent}%", percent=round(share * 100))


def progress_bar(track: FRect, share: float) -> list[Widget]:
    done = FRect(track.topleft, (max(track.h + 2, track.w * share), track.h))
    return [Panel(track, theme.PANEL_LIT, radius=track.h / 2), Panel(done, theme.BRASS, None, track.h / 2)]
