"""The painter and the picture loader, which code that shows pictures needs together."""

from dataclasses import dataclass

from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import PictureLoader


@dataclass
class Graphics:
    painter: Painter  # Replaced when the window or its text changes size, so do not keep it.
    pictures: PictureLoader
