"""The decks and packs to explore and practise. What cannot be read is left out, and its records are kept."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from worldwise_wonders.content.decks.deck import FIRST_DECK, Deck, deck_ids, load_deck
from worldwise_wonders.content.decks.deck_folders import is_lasting, is_ready
from worldwise_wonders.content.questions.card_languages import in_language
from worldwise_wonders.content.questions.cards import Card
from worldwise_wonders.content.questions.packs import Pack, load_pack
from worldwise_wonders.errors import UserError
from worldwise_wonders.storage.inheritance import inheritances
from worldwise_wonders.storage.pack_ids import PackFinder
from worldwise_wonders.storage.profiles import BUILT_IN_PACK, Border, DeckFact, Fact, OwnQuestion, ProfileSet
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
    """Reads a deck's list of places when it is first wanted. It reads no shapes, and builds no deck."""

    def __init__(self, profile_set: ProfileSet, report: Callable[[str], object]) -> None:
        self._report, self.questions = report, profile_set.questions
        self._decks: dict[str, Deck | None] = {}
        self._unbuilt: set[str] = set()
        first = self.deck(FIRST_DECK) or next(filter(None, map(self.deck, deck_ids())), None)
        if first is None:
            raise UserError(tr("No deck can be read, so there is no map to explore."))
        self.first_deck = first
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

    def deck(self, deck_id: str) -> Deck | None:
        """By its lasting id. None if it is gone, damaged or not built."""
        known = self._decks.get(deck_id)
        # The chooser can remove a deck, and the cache can be cleared.
        if deck_id not in self._decks or (known and not known.folder.is_dir()):
            self._decks[deck_id] = self._read(deck_id)
        return self._decks[deck_id]

    def keep(self, deck_id: str, deck: Deck | None) -> None:
        """Takes a deck that has been opened since, or None for one whose build has failed."""
        self._decks[deck_id] = deck
        self._unbuilt.discard(deck_id)

    def awaits_build(self, deck_id: str) -> bool:
        """Whether it is a country's deck that is not in the cache, or no longer."""
        return self.deck(deck_id) is None and deck_id in self._unbuilt

    def _read(self, deck_id: str) -> Deck | None:
        if not is_lasting(deck_id):
            return None
        if not is_ready(deck_id):
            self._unbuilt.add(deck_id)
            return None
        try:
            return load_deck(deck_id)
        except UserError as error:
            self._report(str(error))
            return None

    def holds(self, fact: Fact) -> bool:
        """Whether it can still be asked about. A deck that awaits its build is taken to hold it."""
        if isinstance(fact, Border):
            deck = self.deck(fact.deck)
            return {fact.a, fact.b} <= deck.places.keys() if deck else fact.deck in self._unbuilt
        if isinstance(fact, DeckFact):
            deck = self.deck(fact.deck)
            is_there = deck and (fact.subject in deck.places or fact.topic in ("rivers", "wonders"))
            return bool(is_there) or fact.deck in self._unbuilt
        if isinstance(fact, OwnQuestion):
            return fact.key in self.questions
        pack = self.packs.get(fact.pack)
        if pack and fact.card in pack.ancient:
            return fact.number > 0
        return pack is not None and fact.card in pack.cards


def _wonders(key: str, pack: Pack) -> list[Wonder]:
    found = [
        Wonder(card.name, card.continent, card.picture, key, (card.id,), card)
        for card in map(in_language, pack.cards.values())
        if not card.borrowed
    ]
    for wonder in sorted({card.wonder for card in pack.ancient.values() if not card.borrowed}):
        pile = pack.ancient_pile(wonder)
        found.append(Wonder(pile[0].name, ANCIENT, pile[0].picture, key, tuple(card.id for card in pile)))
    return found
