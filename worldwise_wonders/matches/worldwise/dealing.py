"""The deal that a deck, house rules, seats and a region lead to."""

from collections.abc import Sequence
from dataclasses import dataclass

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.in_play import graph_in_play
from worldwise_wonders.content.decks.regions import region_around
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.matches.levels import worldwise_aids
from worldwise_wonders.opponents.wild_mixes import wild_mixes
from worldwise_wonders.rules.worldwise.cards import Graph, WildMix, copies_needed, hands_that_fit
from worldwise_wonders.rules.worldwise.state import State, deal
from worldwise_wonders.storage.table import HouseRules, Region, Seat


@dataclass(frozen=True)
class DealPlan:
    """All that is known of a deal before the shuffle. `cards` counts one copy of the deck."""

    graph: Graph
    wilds: WildMix
    cards: int
    hands: list[int]
    smaller_hands: bool

    @property
    def copies(self) -> int:
        return 2 if self.smaller_hands else copies_needed(self.cards, sum(self.hands))


@map_cache(maxsize=8)
def cards_in_play(deck: Deck, region: Region | None, wide_seas: bool) -> tuple[Graph, dict[str, WildMix]]:
    """What touches what, and the wild mixes to choose from."""
    places = region_around(deck, region.centre) if region else None
    mixes = wild_mixes(graph_in_play(deck, places)) if region else deck.wilds
    return graph_in_play(deck, places, wide_seas=wide_seas), mixes


def plan_deal(deck: Deck, rules: HouseRules, seats: Sequence[Seat], region: Region | None = None) -> DealPlan:
    graph, mixes = cards_in_play(deck, region, rules.wide_seas)
    mix = mixes[rules.wilds_for(seats)]
    cards = len(graph) + mix.wild + mix.super_wild
    wanted = [worldwise_aids(seat, rules).cards_dealt for seat in seats]
    hands = hands_that_fit(wanted, cards)
    return DealPlan(graph, mix, cards, hands, hands != wanted)


def deal_to(
    deck: Deck,
    rules: HouseRules,
    seats: Sequence[Seat],
    seed: int,
    dealer: int | None,
    region: Region | None = None,
) -> State:
    plan, aids = plan_deal(deck, rules, seats, region), [worldwise_aids(seat, rules) for seat in seats]
    return deal(plan.graph, plan.wilds, len(seats), rules.options, seed, dealer, aids)
