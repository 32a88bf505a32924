"""The guided game of Wonders: stacked piles, a loaded die, and every move of it."""

from dataclasses import dataclass, replace
from itertools import count
from typing import TypeVar

from worldwise_wonders.content.questions.card_languages import in_language
from worldwise_wonders.content.questions.cards import Joker
from worldwise_wonders.content.questions.packs import Pack, load_pack
from worldwise_wonders.content.world.board import BOARD_FILE, BUNDLED, Board, read_built
from worldwise_wonders.matches.script import Script, Step, learner_name
from worldwise_wonders.matches.wonders.match import WondersMatch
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
from worldwise_wonders.rules.wonders.cards import SECTORS
from worldwise_wonders.rules.wonders.state import State, set_up
from worldwise_wonders.rules.wonders.track import DIE_FACES, Continent, SpaceKind, Track, question_space
from worldwise_wonders.storage.table import OwnAids, Seat
from worldwise_wonders.words import tr

T = TypeVar("T")

_AIDS = OwnAids(four_countries=True, joker_clues=True)
_RIGHT = Answer(True)
_PYRAMID_SECTOR = 0
_CARDS = ("leaning-tower-of-pisa", "great-wall", "great-sphinx", "sydney-opera-house", "eiffel-tower")
_EASIEST_PYRAMID_CARD = "pyramid-7abc0350"


@dataclass(slots=True)
class _LoadedChance(Chance):
    """The die and the spinner give these `throws`, each a number and its bound. Shuffles stay fair."""

    throws: list[tuple[int, int]]

    def below(self, bound: int) -> int:
        if self.throws and self.throws[0][1] == bound:
            wanted, _ = self.throws.pop(0)
            self.state = next(seed for seed in count() if Chance(seed).below(bound) == wanted)
        return Chance.below(self, bound)

    def shuffle(self, items: list[T]) -> None:
        fair = Chance(self.state)
        fair.shuffle(items)
        self.state = fair.state


def lesson() -> WondersMatch:
    board = read_built(BUNDLED / BOARD_FILE, Board)  # The script is true of it, whatever the user has built.
    pack, (steps, rolls) = _lesson_pack(), _steps(board.track)
    learnt = (
        tr("Win puzzle pieces"),
        tr("Earn bonus steps"),
        tr("Roll and move"),
        tr("Spin the spinner"),
        tr("Answer a joker"),
        tr("Fly with your pass"),
    )
    seats = [Seat(learner_name(), "blue", aids=_AIDS)]
    return WondersMatch(
        pack, board, seats, _stacked_start(pack, board.track, rolls), 0, Script(steps, learnt)
    )


def _lesson_pack() -> Pack:
    """The built-in cards, with a joker that a child can answer from its picture.

    They have no photographs, which the owl's bubble would cover.
    """
    pack = load_pack()
    joker = Joker(
        tr("The Great Sphinx has the body of which animal?"),
        (tr("Lion"),),
        tr("It is the king of the beasts."),
    )
    cards = pack.cards | {"great-sphinx": replace(in_language(pack.cards["great-sphinx"]), joker=joker)}
    return replace(pack, cards={key: replace(card, photo=None) for key, card in cards.items()})


def _stacked_start(pack: Pack, track: Track, rolls: list[int]) -> State:
    state = set_up(
        track,
        pack.box(),
        [options.Seat(aids=_AIDS.over(options.Aids()))],
        0,
        options.Options(pieces=4),
        first=0,
    )
    piles = [
        [*_CARDS[index :: len(state.piles)], *(card for card in pile if card not in _CARDS)]
        for index, pile in enumerate(state.piles)
    ]
    ancient = [sorted(pile, key=lambda card: card != _EASIEST_PYRAMID_CARD) for pile in state.ancient_piles]
    throws = [(rolls[0] - 1, DIE_FACES), (_PYRAMID_SECTOR, SECTORS), (rolls[1] - 1, DIE_FACES)]
    return replace(
        state, piles=piles, ancient_piles=ancient, chance=_LoadedChance(state.chance.state, throws)
    )


def _steps(track: Track) -> tuple[list[Step], list[int]]:
    """The steps, and what the die has to show for them."""

    def way(start: Continent, end: Continent) -> tuple[int, ...]:
        moves = track.moves(question_space(start), len(track.kinds))
        return next(move.path for move in moves if move.towards == end)

    def move(space: int, text: str) -> Step:
        return Step(text, f"space:{space}", MoveTo(space))

    def steps_to(kind: SpaceKind, ahead: tuple[int, ...]) -> int:
        return 1 + [track.kinds[space] for space in ahead].index(kind)

    bonus, *to_asia = way(Continent.EUROPE, Continent.ASIA)[1:]
    to_america = way(Continent.ASIA, Continent.NORTH_AMERICA)
    rolls = [steps_to(SpaceKind.SPINNER, tuple(to_asia)), steps_to(SpaceKind.JOKER, to_america)]
    europe = question_space(Continent.EUROPE)
    steps = [
        Step(tr("Hi! I am Ollie. Let’s go round the world. Get four puzzle pieces to win!")),
        Step(
            tr("Each big space has a piece to win. Click Europe to start there."),
            f"space:{europe}",
            Place(Continent.EUROPE),
        ),
        Step(
            tr("Get a card right to win the piece. A card can be from anywhere in the world!"),
            "go",
            TakeCard(),
        ),
        Step(tr("Where is this tower? Here is a hint: it is the land of pizza!"), action=_RIGHT),
        Step(tr("Your first piece! Now try an extra question. It can win you two steps."), "go", TryExtra()),
        Step(tr("Have a guess. Here is a hint: ding, dong!"), action=_RIGHT),
        move(bonus, tr("Two bonus steps! Click the lit space to hop on your way to Asia.")),
        Step(tr("You could try one more, but let’s get going. Click “End my turn”."), "decline", Decline()),
        Step(tr("A new turn! Roll the die to travel on."), "die", Roll()),
        move(
            to_asia[rolls[0] - 1],
            tr("A {die}! In a real game you pick the way. Now hop to this spinner space.", die=rolls[0]),
        ),
        Step(tr("The spinner picks a wonder from long ago. Spin it!"), "go", Spin()),
        Step(tr("Get this right and you zoom all the way to Asia!"), action=_RIGHT),
        Step(
            tr(
                "Zoom! Take a card. Miss it, and you get a second card next turn. Miss both, and you move on."
            ),
            "go",
            TakeCard(),
        ),
        Step(tr("Where is this long wall? Pandas live there too."), action=_RIGHT),
        Step(tr("Two pieces! Let’s skip the extra question."), "decline", Decline()),
        Step(tr("Roll the die again."), "die", Roll()),
        move(to_america[rolls[1] - 1], tr("A {die}! Hop to the red J. That is a joker space.", die=rolls[1])),
        Step(
            tr("A joker has no list. Type your answer, or say it and click “I have said it”."),
            action=_RIGHT,
        ),
        Step(tr("The joker took you over the sea to North America! Take a card."), "go", TakeCard()),
        Step(tr("This card is not from North America. Its land has kangaroos!"), action=_RIGHT),
        Step(tr("Three pieces. Just one to go! Skip the extra question."), "decline", Decline()),
        Step(
            tr("Once in each game, your boarding pass lets you fly. Click “Fly”."),
            "fly",
            Fly(Continent.AFRICA),
        ),
        Step(
            tr("No list now, as in a real game! This tower is in Paris. Type its country, or click the map."),
            action=_RIGHT,
            unaided=True,
        ),
    ]
    return steps, rolls
