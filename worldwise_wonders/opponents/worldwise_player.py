"""A computer player for WorldWise. It weighs each choice by the cards that it expects to gain or lose."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from worldwise_wonders.opponents.fixed_chance import fixed_chance
from worldwise_wonders.opponents.map_memory import FAR, KNOWLEDGE, SURE, MapKnowledge, MapMemory
from worldwise_wonders.opponents.table_habits import Impression, TableHabits, impression_of
from worldwise_wonders.opponents.worldwise_plan import Plan, next_hand
from worldwise_wonders.rules.seats import ComputerLevel
from worldwise_wonders.rules.worldwise.actions import (
    Action,
    Draw,
    LetStand,
    NamePlace,
    Pass,
    Play,
    Question,
    Shed,
)
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILD, WILDS, Graph
from worldwise_wonders.rules.worldwise.events import Event, Hinted, Played, Questioned
from worldwise_wonders.rules.worldwise.state import Phase, View

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Skill:
    """`attention` is the share of doubtful plays that it questions.

    `bluff_bonus` is the largest random amount, in cards, that is added to the worth of a plausible bluff.
    `prior_weight` is as in `TableHabits`.
    """

    knowledge: MapKnowledge
    attention: float
    bluff_bonus: float
    prior_weight: float
    plans: bool = False


SKILLS = {
    "novice": Skill(KNOWLEDGE["novice"], attention=0.6, bluff_bonus=1.1, prior_weight=12),
    "regular": Skill(KNOWLEDGE["regular"], attention=0.85, bluff_bonus=1.1, prior_weight=6),
    "expert": Skill(KNOWLEDGE["expert"], attention=1, bluff_bonus=0.5, prior_weight=3, plans=True),
}

# An expert that planned every turn would hardly ever lose to a novice, and a child should have a chance.
_TURNS_PLANNED = 0.5
# The odds of a bluff are scaled at random by 0.4 to 1.6, so that no bluff is safe every time.
_MOST_SUSPICIOUS = 1.6
# A draw costs less than a whole card, as the card can sometimes be played at once.
_DRAW_WORTH = -0.65
# To a player without a plan, a wild is better than a guess and worse than a card that fits.
_WILD_WORTH = {WILD: 0.3, SUPER_WILD: 0.25}


class WorldWisePlayer:
    """`choose` and `questions` change nothing: replaying a game through `observe` restores the player."""

    def __init__(self, level: ComputerLevel, graph: Graph, seat: int, seed: int) -> None:
        self.level, self.seat = level, seat
        self._skill = SKILLS[level]
        self._seed = f"{seed}/{seat}"
        self.memory = MapMemory(graph, self._skill.knowledge, self._seed)
        self.habits = TableHabits(self._skill.prior_weight)
        self._events_seen = 0
        self._open_play: tuple[int, float] | None = None  # Who played, and how well it seemed to fit.

    def observe(self, view: View, events: Sequence[Event]) -> None:
        """To be called after every move, by anyone."""
        for event in events:
            self._events_seen += 1
            if self._open_play:
                player, belief = self._open_play
                self._open_play = None
                if isinstance(event, Questioned):
                    self.habits.saw_questioned(player, event.questioner, belief, event.was_bluff)
                else:
                    self.habits.saw_stand(player, len(view.hands), belief)
            if isinstance(event, Played) and event.on is not None:
                self._open_play = event.seat, self.memory.belief(view.faces[event.card], event.on)
            elif isinstance(event, Questioned):
                self.memory.learn(view.faces[event.card], event.on, not event.was_bluff)
            elif isinstance(event, Hinted):
                for card in event.among if event.card is None else (event.card,):
                    self.memory.learn(view.faces[card], event.on, event.card is not None)

    def questions(self, view: View) -> bool:
        """Whether it says "I question that" to the open play."""
        play = view.open_play
        if play is None or play.seat == self.seat:
            return False
        belief = self.memory.belief(view.faces[view.pile[-1]], play.on)
        if not view.hands[play.seat]:
            # Questioning costs nothing here, but only an expert questions a border that it is sure of.
            return belief < (1 if self._skill.plans else SURE)
        if belief == 0:
            return True  # An earlier challenge showed that these two do not touch.
        bluff = self.habits.chance_of_bluff(play.seat, belief)
        rival = _rival_weight(view)
        gain, loss = 1 + rival * (1 + _penalty(view, play.seat)), _penalty(view, self.seat) + rival
        odds = bluff * gain / loss
        if odds * _MOST_SUSPICIOUS <= 1 - bluff:
            return False
        suspicion = _MOST_SUSPICIOUS * (0.25 + 0.75 * self._chance("suspicion"))
        return odds * suspicion > 1 - bluff and self._chance("question") < self._skill.attention

    def choose(self, view: View) -> Action:
        """Its action, when the game waits for it. Ask `questions` first: this never questions."""
        match view.phase:
            case Phase.TURN | Phase.DRAWN:
                return self._take_turn(view)
            case Phase.NAMING:
                return NamePlace(self._name(view))
            case Phase.REWARD:
                return Shed(self._least_wanted(view))
            case _:
                return LetStand()

    def _take_turn(self, view: View) -> Action:
        draws = view.phase is Phase.TURN and view.deck_size > 0
        if self._skill.plans and not view.fresh_lead_to_come and _wins_by_passing(view):
            return Pass()
        plan = Plan(self.memory, view) if self._plans_this_turn(view) else None
        worth, card = self._best_play(view, plan)
        waiting = (_DRAW_WORTH if draws else 0) + (plan.leaving(view.up) if plan else 0)
        return Play(card) if worth > waiting else Draw() if draws else Pass()

    def _plans_this_turn(self, view: View) -> bool:
        return self._skill.plans and (len(next_hand(view)) == 1 or self._chance("plan") < _TURNS_PLANNED)

    def _best_play(self, view: View, plan: Plan | None) -> tuple[float, int]:
        """The worth of its best card, and that card. Wilds and bluffs wait until no place card fits."""
        hand = view.hands[self.seat]
        cards = hand[-1:] if view.phase is Phase.DRAWN else hand
        faces, up = view.faces, view.up
        beliefs = {
            card: 1 if up is None else self.memory.belief(up, faces[card])
            for card in cards
            if faces[card] not in WILDS
        }
        if fitting := [card for card, belief in beliefs.items() if belief >= SURE]:
            card = max(fitting, key=lambda card: plan.playing(faces[card])) if plan else fitting[0]
            return math.inf, card
        options = [(-math.inf, cards[0])]
        for card in cards:
            face = faces[card]
            if face in WILDS:
                worth = 1 + plan.playing(face) if plan else _WILD_WORTH[face]
                options.append((worth if len(hand) > 1 else math.inf, card))
            elif beliefs[card] > FAR:
                worth, stands = self._risky_play(view, beliefs[card])
                if plan:
                    worth += stands * plan.playing(face) + (1 - stands) * plan.leaving(up)
                options.append((worth, card))
        return max(options)

    def _risky_play(self, view: View, belief: float) -> tuple[float, float]:
        """The worth of playing a card that fits with the chance `belief`, and the chance that it stands."""
        impression = impression_of(belief)
        unchallenged = float(len(view.hands[self.seat]) > 1)  # Everyone doubts a last card.
        for seat in range(len(view.hands)):
            if seat != self.seat:
                unchallenged *= 1 - self.habits.chance_of_question(seat, impression)
        caught = (1 - belief) * (1 - unchallenged)
        loss = _penalty(view, self.seat) + _rival_weight(view)
        bonus = self._skill.bluff_bonus * self._chance("bluff") if impression is Impression.PLAUSIBLE else 0
        return 1 - caught - caught * loss + bonus, 1 - caught

    def _name(self, view: View) -> str:
        if self._skill.plans:
            return Plan(self.memory, view).best_name
        # Somewhere that one of its own cards would fit on, whoever else that may suit.
        if held := self._places_held(view):
            around = self.memory.around[view.faces[self._pick(held)]]
            return self._pick([place for place, belief in around.items() if belief >= SURE])
        return self._pick(list(self.memory.around))

    def _least_wanted(self, view: View) -> int:
        held = self._places_held(view)
        if not held:
            return view.hands[self.seat][0]
        if self._skill.plans:
            plan = Plan(self.memory, view)
            return max(held, key=lambda card: plan.awkwardness(view.faces[card]))
        return self._pick(held)

    def _places_held(self, view: View) -> list[int]:
        return [card for card in view.hands[self.seat] if view.faces[card] not in WILDS]

    def _pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._chance(len(choices)) * len(choices))]

    def _chance(self, about: object) -> float:
        return fixed_chance(self._seed, self._events_seen, about)


def first_question(players: Sequence[WorldWisePlayer | None], view: View) -> Question | None:
    """From the first computer to the left of the open play that doubts it. A human's seat is None."""
    if play := view.open_play:
        for step in range(1, len(players)):
            seat = (play.seat + step) % len(players)
            if (player := players[seat]) and player.questions(view):
                return Question(seat)
    return None


def _penalty(view: View, seat: int) -> int:
    return min(view.aids[seat].penalty, view.deck_size)


def _rival_weight(view: View) -> float:
    """What a card in one rival's hand counts for, where a card in its own counts 1."""
    return 1 / (len(view.hands) - 1)


def _wins_by_passing(view: View) -> bool:
    """W23: this pass would end the game, and it holds fewer cards than anyone else."""
    if view.phase is not Phase.TURN or view.deck_size or view.passes != len(view.hands) - 1:
        return False
    mine = len(view.hands[view.seat])
    return all(mine < len(hand) for seat, hand in enumerate(view.hands) if seat != view.seat)
