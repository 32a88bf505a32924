import pytest

from tests.matches.tables import new_wonders, pick, refused, wonders_asking
from worldwise_wonders.matches.actions import SCREEN, Choose, GiveUp, HandOver, TableRefusal, Undo, Write
from worldwise_wonders.matches.prompts import Form
from worldwise_wonders.matches.wonders.actions import (
    AnswerRefusal,
    AskTheTable,
    GoOn,
    Mark,
    Overrule,
    Pin,
    Replied,
    SayAloud,
)
from worldwise_wonders.matches.wonders.marking import UnclearAnswerError
from worldwise_wonders.rules.wonders import events as said
from worldwise_wonders.rules.wonders.actions import Answer, Decline, Place, Refusal, TakeCard
from worldwise_wonders.rules.wonders.options import Answers
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import Continent
from worldwise_wonders.storage.table import OwnAids

pytestmark = pytest.mark.quick
ADA, BEN, THIRD = 0, 1, 2


def test_a_whole_game_with_undo_a_spoken_answer_an_overruled_one_and_a_computer():
    match = new_wonders(["Ada", "Ben", "computer:novice"], pieces=3)
    match.submit(ADA, Place(Continent.ASIA))
    match.submit(ADA, Undo())
    assert match.view(ADA).spaces == (None, None, None)
    match.submit(ADA, Place(Continent.EUROPE))
    match.submit(BEN, Place(Continent.AFRICA))
    assert match.tick(0) == []
    assert match.tick(match.due)[0].seat == THIRD

    match.submit(ADA, TakeCard())
    assert refused(match, ADA, Undo()) is TableRefusal.SECRET_SHOWN
    match.submit(ADA, SayAloud())
    assert said.PieceTaken(ADA, Continent.EUROPE) in match.submit(BEN, Mark(True))
    match.submit(ADA, Decline())

    match.submit(BEN, TakeCard())
    assert match.submit(BEN, Pin("TUV"))[0].reply.right is False
    match.submit(ADA, Overrule())
    assert said.PieceTaken(BEN, Continent.AFRICA) in match.submit(BEN, GoOn())

    now = 1
    while match.winners is None:
        match.tick(now := now + 1)
        for seat in (ADA, BEN):
            prompt = match.prompt(seat)
            offered = [
                id for id in ("aloud", "choice:0", "mark:True", "continue", "go") if id in prompt.options
            ]
            for id in (offered + [space.id for space in prompt.of_form(Form.SPACE)])[:1]:
                pick(match, seat, id)
    assert len(match.view(SCREEN).pieces[match.winners[0]]) == 3
    answers = [event for _, event in match.events_since(0) if isinstance(event, said.Answered)]
    assert {answer.seat for answer in answers} == {ADA, BEN, THIRD}
    assert refused(match, match.winners[0], TakeCard()) is Refusal.GAME_OVER


def test_an_action_from_the_wrong_seat_is_refused():
    match = new_wonders(["Ada", "Ben", "Zoë"])
    for seat in (BEN, SCREEN):
        assert refused(match, seat, Place(Continent.ASIA)) is TableRefusal.WRONG_SEAT
    match = wonders_asking("machu-picchu", names=["Ada", "Ben", "Zoë"])
    assert refused(match, BEN, Write("Peru")) is TableRefusal.WRONG_SEAT
    match.submit(ADA, SayAloud())
    for seat in (ADA, THIRD, SCREEN):
        assert refused(match, seat, Mark(True)) is TableRefusal.WRONG_SEAT
    assert [seat for seat in range(3) if "mark:True" in match.prompt(seat).options] == [BEN]
    assert match.prompt(BEN).advice != match.prompt(ADA).advice == match.prompt(THIRD).advice


def test_b10_a_game_with_spoken_answers_takes_no_typed_one():
    match = wonders_asking("machu-picchu", answers=Answers.SPOKEN)
    assert refused(match, ADA, Write("Peru")) is AnswerRefusal.NO_SUCH_ANSWER
    assert match.submit(ADA, Pin("PER"))[0].reply.right


def test_nobody_gives_the_engine_a_verdict_or_answers_twice():
    match = wonders_asking("machu-picchu")
    assert refused(match, ADA, Answer(True)) is TableRefusal.NO_SUCH_ACTION
    assert refused(match, ADA, GoOn()) is refused(match, ADA, Decline()) is Refusal.ANSWER_FIRST
    for attempt in (Choose(0), Pin("Atlantis"), Write("x" * 500)):
        assert refused(match, ADA, attempt) is AnswerRefusal.NO_SUCH_ANSWER
    match.submit(ADA, Write("Chile"))
    assert refused(match, ADA, Write("Peru")) is AnswerRefusal.ANSWERED
    assert refused(match, ADA, Overrule()) is TableRefusal.WRONG_SEAT
    assert refused(match, BEN, Mark(True)) is AnswerRefusal.NOTHING_TO_MARK


def test_an_unclear_answer_costs_nothing():
    match = wonders_asking("machu-picchu")
    with pytest.raises(UnclearAnswerError) as error:
        match.submit(ADA, Write("Korea"))
    assert len(error.value.candidates) == 2
    assert match.submit(ADA, Write("Peru"))[0].reply.right


def test_b10_one_alone_marks_their_own_answer():
    match = wonders_asking("machu-picchu", names=["Ada", "computer"])
    match.submit(ADA, SayAloud())
    assert refused(match, ADA, GoOn()) is AnswerRefusal.MARK_FIRST
    assert refused(match, BEN, Mark(False)) is TableRefusal.WRONG_SEAT
    assert match.submit(ADA, Mark(False))[1].right is False


def test_b23_a_jokers_answer_stays_hidden_while_guesses_are_left():
    match = wonders_asking("machu-picchu", joker=True, aids=OwnAids(joker_attempts=3))
    match.submit(ADA, Write("12345 bananas"))
    assert match.view(ADA).answering.posed.answer == ""
    assert refused(match, ADA, AskTheTable()) is AnswerRefusal.NOTHING_TO_MARK
    assert match.submit(ADA, GoOn())[0].tries_left == 2
    match.submit(ADA, GiveUp())
    assert match.view(ADA).answering.posed.answer
    assert match.submit(ADA, GoOn())[0].tries_left == 0


def test_a_computer_takes_over_in_the_middle_of_a_question():
    match = new_wonders()
    for seat in (ADA, BEN):
        match.submit(seat, Place(Continent.ASIA))
    match.submit(ADA, TakeCard())
    match.submit(ADA, SayAloud())
    assert isinstance(match.submit(SCREEN, HandOver(("expert", None)))[-1], Replied)
    assert refused(match, BEN, Mark(True)) is TableRefusal.COMPUTER_PLAYS
    match.tick(0)
    assert isinstance(match.tick(match.due)[0], Replied)
    assert isinstance(pick(match, SCREEN, "continue")[0], said.Answered)
    assert match.view(SCREEN).phase is not Phase.ANSWER
