"""The deal that a deck, a region, house rules and a date lead to."""

import hashlib
from collections.abc import Sequence
from datetime import date
from itertools import permutations, product
from typing import NamedTuple

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.in_play import graph_in_play
from worldwise_wonders.content.decks.regions import region_around
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.matches.findings import reason
from worldwise_wonders.matches.regions import region_by_lot
from worldwise_wonders.rules.mapmaker.state import ROUNDS, SHORT_ROUNDS, Aids, Graph, State, deal
from worldwise_wonders.storage.records.mapmaker import Length, Rules
from worldwise_wonders.storage.table import Region, Seat

ROUNDS_WANTED: dict[Length, int | None] = {"short": SHORT_ROUNDS, "usual": ROUNDS, "whole": None}


def aids_of(seat: Seat) -> Aids:
    """M4. The game has no printed rules to keep to, so a level always counts."""
    return seat.aids.over(Aids(shown_where=seat.is_child, free_mark=seat.is_child))


def seed_of(day: date) -> int:
    """The same on every computer, in every release."""
    return int.from_bytes(hashlib.blake2b(day.isoformat().encode(), digest_size=7).digest())


class Plan(NamedTuple):
    region: Region | None
    length: Length


def plan_deal(deck: Deck, rules: Rules, region: Region | None, day: date | None) -> Plan:
    """M7: a day decides the region and the length, whatever has been chosen."""
    return Plan(region_by_lot(deck, seed_of(day)), "usual") if day else Plan(region, rules.length)


@map_cache(maxsize=4)
def borders_in_play(deck: Deck, region: Region | None) -> tuple[Graph, Graph]:
    """What touches what, and what only a ruling keeps apart (M6)."""
    graph = graph_in_play(deck, region_around(deck, region.centre) if region else None)
    seas = [place for place in graph if deck.places[place].kind == "sea"]
    close: dict[str, frozenset[str]] = {}
    for pair in {*deck.rulings, *map(frozenset, product(graph, seas))}:
        for one, other in permutations(pair, 2) if pair <= graph.keys() else ():
            if other not in graph[one] and reason(deck, one, other, fits=True):
                close[one] = close.get(one, frozenset()) | {other}
    return graph, dict(sorted(close.items()))


def deal_to(
    deck: Deck, seats: Sequence[Seat], length: Length, seed: int, first: int | None, region: Region | None
) -> State:
    graph, close = borders_in_play(deck, region)
    return deal(graph, list(map(aids_of, seats)), seed, first, ROUNDS_WANTED[length], close)
