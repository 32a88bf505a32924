"""A match of WorldWise."""

from collections.abc import Iterable
from functools import partial
from typing import Any, Self, cast, get_args

from worldwise_wonders.content.decks.deck import Deck, as_on_disk
from worldwise_wonders.content.decks.regions import has_regions
from worldwise_wonders.matches.actions import SCREEN, TableRefusal
from worldwise_wonders.matches.levels import worldwise_aids
from worldwise_wonders.matches.match import HistoryEntry, Match
from worldwise_wonders.matches.prompts import Blank, Option
from worldwise_wonders.matches.regions import next_region, region_by_lot
from worldwise_wonders.matches.results import Result
from worldwise_wonders.matches.script import Script
from worldwise_wonders.matches.stream import LogLine
from worldwise_wonders.matches.waits import Wait
from worldwise_wonders.matches.worldwise import narration, prompts
from worldwise_wonders.matches.worldwise.actions import CallBack, CardRefusal, Dealt, Peek, SortHand, TurnOver
from worldwise_wonders.matches.worldwise.computers import Computers
from worldwise_wonders.matches.worldwise.dealing import deal_to
from worldwise_wonders.matches.worldwise.hands import sorted_hand
from worldwise_wonders.matches.worldwise.journey import Leg, journey
from worldwise_wonders.matches.worldwise.question_time import QuestionTime
from worldwise_wonders.matches.worldwise.results import result_of
from worldwise_wonders.matches.worldwise.route import Route
from worldwise_wonders.matches.worldwise.secrecy import why_final, why_not_peeked, why_not_turned
from worldwise_wonders.matches.worldwise.view import OpenCard, WorldWiseView
from worldwise_wonders.rules.chance import new_seed
from worldwise_wonders.rules.worldwise.actions import (
    Action,
    LetStand,
    Question,
    RuleChange,
    SetAids,
    SetLength,
)
from worldwise_wonders.rules.worldwise.cards import is_appropriate
from worldwise_wonders.rules.worldwise.engine import Game
from worldwise_wonders.rules.worldwise.events import Event, Hinted
from worldwise_wonders.rules.worldwise.state import Aids, Phase, ReferenceSides, State
from worldwise_wonders.storage.kept_decks import KeptDeck, deck_of
from worldwise_wonders.storage.records.worldwise import SavedWorldWise
from worldwise_wonders.storage.table import HouseRules, Region, Seat
from worldwise_wonders.words import Worded

THINKING_SECONDS = 1.2


class WorldWiseMatch(Match[State, Action, Event, WorldWiseView]):
    name = "worldwise"
    action_types = get_args(Action)
    _engine: Game

    def __init__(
        self,
        deck: Deck,
        seats: list[Seat],
        rules: HouseRules,
        start: State,
        seed: int,
        script: Script | None = None,
        region: Region | None = None,
    ) -> None:
        self.deck, self.rules, self.region = deck, rules, region
        self.places = sorted(start.graph)  # Those that are in play.
        self.region_places = self.places if region else None
        self.faces = start.faces  # What is on each card. It is no secret.
        self._sorts = [0] * len(seats)  # How often each seat has sorted its hand.
        self._peeker: int | None = None  # The seat for which the others are looking away.
        self._kept = KeptDeck(deck)
        super().__init__(seats, start, seed, script)

    @classmethod
    def new(
        cls,
        deck: Deck,
        seats: list[Seat],
        rules: HouseRules,
        seed: int | None = None,
        dealer: int | None = None,
        region: Region | None = None,
    ) -> Self:
        seed = new_seed(seed)
        deck = as_on_disk(deck)  # The save keeps a copy of the files, which must match the deal.
        if region and not (region.centre in deck.places and has_regions(deck)):
            region = region_by_lot(deck, seed)  # The deck has changed since the region was chosen.
        start = deal_to(deck, rules, seats, seed, dealer, region)
        return cls(deck, list(seats), rules, start, seed, region=region)

    @classmethod
    def restored(cls, saved: SavedWorldWise) -> Self:
        match = cls(deck_of(saved), saved.seats, saved.rules, saved.start, saved.seed, region=saved.region)
        match._catch_up(saved, saved.state)
        return match

    def aids_for(self, seat: Seat) -> Aids:
        return worldwise_aids(seat, self.rules)

    def _rematch(self) -> Self:
        region = next_region(self.deck, self.region, self.places)
        return self.new(self.deck, self.seats, self.rules, dealer=self._start.dealer + 1, region=region)

    def view(self, seat: int | None) -> WorldWiseView:
        state, actor, time = self._engine.state, self._engine.actor, self._question_time
        play, hands = state.open_play, tuple(map(tuple, state.hands))
        sides = state.options.reference_sides
        shown = hands[actor] if sides is ReferenceSides.LEARNING else ()
        others = [it for at, it in enumerate(self.seats) if play and at != play.seat]
        computer_waits = bool(time and time.with_grace) and any(it.level for it in others)
        time_left = time.share_left(self._now, of_grace=computer_waits) if time else 0
        return WorldWiseView(
            seat=seat,
            actor=actor,
            phase=state.phase,
            faces=state.faces,
            hands=hands,
            sorted_hands=tuple(map(partial(sorted_hand, self.deck, self.faces), hands, self._sorts)),
            sorts=tuple(self._sorts),
            pile=tuple(state.pile),
            out_of_game=tuple(state.out_of_game),
            deck_size=len(state.deck),
            up=state.up,
            open_card=OpenCard(play.seat, play.on, time_left, computer_waits) if play else None,
            waiting=self._waiting,
            awaits_human=self._awaits_human,
            passes=state.passes,
            fresh_lead_to_come=state.fresh_lead_to_come,
            fitting=frozenset(it for it in shown if is_appropriate(state.graph, state.faces[it], state.up)),
            private_backs=self._private_backs,
            looking_away=self._peeker is not None,
            # A lesson names its super wild as the Family game that follows it does.
            atlas_allowed=sides is not ReferenceSides.EXPERT and not self.script,
            aids=tuple(state.aids),
            hints_left=tuple(map(state.hints_left, range(len(hands)))),
            hint=state.hint,
            route=self._route.stops if self.rules.journey_map else None,
            rounds_left=state.rounds_left,
            outcome=state.outcome,
        )

    def hold(self, now: float) -> None:
        super().hold(now)
        if self._question_time and self._peeker is None:
            self._question_time.hold(now)

    def log_line(self, event: object) -> LogLine | None:
        return narration.log_line(event, self.seats, self.deck, self.faces)

    def opening_notes(self) -> list[str]:
        """What is unusual about the deal, until a human has made a move."""
        if not self.humans or any(move.actor in self.humans for move in self.history):
            return []
        return narration.about_deal(self.dealt, self.deck, self.faces)

    def journey(self) -> list[Leg]:
        """For the review. It tells of unquestioned bluffs, so it is empty until the game is over."""
        events = [event for _, event in self.events_since(0)] if self.winners is not None else []
        return journey(events, self.faces, self._start.graph)

    def lengths(self) -> list[Option]:
        options = [] if self.script else prompts.lengths(self._engine.state.rounds_left)
        for option in options:
            option.refusal = self.refusal(SCREEN, option.action)
        return options

    def _follow_levels(self) -> None:
        for index, seat in enumerate(self.seats):
            had, due = self._engine.state.aids[index], self.aids_for(seat)
            if (had.penalty, had.hints) != (due.penalty, due.hints) and not self._outcome():
                self._play(SetAids(index, due.penalty, due.hints))

    def _result(self) -> Result:
        return result_of(self.view(SCREEN), self.deck, self.seats, self.journey(), self.events_since(0))

    @property
    def _waiting(self) -> bool:
        return self._question_time is not None and self._question_time.holds_humans(self._now)

    @property
    def _doubters(self) -> list[int]:
        """The humans who could question the open play."""
        play = self._engine.state.open_play
        return [seat for seat in self.humans if seat != play.seat] if play else []

    @property
    def _awaits_human(self) -> bool:
        """A last card waits for any human who could question it."""
        if self._engine.state.phase is Phase.LAST_CARD:
            return bool(self._doubters)
        return self.seats[self._engine.actor].level is None

    @property
    def _private_backs(self) -> bool:
        return self._engine.state.options.reference_sides is ReferenceSides.OWN_CARDS and len(self.humans) > 1

    def _refusal(self, seat: int | None, action: object) -> Worded | None:
        engine = self._engine
        match action:
            case Peek(card):
                if seat is None or seat not in self.phones.seats:
                    return TableRefusal.WRONG_SEAT
                return why_not_peeked(engine, seat, card)
            case TurnOver() if self._private_backs and self.phones.reaches(seat):
                return CardRefusal.ON_A_PHONE
            case TurnOver(card):
                # Nobody is sent to look away during their moment to question.
                too_soon = CardRefusal.TIME_TO_QUESTION if self._private_backs and self._waiting else None
                return why_not_turned(engine, seat, card, self.humans) or too_soon
            case CallBack():
                if self._peeker is None:
                    return CardRefusal.NOBODY_AWAY
                return None if seat in (SCREEN, self._peeker) else TableRefusal.WRONG_SEAT
            case SetLength():
                return engine.refusal(action) if seat is SCREEN else TableRefusal.SCREEN_ONLY
            case SortHand(owner):
                if owner not in range(len(self.seats)) or seat not in (SCREEN, owner):
                    return TableRefusal.WRONG_SEAT
                return TableRefusal.OFF_SCRIPT if self.script else None
            case Question(questioner):
                return (
                    engine.refusal(action)
                    if seat is not None and seat == questioner
                    else TableRefusal.WRONG_SEAT
                )
            case _ if isinstance(action, SetAids) or not isinstance(action, self.action_types):
                return TableRefusal.NO_SUCH_ACTION
        if self._waiting:
            return CardRefusal.TIME_TO_QUESTION
        if reason := engine.refusal(cast(Action, action)):
            return reason
        if not self._awaits_human:
            return TableRefusal.COMPUTER_PLAYS
        deciders = self._doubters if isinstance(action, LetStand) else [engine.actor]
        return None if seat in deciders else TableRefusal.WRONG_SEAT

    def _carry_out(self, seat: int | None, action: object) -> None:
        match action:
            case SortHand(owner):
                self._sorts[owner] += 1
            case CallBack():
                self._peeker = None
            case TurnOver(card):
                if self._private_backs:
                    self._peeker = seat
                    if self._question_time:
                        self._question_time.hold(self._now)
                if self.script:
                    self.script.follow(action)
                self._note_read(seat, card)
            case Peek(card):
                self._note_read(seat, card)
            case Question() | SetLength():
                self._play(action)
            case _:
                # Playing on ends the humans' time. A computer that was waiting for them speaks first.
                self._play(self._computers.question() or cast(Action, action))

    def _note_read(self, seat: int | None, card: int) -> None:
        if seat is not None and (read := (seat, self.faces[card])) not in self.looked_up:
            self.looked_up.add(read)
            self.save()

    def _start_waits(self, speed: float) -> None:
        if self._peeker is not None:
            self._pause = None
            return
        if self._question_time:
            for_child = any(self.seats[seat].is_child for seat in self._doubters)
            self._question_time.run(self._now, min(speed, 1) if for_child else speed)
        super()._start_waits(speed)

    def _waits(self) -> list[Wait | None]:
        time = self._question_time
        return [*super()._waits(), *((time.moment, time.grace) if time else ())]

    def _computer_seconds(self) -> float | None:
        time = self._question_time
        if time and time.holds_computers(self._now):
            return None
        if self._computers.question():
            return 0
        if self._outcome() or self._awaits_human:
            return None
        return 0 if time and time.with_grace else THINKING_SECONDS

    def _computer_move(self) -> tuple[int, object]:
        return self._computers.move()

    def _headline(self, view: WorldWiseView) -> tuple[int, str, str]:
        return narration.headline(view, self.seats, self.deck)

    def _asked(self, view: WorldWiseView) -> Iterable[Option | Blank]:
        return prompts.asked(view, self.seats, self.deck, self._peeker)

    def _begin(self, state: State) -> Dealt:
        self._engine = Game(state)
        self._computers = Computers(self._engine, self.seats, self._seed, self.script)
        self._route = Route(state.faces, state.up)
        self._last_inked: object = None  # The latest move that added to the route.
        self.hinted: set[tuple[int, str]] = set()  # Each seat, with each place on which it has had a hint.
        self._peeker = None
        self._open_question_time()
        centre = self.region.centre if self.region else None
        self.dealt = Dealt(state.dealer, state.pile[-1], state.up, state.smaller_hands, centre)
        return self.dealt

    def _open_question_time(self) -> None:
        self._question_time: QuestionTime | None = None
        if self._engine.state.open_play:
            with_grace = bool(self._doubters) and len(self.humans) < len(self.seats)
            self._question_time = QuestionTime(self.rules.question_seconds, with_grace=with_grace)

    def _apply(self, action: Action) -> HistoryEntry[Action, Event]:
        actor = action.seat if isinstance(action, Question) else self._engine.actor
        move = HistoryEntry(actor, action, self._engine.apply(action))
        if not isinstance(action, RuleChange):
            self._computers.observe(move.events)
            if self._route.follow(move.events):
                self._last_inked = move
            if isinstance(hint := move.events[0], Hinted):
                self.hinted.add((hint.seat, hint.on))
            self._open_question_time()
        return move

    def _why_final(self, move: HistoryEntry[Action, Event]) -> Worded | None:
        return why_final(move, inked=self.rules.journey_map and move is self._last_inked)

    def _saved(self, **common: Any) -> SavedWorldWise:
        state = self._engine.state
        return SavedWorldWise(
            title=self.deck.title,
            deck=self.deck.lasting_id,
            kept=self._kept.name,
            rules=self.rules,
            region=self.region,
            start=self._start,
            state=state,
            **common,
        )

    def _keep_content(self) -> None:
        self._kept.store()
