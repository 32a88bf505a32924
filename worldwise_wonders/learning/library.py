"""The decks and packs to explore and practise. What cannot be read is left out, and its records are kept."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from worldwise_wonders.content.decks.deck import FIRST_DECK, Deck, deck_ids, load_deck
from worldwise_wonders.content.questions.cards import Card
from worldwise_wonders.content.questions.packs import Pack, load_pack
from worldwise_wonders.errors import UserError
from worldwise_wonders.storage.inheritance import inheritances
from worldwise_wonders.storage.pack_ids import PackFinder
from worldwise_wonders.storage.profiles import BUILT_IN_PACK, Border, Fact, ProfileSet
from worldwise_wonders.words import tr

ANCIENT = "ancient"


@dataclass(frozen=True, eq=False)
class Wonder:
    """`section` is a continent, or `ANCIENT`. An Ancient wonder has several `ids` and no `card`."""

    name: str
    section: str
    picture: Path
    pack: str
    ids: tuple[str, ...]
    card: Card | None = None

    def among(self, met: Mapping[str, set[str]] | Mapping[str, dict[str, int]]) -> bool:
        return any(card in met.get(self.pack, ()) for card in self.ids)


class Library:
    """Holds the decks' lists of places, but none of their shapes."""

    def __init__(self, profile_set: ProfileSet, report: Callable[[str], object]) -> None:
        self.decks: dict[str, Deck] = {}
        for name in sorted(deck_ids(), key=lambda name: name != FIRST_DECK):
            try:
                deck = load_deck(name)
                self.decks.setdefault(deck.id, deck)
            except UserError as error:
                report(str(error))
        if not self.decks:
            raise UserError(tr("No deck can be read, so there is no map to explore."))
        self.packs = {BUILT_IN_PACK: load_pack()}
        finder = PackFinder(profile_set)
        # One that is not found may be on a stick that is not plugged in.
        found: list[Pack] = []
        for key in profile_set.met.keys() - self.packs.keys():
            found += [pack] if (pack := finder.find(key)) else finder.heirs(key)
        for pack in sorted(found, key=lambda pack: str(pack.path)):
            self.packs[pack.id] = pack
        # These are applied to `profile_set` here. Storing them is left to the caller.
        self.inheritances = [
            it for pack in self.packs.values() for it in inheritances(pack, profile_set, finder)
        ]
        for inheritance in self.inheritances:
            inheritance.apply(profile_set)
        self.wonders = [wonder for key, pack in self.packs.items() for wonder in _wonders(key, pack)]

    @property
    def first_deck(self) -> Deck:
        return next(iter(self.decks.values()))

    def holds(self, fact: Fact) -> bool:
        """Whether it can still be asked about."""
        if isinstance(fact, Border):
            return fact.deck in self.decks and {fact.a, fact.b} <= self.decks[fact.deck].places.keys()
        pack = self.packs.get(fact.pack)
        if pack and fact.card in pack.ancient:
            return fact.number > 0
        return pack is not None and fact.card in pack.cards


def _wonders(key: str, pack: Pack) -> list[Wonder]:
    found = [
        Wonder(card.name, card.continent, card.picture, key, (card.id,), card)
        for card in pack.cards.values()
        if not card.borrowed
    ]
    for wonder in sorted({card.wonder for card in pack.ancient.values() if not card.borrowed}):
        pile = pack.ancient_pile(wonder)
        found.append(Wonder(pile[0].name, ANCIENT, pile[0].picture, key, tuple(card.id for card in pile)))
    return found
