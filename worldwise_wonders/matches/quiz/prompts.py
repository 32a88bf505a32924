"""What the players of a quiz are told and asked."""

from collections.abc import Iterator, Sequence

from worldwise_wonders.content.user_text import shown_name
from worldwise_wonders.matches.actions import SCREEN, Choose, GiveUp, Write
from worldwise_wonders.matches.prompts import Blank, Form, Option
from worldwise_wonders.matches.quiz.actions import Point, StopWaiting
from worldwise_wonders.matches.quiz.view import QuizView
from worldwise_wonders.rules.quiz.moves import GoOn, Overrule
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.words import tr, trn


def headline(view: QuizView, seats: Sequence[Seat]) -> tuple[int, str, str]:
    name = seats[view.actor].shown_name
    if view.solution:
        return view.actor, tr("The answer: {answer}", answer=view.solution.answer), view.solution.note
    if not view.is_asked:
        return view.actor, tr("Answer on your phones"), tr("Put your pin on the map.") if view.on_map else ""
    if seats[view.actor].level:
        turn = tr("{name} is thinking…", name=name)
    elif view.pupils:
        turn = tr("{pupil} answers for {team}", pupil=shown_name(view.pupils[view.actor]), team=name)
    else:
        turn = tr("{name} answers", name=name)
    if view.misses:
        return view.actor, turn, _about_miss(view)
    if view.on_map:
        return (
            view.actor,
            turn,
            tr("Click it on the map, or type it.") if view.typed else tr("Click it on the map."),
        )
    return view.actor, turn, ""


def _about_miss(view: QuizView) -> str:
    """Q5."""
    miss = view.misses[-1]
    named = tr("That is {place:the}.", place=miss.in_sentence) if miss.in_sentence else tr("Not that.")
    return f"{named} " + trn("{count} more try.", "{count} more tries.", view.tries_left)


def verdict_for(view: QuizView, seat: int, *, is_child: bool) -> str:
    """In a few words, once everyone has answered."""
    reply = view.replies[seat]
    if reply.right:
        return (
            tr("Found it!") if view.misses else tr("Right, and quick!") if reply.points > 1 else tr("Right!")
        )
    if reply.close or reply.late:
        return tr("Close!") if reply.close else tr("Time is up")
    if reply.absent:
        return tr("No answer")
    return tr("Good try!") if is_child else tr("Not this time")


def asked(view: QuizView, seats: Sequence[Seat]) -> Iterator[Option | Blank]:
    if view.is_over:
        return
    if view.solution:
        host = next((index for index, seat in enumerate(seats) if seat.level is None), SCREEN)
        yield Option("continue", tr("Continue"), host, GoOn())
        for seat, reply in enumerate(view.replies):
            is_plain = reply.place or (
                reply.right and reply.text.casefold() == view.solution.answer.casefold()
            )
            if view.typed and reply.text and not (is_plain or seats[seat].level):
                text = tr("Count as wrong") if reply.right else tr("Count as right")
                yield Option(f"overrule:{seat}", text, host, Overrule(seat))
        return
    if not view.is_asked:
        yield Option("reveal", tr("Show the answer"), SCREEN, StopWaiting())
        return
    seat = view.actor
    for index, choice in enumerate(view.posed.choices):
        yield Option(f"choice:{index}", choice, seat, Choose(index), Form.CHOICE)
    if seats[seat].level is None:
        if view.typed:
            yield Blank("answer", tr("Type your answer"), seat, Write, Form.TEXT)
        if view.on_map:
            yield Blank("map", tr("Click it on the map."), seat, Point, Form.PIN)
    yield Option("give up", tr("I don’t know"), seat, GiveUp())
