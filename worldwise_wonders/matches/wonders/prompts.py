"""What the players of Wonders are offered."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from worldwise_wonders.content.questions.asking import Posed
from worldwise_wonders.matches.actions import SCREEN, Choose, GiveUp, Hurry, Write
from worldwise_wonders.matches.prompts import Blank, Form, Option
from worldwise_wonders.matches.wonders.actions import AskTheTable, GoOn, Mark, Overrule, Pin, SayAloud
from worldwise_wonders.matches.wonders.answering import Answering
from worldwise_wonders.matches.wonders.view import WondersView
from worldwise_wonders.rules.wonders.actions import (
    Decline,
    DropPin,
    Fly,
    MoveTo,
    Place,
    Roll,
    SetLength,
    Spin,
    TakeCard,
    TryExtra,
)
from worldwise_wonders.rules.wonders.cards import Kind, Question
from worldwise_wonders.rules.wonders.options import PIECES_TO_WIN, Aids, Answers
from worldwise_wonders.rules.wonders.pins import Spot
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import CONTINENTS, Move, SpaceKind, Track, question_space
from worldwise_wonders.storage.table import Remark
from worldwise_wonders.words import Worded, tr, trc, trn


def asked(view: WondersView, aids: Aids, track: Track, *, guided: bool) -> Iterator[Option | Blank]:
    """A `guided` game takes one step at a time, as the owl has something to say about each."""
    if view.answering is None:
        if view.awaits_human:
            yield from _on_the_board(view, track)
    elif view.answering.pinners:
        yield from _pinning(view.answering)
    elif view.answering.reply:
        yield from _after_reply(view.answering, by_human=view.awaits_human, guided=guided)
    elif view.awaits_human:
        yield from _before_reply(view.answering, aids, view.options.answers)
    else:
        yield Option("continue", tr("Go on"), SCREEN, Hurry())


def ways_to_answer(
    seat: int, question: Question, posed: Posed, aids: Aids, answers: Answers
) -> Iterator[Option | Blank]:
    """Choosing, typing, or clicking the map."""
    for index, choice in posed.open_choices.items():
        yield Option(f"choice:{index}", choice, seat, Choose(index), Form.CHOICE)
    if posed.choices:
        return
    if question.kind is Kind.COUNTRY:
        yield Blank("map", tr("Say it aloud, or click it on the map."), seat, Pin, Form.PIN)
    if answers is Answers.TYPED:
        if question.kind is not Kind.COUNTRY:
            label = tr("Type your answer")
        elif aids.continent_is_enough:
            label = tr("Type a country or a continent, or click the map")
        else:
            label = tr("Type a country, or click the map")
        yield Blank("answer", label, seat, Write, Form.TEXT)


def lengths(present: int, refusal: Callable[[object], Worded | None]) -> list[Option]:
    return [
        Option(
            f"length:{pieces}",
            trn("{count} piece", "{count} pieces", pieces),
            SCREEN,
            SetLength(pieces),
            refusal=refusal(SetLength(pieces)),
            chosen=pieces == present,
        )
        for pieces in PIECES_TO_WIN
    ]


def _on_the_board(view: WondersView, track: Track) -> Iterator[Option]:
    seat = view.actor
    match view.phase:
        case Phase.PLACE:
            for start in CONTINENTS:
                yield Option(f"space:{question_space(start)}", start.text, seat, Place(start), Form.SPACE)
        case Phase.TAKE_CARD if not view.card_comes_unasked:
            yield Option("go", tr("Take a card"), seat, TakeCard())
        case Phase.OFFER:
            yield Option("go", tr("Try it"), seat, TryExtra())
            yield Option("decline", tr("End my turn"), seat, Decline())
        case Phase.ROLL | Phase.ROLL_AGAIN:
            yield Option("go", trc("throw the die", "Roll"), seat, Roll())
            if view.phase is Phase.ROLL_AGAIN:
                yield Option("decline", tr("Stay here"), seat, Decline())
            for end in view.flights:
                yield Option(f"space:{question_space(end)}", end.text, seat, Fly(end), Form.SPACE)
        case Phase.SPIN:
            yield Option("go", tr("Spin"), seat, Spin())
    for move in view.moves:
        label = _space_name(track, move.end, by_bonus=view.phase is Phase.BONUS)
        if move.tailwind:
            label = tr("{space}, with a tailwind", space=label)
        elif view.phase is Phase.BONUS and track.kinds[move.end] is SpaceKind.PLAIN:
            label = _way_name(move)
        yield Option(f"space:{move.end}", label, seat, MoveTo(move.end), Form.SPACE)


def _way_name(move: Move) -> str:
    return tr("Towards {continent:the}", continent=move.towards.in_sentence)


def _pinning(answering: Answering) -> Iterator[Option | Blank]:
    for seat in answering.pinners:
        label = tr("Click the map where you think it is.")
        yield Blank(f"pin:{seat}", label, seat, _PinAt(seat), Form.SPOT)
        yield Option(f"skip:{seat}", trc("place no pin", "Skip"), seat, DropPin(seat, None))


@dataclass(frozen=True, slots=True)
class _PinAt:
    """A value and not a closure, so that two prompts that ask the same are equal."""

    seat: int

    def __call__(self, text: str) -> DropPin:
        lat, _, lon = text.partition(",")
        try:
            return DropPin(self.seat, Spot(float(lat), float(lon)))
        except ValueError:
            return DropPin(self.seat, Spot(math.inf, math.inf))  # The referee refuses it, and says why.


def _space_name(track: Track, space: int, *, by_bonus: bool) -> str:
    match track.kinds[space]:
        case SpaceKind.QUESTION:
            return CONTINENTS[space].text
        case SpaceKind.SPINNER:
            return tr("Spinner space: bonus steps do not set it off") if by_bonus else tr("Spinner space")
        case SpaceKind.JOKER:
            return tr("Joker space: bonus steps do not set it off") if by_bonus else tr("Joker space")
        case SpaceKind.PLAIN:
            return tr("Plain space")


def _before_reply(answering: Answering, aids: Aids, answers: Answers) -> Iterator[Option | Blank]:
    seat = answering.seat
    yield from ways_to_answer(seat, answering.question, answering.posed, aids, answers)
    if answers is Answers.SPOKEN:
        yield Option(
            "continue", tr("I have said it") if answering.pins_follow else tr("Reveal"), seat, SayAloud()
        )
    else:
        yield Option("give up", tr("I don’t know"), seat, GiveUp())
        if not answering.posed.choices:
            # Without a keyboard, or for an answer that is hard to spell, speaking is open.
            yield Option("aloud", tr("I have said it"), seat, SayAloud())


def _after_reply(answering: Answering, *, by_human: bool, guided: bool) -> Iterator[Option]:
    assert answering.reply
    seat, marker, right = answering.seat, answering.marker, answering.reply.right
    go_on = tr("Try again") if answering.answer_hidden else tr("Continue")
    if not by_human:
        yield Option("continue", go_on, SCREEN, Hurry())
    elif answering.awaits_mark:
        yield Option("mark:False", trc("an answer", "Wrong"), marker, Mark(False))
        yield Option("mark:True", trc("an answer", "Right"), marker, Mark(True))
    else:
        if guided or not answering.sequels:
            yield Option("continue", go_on, seat, GoOn())
        elif answering.routes:
            for move in answering.routes:
                yield Option(f"space:{move.end}", _way_name(move), seat, GoOn(MoveTo(move.end)), Form.SPACE)
        else:
            yield Option("continue", tr("Try question 2"), seat, GoOn(TryExtra()))
            yield Option("decline", tr("End my turn"), seat, GoOn(Decline()))
        if right is None:
            yield Option("decide", tr("Does it count?"), seat, AskTheTable())
        elif not (right and answering.reply.choice is not None) or answering.reply.remark is Remark.OVERRULED:
            # The judge cannot have misread a click on the right choice.
            label = tr("Count as wrong") if right else tr("Count as right")
            yield Option("overrule", label, marker, Overrule())
