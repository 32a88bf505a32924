"""What one computer player believes about which places touch, mistakes included."""

import random
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from worldwise_wonders.rules.worldwise.cards import Graph

# How likely a player thinks it that two places touch. A false memory feels as sure as a true one.
SURE, HAZY, FAR = 0.96, 0.55, 0.02
# Places that it knows to be close, but does not think to touch, lie between FAR and this.
NEAR = 0.16

_LEAST_CLOSENESS = FAR / NEAR
_FORGOTTEN = 0.1
# Two places are as close as can be if they share a neighbour that has at most this many others.
_SMALL_PLACE = 3


@dataclass(frozen=True, slots=True)
class MapKnowledge:
    """The shares of true borders, and of close pairs that do not touch, that it is sure or unsure of."""

    borders_known: float
    borders_hazy: float
    near_misses_believed: float
    near_misses_hazy: float


KNOWLEDGE = {
    "novice": MapKnowledge(0.68, 0.22, 0.12, 0.40),
    "regular": MapKnowledge(0.85, 0.12, 0.04, 0.30),
    "expert": MapKnowledge(0.92, 0.07, 0.02, 0.25),
}


class MapMemory:
    """Keeps no reference to the graph: once it is formed, only `learn` changes it."""

    def __init__(self, graph: Graph, knowledge: MapKnowledge, seed: str) -> None:
        roll = random.Random(seed).random  # Every version of Python gives the same numbers from this.
        true_map = _true_map(frozenset(graph.items()))
        self.around = around = {place: dict(beliefs) for place, beliefs in true_map.error_free.items()}
        known = knowledge.borders_known
        hazy = known + knowledge.borders_hazy
        for a, b in true_map.borders:
            if (luck := roll()) >= known:
                around[a][b] = around[b][a] = HAZY if luck < hazy else _FORGOTTEN
        believed = knowledge.near_misses_believed
        hazy = believed + knowledge.near_misses_hazy
        for a, b, closeness in true_map.near_misses:
            if (luck := roll() / closeness) < hazy:
                around[a][b] = around[b][a] = SURE if luck < believed else HAZY

    def belief(self, place: str, other: str) -> float:
        """How likely this player thinks it that one of these cards fits on the other."""
        return self.around[place].get(other, FAR)

    def learn(self, place: str, other: str, touches: bool) -> None:
        self.around[place][other] = self.around[other][place] = float(touches)


@dataclass(frozen=True, slots=True)
class _TrueMap:
    """`near_misses` are two steps apart, and have a closeness of up to 1."""

    borders: list[tuple[str, str]]
    near_misses: list[tuple[str, str, float]]
    error_free: dict[str, dict[str, float]]


@lru_cache(maxsize=4)
def _true_map(places: frozenset[tuple[str, frozenset[str]]]) -> _TrueMap:
    """What all memories of one map start from.

    A small shared neighbour brings two places closer than a big one does: Spain puts Portugal near
    France, but the Atlantic hardly puts it near Iceland.
    """
    graph = {place: sorted(neighbours) for place, neighbours in sorted(places)}
    error_free = {place: {place: 1.0} | dict.fromkeys(graph[place], SURE) for place in graph}
    shared: dict[tuple[str, str], float] = {}
    for neighbours in graph.values():
        for a, b in combinations(neighbours, 2):
            if b not in error_free[a]:
                shared[a, b] = shared.get((a, b), 0) + _SMALL_PLACE / (len(neighbours) - 1)
    near_misses = []
    for (a, b), weight in shared.items():
        if (closeness := min(1.0, weight * weight)) >= _LEAST_CLOSENESS:
            near_misses.append((a, b, closeness))
            error_free[a][b] = error_free[b][a] = NEAR * closeness
    return _TrueMap([(a, b) for a in graph for b in graph[a] if a < b], near_misses, error_free)
