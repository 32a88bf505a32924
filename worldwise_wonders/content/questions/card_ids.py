"""The id that a card gets from its name, and the ids that it had when read in other encodings."""

from collections.abc import Iterable
from contextlib import suppress

from worldwise_wonders.content.code_pages import ENCODINGS
from worldwise_wonders.content.names import words
from worldwise_wonders.content.questions.cards import Card


def card_id(name: str) -> str:
    return "-".join(words(name)) or name


def changed_ids(cards: Iterable[Card], earlier: Iterable[str]) -> dict[str, str]:
    """Today's id for each of the `earlier` ones that another encoding gave to one of the cards."""
    own = [card for card in cards if not card.borrowed]
    lost = set(earlier) - {card.id for card in own}
    return {
        old: card.id
        for card in own
        if lost and not card.name.isascii()
        for old in lost.intersection(map(card_id, _readings(card.name)))
    }


def _readings(name: str) -> set[str]:
    """Either reading may be the wrong one, so every pair of encodings is tried."""
    stored = set()
    for encoding in ENCODINGS:
        with suppress(UnicodeError):
            stored.add(name.encode(encoding))
    return {data.decode(encoding, "replace") for data in stored for encoding in ENCODINGS}
