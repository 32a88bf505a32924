from tests.storage.kills import kill_and_resume


def test_a_killed_game_resumes_at_most_one_action_behind():
    behind = kill_and_resume(9, seed=1)
    assert behind[0] + behind[1] == 9
