"""What a challenge finds, in words. None of it may be told before the verdict."""

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.in_play import wide_contact
from worldwise_wonders.content.decks.rulings import explain
from worldwise_wonders.words import numeral, tr


def reason(deck: Deck, one: str, other: str, *, fits: bool) -> str:
    """The choice of ours that decides the verdict. Empty where the map alone does."""
    if one == other:
        return ""
    if fits and (contact := wide_contact(deck, one, other)):
        land, part, sea = contact
        return tr(
            "{place:The} lies on {part:the}, which is part of {sea:the}.",
            place=deck.in_sentence(land),
            part=deck.in_sentence(part, "sea"),
            sea=deck.in_sentence(sea),
        )
    return explain(deck, one, other) or ""


def do_not_touch(deck: Deck, one: str, other: str, gap_km: float | None) -> str:
    first, second = deck.in_sentence(one), deck.in_sentence(other)
    if wide_contact(deck, one, other):
        return tr("In this game {first:the} and {second:the} do not touch.", first=first, second=second)
    if not gap_km:
        return tr("{first:The} and {second:the} do not touch.", first=first, second=second)
    if gap_km < 1:
        return tr(
            "{first:The} and {second:the} do not touch: they are less than 1 km apart.",
            first=first,
            second=second,
        )
    km = numeral(round(float(f"{gap_km:.2g}")))  # Two figures are all that a map of this scale can vouch for.
    return tr(
        "{first:The} and {second:the} do not touch: they are about {km} km apart.",
        first=first,
        second=second,
        km=km,
    )


def do_touch(deck: Deck, one: str, other: str) -> str:
    """A length measured on a map of this scale is no figure to teach, so none is given."""
    first, second = deck.in_sentence(one), deck.in_sentence(other)
    if one == other:
        return tr("A second copy of {place:the} fits on the first.", place=second)
    if wide_contact(deck, one, other):
        return tr("Seas count widely in this game.")
    kinds = {deck.places[one].kind, deck.places[other].kind}
    if len(kinds) == 2:
        return tr("{first:The} and {second:the} meet along a coast.", first=first, second=second)
    if "sea" in kinds:
        return tr("{first:The} and {second:the} meet.", first=first, second=second)
    return tr("{first:The} and {second:the} share a border.", first=first, second=second)
