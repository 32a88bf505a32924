"""Finds a deck's places by all their names, and takes no other real place for one of them."""

from collections.abc import Callable
from functools import partial

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.place import Place
from worldwise_wonders.content.dictionary import has_word
from worldwise_wonders.content.names import Likeness, NameIndex, fold, words
from worldwise_wonders.content.translated_names import Naming, names_by_language, namings, translated_index
from worldwise_wonders.content.world.countries import bundled_decks, load_world, other_places
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import ENGLISH, PLACE, any_of, current, local_name, tr


def place_index(deck: Deck) -> NameIndex:
    """Finds a place's id by its shown name, its name in any translated language, or an alias.

    The deck's own names outrank those that the world and the bundled decks lend to it.
    """
    own = {fold(name) for place in deck.places.values() for name in _names(deck, place)}
    lent = {place: _country_names(code) for place, code in _countries(deck).items()}
    lent |= {place.id: _sea_names(place) for place in deck.places.values() if place.kind == "sea"}
    names = {
        place.id: (
            deck.name_of(place.id),
            place.name,
            *place.aliases,
            *(alias for alias in lent.get(place.id, ()) if fold(alias) not in own),
        )
        for place in deck.places.values()
    }
    real = [name for known in load_world().names.values() for name in known]
    real += [
        name for it in (deck, *bundled_decks()) for place in it.places.values() for name in _names(it, place)
    ]
    english = {place.id: {place.id: place.name} for place in deck.places.values()}
    # A country or a sea that is lent a name gets that name's translations too.
    known = namings()
    borrowed = {it: names if deck.places[it].kind == "sea" else names[:1] for it, names in lent.items()}
    spare = {
        place.id: _translations([*place.aliases, *borrowed.get(place.id, ())], known)
        for place in deck.places.values()
    }
    codes = {ENGLISH, current().code}

    def is_word(typed: str) -> bool:
        return any(has_word(typed, code) for code in codes)

    return translated_index(names, english, deck.name_of, [*real, *other_places()], is_word, spare)


def _translations(english: list[str], known: tuple[Naming, ...]) -> list[str]:
    return [
        name
        for it in english
        for names in names_by_language(it, partial(local_name, it, PLACE), known).values()
        for name in names
    ]


def find_place(deck: Deck, typed: str, note: Callable[[str], object]) -> str:
    """The place that a command names. `note` is told if a slip was mended."""
    found = place_index(deck).find(typed)
    if found.match is Likeness.UNKNOWN:
        raise UserError(tr("The {deck} deck has no card for {text!r}.", deck=deck.shown_title, text=typed))
    if found.match is Likeness.AMBIGUOUS:
        places = any_of(sorted(map(deck.name_of, found.keys)))
        raise UserError(tr("{text!r} could be {places}.", text=typed, places=places))
    if found.match is Likeness.DID_YOU_MEAN:
        note(tr("Taking {text!r} as {place}.", text=typed, place=deck.name_of(found.keys[0])))
    return found.keys[0]


def _names(deck: Deck, place: Place) -> set[str]:
    """Those of the place and its cardless neighbours, in English and as shown."""
    shown = map(deck.name_of, (place.id, *place.cardless_neighbours))
    return {place.name, *place.aliases, *place.cardless_neighbours, *shown}


def _countries(deck: Deck) -> dict[str, str]:
    """The country code of each place that is a country, by id.

    In a deck of states or provinces, a country's name (Georgia) counts only beside another country.
    """
    lands = [place for place in deck.places.values() if place.kind != "sea"]
    codes = {place.id: code for place in lands if (code := load_world().code_named(place.name))}
    return {
        place: code
        for place, code in codes.items()
        if 2 * len(codes) > len(lands)
        or any(map(load_world().code_named, _neighbours_in_english(deck, place)))
    }


def _neighbours_in_english(deck: Deck, place: str) -> list[str]:
    return [
        *(deck.places[other].name for other in deck.graph[place]),
        *deck.places[place].cardless_neighbours,
    ]


def _country_names(code: str) -> tuple[str, ...]:
    country = load_world().countries[code]
    return country.name, *country.aliases


def _sea_names(sea: Place) -> tuple[str, ...]:
    """Other decks' short forms of this sea's name: "Pacific Ocean" may well mean the North Pacific Ocean."""
    places = [place for deck in bundled_decks() for place in deck.places.values()]
    names = {alias for place in places if place.kind == "sea" for alias in place.aliases}
    # Not a message: the decks hold these English names, whatever language is shown.
    names |= {name for place in places for name in place.cardless_neighbours if name.endswith(" Ocean")}
    return tuple(name for name in sorted(names) if set(words(name)) <= set(words(sea.name)))
