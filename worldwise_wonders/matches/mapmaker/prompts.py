"""What the players of Mapmaker are offered."""

from collections.abc import Iterator

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.mapmaker.actions import CloseCalls, SpeakUp
from worldwise_wonders.matches.mapmaker.view import MapmakerView
from worldwise_wonders.matches.prompts import Blank, Form, Option
from worldwise_wonders.rules.mapmaker.moves import Call, Finish, Mark, Take
from worldwise_wonders.words import tr, trn


def asked(view: MapmakerView, deck: Deck, *, by_human: bool) -> Iterator[Option | Blank]:
    """`by_human` says whether a human has the turn."""
    seat = view.marker if view.seat is SCREEN else view.seat
    for card in view.row:
        yield Option(
            f"card:{card}", deck.name_of(card), seat, Take(card), Form.CARD, chosen=card == view.card
        )
    if view.asked is None or view.card is None:
        return
    if view.calls is not None:
        yield Blank("place", tr("Call a place"), view.asked, Call, Form.PIN)
        yield Option("pass", tr("No call"), view.asked, Call(None))
        if len(view.at_screen) > 1:
            yield Option(
                "close", tr("No more calls") if view.calls else tr("Nobody calls"), SCREEN, CloseCalls()
            )
        for caller in view.at_screen if view.seat is SCREEN else ():
            yield Option(f"seat:{caller}", tr("I call!"), caller, SpeakUp())
    elif by_human:
        yield Blank("place", tr("Mark a place"), seat, Mark, Form.PIN)
        count = len(view.marks)
        label = trn("Done: {count} mark", "Done: {count} marks", count) if count else tr("It touches none")
        yield Option("finish", label, seat, Finish())
        if view.seat is not SCREEN:  # A phone has no room for the row beside the map.
            yield Option("put_back", tr("Another card"), seat, Take(None))
