"""A computer player for Wonders. It plans a route, and knows an answer as often as its level suggests."""

from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from worldwise_wonders.opponents.fixed_chance import fixed_chance
from worldwise_wonders.opponents.wonders_pins import guessed_spot
from worldwise_wonders.opponents.wonders_routes import FLIGHT_STEPS, routes_of
from worldwise_wonders.rules.seats import ComputerLevel
from worldwise_wonders.rules.wonders.actions import (
    Action,
    Decline,
    DropPin,
    Fly,
    MoveTo,
    Place,
    Roll,
    Spin,
    TakeCard,
    TryExtra,
)
from worldwise_wonders.rules.wonders.cards import CHOICES, COUNTRY_CHOICES, Box, Kind, Question
from worldwise_wonders.rules.wonders.state import Phase, View
from worldwise_wonders.rules.wonders.track import CONTINENTS, Continent, question_space

# Ancient wonders cards have no difficulty of their own.
ANCIENT_DIFFICULTY = 2

# An extra question costs nothing to try. Answers come from `knows`, so `choose` can only decline one.
ONLY_CHOICE: dict[Phase, Action] = {
    Phase.TAKE_CARD: TakeCard(),
    Phase.OFFER: TryExtra(),
    Phase.SPIN: Spin(),
    Phase.ANSWER: Decline(),
}

# Facts about a wonder are less well known than its country.
_FACTS_KNOWN = 0.75


class Person(StrEnum):
    """A model of a human player of each level, for the simulator."""

    CHILD = "child"
    TEEN = "teen"
    ADULT = "adult"


@dataclass(frozen=True, slots=True)
class Skill:
    """`countries_known` is by difficulty, from 1 to 3. `pieces_planned` is how many pieces ahead it plans.

    `stray_km` is how far off its pin is, on average, when it knows the country.
    """

    countries_known: tuple[float, float, float]
    pieces_planned: int
    stray_km: float

    def known(self, difficulty: int) -> float:
        return self.countries_known[min(max(difficulty, 1), 3) - 1]


SKILLS: dict[ComputerLevel | Person, Skill] = {
    "novice": Skill((0.70, 0.45, 0.25), pieces_planned=1, stray_km=800),
    "regular": Skill((0.85, 0.62, 0.42), pieces_planned=3, stray_km=550),
    "expert": Skill((0.97, 0.82, 0.62), pieces_planned=len(CONTINENTS), stray_km=300),
    # These are estimates. They have an adult place a third of the box, and a child one card in nine.
    Person.CHILD: Skill((0.40, 0.05, 0.01), pieces_planned=1, stray_km=1500),
    Person.TEEN: Skill((0.62, 0.18, 0.03), pieces_planned=2, stray_km=900),
    Person.ADULT: Skill((0.80, 0.35, 0.08), pieces_planned=3, stray_km=600),
}


def chance_of_right(level: ComputerLevel | Person, question: Question, difficulty: int) -> float:
    """It knows the answer, or else guesses among the choices, if there are any."""
    known = SKILLS[level].known(difficulty)
    if question.kind is Kind.COUNTRY:
        guess = 1 / COUNTRY_CHOICES if question.countries else 0
    else:
        known *= _FACTS_KNOWN
        is_open = question.kind is Kind.JOKER and not question.joker_choices
        guess = 0 if is_open else 1 / (CHOICES - (question.struck is not None))
    return known + (1 - known) * guess


class WondersPlayer:
    """It keeps no state: the same seed and view always give the same decision."""

    def __init__(self, level: ComputerLevel | Person, seed: int) -> None:
        self.level, self._seed = level, seed

    def knows(self, view: View, difficulty: int) -> bool:
        """Whether it gets the question being asked right."""
        question = view.question
        assert question
        luck = self._chance(view, question.card, question.number)
        return luck < chance_of_right(self.level, question, difficulty)

    def pin(self, view: View, box: Box) -> DropPin:
        """For another player's question."""
        assert view.question
        card, skill = view.question.card, SKILLS[self.level]
        known, luck = skill.known(box.cards[card].difficulty), partial(self._chance, view, card)
        return DropPin(view.seat, guessed_spot(box, card, known, skill.stray_km, luck))

    def choose(self, view: View) -> Action:
        match view.phase:
            case Phase.PLACE:
                return Place(CONTINENTS[int(self._chance(view) * len(CONTINENTS))])
            case Phase.MOVE | Phase.BONUS:
                return self._move(view)
            case Phase.ROLL | Phase.ROLL_AGAIN:
                return self._fly(view) or Roll()
            case _:
                return ONLY_CHOICE[view.phase]

    def _move(self, view: View) -> MoveTo:
        routes = routes_of(view.track)
        costs = []
        for move in view.moves:
            steps = routes.steps_left(move, by_die=view.phase is Phase.MOVE)
            steps += self._tour(view, move.towards, view.passes[view.seat])
            steps += routes.tailwind_cost(move, view.tailwinds[view.seat])
            costs.append((steps, self._chance(view, move.end), move.end))
        return MoveTo(min(costs)[-1])

    def _fly(self, view: View) -> Fly | None:
        """It flies if that is quicker than any way that starts on foot, even one that flies later."""
        if not view.flights:
            return None
        here = view.spaces[view.seat]
        assert here is not None
        steps, end = min((FLIGHT_STEPS + self._tour(view, end, False), end) for end in view.flights)
        walk = routes_of(view.track).walk[here]
        ends = {move.towards for move in view.track.moves(here, 1)}
        on_foot = min(walk[question_space(end)] + self._tour(view, end, True) for end in ends)
        return Fly(end) if steps <= on_foot else None

    def _tour(self, view: View, start: Continent, has_pass: bool) -> float:
        pieces = view.pieces[view.seat]
        wanted = frozenset(question_space(continent) for continent in CONTINENTS if continent not in pieces)
        stops = min(view.options.pieces - len(pieces), SKILLS[self.level].pieces_planned)
        return routes_of(view.track).tour(question_space(start), wanted, stops, has_pass)

    def _chance(self, view: View, *about: object) -> float:
        return fixed_chance(self._seed, view.seat, view.round, *about)
