import pytest

from tests.matches.tables import pick, refused
from worldwise_wonders.matches.actions import SCREEN, HandOver, TableRefusal, Undo
from worldwise_wonders.matches.prompts import Form
from worldwise_wonders.matches.wonders import lesson as wonders
from worldwise_wonders.matches.wonders.actions import Mark, SayAloud
from worldwise_wonders.matches.worldwise import lesson as worldwise
from worldwise_wonders.rules.wonders.actions import Answer
from worldwise_wonders.rules.worldwise.actions import Draw

pytestmark = pytest.mark.quick
LEARNER = 0


def follow(match):
    """Does as the script says, and yields before each of the learner's moves."""
    for now in range(1000):
        match.tick(now)
        step = match.script.step
        if match.winners:
            return
        if match.script.waits_for_next:
            pick(match, SCREEN, "next")
        elif step.action == Answer(True):
            yield
            match.submit(LEARNER, SayAloud())
            match.submit(LEARNER, Mark(True))
        elif step.target and not match.refusal(LEARNER, step.action):
            yield
            match.submit(LEARNER, step.action)


@pytest.mark.parametrize("game", [worldwise, wonders])
def test_a_lesson_runs_on_the_referee_alone_and_offers_no_other_move(game):
    match = game.lesson()
    for _ in follow(match):
        options = match.prompt(LEARNER).options.values()
        moves = [it.action for it in options if isinstance(it.action, match.action_types) and not it.refusal]
        assert moves in ([], [match.script.step.action])
        assert refused(match, LEARNER, Undo()) is TableRefusal.LESSON_UNDO
    assert match.winners == (LEARNER,)
    assert match.script.progress == 1


def test_a_lesson_refuses_a_move_that_a_real_game_allows():
    match = worldwise.lesson()
    assert refused(match, LEARNER, Draw()) is TableRefusal.OFF_SCRIPT
    assert refused(match, SCREEN, HandOver((None, None))) is TableRefusal.LESSON_SEATS


def test_a_missed_question_is_asked_again_and_the_last_has_no_choices():
    match, choices = wonders.lesson(), []
    for _ in follow(match):
        if match.view(LEARNER).answering:
            choices.append(len(match.prompt(LEARNER).of_form(Form.CHOICE)))
            moves = len(match.history)
            pick(match, LEARNER, "give up")
            pick(match, LEARNER, "continue")
            assert (len(match.history), match.script.misses) == (moves, 1)
    assert choices == [4, 3, 3, 4, 0, 4, 0]
    assert match.winners == (LEARNER,)
