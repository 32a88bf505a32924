"""The guided game of Mapmaker: a stacked deal, and every move of it."""

from worldwise_wonders.content.decks.deck import bundled_deck
from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
from worldwise_wonders.matches.script import Script, Step, learner_name
from worldwise_wonders.rules.mapmaker.moves import Call, Finish, Mark, Take
from worldwise_wonders.rules.mapmaker.state import Aids, State
from worldwise_wonders.storage.records.mapmaker import Rules
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.words import tr

YOU, FOX = 0, 1
# Not a message: ids of places.
_PLACED = ("France", "Portugal", "Poland", "Italy", "Norway", "Black Sea")
# Not a message: ids of places.
_ROW = ("Iceland", "Spain", "Germany", "Greece", "Sweden", "Switzerland", "Ireland", "Malta")


def lesson() -> MapmakerMatch:
    deck = bundled_deck()  # The script is true of this deck, whatever the user has built.
    rest = sorted(deck.graph.keys() - {*_PLACED, *_ROW})
    start = State(dict(deck.graph), {}, list(_PLACED), list(_ROW), rest, YOU, 2, [0, 0], [Aids(), Aids()])
    learnt = (tr("Take a card"), tr("Mark what it touches"), tr("Call a missed border"), tr("Build the map"))
    seats = [Seat(learner_name(), "blue"), Seat(tr("Fox"), "red", "novice")]
    return MapmakerMatch(deck, seats, Rules(call_seconds=0), start, 0, Script(_steps(), learnt))


# Not a message: the first argument of `take`, `mark`, `Take`, `Mark` and `Call`, which is a place's id.
def _steps() -> list[Step]:
    def take(card: str, text: str) -> Step:
        return Step(text, f"card:{card}", Take(card))

    def mark(place: str, text: str) -> Step:
        return Step(text, f"place:{place}", Mark(place), any_order=True)

    germany = tr("Fox takes Germany, and marks France.")
    sweden = tr("Fox takes Sweden, and marks Norway.")
    spain = tr("Spain touches Portugal and France. Click both to mark them.")
    switzerland = tr("Mark the three places that touch Switzerland, in any order.")
    return [
        Step(tr("Hi! I am Ollie. Let’s draw a map with Fox. Each border that you name scores a point.")),
        take("Spain", tr("Take a card that touches places on the map. Try Spain!")),
        mark("Portugal", spain),
        mark("France", spain),
        Step(tr("That is all of them. Click “Done”."), "finish", Finish()),
        Step(tr("Two borders, two points! And Spain is on the map, in your colour.")),
        Step(tr("Fox’s turn."), action=Take("Germany")),
        Step(germany, action=Mark("France")),
        Step(tr("Is that all, Fox?"), action=Finish()),
        Step(tr("Fox left out Poland! Click it to call that border."), "place:Poland", Call("Poland")),
        Step(tr("A point for you! In a real game, call before the gold bar runs out.")),
        Step(tr("Turns go there and back, so Fox goes again.")),
        Step(tr("Fox’s turn."), action=Take("Sweden")),
        Step(sweden, action=Mark("Norway")),
        Step(tr("Poland too, Fox?"), action=Mark("Poland")),
        Step(tr("Is that all, Fox?"), action=Finish()),
        Step(tr("Sweden touches Norway, not Poland. A wrong mark or call costs a point.")),
        take("Switzerland", tr("A fuller map scores more. Take Switzerland: it touches three places!")),
        mark("France", switzerland),
        mark("Germany", switzerland),
        mark("Italy", switzerland),
        Step(tr("That is all of them. Click “Done”."), "finish", Finish()),
    ]
