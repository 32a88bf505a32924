"""The referee of Quiz: who answers when, the time limit, and the marking."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Self, get_args

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.quiz.dealing import dealt, new_chance, topic_quiz
from worldwise_wonders.content.quiz.question import DECK_TOPICS, Question, Quiz, Topic
from worldwise_wonders.content.user_text import folded
from worldwise_wonders.matches.actions import SCREEN, TableRefusal
from worldwise_wonders.matches.match import HistoryEntry, Match
from worldwise_wonders.matches.prompts import Blank, Option
from worldwise_wonders.matches.quiz import prompts
from worldwise_wonders.matches.quiz.actions import Attempt, QuizRefusal, StopWaiting
from worldwise_wonders.matches.quiz.clocks import Clocks
from worldwise_wonders.matches.quiz.marking import computers_reply, marked, why_unsuited
from worldwise_wonders.matches.quiz.results import record_of, standings
from worldwise_wonders.matches.quiz.turns import Turns
from worldwise_wonders.matches.quiz.view import QuizView
from worldwise_wonders.matches.quiz.view_cache import ViewCache
from worldwise_wonders.matches.results import Result
from worldwise_wonders.matches.seating import COLOURS, crowd_seat, in_smallest_team
from worldwise_wonders.matches.waits import Wait
from worldwise_wonders.rules.game import Outcome
from worldwise_wonders.rules.quiz.engine import Game
from worldwise_wonders.rules.quiz.leaders import leaders
from worldwise_wonders.rules.quiz.moves import Action, Answer, Answered, Asked, Event, GoOn, Join, Overrule
from worldwise_wonders.rules.quiz.options import AS_WRITTEN, MAX_PLAYERS, TRIES_ALONE, Options
from worldwise_wonders.rules.quiz.state import Reply, State, set_up
from worldwise_wonders.rules.quiz.teams import team_scores
from worldwise_wonders.storage.kept_decks import KeptDeck, kept_deck
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.profiles import Best, Drill, ProfileSet
from worldwise_wonders.storage.records.quiz import SavedQuiz
from worldwise_wonders.storage.records.quiz_parts import TOPICS, QuestionRecord
from worldwise_wonders.storage.results import QuizResult
from worldwise_wonders.storage.table import PlayerColour, Seat
from worldwise_wonders.words import Worded, in_english

_SECONDS_TO_THINK, _SECONDS_TO_READ = 0.9, 3.0


def drill_of(quiz: Quiz, options: Options) -> Drill | None:
    """None for a quiz that is never the same twice, and so has no personal best."""
    if quiz.of_misses or quiz.topic is Topic.PRACTICE:
        return None
    source = quiz.name if quiz.topic is Topic.OWN else quiz.questions[0].deck
    typed = options.typed and quiz.topic not in (Topic.FIND, Topic.BORDERS)
    return Drill(TOPICS.code(quiz.topic), source, len(quiz.questions), typed)


def _limit(clock: Wait | None) -> Wait | None:
    return clock if clock and clock.seconds else None


class QuizMatch(Match[State, Action, Event, QuizView]):
    """`teams` has each seat's pupils, or is empty."""

    name = "quiz"
    action_types = get_args(Action)
    _engine: Game

    def __init__(
        self,
        quiz: Quiz,
        seats: list[Seat],
        options: Options,
        teams: Sequence[tuple[str, ...]],
        start: State,
        seed: int,
    ) -> None:
        self.quiz, self.options, self.teams = quiz, options, list(teams)
        self._kept = {deck_id: KeptDeck(deck) for deck_id, deck in quiz.decks.items()}
        self._spent: dict[tuple[int, int], float] = {}  # By round and seat, so that undoing wins no time.
        self.listed_teams: dict[str, PlayerColour] = {}  # By folded name, for latecomers. It is not saved.
        self._clocks = Clocks()
        self._views = ViewCache()
        self._last_turns: tuple[object, Turns] | None = None  # With the moment that they are of.
        super().__init__(seats, start, seed)

    @classmethod
    def new(
        cls,
        quiz: Quiz,
        seats: Sequence[Seat],
        options: Options,
        teams: Sequence[tuple[str, ...]] = (),
        seed: int | None = None,
    ) -> Self:
        tries = tuple(TRIES_ALONE if it.is_on_map else it.tries for it in quiz.questions)
        start = set_up(len(seats), tries, bonus=options.bonus)
        return cls(quiz, list(seats), options, teams, start, new_chance(seed).state)

    @classmethod
    def restored(cls, saved: SavedQuiz) -> Self:
        def fits(deck_id: str, deck: Deck) -> bool:
            return all(it.fits(deck) for it in saved.questions if it.deck == deck_id)

        decks = {it: kept_deck(it, copy, partial(fits, it)) for it, copy in saved.decks.items()}
        quiz = Quiz(saved.topic, saved.name, saved.questions, decks, saved.of_misses)
        match = cls(quiz, saved.seats, saved.options, saved.teams, saved.start, saved.seed)
        match._catch_up(saved, saved.state)
        return match

    @property
    def is_contest(self) -> bool:
        return len(self.seats) > 1

    @property
    def is_crowd(self) -> bool:
        """Whether the screen sums the players up, as it has no room for each one's answers."""
        return len(self.seats) > MAX_PLAYERS or self.options.in_teams

    @property
    def contestants(self) -> list[int]:
        """The seats that are named and ranked: all but those whose players the host has removed."""
        seats, removed = range(len(self.seats)), () if self.teams else self.phones.removed
        return [seat for seat in seats if seat not in removed] or list(seats)

    @property
    def team_scores(self) -> dict[PlayerColour, int]:
        """Best first. Empty unless the players are `in_teams`."""
        if not self.options.in_teams:
            return {}
        seats = self.contestants
        marks = ([points[seat] for seat in seats] for points in self._engine.state.marks())
        return team_scores([self.seats[seat].colour for seat in seats], marks)

    def admit(self, name: str, *, guest: bool) -> bool:
        if self.teams or self.ended_early or self._engine.refusal(Join()):
            return False
        seat, used = crowd_seat(name, len(self.seats), guest=guest), {it.colour for it in self.seats}
        if self.options.in_teams or len(self.seats) < len(COLOURS):
            colours = [it for it in COLOURS if (it in used) == self.options.in_teams]
            own = self.listed_teams.get(folded(name))
            seat = in_smallest_team(seat, [own] if own and self.options.in_teams else colours, self.seats)
        self.seats = [*self.seats, seat]
        self._play(Join())
        return True

    def rematch(self) -> Self:
        """No score is kept over an evening, as the players may change."""
        match = self._rematch()
        match.listed_teams = self.listed_teams
        return match

    def update_profiles(self, book: ProfileBook) -> None:
        """The profiles keep a user's questions, so that practice asks a corrected one as it now is."""
        own = {it.subject: QuestionRecord.of(it) for it in self.quiz.questions if it.topic is Topic.OWN}

        def keep(profile_set: ProfileSet) -> None:
            profile_set.questions = profile_set.questions | own

        is_fresh = self.quiz.topic is Topic.OWN and not self.quiz.of_misses and not self.history
        if not is_fresh:
            own = {key: it for key, it in own.items() if key not in book.profile_set.questions}
        if own and (self.teams or any(not (seat.guest or seat.level) for seat in self.seats)):
            book.change(keep)

    def bests(self) -> dict[int, Best]:
        drill, state = drill_of(self.quiz, self.options), self._engine.state
        if (
            drill is None
            or self.is_crowd
            or self.phones.removed
            or len(state.scored) < drill.count
            or self.winners is None
        ):
            return {}
        result = self.record()
        return {
            it: Best(drill, self.quiz.name, result.right(it), result.seconds(it), self.id)
            for it in self.humans
        }

    def result(self) -> Result:
        """Even after an early end, nobody leads with no points."""
        return replace(super().result(), standings=self._result().standings)

    def record(self) -> QuizResult:
        with in_english():
            return record_of(
                self.id, self.quiz, self.options, self.seats, self.teams, self._engine.state, self.contestants
            )

    def knew(self, round_number: int, seat: int) -> bool | None:
        """For a round that is closed. None if that player was absent."""
        asked = self._engine.state.rounds[round_number]
        return None if (reply := asked.replies[seat]) and reply.absent else asked.knew(seat)

    def view(self, seat: int | None) -> QuizView:
        view = self._views.view(
            lambda: QuizView.of(self._engine, self.quiz, self.teams, self.team_scores), self._turns
        )
        if seat is None or seat not in self.phones.seats:
            return view
        return replace(view, actor=seat, is_asked=not view.answered[seat])

    def log_line(self, event: object) -> None:
        """A quiz has its results in place of a log."""

    def aids_for(self, seat: Seat) -> None:
        """Everyone gets the same question."""

    @property
    def time_left(self) -> Wait | None:
        """Q3: the time limit that the screen shows, if there is one."""
        return _limit(self._clocks.turn_of(self._turns.on_turn)) or self.phones_time_left

    @property
    def phones_time_left(self) -> Wait | None:
        is_running = self._turns.awaited_phones and not self.phones.seats <= self.phones.away
        return _limit(self._clocks.phones) if is_running else None

    @property
    def phones_deadline(self) -> int | None:
        """To the second. It moves while the time stands still."""
        return round(limit.end) if (limit := _limit(self._clocks.phones)) else None

    def hold(self, now: float) -> None:
        """The players' time stands still too."""
        self._clocks.stand_still(now - self._now)
        super().hold(now)

    @property
    def _question(self) -> Question:
        return self.quiz.questions[self._engine.state.rounds[-1].question]

    @property
    def _is_asking(self) -> bool:
        return not self._engine.state.rounds[-1].is_shown

    @property
    def _turns(self) -> Turns:
        moment = self._stream.last, self.phones
        if self._last_turns is None or self._last_turns[0] != moment:
            self._last_turns = moment, Turns(self._engine, self.seats, self.phones)
        return self._last_turns[1]

    def _start_waits(self, speed: float) -> None:
        if self._is_asking:
            seconds, seat = self.options.seconds, self._turns.on_turn
            self._clocks.run(
                self._now,
                self._question.seconds if seconds == AS_WRITTEN else seconds,
                seat if seat in self.humans else None,
                self._spent.get((len(self._engine.state.rounds), seat or 0), 0),
            )
            patience = self._turns.patience()
            self._clocks.away = None if patience is None else self._clocks.away or Wait(self._now, patience)
        super()._start_waits(speed)

    def _enforce_limits(self, now: float) -> None:
        clocks, seat = self._clocks, self._turns.on_turn
        clocks.follow_network(now, is_down=self.phones.seats <= self.phones.away)
        if seat is not None and (turn := _limit(clocks.turn_of(seat))) and turn.is_over(now):
            self._play(Answer(seat, Reply(late=True, seconds=turn.seconds)))
        if any(wait and wait.is_over(now) for wait in (self.phones_time_left, clocks.away)):
            self._stop_waiting(now)

    def _stop_waiting(self, now: float) -> None:
        asked = self._clocks.phones or Wait(now, 0)
        seconds = round(min(max(0, now - asked.start), asked.seconds or math.inf), 1)
        late, self._clocks.away = Reply(late=True, seconds=seconds), None
        with self.together():
            for seat in self._turns.awaited_phones:
                self._play(Answer(seat, late if self.phones.reaches(seat) else Reply(absent=True)))

    def _waits(self) -> list[Wait | None]:
        return [self.time_left, self.phones_time_left, self._clocks.away]

    def _begin(self, state: State) -> object:
        self._engine = Game(state)
        self._views.clear()
        return Asked(state.rounds[-1].question)

    def _replay(self, actions: list[Action]) -> State:
        """An undo at the screen gives the phones no more time."""
        clocks = Clocks(phones=self._clocks.phones)
        state = super()._replay(actions)
        self._clocks = clocks
        return state

    def _outcome(self) -> Outcome | None:
        outcome = self._engine.outcome
        return outcome and replace(outcome, winners=leaders(self._ranked_scores()))

    def _ranked_scores(self) -> dict[int, int]:
        """Each contestant's score, or their team's."""
        teams, own = self.team_scores, self._engine.state.scores()
        return {it: teams[self.seats[it].colour] if teams else own[it] for it in self.contestants}

    def _rematch(self) -> Self:
        quiz, chance = self.quiz, new_chance()
        if quiz.topic in DECK_TOPICS and not quiz.of_misses:
            quiz = topic_quiz(quiz.topic, quiz.decks[quiz.questions[0].deck], self.options, chance)
        else:
            quiz = replace(quiz, questions=dealt(quiz.questions, dict(quiz.decks), self.options, chance))
        seats = [self.seats[index] for index in self.contestants]
        return self.new(quiz, seats, self.options, teams_after(self.teams, len(self.quiz.questions)))

    def _result(self) -> Result:
        return standings(self.seats, self._ranked_scores())

    def _end_early(self) -> None:
        """P3: an answer that has been shown still counts."""
        if not self._is_asking:
            self._play(GoOn())
        if not self._outcome():
            super()._end_early()

    def _refusal(self, seat: int | None, action: object) -> Worded | None:
        if isinstance(action, GoOn):
            return self._engine.refusal(action)
        if isinstance(action, Overrule):
            offered = (it.action for it in self._asked(self.view(SCREEN)))
            return self._engine.refusal(action) or (None if action in offered else QuizRefusal.NOT_TYPED)
        if isinstance(action, StopWaiting):
            if seat is not SCREEN:
                return TableRefusal.SCREEN_ONLY
            return None if self._turns.awaited_phones else QuizRefusal.NOBODY_AWAITED
        if not isinstance(action, Attempt):
            return TableRefusal.NO_SUCH_ACTION
        if not self._is_asking:
            return self._engine.refusal(Answer(0, Reply()))
        if seat is None or not (seat in self.phones.seats or seat == self._turns.on_turn):
            return TableRefusal.WRONG_SEAT
        if reason := why_unsuited(action, self._question, self.quiz.deck_of(self._question)):
            return reason
        # Marking is slow, and only a lone player's earlier tries can make an answer a repeat.
        reply = self._marked(seat, action) if self._engine.state.rounds[-1].misses else Reply()
        return self._engine.refusal(Answer(seat, reply))

    def _carry_out(self, seat: int | None, action: object) -> None:
        if isinstance(action, StopWaiting):
            self._stop_waiting(self._now)
        elif isinstance(action, Attempt) and seat is not None:
            self._play(Answer(seat, self._marked(seat, action)))
        else:
            assert isinstance(action, Action)
            self._play(action)

    def _marked(self, seat: int, attempt: Attempt) -> Reply:
        question = self._question
        clock = self._clocks.phones if seat in self.phones.seats else self._clocks.turn_of(seat)
        seconds = round(max(0, self._now - clock.start), 1) if clock else 0
        return marked(attempt, question, self.quiz.deck_of(question), seconds)

    def _apply(self, action: Action) -> HistoryEntry[Action, Event]:
        actor = action.seat if isinstance(action, Answer) else self._engine.actor
        if isinstance(action, Answer):
            self._spent[len(self._engine.state.rounds), actor] = action.reply.seconds
        events = self._engine.apply(action)
        if not self._is_asking or isinstance(action, GoOn):
            self._clocks = Clocks()
        if len(events) > 1 or not isinstance(events[0], Answered):
            self._views.clear()
        return HistoryEntry(actor, action, events)

    def _why_final(self, move: HistoryEntry[Action, Event]) -> Worded | None:
        """An answer can be taken back only while it is hidden."""
        is_given = isinstance(move.action, Answer) and not move.action.reply.late
        if move.actor in self._turns.elsewhere:
            return TableRefusal.NOTHING_TO_UNDO
        return None if is_given and self.is_contest and self._is_asking else TableRefusal.SECRET_SHOWN

    def _computer_seconds(self) -> float | None:
        if self._engine.state.is_over:
            return None
        if not self._is_asking:
            return None if self.humans else _SECONDS_TO_READ
        seat = self._turns.on_turn
        return None if seat is None or seat in self.humans else _SECONDS_TO_THINK

    def _computer_move(self) -> tuple[int, object]:
        seat, question, deck = self._turns.on_turn, self._question, self.quiz.deck_of(self._question)
        if seat is None:
            return self._engine.actor, GoOn()
        level, misses = self.seats[seat].level, self._engine.state.rounds[-1].misses
        assert level
        return seat, Answer(
            seat, computers_reply(level, question, deck, misses, (self._seed, seat, len(self.history)))
        )

    def _headline(self, view: QuizView) -> tuple[int, str, str]:
        return prompts.headline(view, self.seats)

    def _asked(self, view: QuizView) -> Iterable[Option | Blank]:
        return prompts.asked(view, self.seats)

    def _saved(self, **common: Any) -> SavedQuiz:
        quiz = self.quiz
        return SavedQuiz(
            **common,
            kept="",
            start=self._start,
            state=self._engine.state,
            topic=quiz.topic,
            name=quiz.name,
            of_misses=quiz.of_misses,
            questions=quiz.questions,
            decks={deck_id: copy.name for deck_id, copy in self._kept.items()},
            teams=self.teams,
            options=self.options,
        )

    def _keep_content(self) -> None:
        for copy in self._kept.values():
            copy.store()


def teams_after(teams: Sequence[tuple[str, ...]], asked: int) -> list[tuple[str, ...]]:
    """For the next quiz, which begins with the pupils whose turn would have come next."""
    return [team[asked % len(team) :] + team[: asked % len(team)] for team in teams]
