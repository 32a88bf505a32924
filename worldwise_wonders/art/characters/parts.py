"""The shapes and body parts that the animals share. All is designed on a square of 100, y downwards."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple, TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import XY
from worldwise_wonders.art.style import Colour, mix

Mood = Literal["calm", "cheer", "groan"]
Joint = tuple[float, float, float]
"""A limb's x, y and radius at one place."""
_T = TypeVar("_T")

CREAM: Colour = (255, 243, 220)
PINK: Colour = (244, 150, 156)
BEAK: Colour = (240, 160, 48)
DARK = style.TABLE_DEEP
_SHADE: Colour = (70, 30, 60)
THROAT: Colour = (104, 32, 44)
_RIM: Colour = (158, 176, 192)


def oval(x: float, y: float, across: float, down: float, turn: float = 0) -> BaseGeometry:
    return affinity.rotate(affinity.scale(shapely.Point(x, y).buffer(1, quad_segs=24), across, down), turn)


def rounded(*corners: XY) -> BaseGeometry:
    return shapely.Polygon(corners).buffer(1.5)


def pair(shape: BaseGeometry) -> BaseGeometry:
    """The shape and its mirror image, on a figure 100 wide."""
    return shape.union(affinity.scale(shape, -1, 1, origin=(50, 0)))


def discs(*joints: Joint) -> BaseGeometry:
    return shapely.union_all([oval(x, y, radius, radius) for x, y, radius in joints])


def below(y: float) -> BaseGeometry:
    return shapely.box(-50, y, 150, 150)


def turned(shape: BaseGeometry, degrees: float, x: float, y: float) -> BaseGeometry:
    return affinity.rotate(shape, degrees, origin=(x, y))


def melted(shape: BaseGeometry, radius: float = 4) -> BaseGeometry:
    """Fills the creases where ovals meet, so that they read as one body."""
    return shape.buffer(radius).buffer(-radius)


def _smoothed(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """Cuts the corners off a path until it is a curve with the same ends."""
    for _ in range(4):
        cuts = np.stack([points[:-1] * 3 + points[1:], points[:-1] + points[1:] * 3], axis=1) / 4
        points = np.vstack([points[:1], cuts.reshape(-1, points.shape[1])[1:-1], points[-1:]])
    return points


def line(width: float, *points: XY) -> BaseGeometry:
    return shapely.LineString(_smoothed(np.array(points, float))).buffer(width / 2)


def blob(*curves: list[XY]) -> BaseGeometry:
    """An outline that is pointed only where one curve ends and the next begins."""
    return shapely.Polygon(np.vstack([_smoothed(np.array(curve, float)) for curve in curves])).buffer(1)


def limb(*joints: Joint) -> BaseGeometry:
    """A curve that swells and tapers."""
    x, y, radius = _smoothed(np.array(joints, float)).T
    rings = shapely.buffer(shapely.points(np.c_[x, y]), radius, quad_segs=12)
    return shapely.union_all(shapely.convex_hull(shapely.union(rings[:-1], rings[1:])))


class Layer(NamedTuple):
    shape: BaseGeometry
    colour: Colour | None
    """None stands for the player's colour, so that one figure serves every player."""
    opacity: float = 1


class Figure:
    """One animal in one mood, built from the back to the front."""

    def __init__(self, mood: Mood) -> None:
        self.mood = mood
        self.layers: list[Layer] = []
        self._before_arms: BaseGeometry = shapely.Polygon()

    def by_mood(self, calm: _T, cheer: _T, groan: _T) -> _T:
        return {"calm": calm, "cheer": cheer, "groan": groan}[self.mood]

    def fill(self, shape: BaseGeometry, colour: Colour | None, opacity: float = 1) -> None:
        self.layers.append(Layer(shape, colour, opacity))

    def solid(
        self, shape: BaseGeometry, colour: Colour, *marks: tuple[BaseGeometry, Colour], edge: float = 0
    ) -> None:
        """A shape with markings that stop `edge` short of its outline, and its right side in shade."""
        self.fill(shape, colour)
        for mark, ink in marks:
            self.fill(mark & shape.buffer(-edge), ink)
        self.fill(shape - affinity.translate(shape, -4, -2), _SHADE, 0.14)

    def rim(self) -> None:
        """Edges the finished figure in a middle tone, as black is lost on the table and white on a card."""
        whole = shapely.union_all([layer.shape for layer in self.layers])
        self.layers.insert(0, Layer(melted(whole, 1.5).buffer(1.5), _RIM))

    @contextmanager
    def moved(self, across: float = 0, down: float = 0, turn: float = 0) -> Iterator[None]:
        """Moves all that is drawn within, and turns it about the face."""
        first = len(self.layers)
        yield
        self.layers[first:] = [
            layer._replace(shape=affinity.translate(turned(layer.shape, turn, 50, 50), across, down))
            for layer in self.layers[first:]
        ]

    @contextmanager
    def head(self) -> Iterator[None]:
        """The head sinks and tilts in a groan, which still shows when the face is too small to read."""
        with self.moved(down=self.by_mood(0, 0, 2), turn=self.by_mood(0, 3, -6)):
            yield

    def body(self, fur: Colour, belly: Colour, feet: Colour, soles: Colour | None = None) -> None:
        """Sits with its `soles` forward if they have a colour, and otherwise stands."""
        self.solid(oval(50, 77, 21, 17), fur, (oval(50, 81, 12.5, 11), belly))
        self._before_arms = pair(oval(35, 88.5, 7.5, 7.5) if soles else oval(38.5, 92, 8.5, 4.5, -6))
        self.fill(self._before_arms, feet)
        if soles:
            self.fill(
                pair(discs((35.4, 90.5, 3.3), (31, 86.6, 1.4), (34, 84.6, 1.4), (37.6, 85, 1.4))), soles
            )

    def arms(self, colour: Colour, paws: Colour | None = None, thick: float = 5, down: float = 0) -> None:
        """At rest, thrown up, or clapped to the cheeks."""
        shoulder, elbow, paw = self.by_mood(
            ((35, 68), (26, 71), (23, 79)), ((33, 72), (19, 69), (12, 56)), ((32, 76), (24, 74), (26, 62))
        )
        arm = limb(*((x, y + down, thick) for x, y in (shoulder, elbow, paw)))
        self.limbs(arm, colour)
        if paws:
            self.fill(pair(arm & discs((paw[0], paw[1] + down, thick + 1))), paws)

    def limbs(self, left: BaseGeometry, colour: Colour) -> None:
        """Both arms. They pass before the head but start under the neckerchief, unless they hold the face."""
        self.fill(pair(left) if self.mood == "groan" else pair(left) - self._before_arms, colour)

    def neckerchief(self, y: float = 64, half: float = 21) -> None:
        """Drawn before the head, whose chin at `y` hides its top."""
        left, right = 50 - half, 50 + half
        band = limb((left + 2, y - 1, 3.6), (50, y + 6, 3.8), (right - 2, y - 1, 3.6))
        bib = pair(blob([(50, y), (left + 2, y)], [(left + 2, y), (left + 7, y + 9), (50, y + 15)]))
        # The pale hem keeps a green cloth apart from a green animal.
        hem = affinity.translate(bib, 0, 1.6)
        folds = bib
        if self.mood == "calm":  # A raised arm hides the knot.
            folds |= oval(right + 4.5, y - 1, 6, 2.7, -24) | oval(right + 4.5, y + 3.5, 5.5, 2.5, 28)
        self.fill(hem, CREAM)
        self.fill(folds | band, None)
        self.fill(folds - band, _SHADE, 0.16)
        self._before_arms |= folds | band | hem

    def eyes(
        self, y: float, apart: float, ring: Colour, size: float = 7.5, lash: Colour = DARK, brow: float = 0
    ) -> None:
        """`brow` lifts the brows clear of a dark patch."""
        x = 50 - apart
        if self.mood == "cheer":
            reach = size * 0.75
            arch = (
                (x - reach, y + 2),
                (x - reach * 0.6, y - 2.6),
                (x + reach * 0.6, y - 2.6),
                (x + reach, y + 2),
            )
            self.fill(pair(line(2.5, *arch)), lash)
            return
        white = oval(x, y, size, size * 1.06)
        socket = white.buffer(0.9)
        pupil = oval(x + size * 0.14, y + self.by_mood(0.3, 0, 1.2), size * 0.7, size * 0.74)
        if self.mood == "groan":
            # Lids and brows slope down to the outside. The other way would be anger.
            lid = turned(below(y - size * 0.6), -22, x, y)
            white, pupil, socket = white & lid, pupil & lid, (white & lid).buffer(0.9)
            top = y - size - brow
            self.fill(pair(line(1.8, (x - 5.5, top + 0.5), (x - 0.5, top), (x + 3, top - 3.5))), lash)
        self.fill(pair(socket), ring)
        self.fill(pair(white), style.WHITE)
        self.fill(pair(pupil), DARK)
        glint_x, glint_y = pupil.centroid.x, pupil.centroid.y - size * 0.28
        self.fill(
            discs(*((at + size * 0.24, glint_y, size * 0.22) for at in (glint_x, 100 - glint_x))), style.WHITE
        )

    def cheeks(self, y: float, apart: float) -> None:
        self.fill(pair(oval(50 - apart, y, 4.2, 2.8)), (252, 150, 150), 0.8)

    def nose(self, y: float, half: float, colour: Colour = DARK) -> None:
        self.fill(
            shapely.convex_hull(oval(50, y, half, half * 0.5) | discs((50, y + half * 0.6, half * 0.35))),
            colour,
        )

    def mouth(self, y: float, half: float = 6, *, muzzle: bool = False, depth: float = 7.5) -> None:
        """`y` is the upper lip. A `muzzle` has the cleft lip of a cat."""
        left, right = 50 - half, 50 + half
        if self.mood == "cheer":
            lip = [(left - 0.5, y - 0.4), (50, y + 1.6), (right + 0.5, y - 0.4)]
            gape = blob(lip, [lip[-1], (50 + half * 0.8, y + depth), (50 - half * 0.8, y + depth), lip[0]])
            self.fill(gape, THROAT)
            self.fill(gape.buffer(-0.7) & oval(50, y + depth, half * 0.65, depth * 0.48), PINK)
        elif self.mood == "groan":
            wide = half * 0.6
            gape = limb((50 - wide, y + 3.8, 1.6), (50, y + 1.6, 3.4), (50 + wide, y + 3.8, 1.6))
            self.fill(gape, THROAT)
        elif muzzle:
            self.fill(pair(line(1.4, (50, y - 2), (50, y + 2.4), (left + 1.5, y + 3), (left, y + 0.4))), DARK)
        else:
            self.fill(
                line(1.6, (left, y + 0.5), (50 - half / 2, y + 4), (50 + half / 2, y + 4), (right, y + 0.5)),
                DARK,
            )


def darker(colour: Colour, share: float = 0.25) -> Colour:
    return mix(colour, _SHADE, share)
