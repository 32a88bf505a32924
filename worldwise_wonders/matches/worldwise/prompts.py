"""What the players of WorldWise are offered."""

from collections.abc import Iterator, Sequence

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.prompts import Blank, Form, Option
from worldwise_wonders.matches.worldwise.actions import SortHand
from worldwise_wonders.matches.worldwise.view import WorldWiseView
from worldwise_wonders.rules.worldwise.actions import Draw, LetStand, NamePlace, Pass, Play, Question, Shed
from worldwise_wonders.rules.worldwise.state import Phase
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.words import tr, trc


def asked(view: WorldWiseView, seats: Sequence[Seat], deck: Deck) -> Iterator[Option | Blank]:
    """The screen is offered the hand of whoever is to act, and a seat its own."""
    seat = view.actor if view.seat is SCREEN else view.seat
    humans = [index for index, other in enumerate(seats) if other.level is None]
    for card in view.sorted_hands[seat]:
        action = Shed(card) if view.phase is Phase.REWARD else Play(card)
        yield Option(f"card:{card}", deck.name_of(view.faces[card]), seat, action, Form.CARD)
    yield Option("deck", trc("take a card", "Draw"), seat, Draw())
    if view.phase is Phase.LAST_CARD and view.open_card:
        doubters = (other for other in humans if other != view.open_card.seat)
        decider = next(doubters, seat) if view.seat is SCREEN else seat
        yield Option("stand", tr("Let it stand"), decider, LetStand())
    elif view.phase is Phase.REWARD:
        yield Option("keep", tr("No, thanks"), seat, Shed(None))
    else:
        yield Option("pass", trc("end one's turn", "Pass"), seat, Pass())
    if view.phase is Phase.NAMING and view.awaits_human:
        yield Blank("name", tr("Name a place"), view.actor, NamePlace, Form.PIN)
    yield Option("sort", tr("Sort"), view.seat, SortHand(seat))
    for human in humans:
        yield Option(f"question:{human}", tr("I question that"), human, Question(human))
