"""A computer player for Mapmaker. It remembers the map as it does in WorldWise, mistakes included."""

from dataclasses import dataclass

from worldwise_wonders.opponents.fixed_chance import fixed_chance
from worldwise_wonders.opponents.levels import Level
from worldwise_wonders.opponents.map_memory import KNOWLEDGE, MapMemory
from worldwise_wonders.rules.mapmaker.moves import Action, Call, Finish, Mark, Take
from worldwise_wonders.rules.mapmaker.state import ROW, Graph, View

_EVEN_ODDS = 0.5


@dataclass(frozen=True, slots=True)
class Skill:
    """How many cards of the row it weighs, and the share of others' turns in which it looks for a call."""

    cards_weighed: int
    attention: float


SKILLS = {Level.NOVICE: Skill(2, 0.4), Level.REGULAR: Skill(4, 0.7), Level.EXPERT: Skill(ROW, 1)}


class MapmakerPlayer:
    """It has no state: a border is shown only once both its places are out of the deck for good."""

    def __init__(self, level: Level, graph: Graph, seat: int, seed: int) -> None:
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
        return [place for place in view.placed if self.memory.belief(card, place) > _EVEN_ODDS]

    def _best_card(self, view: View) -> str:
        def worth(card: str) -> float:
            return sum(2 * self.memory.belief(card, place) - 1 for place in self._believed(card, view))

        row = sorted(view.row, key=lambda card: fixed_chance(self._seed, view.turn, card))
        # It looks further only if none of the first few seems to score.
        best = max(row[: self._skill.cards_weighed], key=worth)
        return best if worth(best) else next(filter(worth, row), best)

    def _call(self, view: View, card: str) -> str | None:
        if fixed_chance(self._seed, view.turn) >= self._skill.attention:
            return None
        left_out = [it for it in self._believed(card, view) if it not in (*view.marks, *(view.calls or ()))]
        return max(left_out, key=lambda place: self.memory.belief(card, place), default=None)


class MarksEverything(MapmakerPlayer):
    def marks(self, card: str, view: View) -> list[str]:
        return list(view.placed)


class MarksNothing(MapmakerPlayer):
    def marks(self, card: str, view: View) -> list[str]:
        return []


# Experts with one fixed habit. They exist to measure whether that habit pays.
YARDSTICKS = {"marks-everything": MarksEverything, "marks-nothing": MarksNothing}
