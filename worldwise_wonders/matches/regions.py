"""W28: the region of a large deck that a match is played in."""

from collections.abc import Collection

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.regions import centre_by_lot, has_regions
from worldwise_wonders.rules.chance import new_seed
from worldwise_wonders.storage.table import Region
from worldwise_wonders.words import trn


def region_by_lot(deck: Deck, seed: int, last: Collection[str] = ()) -> Region | None:
    """Another than that of the `last` places. None for a deck that is always played whole."""
    return Region(centre_by_lot(deck, seed, last), by_lot=True) if has_regions(deck) else None


def next_region(deck: Deck, region: Region | None, places: Collection[str]) -> Region | None:
    """For a rematch. A region that was chosen stays, and one that was drawn by lot is drawn again."""
    return region_by_lot(deck, new_seed(), places) if region and region.by_lot else region


def region_told(deck: Deck, centre: str, places: int) -> str:
    return trn(
        "{count} place around {place:the} is in play.",
        "{count} places around {place:the} are in play.",
        places,
        place=deck.in_sentence(centre),
    )
