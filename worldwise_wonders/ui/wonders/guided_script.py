"""The stacked piles of the guided game of Wonders, and every move of it."""

from dataclasses import replace
from itertools import count

from worldwise_wonders.content.questions.cards import Joker
from worldwise_wonders.content.questions.packs import Pack, load_pack
from worldwise_wonders.content.world.board import BOARD_FILE, BUNDLED, Board, read_built
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.rules.wonders import options
from worldwise_wonders.rules.wonders.actions import (
    Answer,
    Decline,
    Fly,
    MoveTo,
    Place,
    Roll,
    Spin,
    TakeCard,
    TryExtra,
)
from worldwise_wonders.rules.wonders.state import State, set_up
from worldwise_wonders.rules.wonders.track import Continent, SpaceKind, Track, question_space
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui.table.lesson import LEARNER, Beat

SEAT = Seat(LEARNER, "blue", aids=options.Aids(four_countries=True, joker_clues=True))
RIGHT = Answer(True)
PYRAMID_SECTOR = 0

_CARDS = ("leaning-tower-of-pisa", "great-wall", "great-sphinx", "sydney-opera-house", "eiffel-tower")
_EASIEST_PYRAMID_ANSWER = "A square"

LEARNT = (
    "Win puzzle pieces",
    "Earn bonus steps",
    "Roll and move",
    "Spin the spinner",
    "Answer a joker",
    "Fly with your pass",
)


def bundled_board() -> Board:
    """The script is true of this board, whatever the user has built."""
    return read_built(BUNDLED / BOARD_FILE, Board)


def lesson_pack() -> Pack:
    """The built-in cards, with a joker that a child can answer from its picture."""
    pack = load_pack()
    joker = Joker(
        "The Great Sphinx has the body of which animal?", ("Lion",), "It is the king of the beasts."
    )
    return replace(
        pack, cards=pack.cards | {"great-sphinx": replace(pack.cards["great-sphinx"], joker=joker)}
    )


def stacked_start(pack: Pack, track: Track) -> State:
    state = set_up(track, pack.box(), [options.Seat(aids=SEAT.aids)], 0, options.Options(pieces=4), first=0)
    for index, pile in enumerate(state.piles):
        pile[:] = [*_CARDS[index :: len(state.piles)], *(card for card in pile if card not in _CARDS)]
    state.ancient_piles[0].sort(
        key=lambda card: pack.ancient[card].questions[0].right != _EASIEST_PYRAMID_ANSWER
    )
    return state


def loaded(wanted: int, bound: int) -> Chance:
    """Chance whose next number below `bound` is `wanted`."""
    return Chance(next(seed for seed in count() if Chance(seed).below(bound) == wanted))


def script(track: Track) -> tuple[list[Beat], list[int]]:
    """The beats, and what the die has to show for them."""

    def way(start: Continent, end: Continent) -> tuple[int, ...]:
        moves = track.moves(question_space(start), len(track.kinds))
        return next(move.path for move in moves if move.towards == end)

    def move(space: int, text: str) -> Beat:
        return Beat(text, f"space:{space}", MoveTo(space))

    def steps_to(kind: SpaceKind, ahead: tuple[int, ...]) -> int:
        return 1 + [track.kinds[space] for space in ahead].index(kind)

    bonus, *to_asia = way(Continent.EUROPE, Continent.ASIA)[1:]
    to_america = way(Continent.ASIA, Continent.NORTH_AMERICA)
    rolls = [steps_to(SpaceKind.SPINNER, tuple(to_asia)), steps_to(SpaceKind.JOKER, to_america)]
    europe = question_space(Continent.EUROPE)
    beats = [
        Beat("Hi! I am Ollie. Let’s go round the world. Get four puzzle pieces to win!"),
        Beat(
            "Each big space has a piece to win. Click Europe to start there.",
            f"space:{europe}",
            Place(Continent.EUROPE),
        ),
        Beat(
            "Get a card right to win the piece. A card can be from anywhere in the world!", "go", TakeCard()
        ),
        Beat("Where is this tower? Here is a hint: it is the land of pizza!", action=RIGHT),
        Beat("Your first piece! Now try an extra question. It can win you two steps.", "go", TryExtra()),
        Beat("Have a guess. Here is a hint: ding, dong!", action=RIGHT),
        move(bonus, "Two bonus steps! Click the lit space to hop on your way to Asia."),
        Beat("You could try one more, but let’s get going. Click “No, thanks”.", "decline", Decline()),
        Beat("Bonus steps do not set off the space you stop on. Now roll the die!", "die", Roll(), "go"),
        move(
            to_asia[rolls[0] - 1],
            f"A {rolls[0]}! In a real game you pick the way. Now hop to this spinner space.",
        ),
        Beat("The spinner picks a wonder from long ago. Spin it!", "go", Spin(), "spinner"),
        Beat("Get this right and you zoom all the way to Asia!", action=RIGHT),
        Beat(
            "Zoom! Take a card. Miss it, and you get a second card next turn. Miss both, and you move on.",
            "go",
            TakeCard(),
        ),
        Beat("Where is this long wall? Pandas live there too.", action=RIGHT),
        Beat("Two pieces! Let’s skip the extra question.", "decline", Decline()),
        Beat("Roll the die again.", "die", Roll(), "go"),
        move(to_america[rolls[1] - 1], f"A {rolls[1]}! Hop to the red J. That is a joker space."),
        Beat(
            "A joker has no list. Type your answer, or say it and click “Said aloud”.",
            action=RIGHT,
        ),
        Beat("The joker took you over the sea to North America! Take a card.", "go", TakeCard()),
        Beat("This card is not from North America. Its land has kangaroos!", action=RIGHT),
        Beat("Three pieces. Just one to go! Skip the extra question.", "decline", Decline()),
        Beat(
            "Once in each game, your boarding pass lets you fly. Click “Fly”.",
            "fly",
            Fly(Continent.AFRICA),
            "pass:0",
        ),
        Beat(
            "No list now, as in a real game! This tower is in Paris. Type its country, or click the map.",
            action=RIGHT,
        ),
    ]
    return beats, rolls
