import pytest

from worldwise_wonders.content.quiz.class_list import MOST_PUPILS, ClassList, names_in, numbered_apart
from worldwise_wonders.errors import UserError


@pytest.mark.parametrize(
    "pasted",
    [
        "Ada L\nZoë K\nBen O\nCy P\n",
        "Ada L, Zoë K,Ben O; Cy P",
        "First name,Surname,Email\nAda,L,a@example.org\nZoë,K,z@example.org\nBen,O,\nCy,P,c@example.org",
        "1,Ada L\n2,Zoë K\n3,Ben O\n4,Cy P",
        "Name\r\n1. Ada L\r\n\r\n2) Zoë K\r\n- Ben O\r\n4 Cy P",
        "No\tFirst name\tLast name\tClass\n"
        "1\tAda\tL\t7b\ta@example.org\n2\tZoë\tK\t7b\n3\tBen\tO\t7b\n4\tCy\tP\t7b",
    ],
)
def test_a_class_is_read_however_it_is_pasted(pasted):
    assert names_in(pasted) == ["Ada L", "Zoë K", "Ben O", "Cy P"]


def test_namesakes_are_told_apart_and_too_many_are_refused():
    assert numbered_apart(["Sam", "sam", "Sam 2"]) == ("Sam", "sam 2", "Sam 2 2")
    assert numbered_apart(["Zoë", "Zoe\u0308"]) == ("Zoë", "Zoe\u0308 2")
    with pytest.raises(UserError, match="up to 60 names"):
        numbered_apart(["Sam"] * (MOST_PUPILS + 1))


def test_teams_are_even_and_nobody_moves_when_another_is_absent():
    pupils = tuple("ABCDEFG")
    assert ClassList(pupils, 3).teams == [("A", "D", "G"), ("B", "E"), ("C", "F")]
    assert ClassList(pupils, 3, frozenset("ABE")).teams == [("D", "G"), ("C", "F")]
