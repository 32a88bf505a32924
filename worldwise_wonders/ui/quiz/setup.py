"""Choosing the players, the topic, the map and the house rules of a quiz."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.quiz.class_list import ClassList
from worldwise_wonders.content.quiz.dealing import askable, new_chance, own_quiz, topic_quiz
from worldwise_wonders.content.quiz.question import DECK_TOPICS, Quiz, Topic
from worldwise_wonders.content.quiz.subjects import topics_of
from worldwise_wonders.errors import UserError
from worldwise_wonders.learning.record import enrol
from worldwise_wonders.matches.quiz.match import QuizMatch, teams_after
from worldwise_wonders.matches.quiz.teams import in_teams, listed_teams
from worldwise_wonders.matches.seating import name_problem, team_seats, with_phones
from worldwise_wonders.rules.quiz.options import (
    AS_WRITTEN,
    MAX_PLAYERS,
    MAX_WITH_PHONES,
    QUICK_SECONDS,
    Options,
)
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui.quiz.class_page import ClassPage, team_cards
from worldwise_wonders.ui.quiz.crowd_setup import crowd_panel
from worldwise_wonders.ui.quiz.own_choice import OwnChoice
from worldwise_wonders.ui.quiz.own_page import OwnQuizPage
from worldwise_wonders.ui.quiz.topic_tile import topic_tile
from worldwise_wonders.ui.shared.dialogs import attempt
from worldwise_wonders.ui.shared.print_jobs import blank_map_job, quiz_job
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.routes import PrintJob
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.shell.window_entry import WindowEntry
from worldwise_wonders.ui.table.deck_choice import DeckChoice
from worldwise_wonders.ui.table.setup_page import SetupPage
from worldwise_wonders.ui.widgets.base import Button, Widget
from worldwise_wonders.ui.widgets.choices import off_on, one_of, setting
from worldwise_wonders.ui.widgets.frames import corner
from worldwise_wonders.ui.widgets.layout import Space, columns, rows
from worldwise_wonders.words import Message, isolated, tr, trc, trn

_COUNTS, _SECONDS = (5, 10, 20, 30), (10, 20, 30, 60)


def open_setup(
    game: WindowEntry, screen: Screen, settings: LiveSettings, autosave: Autosave, file: Path | None
) -> None:
    """With `file`, that quiz is chosen and shown, with its questions or its problems."""

    def push() -> None:
        screen.nav.push(setup := QuizSetup(game, screen, settings, autosave))
        setup.choice.report_problem()
        if file:
            setup.own.choose(file)
            setup.choose_topic(Topic.OWN)

    attempt(screen, push)


def _topics_of(deck: Deck) -> list[Topic]:
    try:
        return topics_of(deck)
    except UserError:
        return []  # The deck's tile finds the same fault.


class QuizSetup(SetupPage[Options]):
    start_text = Message("Start")
    usual_seats = 1

    def __init__(self, game: WindowEntry, screen: Screen, settings: LiveSettings, autosave: Autosave) -> None:
        super().__init__(game, screen, settings, autosave.profiles, settings.current.quiz)
        self.choice, self.own = DeckChoice(self, settings), OwnChoice(self, settings, autosave)
        self._topics: list[Topic] | None = None  # Those of the deck, once that is known.
        self._own_count: int | None = None  # A user's list is asked whole, whatever the drills' length.
        self._crowd: tuple[object, list[Seat]] = None, []

    @property
    def topic(self) -> Topic:
        topic = self._settings.current.topic
        return (
            topic if topic is Topic.OWN or (topic in DECK_TOPICS and not self._lacks(topic)) else Topic.FIND
        )

    @property
    def options(self) -> Options:
        return replace(self.rules, count=self._own_count) if self.topic is Topic.OWN else self.rules

    @property
    def teams(self) -> list[tuple[str, ...]]:
        """Those whose pupils take turns at the screen."""
        return [] if self.screen.phones.names else self._settings.current.class_list.teams

    @property
    def crowd(self) -> list[Seat]:
        """All the players, if any has a phone."""
        names, listed, seats = self.screen.phones.names, self._settings.current.class_list, self.players.seats
        if self._crowd[0] != (names, listed, seats):
            crowd = with_phones(seats, names, self._profiles.profile_set) if names else []
            self._crowd = (names, listed, seats), in_teams(crowd, listed) if listed.team_count else crowd
        return self._crowd[1]

    @property
    def problem(self) -> str | None:
        if len(self.crowd) > MAX_WITH_PHONES:
            return tr("A quiz is for up to {most} players.", most=MAX_WITH_PHONES)
        return None if self.teams else name_problem(self.crowd or self.players.seats)

    @property
    def obstacle(self) -> str | None:
        if self.topic is Topic.OWN:
            return self.own.obstacle
        if self.choice.map_problem:
            return self.choice.map_problem
        # Every deck has the first two topics, so those need not wait.
        is_known = self._topics is not None or self.topic in DECK_TOPICS[:2]
        return None if self.choice.deck and is_known else tr("Unrolling the map…")

    def seat_phones(self, names: Sequence[str]) -> None:
        self.players.stand_beside(names, range(0 if names else 1, MAX_PLAYERS + 1))

    def shown(self) -> None:
        self.choice.refresh()

    def update(self) -> None:
        super().update()
        self.choice.update()
        deck = self.own.deck = self.choice.deck
        self._topics = (
            self.screen.pictures.job((self, "topics"), deck, partial(_topics_of, deck)) if deck else None
        )
        if self.topic is Topic.OWN:
            self.own.update()

    def build(self, area: FRect) -> Iterator[Widget]:
        yield from super().build(area)
        rect = corner(area)
        yield Button(
            FRect(rect.x - 158, rect.y, 150, rect.h), tr("Class list"), key="class", on_click=self._show_class
        )

    def choices(self, space: Space) -> Iterator[Widget]:
        band = Space(space.bottom(150, 14))
        deck = band.right(397, 12)
        if crowd := self.crowd:
            count = self._settings.current.class_list.team_count
            yield from crowd_panel(self.screen, space.rest, crowd, self.players, count, self._set_teams)
        elif self.teams:
            yield from team_cards(self.screen, space.rest, self.teams)
        else:
            yield from self.players.build(space.rest, self.aids_for)
        cells = [cell for row in rows(band.rest, 2) for cell in columns(row, 4)]
        for topic, cell in zip((*DECK_TOPICS, Topic.OWN), cells, strict=True):
            reason = tr("This map has no quiz on that.") if self._lacks(topic) else None
            yield from topic_tile(
                self.screen, cell, topic, topic is self.topic, reason, partial(self.choose_topic, topic)
            )
        yield from self.choice.tile(deck)

    def choose_topic(self, topic: Topic) -> None:
        self._settings.change(topic=topic)
        if topic is Topic.OWN:
            self.own.deck = self.choice.deck
            self.nav.push(
                OwnQuizPage(self.screen, self.own, lambda: self._deal(replace(self.rules, count=None)))
            )

    def aids_for(self, seat: Seat) -> None:
        """Everyone gets the same question."""

    def note(self) -> str:
        if self.obstacle:
            return self.obstacle
        if self.topic is Topic.OWN:
            assert self.own.content
            name, total = isolated(self.own.content.listed.title), len(self.own.content.listed.rows)
        else:
            assert self.choice.deck
            questions = askable(self.topic, self.choice.deck, self.rules)
            name, total = self.topic.titled(self.choice.deck.title), len(questions)
        count = min(total, self.options.count or total)
        if count == total:
            return trn("{quiz}: {count} question.", "{quiz}: all {count} questions.", count, quiz=name)
        return tr("{quiz}: {count} of {total} questions.", quiz=name, count=count, total=total)

    def house_rules(self, space: Space) -> Iterator[Widget]:
        options, is_own = self.options, self.topic is Topic.OWN
        counts: dict[int | None, str] = {count: str(count) for count in _COUNTS}
        limits = {0: trc("time limit", "None")} | {it: tr("{seconds} s", seconds=it) for it in _SECONDS}
        ways = {False: tr("Choices"), True: trc("answers", "Typed")}
        listed: list[tuple[str, str, str, dict[Any, str]]] = [
            ("count", tr("Questions"), "", counts | {None: tr("All")}),
            ("seconds", tr("Time limit"), "", limits | ({AS_WRITTEN: tr("The file’s")} if is_own else {})),
            (
                "bonus",
                tr("Bonus for speed"),
                tr("A second point for a right answer within {seconds} seconds.", seconds=QUICK_SECONDS),
                off_on(),
            ),
            ("typed", tr("Answers"), "", ways),
        ]
        if is_own:
            listed.append(
                (
                    "on_map",
                    tr("Places on the map"),
                    tr("An answer that is a place can be clicked on the map."),
                    off_on(),
                )
            )
            listed.append(
                (
                    "borrow_choices",
                    tr("Borrow choices"),
                    tr("A row with no wrong answers takes other rows’ answers as its choices."),
                    off_on(),
                )
            )
        else:
            listed.append(("seas", tr("Ask about seas"), "", off_on()))
        for name, title, note, labels in listed:
            rect = yield from setting(space, title, note)
            value = getattr(options, name)
            yield from one_of(rect, name, labels, value if value in labels else 0, partial(self._set, name))

    def print_jobs(self) -> list[PrintJob]:
        jobs, deck = [quiz_job(self._deal(self.options))], self.choice.deck
        if deck and self.topic is not Topic.OWN:
            jobs.append(blank_map_job(deck, [it.subject for it in askable(Topic.NAME, deck, self.rules)]))
        return jobs

    def remember_players(self) -> None:
        if self.teams:
            self._profiles.change(partial(enrol, self._settings.current.class_list.pupils))
        elif not self.crowd:
            super().remember_players()

    def new_match(self) -> QuizMatch:
        if crowd := self.crowd:
            listed = self._settings.current.class_list
            options = replace(
                self.options, in_teams=listed.team_count > 0 and len({it.colour for it in crowd}) > 1
            )
            match = QuizMatch.new(self._deal(options), crowd, options)
            match.listed_teams = listed_teams(listed)
            return match
        chance, teams = new_chance(), self.teams
        # Or the last pupils of a large team would never have a turn in a short quiz.
        teams = teams_after(teams, chance.below(1000))
        seats = team_seats(len(teams)) if teams else self.players.seats
        return QuizMatch.new(self._deal(self.options), seats, self.options, teams)

    def _deal(self, options: Options) -> Quiz:
        if self.topic is Topic.OWN:
            assert self.own.content
            listed, deck = self.own.content
            return own_quiz(listed.title, listed.rows, deck, options, new_chance())
        assert self.choice.deck
        return topic_quiz(self.topic, self.choice.deck, options, new_chance())

    def _lacks(self, topic: Topic) -> bool:
        return topic in DECK_TOPICS[2:] and self._topics is not None and topic not in self._topics

    def _set(self, name: str, value: Any) -> None:
        if name == "count" and self.topic is Topic.OWN:
            self._own_count = value
        else:
            self.rules = replace(self.rules, **{name: value})
            self._settings.change(quiz=self.rules)

    def _set_teams(self, count: int) -> None:
        self._settings.change(class_list=replace(self._settings.current.class_list, team_count=count))

    def _show_class(self) -> None:
        self.nav.push(ClassPage(self.screen, self._settings.current.class_list, self._use_class))

    def _use_class(self, listed: ClassList) -> None:
        if listed != self._settings.current.class_list:
            self._settings.change(class_list=listed)
            self._profiles.change(partial(enrol, listed.pupils))
            if not (listed.teams or self.crowd) and 0 < len(listed.present) <= MAX_PLAYERS:
                self.players.seat_only(listed.present)
            elif listed.team_count and not (listed.pupils or self.crowd):
                self.players.seat_only([seat.name for seat in team_seats(listed.team_count)])
