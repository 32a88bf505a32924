"""A match of WorldWise."""

import random
from typing import Any

from worldwise_wonders.content.decks.deck import Deck, as_on_disk
from worldwise_wonders.matches.match import LogLine, Match, Step
from worldwise_wonders.matches.worldwise_narration import Narrator
from worldwise_wonders.opponents.levels import Level
from worldwise_wonders.opponents.worldwise_player import WorldWisePlayer, first_question
from worldwise_wonders.rules.game import Outcome
from worldwise_wonders.rules.worldwise.actions import Action, Draw, Question
from worldwise_wonders.rules.worldwise.engine import Game
from worldwise_wonders.rules.worldwise.events import Event, Played
from worldwise_wonders.rules.worldwise.state import Phase, ReferenceSides, State, deal
from worldwise_wonders.storage.kept import KeptDeck, deck_of
from worldwise_wonders.storage.records.worldwise import SavedWorldWise
from worldwise_wonders.storage.table import HouseRules, Seat


class WorldWiseMatch(Match[State, Action, Event]):
    name = "worldwise"

    def __init__(self, deck: Deck, seats: list[Seat], rules: HouseRules, start: State, seed: int) -> None:
        self.deck, self.rules = deck, rules
        self.sorts: dict[int, int] = {}  # How often each seat has sorted its hand.
        self._kept = KeptDeck(deck)
        super().__init__(seats, start, seed)

    @classmethod
    def new(
        cls,
        deck: Deck,
        seats: list[Seat],
        rules: HouseRules,
        seed: int | None = None,
        dealer: int | None = None,
    ) -> "WorldWiseMatch":
        seed = random.getrandbits(63) if seed is None else seed % 2**63
        deck = as_on_disk(deck)  # The save keeps a copy of the files, which must match the deal.
        start = deal(deck.graph, deck.wilds[rules.wilds], len(seats), rules.options, seed, dealer)
        return cls(deck, list(seats), rules, start, seed)

    @classmethod
    def restored(cls, saved: SavedWorldWise) -> "WorldWiseMatch":
        match = cls(deck_of(saved), saved.seats, saved.rules, saved.start, saved.seed)
        match.catch_up(saved, saved.state)
        return match

    def rematch(self) -> "WorldWiseMatch":
        return self.new(self.deck, self.seats, self.rules, dealer=self.game.state.dealer + 1)

    def may_turn_over(self, card: int) -> bool:
        """A computer plays from memory, and nobody may turn its cards over for it."""
        learning = self.rules.options.reference_sides is ReferenceSides.LEARNING
        return self.game.may_turn_over(card) and (learning or self.game.actor in self.humans)

    @property
    def awaits_human(self) -> bool:
        """A last card waits for any human who could question it."""
        play = self.game.state.open_play
        if play and self.game.state.phase is Phase.LAST_CARD:
            return any(seat != play.seat for seat in self.humans)
        return self.game.actor in self.humans

    def computer_question(self) -> Question | None:
        players = [self._computers.get(seat) for seat in range(len(self.seats))]
        return first_question(players, self.game.view(self.game.actor))

    def computer_action(self) -> Action:
        seat = self.game.actor
        return self._computers[seat].choose(self.game.view(seat))

    def _begin(self, state: State) -> list[LogLine]:
        self.game = Game(state)
        self.narrator = Narrator(self.deck, self.seats, self.game)
        self._computers = {
            index: WorldWisePlayer(Level(seat.level), state.graph, index, self.seed + index)
            for index, seat in enumerate(self.seats)
            if seat.level
        }
        return [self.narrator.opening()]

    def _outcome(self) -> Outcome | None:
        return self.game.outcome

    def _apply(self, action: Action) -> Step[Action, Event]:
        actor = action.seat if isinstance(action, Question) else self.game.actor
        events = self.game.apply(action)
        for seat, computer in self._computers.items():
            computer.observe(self.game.view(seat), events)
        return Step(actor, action, events)

    def _line(self, event: Event) -> LogLine:
        return self.narrator.line(event)

    def _why_final(self, step: Step[Action, Event]) -> str | None:
        if isinstance(step.action, Draw | Question):
            return "That cannot be undone: something hidden has been shown."
        if any(isinstance(event, Played) and event.on for event in step.events):
            return "A play that can be questioned cannot be undone."
        return None

    def _saved(self, **common: Any) -> SavedWorldWise:
        state = self.game.state
        return SavedWorldWise(
            deck=self.deck.id,
            title=self.deck.title,
            kept=self._kept.name,
            rules=self.rules,
            start=self.start,
            state=state,
            **common,
        )

    def _keep_content(self) -> None:
        self._kept.store()
