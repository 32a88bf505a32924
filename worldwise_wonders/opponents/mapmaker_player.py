"""A computer player for Mapmaker. It remembers the map as it does in WorldWise, mistakes included."""

from dataclasses import dataclass

from worldwise_wonders.opponents.fixed_chance import fixed_chance
from worldwise_wonders.opponents.map_memory import KNOWLEDGE, SURE, MapMemory
from worldwise_wonders.rules.mapmaker.moves import Action, Call, Finish, Mark, Take
from worldwise_wonders.rules.mapmaker.state import ROW, Graph, View
from worldwise_wonders.rules.seats import ComputerLevel

_EVEN_ODDS = 0.5
_DARING = 0.4  # The share of hazy borders that it risks a point on.


@dataclass(frozen=True, slots=True)
class Skill:
    """How many cards of the row it weighs, and the share of the borders that it remembers which it spots.

    What it overlooks gives the others something to call.
    """

    cards_weighed: int
    attention: float


SKILLS = {"novice": Skill(2, 0.7), "regular": Skill(4, 0.8), "expert": Skill(ROW, 0.92)}


class MapmakerPlayer:
    """It has no state: a border is shown only once both its places are out of the deck for good."""

    def __init__(self, level: ComputerLevel, graph: Graph, seat: int, seed: int) -> None:
        self._skill, self._seed = SKILLS[level], f"{seed}/{seat}"
        self.memory = MapMemory(graph, KNOWLEDGE[level], self._seed)

    def choose(self, view: View) -> Action:
        if view.card is None:
            return Take(self._best_card(view))
        if view.calls is not None:
            return Call(self._call(view, view.card))
        wanted = self.marks(view.card, view)
        # It may have been handed a turn that a human began.
        changes = [it for it in view.placed if (it in wanted) != (it in view.marks)]
        return Mark(changes[0]) if changes else Finish()

    def marks(self, card: str, view: View) -> list[str]:
        return self._believed(card, view)

    def _believed(self, card: str, view: View) -> list[str]:
        def is_named(place: str, belief: float) -> bool:
            chance = self._skill.attention * (1 if belief >= SURE else _DARING)
            return belief > _EVEN_ODDS and fixed_chance(self._seed, view.turn, card, place) < chance

        return [place for place in view.placed if is_named(place, self.memory.belief(card, place))]

    def _best_card(self, view: View) -> str:
        def worth(card: str) -> float:
            return sum(2 * self.memory.belief(card, place) - 1 for place in self._believed(card, view))

        row = sorted(view.row, key=lambda card: fixed_chance(self._seed, view.turn, card))
        # It looks further only if none of the first few seems to score.
        best = max(row[: self._skill.cards_weighed], key=worth)
        return best if worth(best) else next(filter(worth, row), best)

    def _call(self, view: View, card: str) -> str | None:
        left_out = (it for it in self._believed(card, view) if it not in (*view.marks, *(view.calls or ())))
        return max(left_out, key=lambda place: self.memory.belief(card, place), default=None)


class MarksEverything(MapmakerPlayer):
    def marks(self, card: str, view: View) -> list[str]:
        return list(view.placed)


class MarksNothing(MapmakerPlayer):
    def marks(self, card: str, view: View) -> list[str]:
        return []


# Experts with one fixed habit. They exist to measure whether that habit pays.
YARDSTICKS = {"marks-everything": MarksEverything, "marks-nothing": MarksNothing}
