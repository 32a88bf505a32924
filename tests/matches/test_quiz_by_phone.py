"""Q2 and Q3 when some seats are played from phones, with no window and no server."""

import csv
import io

import pytest

from tests.matches.quizzes import attempt, finished, go_on, new_quiz
from tests.matches.tables import refused
from worldwise_wonders.content.quiz.class_list import ClassList
from worldwise_wonders.learning.evidence import Bookmark, evidence_of
from worldwise_wonders.learning.quiz_evidence import quiz_evidence
from worldwise_wonders.matches.actions import SCREEN, EndEarly, TableRefusal, Undo, Write
from worldwise_wonders.matches.on_phones import OnPhones
from worldwise_wonders.matches.quiz.actions import StopWaiting
from worldwise_wonders.matches.quiz.match import QuizMatch
from worldwise_wonders.matches.quiz.teams import in_teams
from worldwise_wonders.matches.seating import with_phones
from worldwise_wonders.rules.quiz.options import Options
from worldwise_wonders.storage.profiles import ProfileSet
from worldwise_wonders.storage.result_sheet import mark_book_csv, result_csv
from worldwise_wonders.ui.quiz.spread import groups_of

pytestmark = pytest.mark.quick


def by_phone(match, seats=None, away=(), removed=()):
    seats = range(len(match.seats)) if seats is None else seats
    match.phones = OnPhones(frozenset(seats), frozenset(away), frozenset(removed))
    match.tick(0)
    return match


def crowd(names, teams=0, quiz=None, count=2):
    seats = with_phones([], names, ProfileSet())
    seats = in_teams(seats, ClassList(team_count=teams)) if teams else seats
    return by_phone(QuizMatch.new(quiz or new_quiz(count=count).quiz, seats, Options(in_teams=bool(teams))))


def kits(count):
    return [f"Kit {number}" for number in range(count)]


def test_q2_phones_answer_at_any_time_and_the_screen_in_turn():
    match = by_phone(new_quiz(names=("Ada", "Ben", "Cy", "Dot")), [0, 3])
    assert match.view(SCREEN).actor == 1
    assert refused(match, 2, attempt(match)) is TableRefusal.WRONG_SEAT
    for seat in (3, 1, 2):
        match.submit(seat, attempt(match))
    assert list(match.prompt(SCREEN).options) == ["reveal", "undo"]
    assert "choice:0" in match.prompt(0).options and "choice:0" not in match.prompt(3).options
    assert refused(match, 3, StopWaiting()) is TableRefusal.SCREEN_ONLY


def test_q3_phones_share_one_time_which_an_undo_at_the_screen_does_not_renew():
    match = by_phone(new_quiz(names=("Ada", "Ben", "Cy"), seconds=10, bonus=True), [1, 2])
    match.tick(2)
    match.submit(1, attempt(match))
    assert refused(match, 1, Undo())
    match.tick(6)
    match.submit(0, attempt(match))
    match.submit(0, Undo())
    match.tick(7)
    match.submit(0, attempt(match))
    match.tick(10)
    assert [(it.points, it.late) for it in match.view(SCREEN).replies] == [(1, False), (2, False), (0, True)]


def test_no_time_runs_while_every_phone_is_out_of_reach():
    match = by_phone(new_quiz(seconds=10), away=[0, 1])
    match.tick(1000)
    assert (match.history, match.due) == ([], None)


def test_a_reload_gives_no_time_back():
    match = by_phone(new_quiz(names=["Ada"], seconds=10, bonus=True))
    for now, away in ((6, [0]), (50, [])):
        match.phones = OnPhones(frozenset([0]), frozenset(away))
        match.tick(now)
    assert match.due == 54
    match.submit(0, attempt(match))
    assert match.view(SCREEN).scores == (1,)


def test_a_latecomer_on_the_class_list_joins_their_own_team():
    match = crowd(kits(3), teams=2)
    match.listed_teams = {"zoë": "red"}
    assert match.admit("Zoë", guest=False) and match.admit("New", guest=True)
    assert [seat.colour for seat in match.seats[3:]] == ["red", "blue"]


def test_a_team_scores_the_average_of_those_who_were_there():
    match = crowd(kits(5), teams=2)  # Foxes are seats 0, 2 and 4.
    by_phone(match, away=[4])
    for rights in ((True, True, True, False), (False, True, True, False)):
        for seat, right in enumerate(rights):
            match.submit(seat, attempt(match, right))
        match.submit(SCREEN, StopWaiting())
        go_on(match)
    result = match.record()
    assert match.team_scores == result.team_scores == {"red": 150, "blue": 100}
    assert match.winners == (0, 2, 4)
    assert {it.seat for _, it in evidence_of(match, quiz_evidence)} == {0, 1, 2, 3}
    rows = list(csv.reader(io.StringIO(result_csv(result).decode("utf-8-sig"))))
    assert [row[:4] for row in rows[4:6]] == [["Kit 3", "Penguins", "0", "2"], ["Kit 4", "Foxes", "0", "0"]]
    assert b"Kit 4" not in mark_book_csv([result])


def test_pupils_of_the_class_list_keep_their_teams_and_others_fill_the_smallest():
    seats = with_phones([], ["cy", "New", "Ada", "Newer"], ProfileSet())
    placed = in_teams(seats, ClassList(("Ada", "Ben", "Cy"), 2))
    assert [it.colour for it in placed] == ["red", "blue", "red", "blue"]


def test_sixty_look_different_and_a_sixty_first_is_not_seated():
    match = crowd(kits(59))
    assert match.admit("Last", guest=True) and not match.admit("One too many", guest=True)
    assert len({(seat.colour, seat.character) for seat in match.seats}) == 60
    assert not new_quiz(names=["Ada"]).admit("Ben", guest=True)


def test_one_who_was_removed_is_in_neither_the_results_nor_the_rematch():
    match = crowd(kits(8), count=1)
    for seat in range(8):
        match.submit(seat, attempt(match, seat < 2))
    go_on(by_phone(match, range(1, 8), removed=[0]))
    assert (match.winners, [seat.name for seat in match.record().seats]) == ((1,), kits(8)[1:])
    assert [seat.name for seat in match.rematch().seats] == kits(8)[1:]


def test_the_spread_shows_no_wrong_answer_that_only_one_player_typed():
    match = crowd(kits(7), quiz=new_quiz([("A bend in a river?", "Meander")]).quiz)
    for seat, text in enumerate(("Meander", "meander", "Delta", "delta", "Meandre", "=rude")):
        match.submit(seat, Write(text))
    match.submit(SCREEN, StopWaiting())
    groups = [(it.text, len(it.seats)) for it in groups_of(match.view(SCREEN))]
    assert groups == [("Meander", 2), ("Meandre", 1), ("Delta", 2), ("Other answers", 1), ("No answer", 1)]
    assert "=rude" in [it.text for it in groups_of(match.view(SCREEN), every=True)]
    assert b",'=rude," in result_csv(match.record())


def test_moves_made_together_are_reported_once_and_a_bookmark_misses_none():
    match, bookmark, read = crowd(kits(9)), Bookmark(), []
    match.on_move = lambda: read.append(list(evidence_of(match, quiz_evidence, bookmark)))
    for _ in range(2):
        with match.together():
            for seat in range(9):
                match.submit(seat, attempt(match))
        go_on(match)
    assert list(map(len, read)) == [0, 9, 0, 9]
    assert read[1] + read[3] == list(evidence_of(match, quiz_evidence))


def test_the_mark_book_has_one_row_for_a_pupil_however_the_name_was_typed():
    results = [finished(new_quiz(names=[name])).record() for name in ("zoe\u0308 ", "Zoë")]
    rows = list(csv.reader(io.StringIO(mark_book_csv(results).decode("utf-8-sig"))))
    assert rows[1:] == [["Zoë", "6", "6", "100", "3", "3", "3", "3"]]
    assert rows[0][6] == f"{rows[0][4]} #2", "the two were played on one day"


def won(match):
    return tuple(seat for seat, it in enumerate(match.result().standings) if it.won)


@pytest.mark.parametrize(
    ("teams", "removed", "knowing", "winners"),
    [(2, [], {0, 1, 3}, (1, 3)), (0, [0], {0, 1}, (1,)), (0, [], set(), ()), (2, [], set(), ())],
)
def test_the_standings_and_the_record_name_the_winners(teams, removed, knowing, winners):
    match = crowd(kits(5), teams, count=1)
    for seat in range(5):
        match.submit(seat, attempt(match, seat in knowing))
    go_on(by_phone(match, removed=removed))
    assert match.winners == won(match) == winners
    assert tuple(match.contestants[it] for it in match.record().leaders) == winners


def test_p3_nobody_leads_a_quiz_that_is_ended_with_no_points():
    match = crowd(kits(2))
    match.submit(SCREEN, EndEarly())
    assert won(match) == ()
