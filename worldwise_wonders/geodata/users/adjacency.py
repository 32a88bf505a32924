"""The graph of a user's map, and the doubts about it that only the user can settle."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.contacts import METRES_PER_DEGREE
from worldwise_wonders.geodata.rough_contacts import default_tolerance, find_contacts, typical_width
from worldwise_wonders.geodata.users.user_map import UserMap, listed
from worldwise_wonders.words import Message, tr

Pair = tuple[str, str]

_ROUNDING = 1e-9  # Degrees: the least tolerance, which absorbs floating-point error.
_OVERLAPS = Message("Counted as borders, where places overlap: {pairs}.")
_SLIVERS = Message("Counted as borders, across a sliver: {pairs}.")


@dataclass(frozen=True)
class Adjacency:
    graph: dict[str, list[str]]
    tolerance_m: float
    corners: list[Pair]
    near_misses: dict[Pair, str]
    """Closest first, each with its gap in words."""
    mended: list[str]
    """Notes on the borders that rest on an overlap or a sliver."""
    joined: dict[Pair, str] = field(default_factory=dict)
    """Near misses that the user has made borders."""

    def joining(self, pairs: Collection[Pair]) -> "Adjacency":
        graph = {name: list(neighbours) for name, neighbours in self.graph.items()}
        for a, b in pairs:
            graph[a].append(b)
            graph[b].append(a)
        apart = {pair: gap for pair, gap in self.near_misses.items() if pair not in pairs}
        joined = {pair: self.near_misses[pair] for pair in pairs}
        return replace(self, graph=graph, near_misses=apart, joined=joined)

    @property
    def alone(self) -> list[str]:
        return [name for name, neighbours in self.graph.items() if not neighbours]

    @property
    def doubts(self) -> list[str]:
        """A sentence for each near miss, each corner and each place that touches nothing."""
        return [
            *(
                tr("Near miss, not a border: {place} – {other}, {gap} apart.", place=a, other=b, gap=gap)
                for (a, b), gap in self.near_misses.items()
            ),
            *(tr("Corner only, not a border: {place} – {other}.", place=a, other=b) for a, b in self.corners),
            *(tr("{place} touches nothing.", place=name) for name in self.alone),
        ]


def find_adjacency(places: UserMap, tolerance: float | None = None) -> Adjacency:
    """`tolerance` is in metres, or in the map's own units if it has no others."""
    names, shapes = [*places.lands, *places.seas], [*places.lands.values(), *places.seas.values()]
    unit = places.metres_per_unit or 1
    metres = default_tolerance(list(places.lands.values())) if tolerance is None else tolerance * unit
    if metres > 5 * typical_width(shapes) * METRES_PER_DEGREE and tolerance is not None:
        raise UserError(
            tr("A tolerance of {tolerance:,g} is far wider than the places of this map.", tolerance=tolerance)
        )
    contacts = find_contacts(shapes, max(metres / METRES_PER_DEGREE, _ROUNDING))

    def named(pair: tuple[int, int]) -> Pair:
        a, b = sorted(names[index] for index in pair)
        return a, b

    def in_words(gap: float) -> str:
        length = float(f"{gap * METRES_PER_DEGREE / unit:.2g}")
        if places.metres_per_unit is None:
            return tr("{length:,g} m", length=length)
        # Translators: a distance on a map whose unit is not known.
        return tr("{length:,g} units", length=length)

    graph: dict[str, list[str]] = {name: [] for name in sorted(names)}
    for a, b in sorted(map(named, contacts.borders)):
        graph[a].append(b)
        graph[b].append(a)
    mended = [
        note(pairs=listed((" – ".join(named(pair)) for pair in pairs), "; "))
        for note, pairs in ((_OVERLAPS, contacts.overlaps), (_SLIVERS, contacts.slivers))
        if pairs
    ]
    closest = sorted(contacts.near_misses.items(), key=lambda miss: (float(f"{miss[1]:.2g}"), miss[0]))
    near_misses = {named(pair): in_words(gap) for pair, gap in closest}
    return Adjacency(graph, metres, sorted(map(named, contacts.corners)), near_misses, mended)
