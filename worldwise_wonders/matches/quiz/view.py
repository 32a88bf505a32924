"""What everyone may know of a quiz. No seat knows more, as an answer is hidden once it is given (Q2)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from worldwise_wonders.content.quiz.question import Quiz, Topic
from worldwise_wonders.content.quiz.wording import Posed, Solution, label, posed, solution
from worldwise_wonders.rules.quiz.engine import Game
from worldwise_wonders.rules.quiz.state import State
from worldwise_wonders.storage.table import PlayerColour
from worldwise_wonders.words import Phrase

# These ask about a place whose name on the map would give the answer away.
_NAMING = (Topic.FIND, Topic.NAME, Topic.CAPITALS)


@dataclass(frozen=True, slots=True)
class Said:
    """An answer that may be shown. `place` is the place that it names, if any."""

    text: str
    place: str | None = None
    choice: int | None = None
    right: bool = False
    close: bool = False
    late: bool = False
    points: int = 0
    in_sentence: Phrase | None = None
    absent: bool = False


@dataclass(frozen=True, slots=True)
class QuizView:
    """`round` counts from 0, and `rounds` includes those that come `again`, once they have begun.

    `solution` and `replies` are there once everyone has answered. `pupils` are on turn for their teams.
    `filled` and `rivers` are what has been asked on this deck so far, and whether half the table knew it.
    The `actor` `is_asked` unless only phones are awaited. On a phone, the actor is that phone's seat.
    """

    round: int
    rounds: int
    again: bool
    topic: Topic
    deck: str
    posed: Posed
    on_map: bool
    typed: bool
    actor: int
    pupils: tuple[str, ...]
    answered: tuple[bool, ...]
    scores: tuple[int, ...]
    marks: tuple[bool, ...]
    misses: tuple[Said, ...]
    tries_left: int
    solution: Solution | None
    replies: tuple[Said, ...]
    filled: tuple[tuple[str, bool], ...]
    rivers: tuple[tuple[str, bool], ...]
    is_over: bool
    team_scores: tuple[tuple[PlayerColour, int], ...]
    is_asked: bool = True

    @classmethod
    def of(
        cls, game: Game, quiz: Quiz, teams: Sequence[Sequence[str]], team_scores: Mapping[PlayerColour, int]
    ) -> Self:
        state = game.state
        asked, seats = state.rounds[-1], range(state.players)
        question = quiz.questions[asked.question]
        deck = quiz.deck_of(question)

        @cache
        def said(text: str) -> Said:
            is_place = deck and text in deck.places and question.topic not in (Topic.CAPITALS, Topic.RIVERS)
            choice = question.choices.index(text) if text in question.choices else None
            named = Said(label(question, deck, text), None, choice)
            return (
                replace(named, place=text, in_sentence=deck.in_sentence(text)) if deck and is_place else named
            )

        replies = [
            replace(
                said(it.said),
                right=it.right,
                close=it.close,
                late=it.late,
                absent=it.absent,
                points=0 if asked.again else state.points(asked, seat),
            )
            for seat, it in enumerate(asked.replies)
            if it and asked.is_shown
        ]
        shown = [it for it in state.rounds if it.is_shown]
        marks = [2 * sum(map(it.knew, seats)) >= state.players for it in shown]
        known = {it.question: mark for it, mark in zip(shown, marks, strict=True)}
        done = [
            (quiz.questions[at], mark)
            for at, mark in known.items()
            if quiz.questions[at].deck == question.deck
        ]
        filled = {
            place: mark
            for it, mark in done
            if it.topic not in (Topic.RIVERS, Topic.BORDERS)
            for place in it.places
        }
        for coming in (quiz.questions[at] for at in _to_come(state)):
            if coming.topic in _NAMING or (asked.again and coming.topic is not Topic.RIVERS):
                for place in coming.places:
                    filled.pop(place, None)
        return cls(
            round=len(state.rounds) - 1,
            rounds=len(state.tries) + (len(state.repeats) if asked.again else 0),
            again=asked.again,
            topic=question.topic,
            deck=question.deck,
            posed=posed(question, deck),
            on_map=question.is_on_map,
            typed=question.is_typed,
            actor=game.actor,
            pupils=tuple(pupil_at(team, len(state.rounds) - 1) for team in teams),
            answered=tuple(reply is not None for reply in asked.replies),
            scores=tuple(state.scores()),
            marks=tuple(marks),
            misses=tuple(map(said, asked.misses)),
            tries_left=state.tries[asked.question] - len(asked.misses),
            solution=solution(question, deck) if asked.is_shown else None,
            replies=tuple(replies),
            filled=tuple(filled.items()),
            rivers=tuple((it.subject, mark) for it, mark in done if it.topic is Topic.RIVERS),
            is_over=state.is_over,
            team_scores=tuple(team_scores.items()),
        )

    def awaiting(self, waiting: Sequence[int], on_turn: int | None) -> Self:
        """The same question, when only those seats have yet to answer."""
        answered = [True] * len(self.answered)
        for seat in waiting:
            answered[seat] = False
        actor = self.actor if on_turn is None else on_turn
        return replace(self, answered=tuple(answered), actor=actor, is_asked=on_turn is not None)


def pupil_at(team: Sequence[str], round_number: int) -> str:
    """A team's pupils take turns to give its answer."""
    return team[round_number % len(team)]


def _to_come(state: State) -> list[int]:
    """The questions still to be answered, with those that come round again once that has begun."""
    order = state.order[: None if state.rounds[-1].again else len(state.tries)]
    return order[len(state.rounds) - (not state.rounds[-1].is_shown) :]
