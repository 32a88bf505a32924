"""A game of WorldWise as a journey from place to place, read from its events."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.matches.worldwise.actions import Dealt
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILDS, Graph, is_appropriate
from worldwise_wonders.rules.worldwise.events import Named, Played, Questioned
from worldwise_wonders.words import tr


class Way(Enum):
    START = auto()
    BORDER = auto()
    BLUFF = auto()  # One that got through.
    CAUGHT = auto()
    WILD = auto()  # It goes nowhere itself; the card after it jumps.
    JUMP = auto()


@dataclass(frozen=True, slots=True)
class Leg:
    """One card played. `start` is None until a place has been up; `end` is None for a card with no place."""

    way: Way
    seat: int
    face: str
    start: str | None
    end: str | None

    @property
    def rests_at(self) -> str | None:
        """Where the journey stands afterwards."""
        return self.start if self.way is Way.CAUGHT else self.end or self.start


def journey(events: Iterable[object], faces: Sequence[str], graph: Graph) -> list[Leg]:
    """The card first turned up, then every play."""
    legs: list[Leg] = []
    for event in events:
        here = legs[-1].rests_at if legs else None
        match event:
            case Dealt(seat, card, up):
                legs.append(Leg(Way.START, seat, faces[card], None, up))
            case Played(seat, card, on):
                face = faces[card]
                if face in WILDS:
                    legs.append(Leg(Way.WILD, seat, face, here, None))
                elif on is None:
                    legs.append(Leg(Way.JUMP, seat, face, here, face))
                else:
                    way = Way.BORDER if is_appropriate(graph, face, on) else Way.BLUFF
                    legs.append(Leg(way, seat, face, on, face))
            case Named(seat, place):
                legs[-1] = Leg(Way.JUMP, seat, SUPER_WILD, here, place)
            case Questioned(player=seat, on=on, was_bluff=True):
                legs[-1] = replace(legs[-1], way=Way.CAUGHT, seat=seat, start=on)
    return legs


def told(deck: Deck, leg: Leg, *, by_child: bool) -> str:
    """A child's false play is taken for a miss, not a bluff."""
    card = deck.in_sentence(leg.face)
    if leg.way is Way.START:
        if leg.end:
            return tr("Turns up {card:the}. The journey starts here.", card=card)
        return tr("Turns up {card:the}. Any card may follow.", card=card)
    if leg.end is None:
        return tr("Plays {card:the}.", card=card)
    if leg.face == SUPER_WILD:
        return tr("Plays a super wild, and names {place:the}.", place=deck.in_sentence(leg.end))
    if leg.way is Way.JUMP or leg.start is None:
        return tr("May play anything, and jumps to {card:the}.", card=card)
    place = deck.in_sentence(leg.start)
    if leg.way is Way.CAUGHT and by_child:
        return tr("Tries {card:the} on {place:the}. Good try, but they do not touch.", card=card, place=place)
    if leg.way is Way.BLUFF and by_child:
        return tr(
            "Tries {card:the} on {place:the}. They do not touch, but it slips through!",
            card=card,
            place=place,
        )
    if leg.way is Way.CAUGHT:
        return tr("Bluffs with {card:the} on {place:the}, and is caught.", card=card, place=place)
    if leg.way is Way.BLUFF:
        return tr("Bluffs with {card:the} on {place:the}, and gets away with it!", card=card, place=place)
    if leg.start == leg.end:
        return tr("Plays {card:the} again.", card=card)
    return tr("Crosses from {place:the} to {card:the}.", card=card, place=place)
