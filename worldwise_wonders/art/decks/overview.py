"""The layout of a map of a whole deck, or of a region of it: a main map, and insets for far places."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import Canvas, Font, shrunk_to_fit
from worldwise_wonders.art.decks.atlas import BACKDROP, Atlas, Drawing
from worldwise_wonders.art.decks.framing import Group, Inset, arrange
from worldwise_wonders.art.decks.labels import name_face, wrappings
from worldwise_wonders.art.decks.map_paint import UNCHARTED
from worldwise_wonders.art.decks.projection import Floats, View, WorldView, lens_for, unit_vectors
from worldwise_wonders.art.world.viewport import PlaneView
from worldwise_wonders.words import PLACE, local_name

_INSET_SHARES = 0.27, 0.22, 0.2, 0.18, 0.17, 0.145  # Of the picture's shorter side, by the number of insets.
_SMALLEST_WITH_INSETS = 120  # Pixels.
_MOST_ENLARGED = 6
_BEYOND = 8  # Pixels. An inset that the picture cuts has its frame out of sight.


@dataclass(frozen=True, eq=False)
class Overview:
    main: Drawing
    insets: list[tuple[Inset, Drawing]] = field(default_factory=list)
    captioned: list[str] = field(default_factory=list)
    """The lands that an inset's caption names."""
    elsewhere: list[set[str]] = field(default_factory=list)
    """For the main map and then each inset, the lands that another of them shows."""

    def enlarged(self, atlas: Atlas, part: PlaneView) -> "Overview":
        """A part of it, whose plane is this one's pixels."""

        def moved(view: View, corner: Floats, start: Floats, size: tuple[int, int]) -> View:
            x, y = np.subtract(part.to_pixel(tuple(corner + view.origin)), start)
            return replace(view, scale=view.scale * part.scale, origin=(x, y), size=size)

        nought = np.zeros(2)
        main = _without(atlas.draw(moved(self.main.view, nought, nought, part.size)), self.elsewhere[0])
        insets = []
        for (inset, _), lands in zip(self.insets, self.elsewhere[1:], strict=True):
            corners = np.array([part.to_pixel(inset.corner), part.to_pixel(inset.rect[2:])])
            start, end = corners.clip(-_BEYOND, np.add(part.size, _BEYOND)).round().astype(int)
            if (end - start > _BEYOND).all():
                view = moved(inset.view, np.array(inset.corner), start, tuple((end - start).tolist()))
                insets.append((Inset(view, tuple(start.tolist()), ""), _without(atlas.draw(view), lands)))
        return Overview(main, insets)

    @cached_property
    def drawing(self) -> Drawing:
        """All the maps as one, on which a name or a click finds its place wherever that is shown."""
        if not self.insets:
            return self.main
        covered = shapely.union_all(self.boxes)
        polygons = self.main.polygons.copy()
        under = shapely.intersects(shapely.envelope(polygons), covered)
        polygons[under] = shapely.difference(_valid(polygons[under]), covered)
        layers = [(polygons, self.main.places, self.main.is_sea)]
        for box, (inset, drawing) in zip(self.boxes, self.insets, strict=True):
            moved = shapely.transform(_valid(drawing.polygons), np.array(inset.corner).__add__)
            # A raster draws no holes, so the inset needs a ground that hides what is round it.
            layers.append((np.array([box]), np.array([BACKDROP]), np.array([True])))
            layers.append((shapely.intersection(moved, box), drawing.places, drawing.is_sea))
        shapes, places, is_sea = (np.concatenate(column) for column in zip(*layers, strict=True))
        parts, owners = shapely.get_parts(shapes, return_index=True)
        kept = shapely.area(parts) > 0
        return replace(
            self.main, polygons=parts[kept], places=places[owners][kept], is_sea=is_sea[owners][kept]
        )

    @property
    def boxes(self) -> list[BaseGeometry]:
        return [shapely.box(*inset.rect) for inset, _ in self.insets]

    @property
    def frames(self) -> list[BaseGeometry]:
        return [box.boundary for box in self.boxes]

    @property
    def keep_clear(self) -> list[BaseGeometry]:
        """What no name may cross: the insets' edges and captions."""
        rects = [(inset.rect, _caption(inset)[2]) for inset, _ in self.insets if inset.caption]
        return self.frames + [shapely.box(left, y - room, right, y) for (left, _, right, y), room in rects]

    def painted(self, paint: Callable[[Drawing], Canvas], unit: float) -> Canvas:
        canvas = paint(self.main)
        for inset, drawing in self.insets:
            canvas.paste(paint(drawing).image, inset.corner)
            if inset.caption:
                text, font, room = _caption(inset)
                left, _, right, bottom = inset.rect
                centre = (left + right) / 2, bottom - room / 2
                canvas.text(centre, text, font, style.INK, halo=style.WHITE, halo_opacity=0.6)
        self.paint_frames(canvas, unit)
        return canvas

    def paint_frames(self, canvas: Canvas, unit: float) -> None:
        """Round each inset, and along the poles of a world map, beyond which there is only paper."""
        for frame in self.frames:
            canvas.stroke(frame, style.WHITE, 3.4 * unit)
            canvas.stroke(frame, style.BRASS_DARK, 1.1 * unit)
        view = self.main.view
        if isinstance(view, WorldView):
            (_, top), (_, bottom) = view.flat(np.array([[0, 90], [0, -90]]))
            width, height = view.size
            for edge, end in ((top, min(top, 0) - 9), (bottom, max(bottom, height) + 9)):
                beyond = shapely.box(-9, edge, width + 9, end)
                canvas.fill(beyond, UNCHARTED)
                canvas.stroke(beyond, style.BRASS_DARK, 1.1 * unit)


def overview_of(
    atlas: Atlas,
    size: tuple[int, int],
    margin: float,
    places: Collection[str] | None = None,
    captioned: bool = False,
) -> Overview:
    spread = atlas.spread_of(places) if places else atlas.spread
    core = spread.core
    far = {Group(points, _name_of(atlas, lands, points) * captioned): lands for lands, points in spread.far}
    while True:
        view, insets = _arranged(core, list(far), size, margin)
        # Places that are in sight anyway would appear twice.
        near = [
            group
            for group, lands in far.items()
            if group not in insets
            or view.shows(group.vectors).mean() > 0.5
            or any(_share_shown(view, atlas.shapes[land]) > 0.25 for land in lands)
        ]
        if not near:
            break
        core = np.vstack([core, *(group.vectors for group in near)])
        far = {group: lands for group, lands in far.items() if group not in near}
    apart = {land for lands in far.values() for land in lands}
    drawings = [
        (inset, _without(atlas.draw(inset.view), apart - set(far[group]))) for group, inset in insets.items()
    ]
    captions = [lands[0] for group, lands in far.items() if group.caption and len(lands) == 1]
    elsewhere = [apart, *(apart - set(far[group]) for group in insets)]
    return Overview(_without(atlas.draw(view), apart), drawings, captions, elsewhere)


def _share_shown(view: View, land: BaseGeometry) -> float:
    parts = shapely.get_parts(land)
    shown = view.shows(unit_vectors(shapely.get_coordinates(shapely.centroid(parts))))
    return float(shapely.area(parts[shown]).sum() / land.area)


def _name_of(atlas: Atlas, lands: list[str], points: Floats) -> str:
    """The name of the inset's one land, or else the deck's name for those islands, if it has one."""
    if len(lands) == 1:
        return atlas.deck.name_of(lands[0])
    low, high = points.min(axis=0), points.max(axis=0)
    for caption, spot in atlas.stored.captions.items():
        if ((vector := unit_vectors(np.array([spot]))) >= low).all() and (vector <= high).all():
            return local_name(caption, PLACE)
    return ""


def _without(drawing: Drawing, lands: Collection[str]) -> Drawing:
    """A land that has an inset is plain ground wherever else a corner of it shows."""
    return replace(drawing, places=np.where(np.isin(drawing.places, list(lands)), BACKDROP, drawing.places))


def _arranged(
    core: Floats, far: list[Group], size: tuple[int, int], margin: float
) -> tuple[View, dict[Group, Inset]]:
    width, height = size
    if isinstance(lens := lens_for(core), WorldView) or min(size) < _SMALLEST_WITH_INSETS or not far:
        view = lens.fitted(core, size, (margin, margin, width - margin, height - margin))
        return _filling(view, core, margin) if isinstance(view, WorldView) else view, {}
    side = min(min(size) * _INSET_SHARES[len(far) - 1], ((max(size) - 12) / len(far) - 13) / 1.2)
    view, insets = arrange(core, far, size, margin, (round(side * 1.2), round(side)), margin / 2)
    # A row runs from west to east, and a column from north to south.
    axis = int(insets[0].corner[0] == insets[-1].corner[0])
    groups = sorted(far, key=lambda group: view.project(group.vectors)[:, axis].mean())
    insets.sort(key=lambda inset: inset.corner)
    return view, {group: _filled(inset, group, view) for group, inset in zip(groups, insets, strict=True)}


def _filling(view: WorldView, core: Floats, margin: float) -> View:
    """Grows into its side margins if it would repeat there, and keeps the poles out of sight if it can."""
    width, height = view.size
    rows = view.project(core)[:, 1]
    zoom = max(1, min(width / view.turn, (height - 2 * margin) / max(np.ptp(rows), 1)))
    x, y = (np.subtract(view.origin, (width / 2, height / 2)) * zoom).tolist()
    pole = (view.origin[1] - view.flat(np.array([[0, 90]]))[0, 1]) * zoom
    spare = max(0, pole - height / 2)
    origin = width / 2 + x * (view.turn > width), height / 2 + float(np.clip(y, -spare, spare))
    return replace(view, scale=view.scale * zoom, origin=origin)


def _filled(inset: Inset, group: Group, main: View) -> Inset:
    """An islet is enlarged, but not until it looks like a mainland."""
    width, height = size = inset.view.size
    margin = 0.11 * height
    bottom = height - (_caption(replace(inset, caption=group.caption))[2] if group.caption else margin)
    view = View.around(group.vectors).fitted(group.vectors, size, (margin, margin, width - margin, bottom))
    if view.scale > _MOST_ENLARGED * main.scale:
        view = replace(view, scale=_MOST_ENLARGED * main.scale, origin=(width / 2, (margin + bottom) / 2))
    return Inset(view, inset.corner, group.caption)


def _caption(inset: Inset) -> tuple[str, Font, float]:
    """Its lines, its font, and the height that it takes at the inset's foot."""
    width, height = inset.view.size
    full = Font(name_face(inset.caption, style.SERIF), max(11, height / 9))
    for text in wrappings(inset.caption):
        font = shrunk_to_fit(full, text, width - 8)
        if font.size > 0.8 * full.size:
            break
    return text, font, font.size * (0.7 + 1.08 * len(text.splitlines()))


def _valid(polygons: np.ndarray) -> np.ndarray:
    return np.asarray(shapely.make_valid(polygons, method="structure", keep_collapsed=False))
