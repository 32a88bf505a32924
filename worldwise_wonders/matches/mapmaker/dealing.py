"""The deal that a deck, a region, house rules and a date lead to."""

import hashlib
from collections.abc import Sequence
from datetime import date

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.in_play import graph_in_play
from worldwise_wonders.content.decks.regions import region_around
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.rules.mapmaker.state import ROUNDS, SHORT_ROUNDS, Aids, Graph, State, deal
from worldwise_wonders.storage.records.mapmaker import Length
from worldwise_wonders.storage.table import Region, Seat

ROUNDS_WANTED: dict[Length, int | None] = {"short": SHORT_ROUNDS, "usual": ROUNDS, "whole": None}


def aids_of(seat: Seat) -> Aids:
    """M4. The game has no printed rules to keep to, so a level always counts."""
    return seat.aids.over(Aids(shown_where=seat.is_child, free_mark=seat.is_child))


def seed_of(day: date) -> int:
    """The same on every computer, in every release."""
    return int.from_bytes(hashlib.blake2b(day.isoformat().encode(), digest_size=7).digest())


@map_cache(maxsize=4)
def borders_in_play(deck: Deck, region: Region | None) -> tuple[Graph, Graph]:
    """What touches what, and what does so only if seas count widely."""
    places = region_around(deck, region.centre) if region else None
    graph, widely = graph_in_play(deck, places), graph_in_play(deck, places, wide_seas=True)
    return graph, {place: more for place in graph if (more := widely[place] - graph[place])}


def deal_to(
    deck: Deck, seats: Sequence[Seat], length: Length, seed: int, first: int | None, region: Region | None
) -> State:
    graph, wide = borders_in_play(deck, region)
    return deal(graph, list(map(aids_of, seats)), seed, first, ROUNDS_WANTED[length], wide)
