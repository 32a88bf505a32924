"""The two things that it takes to put a picture on the screen."""

from dataclasses import dataclass

from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import PictureLoader


@dataclass
class Graphics:
    painter: Painter  # Replaced when the window or its text changes size, so do not keep it.
    pictures: PictureLoader
