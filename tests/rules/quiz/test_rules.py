import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldwise_wonders.rules.game import IllegalActionError
from worldwise_wonders.rules.quiz.engine import Game
from worldwise_wonders.rules.quiz.moves import Answer, Answered, GoOn, Missed, Overrule, Refusal, Shown
from worldwise_wonders.rules.quiz.state import Reply, set_up

RIGHT, WRONG, QUICK = Reply("a", right=True), Reply("b"), Reply("a", right=True, quick=True)


def game_of(players, questions=3, tries=3, bonus=False):
    return Game(set_up(players, (tries,) * questions, bonus=bonus))


def play_round(game, *replies):
    for seat, reply in enumerate(replies):
        game.apply(Answer(seat, reply))
    game.apply(GoOn())


def test_q2_nothing_shows_or_scores_until_everyone_has_answered():
    game = game_of(2)
    assert game.apply(Answer(0, RIGHT)) == [Answered(0)]
    assert (game.state.scores()[0], game.refusal(GoOn())) == (0, Refusal.NOT_SHOWN)
    assert game.refusal(Overrule(0)) is Refusal.NOT_SHOWN
    with pytest.raises(IllegalActionError):
        game.apply(Answer(0, WRONG))
    assert game.apply(Answer(1, WRONG)) == [Answered(1), Shown(0)]
    assert (game.state.scores()[0], game.state.scores()[1]) == (1, 0)


def test_q2_who_goes_first_rotates():
    game, order = game_of(3, questions=4), []
    while not game.outcome:
        for _ in range(3):
            order.append(game.actor)
            game.apply(Answer(game.actor, WRONG))
        game.apply(GoOn())
    assert order == [0, 1, 2, 1, 2, 0, 2, 0, 1, 0, 1, 2]
    assert game.outcome.winners == ()
    assert game.refusal(GoOn()) is Refusal.OVER


@pytest.mark.parametrize(("bonus", "scores"), [(False, [1, 1, 0]), (True, [2, 1, 0])])
def test_q3_only_a_right_answer_earns_the_bonus_for_speed(bonus, scores):
    game = game_of(3, bonus=bonus)
    play_round(game, QUICK, RIGHT, Reply("b", quick=True))
    assert game.state.scores() == scores


def test_a_close_answer_scores_once_the_table_says_so():
    game = game_of(1)
    assert Shown(0) in game.apply(Answer(0, Reply("Korea", close=True)))
    assert game.state.scores()[0] == 0
    game.apply(Overrule(0))
    assert (game.state.scores()[0], game.state.repeats) == (1, [])


def test_q5_the_third_miss_shows_the_answer():
    game = game_of(1)
    assert game.apply(Answer(0, Reply("x"))) == [Missed(0, "x")]
    assert game.refusal(Answer(0, Reply("x"))) is Refusal.TRIED
    assert game.apply(Answer(0, Reply("y"))) == [Missed(0, "y")]
    assert game.apply(Answer(0, Reply("z"))) == [Answered(0), Shown(0)]


def test_q5_misses_come_round_once_and_score_nothing():
    game = game_of(1)
    game.apply(Answer(0, WRONG))
    play_round(game, RIGHT)
    play_round(game, RIGHT)
    play_round(game, Reply())
    play_round(game, RIGHT)
    play_round(game, Reply())
    assert [(it.question, it.again) for it in game.state.rounds[3:]] == [(0, True), (2, True)]
    assert (game.state.is_over, game.state.scores()[0]) == (True, 1)


@given(st.lists(st.lists(st.booleans(), min_size=4, max_size=4), min_size=2, max_size=6))
def test_at_a_table_each_right_answer_scores_one_and_nothing_is_asked_twice(knows):
    game = game_of(len(knows), questions=4)
    for question in range(4):
        play_round(game, *(RIGHT if it[question] else WRONG for it in knows))
    scores = list(map(sum, knows))
    assert game.state.scores() == scores
    assert game.outcome.winners == tuple(seat for seat, it in enumerate(scores) if it == max(scores) > 0)
