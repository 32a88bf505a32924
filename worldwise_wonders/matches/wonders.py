"""A match of Wonders of the World."""

import random
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from worldwise_wonders.content.questions.asking import Posed, pose
from worldwise_wonders.content.questions.packs import Pack
from worldwise_wonders.content.world.board import Board
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.matches.match import LogLine, Match, Step
from worldwise_wonders.matches.wonders_narration import Narrator
from worldwise_wonders.opponents.levels import Level
from worldwise_wonders.opponents.wonders_player import ANCIENT_DIFFICULTY, WondersPlayer
from worldwise_wonders.rules.game import Outcome
from worldwise_wonders.rules.wonders import options
from worldwise_wonders.rules.wonders.actions import Action, Answer, Decline
from worldwise_wonders.rules.wonders.cards import Kind
from worldwise_wonders.rules.wonders.engine import Game
from worldwise_wonders.rules.wonders.events import Answered, Asked, Event, Rolled, Spun
from worldwise_wonders.rules.wonders.state import State, set_up
from worldwise_wonders.storage.kept import KeptBox, box_of
from worldwise_wonders.storage.pack_ids import times_met
from worldwise_wonders.storage.records.wonders import SavedWonders
from worldwise_wonders.storage.table import ComputerLevel, Reply, Seat


class WondersMatch(Match[State, Action, Event]):
    name = "wonders"

    def __init__(self, pack: Pack, board: Board, seats: list[Seat], start: State, seed: int) -> None:
        self.reply: Reply | None = None
        self.replies: dict[int, Reply] = {}  # By step of the history. A save does not keep them.
        self._kept = KeptBox(pack, board)
        self.pack, self.board = self._kept.pack, board
        super().__init__(seats, start, seed)

    @classmethod
    def new(
        cls,
        pack: Pack,
        board: Board,
        seats: list[Seat],
        rules: options.Options,
        seed: int | None = None,
        first: int | None = None,
        seen: Collection[str] = (),
    ) -> "WondersMatch":
        """Cards that this table has seen come last, unless there is a `seed`, which always deals alike."""
        if seed is None:
            seen = times_met(pack) + Counter(seen)
        seed = random.getrandbits(63) if seed is None else seed % 2**63
        players = [options.Seat(seat.level is None, seat.aids) for seat in seats]
        return cls(
            pack, board, list(seats), set_up(board.track, pack.box(), players, seed, rules, first, seen), seed
        )

    @classmethod
    def restored(cls, saved: SavedWonders) -> "WondersMatch":
        kept = box_of(saved)
        match = cls(kept.corrected(), kept.board, saved.seats, saved.start, saved.seed)
        match._kept = kept
        match.catch_up(saved, saved.state)
        match.reply = saved.reply
        return match

    def rematch(self) -> "WondersMatch":
        state = self.game.state
        seen = {
            event.question.card for step in self.history for event in step.events if isinstance(event, Asked)
        }
        first = (state.first + 1) % len(self.seats)
        return self.new(self.pack, self.board, self.seats, state.options, first=first, seen=seen)

    @property
    def awaits_human(self) -> bool:
        return self.game.actor in self.humans

    @property
    def posed(self) -> Posed:
        state = self.game.state
        assert state.question
        return pose(self.pack, state.question, state.order)

    def give(self, reply: Reply) -> None:
        """Saved at once, so that leaving the game is no way to a second guess."""
        self.reply = reply
        self.save()

    @property
    def stays_open(self) -> bool:
        """B23: with tries left, a wrong or close guess keeps the answer hidden. Seeing it ends the tries."""
        reply = self.reply
        if reply is None:
            return True
        typed_a_miss = not reply.right and bool(reply.said)
        return typed_a_miss and not reply.answer_seen and self.game.state.tries_left > 1

    def overruled(self) -> Reply:
        """The reply with the opposite verdict."""
        assert self.reply
        remark, seen = "The table has overruled.", not self.stays_open
        return replace(self.reply, right=not self.reply.right, remark=remark, answer_seen=seen)

    def settling_action(self) -> Action:
        """What the reply, once it is final, means to the engine."""
        assert self.reply
        forfeits_tries = not self.reply.right and self.game.state.tries_left > 1 and not self.stays_open
        return Decline() if forfeits_tries else Answer(bool(self.reply.right))

    def act(self, action: Action) -> list[Event]:
        if self.reply:
            self.replies[len(self.history)] = self.reply
        self.reply = None
        return super().act(action)

    def hand_over(self, levels: list[ComputerLevel | None]) -> None:
        for player, level in zip(self.start.players, levels, strict=True):
            player.human = level is None
        super().hand_over(levels)

    def computer_action(self) -> Action:
        return self._computer().choose(self.game.view(self.game.actor))

    def computer_reply(self) -> Reply:
        """The computer only decides whether it knows; the words are put in its mouth here."""
        state, posed = self.game.state, self.posed
        assert state.question
        card = posed.card
        right = self._computer().knows(
            self.game.view(state.turn), card.difficulty if card else ANCIENT_DIFFICULTY
        )
        guess = random.Random(self.seed + len(self.history))
        if posed.choices:
            choice = guess.choice(
                [i for i in range(len(posed.choices)) if (i == posed.right_choice) == right]
            )
            country = state.question.countries[choice] if state.question.countries else None
            return Reply(right, posed.choices[choice], choice, country)
        if state.question.kind is Kind.COUNTRY and card:
            near = [code for code, on in state.box.countries.items() if card.continent in on]
            if codes := card.countries if right else [code for code in near if code not in card.countries]:
                country = guess.choice(codes)
                return Reply(right, load_world().name(country), country=country)
        return Reply(right, posed.answer if right else "")

    def _computer(self) -> WondersPlayer:
        return WondersPlayer(Level(self.seats[self.game.actor].level or Level.REGULAR), self.seed)

    def _begin(self, state: State) -> list[LogLine]:
        self.game = Game(state)
        self.narrator = Narrator(self.pack, self.seats, self.game)
        return [self.narrator.opening()]

    def _outcome(self) -> Outcome | None:
        return self.game.outcome

    def _apply(self, action: Action) -> Step[Action, Event]:
        return Step(self.game.actor, action, self.game.apply(action))

    def _line(self, event: Event) -> LogLine | None:
        return self.narrator.line(event)

    def _why_final(self, step: Step[Action, Event]) -> str | None:
        if any(isinstance(event, Rolled | Spun | Asked | Answered) for event in step.events):
            return "That cannot be undone: something hidden has been shown."
        return None

    def _saved(self, **common: Any) -> SavedWonders:
        return SavedWonders(
            kept=self._kept.name, start=self.start, state=self.game.state, reply=self.reply, **common
        )

    def _keep_content(self) -> None:
        self._kept.store()
