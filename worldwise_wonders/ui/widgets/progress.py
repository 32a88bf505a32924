"""Shares, and a bar for slow work."""

import math

from pygame import FRect

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.widgets.base import Panel, Widget
from worldwise_wonders.words import tr

_SWEEP_SECONDS = 2.4


def percentage(share: float) -> str:
    """`share` runs from 0 to 1."""
    return tr("{percent}%", percent=round(share * 100))


def sweeping_bar(track: FRect, seconds: float) -> list[Widget]:
    """It says only that the work goes on. At 0 seconds it is in the middle."""
    left = track.x + 0.35 * track.w * (1 + math.sin(2 * math.pi * seconds / _SWEEP_SECONDS))
    mover = FRect(left, track.y, 0.3 * track.w, track.h)
    return [Panel(track, theme.PANEL_LIT, radius=track.h / 2), Panel(mover, theme.BRASS, None, track.h / 2)]


def filled_bar(track: FRect, share: float) -> list[Widget]:
    full = FRect(track.topleft, (track.h + round((track.w - track.h) * share), track.h))
    return [Panel(track, theme.PANEL_LIT, radius=track.h / 2), Panel(full, theme.BRASS, None, track.h / 2)]


def minutes_and_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))
