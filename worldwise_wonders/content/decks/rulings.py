"""Puts into words the choice of the deck's maker that decides whether two places touch."""

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.deck_files import Ruling, RulingKind
from worldwise_wonders.words import Message, isolated, tr, translated

_INCLUDES = Message("In this deck {place:the} includes {via:the}, and so touches {other:the}.")
_SENTENCES: dict[str, Message] = {
    RulingKind.MERGED: _INCLUDES,
    RulingKind.OUTLYING: _INCLUDES,
    RulingKind.APART: Message(
        "{other:The} touches {via:the}, but this deck does not count {via:the} as part of {place:the}."
    ),
    RulingKind.POINT: Message(
        "Only a corner joins {place:the} and {other:the}, and a single point does not count."
    ),
    RulingKind.ADDED: Message("This deck says that {place:the} and {other:the} touch. {reason}"),
    RulingKind.REMOVED: Message("This deck says that {place:the} and {other:the} do not touch. {reason}"),
}


def explain(deck: Deck, a: str, b: str) -> str | None:
    """A sentence on why they touch, or do not, as the deck has it. None where no choice decides that."""
    if a not in deck.places or b not in deck.places:
        return None
    ruling = deck.rulings.get(frozenset((a, b)))
    on_part = None if b in deck.graph[a] else _on_part(deck, a, b) or _on_part(deck, b, a)
    # A country's own coast is a nearer miss than a dependency's, or a corner.
    if ruling is None or (on_part and not ruling.reason):
        return on_part
    return _worded(deck, ruling)


def _worded(deck: Deck, ruling: Ruling) -> str | None:
    reason = isolated(translated("ruling", ruling.reason)) if ruling.reason else ""
    if ruling.kind == RulingKind.WRITTEN:
        return reason or None
    if ruling.kind not in _SENTENCES:
        return None
    return _SENTENCES[ruling.kind](
        place=deck.in_sentence(ruling.a),
        other=deck.in_sentence(ruling.b),
        via=deck.in_sentence(ruling.via, "sea" if ruling.kind == RulingKind.MERGED else "country"),
        reason=reason,
    )


def _on_part(deck: Deck, place: str, sea: str) -> str | None:
    """For a place that touches a part of `sea`, or is one, and does not touch `sea` itself."""
    values = {"place": deck.in_sentence(place), "sea": deck.in_sentence(sea)}
    if deck.parts.get(place) == sea:
        return tr(
            "In this deck {place:the} is a sea of its own, and other water lies between it and {sea:the}.",
            **values,
        )
    around = (*sorted(deck.graph[place]), *deck.places[place].cardless_neighbours)
    part = next((other for other in around if deck.parts.get(other) == sea), None)
    if part is None:
        return None
    values["part"] = deck.in_sentence(part, "sea")
    if deck.places[place].kind == "sea":
        return tr(
            "In this deck {place:the} opens onto {part:the}, which is counted apart from {sea:the}.", **values
        )
    if part in deck.places:
        return tr(
            "{place:The} lies on {part:the}, which has its own card.",
            place=values["place"],
            part=values["part"],
        )
    return tr("{place:The} lies on {part:the}, which this deck counts apart from {sea:the}.", **values)
