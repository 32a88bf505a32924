import json

import pytest
from typer.testing import CliRunner

from tests.content.sample_sheet import sample_rows, write_csv
from worldwise_wonders.cli import app
from worldwise_wonders.errors import UserError


def run(*arguments):
    return CliRunner().invoke(app, ["judge", *map(str, arguments)], catch_exceptions=False).stdout


@pytest.mark.parametrize(
    ("card", "typed", "verdict"),
    [
        ("parthenon", "Athens", "close"),
        ("moraine-lake", "not 10", "wrong"),
        ("moraine-lake", "more than 10", "close"),
        ("moraine-lake", "lots", "wrong"),
        ("moraine-lake", "-10", "wrong"),
        ("sigiriya", "a lion i think", "right"),
        ("zuma-rock", "Lagos, Nigeria", "close"),
        ("Okavango Delta", "calahari", "right"),
        ("chichen-itza", "three sixty five", "right"),
    ],
)
def test_a_joker_gets_one_of_three_verdicts(card, typed, verdict):
    assert json.loads(run(card, typed, "--json"))["verdict"] == verdict
    assert run(card, typed).splitlines()[0] == verdict


@pytest.mark.parametrize(
    ("typed", "verdict", "offers"),
    [("Zambia and Zimbabwe", "right", []), ("grease", "close", ["Greece"]), ("Narnia", "wrong", [])],
)
def test_a_country_with_an_offer_is_close(typed, verdict, offers):
    result = json.loads(run("victoria-falls", typed, "--question", "country", "--json"))
    assert (result["verdict"], result["offers"]) == (verdict, offers)


def test_an_author_tries_their_own_pack(tmp_path):
    pack = write_csv(tmp_path, sample_rows(Joker_answer="Stork or heron", Joker_tolerance=""))
    assert run("statue-of-liberty", "stork", "--pack", pack) == "right\n"


@pytest.mark.parametrize(
    ("card", "typed", "cause"),
    [("parthnon", "x", "Did you mean parthenon?"), ("petra", "x" * 999, "at most")],
)
def test_bad_input_is_refused(card, typed, cause):
    with pytest.raises(UserError, match=cause):
        run(card, typed)
