"""The guided game of WorldWise: a stacked deal, and every move of it."""

from worldwise_wonders.content.decks.deck import Deck, bundled_deck
from worldwise_wonders.matches.script import Script, Step, learner_name
from worldwise_wonders.matches.worldwise.actions import TurnOver
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.worldwise.actions import Draw, NamePlace, Pass, Play, Question, Shed
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILD, one_copy
from worldwise_wonders.rules.worldwise.state import Options, State
from worldwise_wonders.storage.table import HouseRules, Seat
from worldwise_wonders.words import tr

YOU, FOX = 0, 1
# Not a message: ids of places.
STUDIED, NAMED, _UP = "Italy", "Baltic Sea", "Portugal"
# Not a message: ids of places.
_HANDS = (
    ("Spain", STUDIED, "Sweden", "Estonia", WILD, SUPER_WILD),
    ("France", "Austria", "Germany", "Greece", "Iceland", "Malta"),
)
# Not a message: ids of places.
_DRAWN = ("Ireland", "Albania", "Serbia", "Hungary", "Bulgaria", "Romania")


def lesson() -> WorldWiseMatch:
    deck = bundled_deck()  # The script is true of this deck, whatever the user has built.
    start = _stacked_deal(deck)
    learnt = (
        tr("Play a card that touches"),
        tr("Turn a card over"),
        tr("Draw and pass"),
        tr("Bluff!"),
        tr("Catch a bluff"),
        tr("Use wild cards"),
    )
    # Translators: the computer player's name in a guided game.
    seats = [Seat(learner_name(), "blue"), Seat(tr("Fox"), "red", "novice")]
    script = Script(_steps(start.faces), learnt)
    return WorldWiseMatch(deck, seats, HouseRules(options=start.options), start, 0, script)


def _stacked_deal(deck: Deck) -> State:
    faces = tuple(one_copy(deck.graph, deck.wilds["standard"]))
    hands = [[faces.index(face) for face in hand] for hand in _HANDS]
    pile, top = [faces.index(_UP)], [faces.index(face) for face in reversed(_DRAWN)]
    rest = sorted(set(range(len(faces))).difference(*hands, pile, top))
    return State(dict(deck.graph), Options(len(hands[YOU])), faces, hands, rest + top, pile, FOX, YOU, _UP)


# Not a message: the first argument of `you` and `fox`, which is a place's id.
def _steps(faces: tuple[str, ...]) -> list[Step]:
    def you(face: str, text: str) -> Step:
        return Step(text, f"card:{faces.index(face)}", Play(faces.index(face)))

    def fox(face: str, text: str) -> Step:
        return Step(text, action=Play(faces.index(face)))

    spare = faces.index("Ireland")
    return [
        Step(tr("Hi! I am Ollie. Let’s play with Fox. Get rid of all your cards to win!")),
        Step(tr("The top card is Portugal. The next card must be a land or sea that touches it."), "pile"),
        you("Spain", tr("Spain touches Portugal. Click Spain to lift it up.")),
        fox("France", tr("Well done! Now Fox plays. These are Fox’s cards.")),
        Step(
            tr("Fox played France. Does Italy touch it? Click “See the backs” to find out."),
            "study",
            TurnOver(faces.index(STUDIED)),
        ),
        you(STUDIED, tr("Yes, Italy touches France. Play Italy!")),
        fox("Austria", tr("Good! What will Fox play?")),
        Step(tr("None of your lands touch Austria. Save your wild cards, and draw a card."), "deck", Draw()),
        Step(tr("You drew Ireland. It does not touch Austria. Click “Pass”."), "pass", Pass()),
        fox("Germany", tr("Fox’s turn again.")),
        Step(
            tr("None of your lands touch Germany. But you can bluff: play Sweden and act as if it fits!"),
            "pile",
        ),
        you("Sweden", tr("Sweden does not touch Germany. Play it anyway. Shh!")),
        Step(
            tr("Fox did not spot it! If no one asks, your bluff stays."),
            "pile",
            meanwhile=tr("Will Fox spot it?"),
        ),
        fox("Greece", tr("Watch out. Fox can bluff too…")),
        Step(
            tr("Greece is far from Sweden! Is Fox bluffing? Click “I question that”."),
            f"question:{YOU}",
            Question(YOU),
        ),
        Step(tr("You were right, so you get rid of a card. Pick Ireland."), f"card:{spare}", Shed(spare)),
        you(WILD, tr("A wild card fits on any card. Play your Wild.")),
        fox("Iceland", tr("After a wild, Fox may play any card.")),
        you(SUPER_WILD, tr("A super wild can be any place you like. Play it!")),
        Step(tr("Name your super wild."), "name", NamePlace(NAMED)),
        Step(tr("Now Fox needs a card that touches the Baltic Sea."), action=Draw()),
        Step(tr("Fox is stuck!"), action=Pass()),
        you("Estonia", tr("Estonia is on the Baltic Sea. Play your last card!")),
        Step(tr("Oh! Fox thinks that is a bluff…"), action=Question(FOX)),
    ]
