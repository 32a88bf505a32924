"""Places names on a map: inside the place where they fit, otherwise on a tag with a leader line."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art.canvas import Font, text_size
from worldwise_wonders.art.decks.atlas import Drawing
from worldwise_wonders.art.decks.label_ground import EDGE, LabelGround, Target, grid, hit, ring, xy
from worldwise_wonders.art.decks.labels import Label, NoRoom, Request, wrappings
from worldwise_wonders.art.decks.projection import Floats
from worldwise_wonders.art.decks.tag_placing import place_tags

_OWN_SHARE = 0.993
_ANGLES = (20, -20, 35, -35, 50, -50, 65, -65, 80, -80)
_SPOTS = 300
_SCATTER = np.arange(_SPOTS) * 0.618034 % 1  # Even, but in step with no row of the raster.
_CORNERS = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
_CIRCLE = np.exp(1j * np.linspace(0, 2 * np.pi, 8, endpoint=False))[:, None].view(np.float64)


def place_labels(
    drawing: Drawing,
    requests: Sequence[Request],
    keep_clear: Sequence[BaseGeometry] = (),
    subjects: Sequence[str] = (),
    most_tags: float = math.inf,
) -> list[Label]:
    """No label touches another, a leader, the edge or `keep_clear`. Optional names go only where they fit.

    Tags hide as little as they can of the named places, and least of all of the `subjects`.
    """
    placer = _Placer(drawing, requests, keep_clear, subjects)
    if missing := {r.place for r in requests if r.required} - {t.request.place for t in placer.required}:
        raise NoRoom(min(missing))
    tagged = []
    for target in placer.required:
        if not placer.inside(target, slants=True):
            tagged.append(target)
            if len(tagged) > most_tags:
                raise NoRoom(target.request.place)
    tags = place_tags(placer.ground, tagged, placer.labels, keep_clear)
    if missing := {target.request.place for target in tagged} - {tag.request.place for tag in tags}:
        raise NoRoom(min(missing))
    return placer.finish(tags)


def place_what_fits(
    drawing: Drawing,
    requests: Sequence[Request],
    keep_clear: Sequence[BaseGeometry],
    tag_sizes: Sequence[float],
) -> list[Label]:
    """As `place_labels`, with the first of `tag_sizes` that leaves no name out, or else with the last."""
    placer, tags = _Placer(drawing, requests, keep_clear, ()), []
    tagged = [target for target in placer.required if not placer.inside(target, slants=True)]
    for size in tag_sizes:
        sized = [replace(target, request=replace(target.request, sizes=(size,))) for target in tagged]
        if len(tags := place_tags(placer.ground, sized, placer.labels, keep_clear)) == len(tagged):
            break
    return placer.finish(tags)


def place_numbers(
    drawing: Drawing,
    requests: Sequence[Request],
    keep_clear: Sequence[BaseGeometry],
    subject: str,
    radius: float,
) -> list[Label]:
    """For a map with a key. A name that does not fit level gets a blank disc, or at worst nothing."""
    placer = _Placer(drawing, requests, keep_clear, [subject])
    tagged = [target for target in placer.required if not placer.inside(target, slants=False)]
    return placer.finish(place_tags(placer.ground, tagged, placer.labels, keep_clear, radius))


class _Placer:
    def __init__(
        self,
        drawing: Drawing,
        requests: Sequence[Request],
        keep_clear: Sequence[BaseGeometry],
        subjects: Sequence[str],
    ) -> None:
        self.labels: list[Label] = []
        self.ground = LabelGround(drawing, requests, keep_clear, subjects)
        self._keep_clear = list(keep_clear)
        targets = [target for request in requests if (target := self.ground.target(request))]
        self.required = sorted((t for t in targets if t.request.required), key=lambda target: target.area)
        self._optional = [target for target in targets if not target.request.required]

    def finish(self, tags: list[Label]) -> list[Label]:
        self.labels += tags
        for target in self._optional:
            self.inside(target, target.request.slants)
        return self.labels

    def inside(self, target: Target, slants: bool) -> bool:
        request = target.request
        # No name fits where not even a disc as tall as its letters does.
        spots = target.spots[
            self.ground.share(target, target.spots, _CIRCLE * 0.35 * request.sizes[-1]) > 0.8
        ]
        if len(spots) > _SPOTS:
            spots = spots[(_SCATTER * len(spots)).astype(np.intp)]
        for size, texts, angles in _variants(request, slants) if len(spots) else ():
            options = [option for text in texts for option in self._fits(target, spots, text, size, angles)]
            if options:
                self.labels.append(min(options, key=lambda option: option[0])[1])
                return True
        return False

    def _fits(
        self, target: Target, spots: Floats, text: str, size: float, angles: Sequence[float]
    ) -> Iterator[tuple[float, Label]]:
        """The best position at each angle at which the text fits, with its cost."""
        ground, request = self.ground, target.request
        width, height = text_size(text, Font(request.face, size))
        half = np.array([width / 2 + size * 0.14, height / 2 - size * 0.1])
        if 4 * half[0] * half[1] > target.area:
            return
        for angle in angles:
            cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            turn = np.array([[cos, -sin], [sin, cos]])
            found = spots[ground.share(target, spots, ring(half) @ turn) >= 0.9]
            if not len(found):
                continue
            corners = (_CORNERS * half) @ turn
            found = found[ground.on_picture(found, np.abs(corners).max(axis=0) + EDGE)]
            share = ground.share(target, found, grid(half, size / 5) @ turn)
            found, share = found[share >= _OWN_SHARE], share[share >= _OWN_SHARE]
            if not len(found):
                continue
            around = np.vstack([ring(half + size * room) for room in (0.25, 0.6, 1.1)]) @ turn
            cost = np.hypot(*(found - target.ideal).T) / size * 0.25 - 30 * share + abs(angle) / 60
            cost -= 6 * ground.share(target, found, around)
            order = np.argsort(cost, kind="stable")
            for some in (order[:8], order[8:]):
                boxes = np.asarray(shapely.polygons(found[some, None] + corners))
                if len(free := np.flatnonzero(~hit(boxes, self._taken(), size * 0.15))):
                    best = some[free[0]]
                    yield (
                        float(cost[best]),
                        Label(request, text, size, xy(found[best]), angle, boxes[free[0]]),
                    )
                    break

    def _taken(self) -> list[BaseGeometry]:
        shapes = [shape for label in self.labels for shape in (label.box, label.leader) if shape is not None]
        return [*shapes, *self._keep_clear]


def _variants(request: Request, slants: bool) -> Iterator[tuple[float, list[str], Sequence[float]]]:
    """Ways to set a name, best first: level at any size, then slanted."""
    texts = wrappings(request.text)
    for size in request.sizes:
        for text in texts:
            yield size, [text], (0,)
    for size in request.sizes[-2:] if slants else ():
        yield size, texts, _ANGLES
