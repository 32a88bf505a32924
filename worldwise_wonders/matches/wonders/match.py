"""A match of Wonders of the World."""

import random
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Self, cast, get_args

from worldwise_wonders.content.questions.packs import Pack
from worldwise_wonders.content.world.board import Board
from worldwise_wonders.matches.actions import SCREEN, TableRefusal, Write
from worldwise_wonders.matches.levels import wonders_aids
from worldwise_wonders.matches.match import HistoryEntry, Match
from worldwise_wonders.matches.prompts import Blank, Option
from worldwise_wonders.matches.results import Result
from worldwise_wonders.matches.script import Script
from worldwise_wonders.matches.stream import LogLine
from worldwise_wonders.matches.wonders import computers, narration, prompts
from worldwise_wonders.matches.wonders.actions import (
    AnswerRefusal,
    AskedAgain,
    AskTheTable,
    Attempt,
    Began,
    GoOn,
    Mark,
    Overrule,
    Replied,
    Sealed,
)
from worldwise_wonders.matches.wonders.answering import AnswerAction, Answering
from worldwise_wonders.matches.wonders.marking import marked, reply_in_language
from worldwise_wonders.matches.wonders.results import result_of
from worldwise_wonders.matches.wonders.view import WondersView
from worldwise_wonders.opponents.wonders_player import WondersPlayer
from worldwise_wonders.rules.chance import new_seed
from worldwise_wonders.rules.seats import ComputerLevel
from worldwise_wonders.rules.wonders import options
from worldwise_wonders.rules.wonders.actions import (
    Action,
    Answer,
    Decline,
    DropPin,
    Refusal,
    Reseat,
    SetLength,
    TakeCard,
)
from worldwise_wonders.rules.wonders.dealing import likely_next
from worldwise_wonders.rules.wonders.engine import Game
from worldwise_wonders.rules.wonders.events import Answered, Asked, Event, PinsShown, Rolled, Spun
from worldwise_wonders.rules.wonders.state import Phase, State, set_up
from worldwise_wonders.storage.inheritance import inheritances, times_met
from worldwise_wonders.storage.kept_boxes import KeptBox, box_of
from worldwise_wonders.storage.pack_ids import PackFinder
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.records.wonders import SavedWonders
from worldwise_wonders.storage.table import Reply, Seat
from worldwise_wonders.words import Worded, in_english

_SECONDS_BEFORE_A_CARD = 1.4


def _player_in(seat: Seat, rules: options.Options) -> options.Seat:
    return options.Seat(seat.level is None, wonders_aids(seat, family=rules.family), seat.is_child)


class WondersMatch(Match[State, Action, Event, WondersView]):
    name = "wonders"
    action_types = get_args(Action)
    _engine: Game

    def __init__(
        self,
        pack: Pack,
        board: Board,
        seats: list[Seat],
        start: State,
        seed: int,
        script: Script | None = None,
    ) -> None:
        self.replies: dict[int, Reply] = {}  # By move of the history. A save does not keep them.
        self._reply: Reply | None = None
        self._kept = KeptBox(pack, board)
        self.pack, self.board = self._kept.pack, board
        super().__init__(seats, start, seed, script)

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
    ) -> Self:
        """Cards that this table has seen come last, unless there is a `seed`, which always deals alike."""
        pack = pack if rules.family else pack.boxed()
        if seed is None:
            seen = times_met(pack) + Counter(seen)
        seed = new_seed(seed)
        players = [_player_in(seat, rules) for seat in seats]
        return cls(
            pack, board, list(seats), set_up(board.track, pack.box(), players, seed, rules, first, seen), seed
        )

    @classmethod
    def restored(cls, saved: SavedWonders) -> Self:
        kept = box_of(saved)
        pack = kept.corrected()
        if not all(facts.difficulty for facts in saved.start.box.cards.values()):
            # An older save lacks what the aids of B24 need to know of the cards.
            saved.start.box = saved.state.box = replace(saved.start.box, cards=pack.box().cards)
        match = cls(pack, kept.board, saved.seats, saved.start, saved.seed)
        match._kept = kept
        match._catch_up(saved, saved.state)
        match._reply = saved.reply
        match._retell_pending()
        match._let_computers_pin()
        return match

    def update_profiles(self, book: ProfileBook) -> None:
        if pack := self._kept.today:
            for inheritance in inheritances(pack, book.profile_set, PackFinder(book.profile_set)):
                book.change(inheritance.apply)

    def aids_for(self, seat: Seat) -> options.Aids:
        return wonders_aids(seat, family=self._start.options.family)

    def _rematch(self) -> Self:
        seen = {event.question.card for _, event in self.events_since(0) if isinstance(event, Asked)}
        first = (self._start.first + 1) % len(self.seats)
        return self.new(self.pack, self.board, self.seats, self._options, first=first, seen=seen)

    def view(self, seat: int | None) -> WondersView:
        answering = self._answering()
        if answering and answering.reply:
            answering = replace(
                answering, reply=reply_in_language(self.pack, answering.question, answering.reply)
            )
        return WondersView.of(self._engine, seat, answering, awaits_human=self._awaits_human)

    def lengths(self) -> list[Option]:
        return prompts.lengths(self._options.pieces, partial(self.refusal, SCREEN))

    def aids_of(self, seat: int) -> options.Aids:
        return self._engine.state.players[seat].aids

    def next_picture(self) -> Path:
        """That of the next question card, so that it can be drawn ahead. It is secret (B3): never show it."""
        return self.pack.cards[likely_next(self._engine.state)].picture

    def log_line(self, event: object) -> LogLine | None:
        return narration.log_line(event, self.seats, self.pack, self._options)

    def _result(self) -> Result:
        return result_of(self.view(SCREEN), self.seats, self.events_since(0))

    @property
    def _options(self) -> options.Options:
        return self._engine.state.options

    @property
    def _awaits_human(self) -> bool:
        return self.seats[self._engine.actor].level is None

    def _answering(self) -> Answering | None:
        state = self._engine.state
        if state.phase is not Phase.ANSWER or (question := state.question) is None:
            return None
        if self.script and self.script.step.unaided:
            question = replace(question, countries=())
        answering = Answering.of(state, question, self.pack, self._reply)
        return replace(
            answering,
            is_repeat=bool(self.script and self.script.misses),
            pins=self._pins_shown(),
            pinners=tuple(sorted(answering.pinners, key=self._distance_from_screen)),
            only_phones_pin=bool(answering.pinners) and all(map(self.phones.reaches, answering.pinners)),
        )

    def _distance_from_screen(self, seat: int) -> int:
        """The screen asks its own players to pin first, and then those whose phones are out of reach."""
        return (seat in self.phones.seats) + self.phones.reaches(seat)

    def _pins_shown(self) -> PinsShown | None:
        """Those of the question that is open."""
        events = (event for move in reversed(self.history) for event in move.events)
        last = next((event for event in events if isinstance(event, Asked | PinsShown)), None)
        return last if isinstance(last, PinsShown) else None

    def _refusal(self, seat: int | None, action: object) -> Worded | None:
        # A verdict comes from the judge or the reader, and aids from the seats. No player may send either.
        if isinstance(action, Answer | Reseat) or not isinstance(action, AnswerAction | Action):
            return TableRefusal.NO_SUCH_ACTION
        if self._outcome():
            return Refusal.GAME_OVER
        if isinstance(action, SetLength):
            return self._engine.refusal(action) if seat is SCREEN else TableRefusal.SCREEN_ONLY
        if isinstance(action, DropPin):
            if seat != action.seat:
                return TableRefusal.WRONG_SEAT
            return self._engine.refusal(action) if self._reply else Refusal.NO_PIN_DUE
        if not self._awaits_human:
            return TableRefusal.COMPUTER_PLAYS
        if isinstance(action, Write) and self._start.options.answers is options.Answers.SPOKEN:
            return AnswerRefusal.NO_SUCH_ANSWER
        if isinstance(action, AnswerAction):
            answering = self._answering()
            return answering.refusal(seat, action) if answering else AnswerRefusal.NO_QUESTION
        if seat != self._engine.actor:
            return TableRefusal.WRONG_SEAT
        if isinstance(action, Decline) and self._engine.state.phase is Phase.ANSWER:
            return Refusal.ANSWER_FIRST
        return self._engine.refusal(action)

    def _carry_out(self, seat: int | None, action: object) -> None:
        answering = self._answering()
        if isinstance(action, DropPin):
            self._pin(action)
        elif isinstance(action, SetLength):
            if action.pieces != self._options.pieces:
                self._play(action)
        elif answering is None:
            self._play(cast(Action, action))
        elif isinstance(action, Reply):  # A computer's.
            self._give(action)
        elif isinstance(action, Attempt):
            aids = self.aids_of(answering.seat)
            self._give(marked(action, self.pack, answering.question, self._engine.state.order, aids))
        elif isinstance(action, AskTheTable | Overrule):
            self._give(answering.revised(action))
        elif isinstance(action, Mark):
            self._give(reply := answering.revised(action))
            self._settle(replace(answering, reply=reply))
        elif isinstance(action, GoOn):
            self._settle(answering)
            if action.then:
                self._play(action.then)

    def _give(self, reply: Reply) -> None:
        """It is saved at once, so that leaving the game is no way to a second guess."""
        self._reply, self._pause = reply, None
        self._retell_pending()
        self.save()
        self._let_computers_pin()

    def _retell_pending(self) -> None:
        if self._reply:
            seat, is_sealed = self._engine.actor, self._engine.state.pinners
            self._stream.add(Sealed(seat) if is_sealed else Replied(seat, self._reply))

    def _pin(self, pin: DropPin) -> None:
        self._play(pin)
        if not self._engine.state.pinners:
            self._retell_pending()

    def _let_computers_pin(self) -> None:
        """At once, so that nobody waits for a pin that they cannot see."""
        state = self._engine.state
        for seat in list(state.pinners) if self._reply else ():
            if self.seats[seat].level:
                self._pin(self._computer(seat).pin(self._engine.view(seat), state.box))

    def _settle(self, answering: Answering) -> None:
        assert answering.reply
        verdict, self._reply = answering.verdict(), None
        if self.script and not self.script.expects(verdict):
            self.script.misses += 1
            self._stream.add(AskedAgain(answering.seat))
        else:
            self.replies[len(self.history)] = answering.reply
            self._play(verdict)
            self._follow_levels()

    def _hand_over(self, levels: Iterable[ComputerLevel | None]) -> None:
        super()._hand_over(levels)
        self._let_computers_pin()

    def _follow_levels(self) -> None:
        """An answer that has been given is settled under the aids that it was given with."""
        for seat, player in enumerate(self._engine.state.players):
            wanted = _player_in(self.seats[seat], self._options)
            if self._reply and seat == self._engine.actor:
                wanted = replace(wanted, aids=player.aids)
            if wanted != player.seat and not self._outcome():
                self._play(Reseat(seat, wanted))

    def _end_early(self) -> None:
        """An answer that has been marked still counts. If it wins the game, the game is won."""
        if self._reply and self._reply.right is not None:
            for seat in list(self._engine.state.pinners):
                self._pin(DropPin(seat, None))
            answering = self._answering()
            assert answering
            self._settle(answering)
        if not self._outcome():
            super()._end_early()

    def _computer(self, seat: int) -> WondersPlayer:
        level = self.seats[seat].level
        assert level
        return WondersPlayer(level, self._seed)

    def _computer_seconds(self) -> float | None:
        view = self.view(SCREEN)
        if view.outcome or (view.answering and view.answering.pinners):
            return None
        if view.awaits_human:
            return _SECONDS_BEFORE_A_CARD if view.card_comes_unasked else None
        return computers.seconds_before_move(view.answering)

    def _computer_move(self) -> tuple[int, object]:
        seat, guess = self._engine.actor, random.Random(self._seed + len(self.history))
        if self._awaits_human:
            return seat, TakeCard()
        with in_english():  # Its reply is saved.
            return seat, computers.move_of(self._computer(seat), self._engine, self._answering(), guess)

    def _headline(self, view: WondersView) -> tuple[int, str, str]:
        return view.actor, *narration.headline(view, self.seats)

    def _asked(self, view: WondersView) -> Iterable[Option | Blank]:
        return prompts.asked(view, self.aids_of(view.actor), self.board.track, guided=bool(self.script))

    def _begin(self, state: State) -> Began:
        self._engine = Game(state)
        return Began(state.first)

    def _apply(self, action: Action) -> HistoryEntry[Action, Event]:
        actor = action.seat if isinstance(action, DropPin) else self._engine.actor
        return HistoryEntry(actor, action, self._engine.apply(action))

    def _why_final(self, move: HistoryEntry[Action, Event]) -> Worded | None:
        if isinstance(move.action, Reseat | SetLength):
            return TableRefusal.NOTHING_TO_UNDO
        if any(isinstance(event, Rolled | Spun | Asked | Answered | PinsShown) for event in move.events):
            return TableRefusal.SECRET_SHOWN
        return TableRefusal.SECRET_SHOWN if self._reply and not isinstance(move.action, DropPin) else None

    def _saved(self, **common: Any) -> SavedWonders:
        state = self._engine.state
        return SavedWonders(kept=self._kept.name, start=self._start, state=state, reply=self._reply, **common)

    def _keep_content(self) -> None:
        self._kept.store()
