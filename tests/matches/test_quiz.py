import random
from dataclasses import replace

import pytest

from tests.matches.quizzes import answer, asked, attempt, finished, go_on, new_quiz
from tests.matches.tables import engine, let_computers_play, pick, refused, reopened
from tests.matches.test_secrets import all_that_is_told
from worldwise_wonders.content.quiz.question import DECK_TOPICS
from worldwise_wonders.learning.quiz_evidence import quiz_evidence
from worldwise_wonders.learning.record import enrol, record
from worldwise_wonders.matches.actions import SCREEN, Choose, EndEarly, GiveUp, TableRefusal, Undo, Write
from worldwise_wonders.matches.quiz.actions import Point, QuizRefusal
from worldwise_wonders.matches.quiz.results import quiz_of_misses
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.rules.quiz.moves import Answer, Overrule
from worldwise_wonders.rules.quiz.options import AS_WRITTEN
from worldwise_wonders.rules.quiz.state import Reply
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.profiles import peek_profiles

OWN = [("A bend in a river?", "Meander"), ("Where is Porto?", "Portugal"), ("The Nile flows north.", "Yes")]
TEAMS = [("Ada", "Cy"), ("Ben",)]


def recorded(*matches, pupils=()):
    book = ProfileBook(lambda _: None, pytest.fail)
    book.change(lambda profile_set: enrol(pupils, profile_set))
    for match in matches:
        match.update_profiles(book)
        record(match, book, quiz_evidence)
    book.close()
    return peek_profiles()


@pytest.mark.parametrize("topic", [*DECK_TOPICS, OWN])
def test_q2_a_right_answer_and_a_wrong_one_look_the_same_until_all_have_answered(topic):
    knowing, guessing = new_quiz(topic), new_quiz(topic)
    answer(knowing)
    answer(guessing, right=False)
    assert all_that_is_told(knowing) == all_that_is_told(guessing)
    assert knowing.view(SCREEN).answered == (True, False)
    for match in (knowing, guessing):
        answer(match)
    assert (knowing.view(SCREEN).scores, guessing.view(SCREEN).scores) == ((1, 1), (0, 1))


@pytest.mark.parametrize("topic", ["find", "name", "capitals", "flags"])
def test_the_map_fills_in_and_never_names_the_place_that_is_asked(topic):
    match, seen = new_quiz(topic, ["Ada"], count=6), {}
    while match.winners is None:
        view, place = match.view(SCREEN), asked(match).places[0]
        assert place not in dict(view.filled)
        assert view.again or dict(view.filled) == seen
        seen[place] = view.round % 2 == 0
        answer(match, seen[place])
        assert dict(match.view(SCREEN).filled)[place] == seen[place]
        go_on(match)
    assert len(engine(match).state.rounds) == 9


def test_q5_a_wrong_click_is_named_only_for_a_player_alone():
    alone, pair = new_quiz("find", ["Ada"]), new_quiz("find")
    for match in (alone, pair):
        match.submit(0, Point("Iceland"))
    assert alone.prompt(0).advice == "That is Iceland. 2 more tries."
    assert "Iceland" not in repr(all_that_is_told(pair))


def test_what_does_not_answer_the_question_is_refused():
    match, typed = new_quiz(), new_quiz(typed=True)
    assert refused(match, 1, Choose(0)) is TableRefusal.WRONG_SEAT
    assert refused(match, 0, Answer(0, Reply("x", right=True))) is TableRefusal.NO_SUCH_ACTION
    for action in (Choose(4), Choose(-1), Write("Paris"), Point("France")):
        assert refused(match, 0, action) is QuizRefusal.NO_SUCH_ANSWER
    assert refused(typed, 0, Write(" \t")) is QuizRefusal.NOTHING_TYPED
    assert refused(typed, 0, Write("x" * 9999)) is QuizRefusal.NO_SUCH_ANSWER
    assert refused(new_quiz("find"), 0, Point("Atlantis")) is QuizRefusal.NO_SUCH_ANSWER
    answer(match, right=False)
    answer(match)
    assert refused(match, 0, Overrule(0)) is QuizRefusal.NOT_TYPED


def test_the_table_can_count_a_typed_answer_as_right():
    match = new_quiz(OWN)
    match.submit(0, Write("a loop"))
    answer(match)
    assert [it for it in match.prompt(SCREEN).options if it.startswith("overrule")] == ["overrule:0"]
    pick(match, SCREEN, "overrule:0")
    assert match.view(SCREEN).scores == (1, 1)


def test_an_answer_can_be_taken_back_only_while_it_is_hidden():
    match = new_quiz(bonus=True)
    match.tick(0)
    match.tick(9)
    answer(match, right=False)
    match.submit(0, Undo())
    match.tick(10)
    answer(match)
    answer(match)
    assert refused(match, 1, Undo()) is TableRefusal.SECRET_SHOWN
    assert match.view(SCREEN).scores == (1, 2), "undoing wins no time"


def test_q3_each_player_has_the_time_limit_and_a_pause_does_not_use_it_up():
    match = new_quiz(seconds=10)
    match.tick(100)
    match.tick(109)
    match.hold(500)
    match.tick(500.5)
    assert match.view(SCREEN).answered == (False, False)
    match.tick(501)
    match.tick(510)
    assert match.view(SCREEN).answered == (True, False)
    answer(match)
    assert [(it.late, it.points) for it in match.view(SCREEN).replies] == [(True, 0), (False, 1)]


def test_q3_a_users_own_time_limits_can_be_kept():
    match = new_quiz(OWN, seconds=AS_WRITTEN)
    match.quiz = replace(match.quiz, questions=tuple(replace(it, seconds=7) for it in match.quiz.questions))
    match.tick(0)
    assert match.time_left.seconds == 7


def test_q3_the_bonus_is_timed_from_each_players_own_turn():
    match = new_quiz(bonus=True)
    for start, end in ((0, 6), (6, 9)):
        match.tick(start)
        match.tick(end)
        answer(match)
    assert match.view(SCREEN).scores == (1, 2)


@pytest.mark.parametrize("names", [["Ada"], ["Ada", "Ben"]])
@pytest.mark.parametrize("topic", ["find", "wonders", OWN])
def test_a_quiz_goes_on_from_its_save_after_every_answer(topic, names):
    match, chance = new_quiz(topic, names), random.Random(1)
    while match.winners is None:
        view = match.view(SCREEN)
        go_on(match) if view.solution else answer(match, chance.random() < 0.5)
        if match.winners is None:
            again = reopened(match)
            assert (again.view(SCREEN), again.quiz.questions) == (match.view(SCREEN), match.quiz.questions)
            match = again
    assert len(match.record().questions) == 3


def test_p3_a_quiz_that_is_ended_early_keeps_the_answers_that_were_shown():
    match = new_quiz()
    answer(match)
    answer(match, right=False)
    match.submit(SCREEN, EndEarly())
    result = match.record()
    assert (len(result.questions), result.planned, result.points(0)) == (1, 3, 1)
    ada = recorded(match).existing("Ada")
    assert (len(ada.memories), ada.tallies, ada.bests) == (1, {}, [])


def test_q3_a_quiz_with_no_points_is_played_but_not_won():
    tally = recorded(finished(new_quiz(), lambda *_: False)).existing("Ada").tallies["quiz"]
    assert (tally.games, tally.wins) == (1, 0)


def test_better_computers_score_more():
    match = new_quiz("find", ["computer:novice", "computer:regular", "computer:expert"], count=None)
    let_computers_play(match, 1000)
    novice, regular, expert = match.view(SCREEN).scores
    assert match.winners
    assert 0 < novice < regular < expert < len(match.quiz.questions)


@pytest.mark.parametrize("topic", [*DECK_TOPICS, OWN])
def test_every_answer_reaches_its_players_profile_once(topic):
    match = finished(new_quiz(topic), lambda seat, _: seat == 0)
    profiles = recorded(match, match)
    ada, ben = profiles.existing("Ada"), profiles.existing("Ben")
    assert [it.grasp != "missed" for it in ada.memories] == [True] * 3
    assert [it.grasp for it in ben.memories] == ["missed"] * 3
    assert (ada.tallies["quiz"].wins, ben.tallies["quiz"].games) == (1, 1)


def test_a_teams_pupils_take_turns_and_each_answer_is_its_pupils():
    match = new_quiz(names=["Red", "Blue"], teams=TEAMS)
    match.seats[:] = [replace(seat, guest=True) for seat in match.seats]
    assert match.prompt(SCREEN).headline == "Ada answers for Red"
    profiles = recorded(finished(match), pupils=["Ada", "Ben", "Cy"])
    assert {it.name: len(it.memories) for it in profiles.profiles} == {"Ada": 2, "Ben": 3, "Cy": 1}
    assert match.rematch().view(SCREEN).pupils == ("Cy", "Ben")


def test_each_drill_keeps_its_personal_best():
    def drill(topic, right, **options):
        return finished(new_quiz(topic, ["Ada"], **options), lambda _, number: number < right)

    matches = (
        drill("find", 1),
        drill("find", 2),
        drill("find", 0),
        drill("flags", 1),
        drill("find", 4, count=4),
    )
    ada = recorded(*matches).existing("Ada")
    assert sorted((it.drill.topic, it.drill.count, it.right) for it in ada.bests) == [
        ("find", 3, 2),
        ("find", 4, 4),
        ("flags", 3, 1),
    ]
    assert not ada.tallies, "a drill is no game won"


def test_again_with_the_misses_asks_what_anyone_missed_and_the_worst_first():
    match = finished(new_quiz(count=4), lambda seat, number: number < 2 or (number, seat) == (2, 0))
    again = quiz_of_misses(match.record(), match.quiz.decks, Chance(1))
    assert [it.subject for it in again.questions] == [match.quiz.questions[at].subject for at in (3, 2)]
    assert again.title.endswith("the misses")


def test_a_miss_of_ones_own_is_typed_once_its_map_has_gone():
    match = finished(new_quiz(OWN[1:2]), lambda *_: False)
    assert asked(match).is_on_map
    (question,) = quiz_of_misses(match.record(), {}, Chance(1)).questions
    assert (question.is_on_map, question.is_typed) == (False, True)


def test_the_result_holds_the_first_try():
    match = new_quiz("find", ["Ada"], count=1)
    match.submit(0, Point("Iceland"))
    match.submit(0, attempt(match))
    go_on(match)
    match.submit(0, GiveUp())
    go_on(match)
    ((given,),) = (it.given for it in match.record().questions)
    assert (given.said, given.right) == ("Iceland", False)
