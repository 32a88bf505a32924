"""W28: compact, connected parts of a large deck."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from statistics import fmean
from typing import TYPE_CHECKING

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.rules.chance import Chance

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

LARGE_DECK = 80
# A region grows to one of these sizes, and is then rounded off. The Americas have only 48 places.
_SIZES, _BEST_SIZE, _LARGEST = range(46, 67), 60, 70
# What each place more or less than the best size weighs, against the share of ties that a region cuts.
_OFF_SIZE = 0.001
# A place with few of its ties in the region counts as up to so much farther, and one with none as so much.
_LOOSE, _UNTIED = 4.0, 16.0
# A sea with this many shores in the region belongs to it.
_SHORES = 4
_GIANT = 10  # Ties.
# How much of a place's distance is that of its nearest edge. The rest is that of its middle.
_BY_EDGE = 0.7
_SEEDS, _ISLAND_TIES, _OUTLINE_POINTS = 14, 4, 48


def has_regions(deck: Deck) -> bool:
    return len(deck.places) > LARGE_DECK and bool(_well_connected(deck))


def centre_by_lot(deck: Deck, seed: int, outside: Collection[str] = ()) -> str:
    """A land that is not in the last region, `outside`, where the deck has one."""
    joined = _well_connected(deck)
    places = [place for place in joined if place not in outside] or joined
    lands = [place for place in places if deck.places[place].kind != "sea"] or places
    return lands[Chance(seed).below(len(lands))]


@map_cache(maxsize=8)
def region_around(deck: Deck, centre: str) -> frozenset[str]:
    """For a deck that `has_regions`. It reads the deck's shapes.

    Regions are grown from the centre and from the places near it. The one that cuts the fewest ties wins, so
    a region fills a continent before it crosses an isthmus or an ocean.
    """
    away, ties, joined = _distances(deck, centre), _ties(deck), _well_connected(deck)

    def nearest_first(places: Iterable[str]) -> list[str]:
        return sorted(places, key=lambda place: (place != centre, away[place], place))

    # A centre on a cut-off island gives way to the nearest place that has room around it.
    seeds = nearest_first(joined)[:1]
    for seed in islice(seeds, _SEEDS):
        seeds += nearest_first(ties[seed].intersection(joined).difference(seeds))
    grown = [region for seed in seeds[:_SEEDS] for region in _grown_from(deck, seed) if seeds[0] in region]

    def faults(region: frozenset[str]) -> tuple[int, float]:
        """The centre should not be at the very edge."""
        cut = fmean(len(ties[place] - region) / len(ties[place]) for place in region)
        return len(set(seeds[:4]) - region), cut + _OFF_SIZE * abs(len(region) - _BEST_SIZE)

    return _rounded_off(deck, min(grown, key=faults), nearest_first(joined))


def _rounded_off(deck: Deck, region: frozenset[str], nearest_first: list[str]) -> frozenset[str]:
    """With the seas of its centre and of many of its shores, and the nearby places that it encloses."""
    inside, ties = set(region), _ties(deck)
    for place in nearest_first:
        shores = deck.graph[place] & region
        is_wanted = deck.places[place].kind == "sea" and (
            len(shores) >= _SHORES or nearest_first[0] in shores
        )
        if is_wanted and len(inside) < _LARGEST:
            inside.add(place)
    for place in nearest_first[: max(map(nearest_first.index, region))]:
        # A tie to a giant says little: Estonia is not enclosed by a region of Asia that has Russia.
        is_held = any(len(ties[other]) < _GIANT for other in ties[place] & region)
        is_enclosed = len(ties[place] - inside) <= is_held
        if is_enclosed and deck.graph[place] & inside and len(inside) < _LARGEST:
            inside.add(place)
    return frozenset(inside)


def _grown_from(deck: Deck, seed: str) -> Iterator[frozenset[str]]:
    """One of each size. It grows a place at a time, by the neighbour that is nearest and most enclosed."""
    away, ties = _distances(deck, seed), _ties(deck)
    inside: set[str] = set()

    def cost(place: str) -> tuple[float, str]:
        loose = len(ties[place] - inside) / len(ties[place])
        return away[place] * (_UNTIED if loose == 1 else 1 + (_LOOSE - 1) * loose), place

    edge = {seed}
    while edge and len(inside) < _SIZES[-1]:
        inside.add(place := min(edge, key=cost))
        edge = (edge | deck.graph[place]) - inside
        if len(inside) in _SIZES:
            yield frozenset(inside)


@map_cache(maxsize=1)
def _ties(deck: Deck) -> dict[str, frozenset[str]]:
    """What each place belongs with: a sea with all it touches, and a land with the lands next to it.

    An island of one or two lands goes with the nearest others, as an ocean would tie it to half the world.
    """
    seas = {place.id for place in deck.places.values() if place.kind == "sea"}
    ties = {place: near if place in seas else near - seas for place, near in deck.graph.items()}
    lands = [place for place in ties if place not in seas]
    for island in [it for it in lands if all(len(ties[land]) <= 1 for land in (it, *ties[it]))]:
        away = _distances(deck, island)
        others = sorted(away.keys() - seas - {island}, key=lambda place: (away[place], place))
        ties[island] = frozenset(others[:_ISLAND_TIES]) or deck.graph[island]
    return ties


@map_cache(maxsize=2)
def _well_connected(deck: Deck) -> list[str]:
    """The places from which enough others can be reached to make a region."""
    left, found = set(deck.graph), []
    while left:
        group = [left.pop()]
        for place in group:
            group += (near := deck.graph[place] & left)
            left -= near
        found += group if len(group) >= _SIZES[0] else []
    return sorted(found)


def _distances(deck: Deck, centre: str) -> dict[str, float]:
    """Straight through a globe of radius 1. An ocean or a Russia is near if one end of it is."""
    import numpy as np

    points = _points(deck)
    away = np.linalg.norm(points - points[list(deck.places).index(centre), 0], axis=2)
    mixed = _BY_EDGE * away.min(axis=1) + (1 - _BY_EDGE) * away[:, 0]
    return dict(zip(deck.places, mixed.round(9).tolist(), strict=True))


@map_cache(maxsize=1)
def _points(deck: Deck) -> "NDArray[np.float64]":
    """For each place, as vectors: the middle of its main body, and then points along the outline of that."""
    import numpy as np
    import shapely

    from worldwise_wonders.content.geometry import unit_vectors

    shapes, rows = deck.shapes.seas | deck.shapes.lands, []
    for place in deck.places:
        parts = shapely.get_parts(shapes[place])
        body = parts[shapely.area(parts).argmax()]
        outline = shapely.get_coordinates(body.exterior)
        chosen = np.linspace(0, len(outline) - 1, _OUTLINE_POINTS, dtype=int)
        rows.append(np.vstack([shapely.get_coordinates(body.centroid), outline[chosen]]))
    return unit_vectors(rows)
