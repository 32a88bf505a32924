"""Where a deck's names are found in another language."""

from collections.abc import Iterable
from typing import NamedTuple

from worldwise_wonders.content.catalogues import forms_in
from worldwise_wonders.content.decks.deck_folders import is_games_own, on_demand_id_of
from worldwise_wonders.content.decks.place import Place
from worldwise_wonders.content.local_names import names_in
from worldwise_wonders.rules.worldwise.cards import WILD
from worldwise_wonders.words import ENGLISH, PLACE, Phrase, local_name, tr, translated, trc


class Contexts(NamedTuple):
    """Those of a deck's land cards, and those of its seas and its neighbours without a card."""

    lands: tuple[str, ...]
    others: tuple[str, ...]


def contexts_of(deck_id: str, places: Iterable[Place]) -> Contexts:
    """Among provinces or a user's own places, Georgia is not the country."""
    own = (provinces_context(on_demand_id_of(deck_id) or deck_id),) if is_games_own(deck_id) else ()
    known = [it.name in names_in(ENGLISH)[PLACE] for it in places if it.kind != "sea"]
    return Contexts((*own, PLACE) if 2 * sum(known) > len(known) else own, (*own, PLACE))


def provinces_context(deck_id: str) -> str:
    return f"{PLACE} in {deck_id}"  # Not a message: a context of the names.


def local_title(title: str) -> str:
    """Of one of the game's own decks. Most are named after a country or a continent."""
    name = local_name(title, PLACE)
    return translated("deck", title) if name == title else name


def wild_name(face: str) -> str:
    return tr("Wild") if face == WILD else tr("Super wild")


def wild_in_sentence(face: str) -> Phrase:
    # Translators: a line for each form that places.po has, as in "nom: ein Joker" and "akk: einen Joker".
    forms = trc("forms", "the: a wild") if face == WILD else trc("forms", "the: a super wild")
    return Phrase(wild_name(face), forms_in(forms))
