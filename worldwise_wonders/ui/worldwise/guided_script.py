"""The stacked deal of the guided game of WorldWise, and every move of it."""

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.rules.worldwise.actions import Draw, NamePlace, Pass, Play, Question, Shed
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILD, one_copy
from worldwise_wonders.rules.worldwise.state import Options, State
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui.table.lesson import LEARNER, Beat

SEATS = (Seat(LEARNER, "blue"), Seat("Fox", "red", "novice"))
YOU, FOX = 0, 1
TURN_OVER = "turn over"  # Stands in the script for a look at a card, which is no action of the engine's.
STUDIED, NAMED = "Italy", "Baltic Sea"

_UP = "Portugal"
_HANDS = (
    ("Spain", STUDIED, "Sweden", "Estonia", WILD, SUPER_WILD),
    ("France", "Austria", "Germany", "Greece", "Iceland", "Malta"),
)
_DRAWN = ("Ireland", "Albania", "Serbia", "Hungary", "Bulgaria", "Romania")

LEARNT = (
    "Play a card that touches",
    "Turn a card over",
    "Draw and pass",
    "Bluff!",
    "Catch a bluff",
    "Use wild cards",
)


def stacked_deal(deck: Deck) -> State:
    faces = tuple(one_copy(deck.graph, deck.wilds["standard"]))
    hands = [[faces.index(face) for face in hand] for hand in _HANDS]
    pile, top = [faces.index(_UP)], [faces.index(face) for face in reversed(_DRAWN)]
    rest = sorted(set(range(len(faces))).difference(*hands, pile, top))
    return State(dict(deck.graph), Options(len(hands[YOU])), faces, hands, rest + top, pile, FOX, YOU, _UP)


def script(faces: tuple[str, ...]) -> list[Beat]:
    def you(face: str, text: str) -> Beat:
        return Beat(text, f"card:{faces.index(face)}", Play(faces.index(face)))

    def fox(face: str, text: str) -> Beat:
        return Beat(text, action=Play(faces.index(face)))

    spare = faces.index("Ireland")
    return [
        Beat("Hi! I am Ollie. Let’s play with Fox. Get rid of all your cards to win!"),
        Beat("The top card is Portugal. The next card must touch it on the map.", "pile"),
        you("Spain", "Spain touches Portugal. Click Spain to play it."),
        fox("France", "Well done! These are Fox’s cards. Hands are open: only the backs are private."),
        Beat("Fox played France. Does Italy touch it? Click “Turn over” to find out.", "study", TURN_OVER),
        you(STUDIED, "Yes, Italy touches France. Play Italy!"),
        fox("Austria", "Good! What will Fox play?"),
        Beat("None of your lands touch Austria. Save your wild cards, and draw a card.", "deck", Draw()),
        Beat("You drew Ireland. It does not touch Austria. Click “Pass”.", "pass", Pass()),
        fox("Germany", "Fox’s turn again."),
        Beat(
            "None of your lands touch Germany. But you can bluff: play Sweden and act as if it fits!", "pile"
        ),
        you("Sweden", "Sweden does not touch Germany. Play it anyway. Shh!"),
        Beat("Fox did not spot it! If no one asks, your bluff stays.", "pile", meanwhile="Will Fox spot it?"),
        Beat("After a play, a gold bar runs down. In a real game, ask before it ends!"),
        fox("Greece", "Watch out. Fox can bluff too…"),
        Beat(
            "Greece is far from Sweden! Is Fox bluffing? Click “I question that”.",
            f"question:{YOU}",
            Question(YOU),
        ),
        Beat("You were right, so you get rid of a card. Click Ireland.", f"card:{spare}", Shed(spare)),
        you(WILD, "A wild card fits on any card. Play your Wild."),
        fox("Iceland", "After a wild, Fox may play any card."),
        you(SUPER_WILD, "A super wild can be any place you like. Play it!"),
        Beat("Name your super wild.", "name", NamePlace(NAMED)),
        Beat("Now Fox needs a card that touches the Baltic Sea.", action=Draw()),
        Beat("Fox is stuck!", action=Pass()),
        you("Estonia", "Estonia is on the Baltic Sea. Play your last card!"),
        Beat("Oh! Fox thinks that is a bluff…", action=Question(FOX)),
    ]
